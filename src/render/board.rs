//! A view as text: one status line on the console, a narrow block on a phone.

use super::gallows;
use super::text;
use crate::engine::View;
use crate::play::phrase;
use crate::words::Lang;

pub(super) const PHONE_COLUMNS: usize = 32;

pub(crate) fn console_drawing(view: &View) -> String {
    gallows::drawing(view.misses(), view.allowed)
}

pub(crate) fn console_board(lang: Lang, view: &View) -> String {
    let word = format!("{} {}", text(lang, &phrase!("label-word")), slots(view));
    let missed = format!("{} {}", text(lang, &phrase!("label-missed")), missed(lang, view).join(" "));
    format!("{}\n{word}    {missed}    {}", console_drawing(view), lives(lang, view))
}

pub(super) fn phone_block(lang: Lang, view: &View) -> String {
    let slots = slots(view);
    // A phrase breaks between its words, where three spaces stand; a long word breaks anywhere.
    let word = wrapped(&text(lang, &phrase!("label-word")), slots.split("   "), "   ");
    let missed = missed(lang, view);
    let missed = wrapped(&text(lang, &phrase!("label-missed")), missed.iter().map(String::as_str), " ");
    [console_drawing(view), word, missed, lives(lang, view)].join("\n")
}

pub(super) fn slots(view: &View) -> String {
    view.slots.iter().flat_map(|slot| [' ', slot.unwrap_or('_')]).skip(1).collect()
}

pub(super) fn lives(lang: Lang, view: &View) -> String {
    format!("{} {}", text(lang, &phrase!("label-lives")), view.lives())
}

fn missed(lang: Lang, view: &View) -> Vec<String> {
    match view.missed.split_last() {
        None => vec![text(lang, &phrase!("none-missed"))],
        Some((last, others)) => {
            others.iter().map(|letter| format!("{letter},")).chain([last.to_string()]).collect()
        }
    }
}

/// Further lines are indented under the first part.
fn wrapped<'a>(label: &str, parts: impl Iterator<Item = &'a str>, gap: &str) -> String {
    let indent = label.chars().count() + 1;
    let room = PHONE_COLUMNS - indent;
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
    format!("{label} {}", lines.join(&format!("\n{:indent$}", "")))
}
