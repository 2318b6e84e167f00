//! A form that is given by its ending alone: `perezoso/a`, `acteur/trice`, `die Gabel, -n`.

use crate::words::import::is_among;

const ENDINGS: &str = "a as o os e es s n r i um ae ne le se ve te ra na sa ère ere euse rice trice ive enne elle \
    in innen а я ая яя ое ее ые";
const MARKS: [char; 4] = ['-', '–', '¨', '"'];
/// How far back an ending may overlap its word.
const OVERLAP: usize = 4;

pub(super) fn is_marked(part: &str) -> bool {
    part.starts_with(MARKS)
}

pub(super) fn is_ending(part: &str, word: &str) -> bool {
    is_marked(part) || is_among(part, ENDINGS) && word.chars().count() > part.chars().count()
}

/// A guess, which is never played. An ending that changes a vowel gives none.
pub(super) fn attach(word: &str, part: &str) -> Option<String> {
    let ending = part.strip_prefix(['-', '–']).unwrap_or(part);
    let first = ending.chars().next().filter(|first| first.is_alphabetic())?;
    let overlap = word.char_indices().rev().take(OVERLAP).find(|(_, letter)| *letter == first);
    let swaps = |old: &&str| matches!(first, 'a' | 'i' | 'u' | 'а' | 'я' | 'о' | 'ы') && word.ends_with(*old);
    let stem = match (overlap, ["o", "os", "us", "ый", "ий", "ой"].into_iter().find(swaps)) {
        (_, Some(old)) => &word[..word.len() - old.len()],
        (Some((at, _)), _) if ending.chars().count() > 2 && ending != "innen" => &word[..at],
        _ => word,
    };
    Some(format!("{stem}{ending}"))
}
