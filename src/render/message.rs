//! Messages as Telegram takes them: HTML within its limits, and keys.

use serde::{Deserialize, Serialize};

use super::html::{self, TAGS_A_MESSAGE};
use super::keyboard::{self, Button, LetterKeys, Target};
use super::locale::guarded_text;
use crate::play::Note;
use crate::words::Lang;

/// Telegram counts this in UTF-16 units.
pub(super) const MESSAGE_LIMIT: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub(crate) html: String,
    /// The letters stand above the other keys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) letters: Option<LetterKeys>,
    pub(crate) keys: Vec<Vec<Button>>,
}

impl Message {
    pub(crate) fn keyboard(&self) -> Vec<Vec<Button>> {
        let mut rows: Vec<Vec<Button>> = self.letters.iter().flat_map(LetterKeys::rows).collect();
        for row in &self.keys {
            let usable = row.iter().filter(|key| !matches!(key.target, Some(Target::Page { .. })));
            rows.push(usable.cloned().collect());
        }
        rows.retain(|row| !row.is_empty());
        rows
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InlineResult {
    Offer { id: String, title: String, message: Message },
    Refusal(String),
}

/// Makes as many messages as the lines need. The last one has the keys.
pub(crate) fn note(lang: Lang, note: &Note) -> Vec<Message> {
    let mut pages: Vec<PageOfText> = Vec::new();
    for line in &note.lines {
        let line = PageOfText::of(shortened(guarded_text(lang, line), MESSAGE_LIMIT));
        match pages.last_mut() {
            Some(page) if page.has_room_for(&line) => page.add(&line),
            _ if line.text.is_empty() => {}
            _ => pages.push(line),
        }
    }
    let message = |page: &PageOfText| Message {
        html: html::escape(page.text.trim_end()),
        letters: None,
        keys: Vec::new(),
    };
    let mut messages: Vec<Message> = pages.iter().map(message).collect();
    if let Some(last) = messages.last_mut() {
        last.keys = keyboard::rows(lang, &note.keys);
    }
    messages
}

/// Guarded text, with what it counts for against a message's limits.
struct PageOfText {
    text: String,
    units: usize,
    tags: usize,
}

impl PageOfText {
    fn of(text: String) -> Self {
        Self { units: text.encode_utf16().count(), tags: html::tags_in(&text), text }
    }

    fn has_room_for(&self, line: &Self) -> bool {
        self.units + 1 + line.units <= MESSAGE_LIMIT && self.tags + line.tags <= TAGS_A_MESSAGE
    }

    fn add(&mut self, line: &Self) {
        self.text.push('\n');
        self.text.push_str(&line.text);
        self.units += 1 + line.units;
        self.tags += line.tags;
    }
}

pub(super) fn shortened(text: String, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text;
    }
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
