//! When two texts are the same spelling.

use crate::engine::{Alphabet, without_accents};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Accents {
    Count,
    Ignored,
}

/// The text as lower-case words with one space between them. A hyphen or an apostrophe stays only inside a word.
pub(crate) fn comparable(text: &str, alphabet: Alphabet) -> String {
    // A comma parts two words even with no space after it, and the bar of `an|kommen` parts none.
    let parted = text.replace([',', '.', ';'], " ").replace(['(', ')', '[', ']', '|'], "");
    let parted = parted.replace(['`', '´'], "'");
    let read = alphabet.read(&parted).replace("' ", "'");
    let is_in_a_word = |written: char| written.is_alphanumeric() || matches!(written, '-' | '\'');
    let mut words = Vec::new();
    for word in read.split(|written| !is_in_a_word(written)) {
        let word = word.trim_matches(['-', '\'']);
        if !word.is_empty() {
            words.push(word);
        }
    }
    words.join(" ").chars().map(|letter| usual_form(letter, alphabet)).collect()
}

/// Print and keyboards differ over these letters, and neither way is a mistake.
fn usual_form(letter: char, alphabet: Alphabet) -> char {
    match (alphabet, letter) {
        (Alphabet::Russian, 'ё') => 'е',
        (Alphabet::Romanian, 'ş') => 'ș',
        (Alphabet::Romanian, 'ţ') => 'ț',
        (Alphabet::Persian, 'ي') => 'ی',
        (Alphabet::Persian, 'ك') => 'ک',
        _ => letter,
    }
}

/// Both texts are [`comparable`].
pub(super) fn is_spelled_as(answer: &str, form: &str, alphabet: Alphabet, accents: Accents) -> bool {
    if has_the_letters_of(answer, form, alphabet) {
        return true;
    }
    accents == Accents::Ignored
        && has_the_letters_of(&unaccented(answer, alphabet), &unaccented(form, alphabet), alphabet)
}

/// A letter such as `ß` may be typed as its two, but `ss` may not be typed as `ß`.
fn has_the_letters_of(answer: &str, form: &str, alphabet: Alphabet) -> bool {
    let mut rest = answer;
    for letter in form.chars() {
        let after =
            rest.strip_prefix(letter).or_else(|| rest.strip_prefix(as_two_letters(letter, alphabet)?));
        match after {
            Some(after) => rest = after,
            None => return false,
        }
    }
    rest.is_empty()
}

fn as_two_letters(letter: char, alphabet: Alphabet) -> Option<&'static str> {
    match (alphabet, letter) {
        (_, 'ß') => Some("ss"),
        (_, 'œ') | (Alphabet::German, 'ö') => Some("oe"),
        (Alphabet::Latin, 'æ') | (Alphabet::German, 'ä') => Some("ae"),
        (Alphabet::German, 'ü') => Some("ue"),
        (_, 'ĳ') => Some("ij"),
        _ => None,
    }
}

/// Beyond Latin letters, an accent is whatever the alphabet's keys do not tell apart.
fn unaccented(text: &str, alphabet: Alphabet) -> String {
    let key_of = |letter: char| {
        let mut keys = alphabet.fold(letter);
        match (keys.next(), keys.next()) {
            (Some(key), None) => key,
            _ => letter,
        }
    };
    without_accents(text).chars().map(key_of).collect()
}
