//! A view as text: one status line on the console, a narrow block on a phone.

use super::{drawings, text};
use crate::engine::{Alphabet, View};
use crate::play::{Drawing, phrase};
use crate::words::Lang;

pub(super) const PHONE_COLUMNS: usize = 32;

pub(crate) fn console_drawing(drawing: Drawing, view: &View) -> String {
    drawings::drawing(drawing, view.misses(), view.allowed)
}

pub(crate) fn console_board(lang: Lang, drawing: Drawing, view: &View) -> String {
    let word = format!("{} {}", text(lang, &phrase!("label-word")), slots(view));
    format!(
        "{}\n{word}    {}    {}",
        console_drawing(drawing, view),
        missed_line(lang, view),
        lives(lang, view)
    )
}

pub(super) fn missed_line(lang: Lang, view: &View) -> String {
    format!("{} {}", text(lang, &phrase!("label-missed")), missed(lang, view, &[]).join(" "))
}

/// Without a drawing it is the slots alone.
pub(super) fn phone_block(lang: Lang, drawing: Option<Drawing>, view: &View) -> String {
    let slots = spaced(view);
    // A phrase breaks between its words, where three spaces stand; a long word breaks anywhere.
    let word = wrapped(&text(lang, &phrase!("label-word")), slots.split("   "), "   ", view);
    let Some(drawing) = drawing else { return word };
    let missed = missed(lang, view, if view.alphabet == Alphabet::Classic { &[] } else { &view.wrong_words });
    let missed = wrapped(&text(lang, &phrase!("label-missed")), missed.iter().map(String::as_str), " ", view);
    [console_drawing(drawing, view), word, missed, lives(lang, view)].join("\n")
}

pub(super) fn slots(view: &View) -> String {
    directed(spaced(view), view)
}

/// An empty slot has no direction of its own, so a right-to-left word stands between two marks that do. The first
/// mark keeps a line that has no label on the left.
fn directed(line: String, view: &View) -> String {
    if view.alphabet.is_right_to_left() { format!("\u{200e}\u{200f}{line}\u{200f}") } else { line }
}

fn spaced(view: &View) -> String {
    view.slots.iter().flat_map(|slot| [' ', slot.unwrap_or('_')]).skip(1).collect()
}

pub(super) fn lives(lang: Lang, view: &View) -> String {
    format!("{} {}", text(lang, &phrase!("label-lives")), view.lives())
}

/// Each with the comma that follows it.
fn missed(lang: Lang, view: &View, words: &[String]) -> Vec<String> {
    let mut parts: Vec<String> =
        view.missed.iter().map(char::to_string).chain(words.iter().cloned()).collect();
    match parts.split_last_mut() {
        Some((_, others)) => others.iter_mut().for_each(|part| part.push(',')),
        None => parts.push(text(lang, &phrase!("none-missed"))),
    }
    parts
}

/// Further lines are indented under the first part.
fn wrapped<'a>(label: &str, parts: impl Iterator<Item = &'a str>, gap: &str, view: &View) -> String {
    let indent = label.chars().count() + 1;
    let room = PHONE_COLUMNS - indent - directed(String::new(), view).chars().count();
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
    let lines: Vec<String> = lines.into_iter().map(|line| directed(line, view)).collect();
    format!("{label} {}", lines.join(&format!("\n{:indent$}", "")))
}
