//! A word as text: one status line on the console, a narrow block on a phone.

use super::{drawings, spoken, text};
use crate::engine::{Alphabet, View};
use crate::play::{Drawing, Face, phrase};
use crate::words::Lang;

pub(super) const PHONE_COLUMNS: usize = 32;

pub(crate) fn console_drawing(drawing: Drawing, view: &View) -> Option<String> {
    drawings::drawing(drawing, view.misses(), view.allowed)
}

pub(crate) fn console_board(lang: Lang, drawing: Drawing, view: &View) -> String {
    let face = Face::from(view.clone());
    let status = |word: String| {
        let label = text(lang, &phrase!("label-word"));
        format!("{label} {word}    {}    {}", missed_line(lang, &face), lives(lang, &face))
    };
    match console_drawing(drawing, view) {
        Some(picture) => format!("{picture}\n{}", status(slots(&face))),
        None => status(spoken::slots(lang, &face).join(", ")),
    }
}

pub(super) fn missed_line(lang: Lang, face: &Face) -> String {
    format!("{} {}", text(lang, &phrase!("label-missed")), missed(lang, face, &[]).join(" "))
}

/// Without a drawing the block is the slots alone.
pub(super) fn phone_block(lang: Lang, drawing: Option<Drawing>, face: &Face) -> String {
    let label = text(lang, &phrase!("label-word"));
    let word = if drawing == Some(Drawing::InWords) {
        wrapped(&label, with_commas(spoken::slots(lang, face)).iter().map(String::as_str), " ", face)
    } else {
        // A phrase breaks between its words, where three spaces stand; a long word breaks anywhere.
        wrapped(&label, spaced(face).split("   "), "   ", face)
    };
    let Some(drawing) = drawing else { return word };
    let missed = missed(lang, face, if face.alphabet == Alphabet::Classic { &[] } else { &face.wrong_words });
    let missed = wrapped(&text(lang, &phrase!("label-missed")), missed.iter().map(String::as_str), " ", face);
    let mut lines = Vec::new();
    if let Some(picture) = drawings::drawing(drawing, face.misses(), face.allowed) {
        lines.push(picture);
    }
    lines.extend([word, missed, lives(lang, face)]);
    lines.join("\n")
}

pub(super) fn slots(face: &Face) -> String {
    directed(spaced(face), face)
}

/// An empty slot has no direction of its own, so a right-to-left word stands between two marks that do. The first
/// mark keeps a line that has no label on the left.
pub(super) fn directed(line: String, face: &Face) -> String {
    if face.alphabet.is_right_to_left() { format!("\u{200e}\u{200f}{line}\u{200f}") } else { line }
}

fn spaced(face: &Face) -> String {
    face.slots.iter().flat_map(|slot| [' ', slot.unwrap_or('_')]).skip(1).collect()
}

pub(super) fn lives(lang: Lang, face: &Face) -> String {
    format!("{} {}", text(lang, &phrase!("label-lives")), face.lives())
}

/// The missed letters and `words`, each with the comma that follows it.
fn missed(lang: Lang, face: &Face, words: &[String]) -> Vec<String> {
    let parts: Vec<String> = face.missed.iter().map(char::to_string).chain(words.iter().cloned()).collect();
    if parts.is_empty() { vec![text(lang, &phrase!("none-missed"))] } else { with_commas(parts) }
}

fn with_commas(mut parts: Vec<String>) -> Vec<String> {
    if let Some((_last, others)) = parts.split_last_mut() {
        for part in others {
            part.push(',');
        }
    }
    parts
}

/// Further lines are indented under the first part.
fn wrapped<'a>(label: &str, parts: impl Iterator<Item = &'a str>, gap: &str, face: &Face) -> String {
    let indent = label.chars().count() + 1;
    let room = PHONE_COLUMNS - indent - directed(String::new(), face).chars().count();
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        let part: Vec<char> = part.chars().collect();
        match lines.last_mut().filter(|line| line.chars().count() + gap.len() + part.len() <= room) {
            Some(line) => line.extend(gap.chars().chain(part)),
            // An even width keeps each slot with the space after it.
            None => lines.extend(
                part.chunks(room / 2 * 2).map(|piece| String::from_iter(piece).trim_end().to_owned()),
            ),
        }
    }
    let lines: Vec<String> = lines.into_iter().map(|line| directed(line, face)).collect();
    format!("{label} {}", lines.join(&format!("\n{:indent$}", "")))
}
