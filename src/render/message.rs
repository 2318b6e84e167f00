//! Replies as Telegram takes them: HTML within its limits, keys and toasts.

use html_escape::encode_text;
use serde::{Deserialize, Serialize};

use super::html::{self, TAGS_A_MESSAGE};
use super::keyboard::{self, Button, LetterKeys};
use super::locale::guarded_text;
use super::{board as layout, text};
use crate::engine::Status;
use crate::play::{Board, InlineAnswer, Letters, Note, Toast, ToastKind};
use crate::words::Lang;

/// In UTF-16 units, as Telegram counts.
pub(super) const MESSAGE_LIMIT: usize = 4096;
const TOAST_LIMIT: usize = 200;
/// About what the one line above the inline results has room for.
const BUTTON_LIMIT: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub(crate) html: String,
    /// They stand above the other keys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) letters: Option<LetterKeys>,
    pub(crate) keys: Vec<Vec<Button>>,
}

impl Message {
    pub(crate) fn keyboard(&self) -> Vec<Vec<Button>> {
        self.letters.iter().flat_map(LetterKeys::rows).chain(self.keys.iter().cloned()).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InlineResult {
    Offer { id: String, title: String, message: Message },
    Refusal(String),
}

/// As many messages as the lines need; the last one has the keys.
pub(crate) fn note(lang: Lang, note: &Note) -> Vec<Message> {
    let mut pages: Vec<(String, usize)> = Vec::new();
    for line in &note.lines {
        let line = shortened(guarded_text(lang, line), MESSAGE_LIMIT);
        let units = line.encode_utf16().count();
        let has_room = |(page, used): &&mut (String, usize)| {
            used + 1 + units <= MESSAGE_LIMIT && html::tags_in(page) + html::tags_in(&line) <= TAGS_A_MESSAGE
        };
        match pages.last_mut().filter(has_room) {
            Some((page, used)) => {
                page.extend(["\n", &line]);
                *used += 1 + units;
            }
            None if line.is_empty() => {}
            None => pages.push((line, units)),
        }
    }
    let mut messages: Vec<Message> = pages
        .iter()
        .map(|(page, _)| Message { html: html::escape(page.trim_end()), letters: None, keys: Vec::new() })
        .collect();
    if let Some(last) = messages.last_mut() {
        last.keys = keyboard::rows(lang, &note.keys);
    }
    messages
}

pub(crate) fn board(lang: Lang, board: &Board) -> Message {
    let mut html = html::escape(&guarded_text(lang, &board.above));
    if !board.view.slots.is_empty() {
        html.extend([
            "\n<pre>",
            &encode_text(&layout::phone_block(lang, board.drawing, &board.view)),
            "</pre>",
        ]);
    }
    for line in &board.below {
        html.extend(["\n", &html::escape(&guarded_text(lang, line))]);
    }
    let letters = (board.letters == Letters::Keys).then(|| LetterKeys::new(&board.game, &board.view));
    Message { html, letters, keys: keyboard::rows(lang, &board.keys) }
}

pub(crate) fn toast(lang: Lang, toast: &Toast) -> String {
    let mut lines = vec![text(lang, &toast.line)];
    let is_own = toast.kind != ToastKind::Brief;
    if let Some(view) = toast.view.as_ref().filter(|view| is_own || view.status == Status::Playing) {
        let missed = (is_own && !view.missed.is_empty()).then(|| layout::missed_line(lang, view));
        lines.extend([layout::slots(view)].into_iter().chain(missed).chain([layout::lives(lang, view)]));
    }
    shortened(lines.join("\n"), TOAST_LIMIT)
}

pub(crate) fn inline(lang: Lang, answer: &InlineAnswer) -> InlineResult {
    match answer {
        InlineAnswer::Offer { title, board: offered } => InlineResult::Offer {
            id: offered.game.0.clone(),
            title: text(lang, title),
            message: board(lang, offered),
        },
        InlineAnswer::Refusal(why) => InlineResult::Refusal(shortened(text(lang, why), BUTTON_LIMIT)),
    }
}

fn shortened(text: String, limit: usize) -> String {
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
