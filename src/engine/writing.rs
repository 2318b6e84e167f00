//! What is written in a word besides its letters.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::alphabets::Script;

/// Persian writes this inside a word, where two letters must not join.
const HALF_SPACE: char = '\u{200c}';

/// A separator shows from the start, and is never guessed, in any alphabet that takes it.
pub(crate) fn is_separator(written: char) -> bool {
    is_gap(written) || is_mark(written)
}

fn is_gap(written: char) -> bool {
    matches!(written, ' ' | '-' | '\'' | HALF_SPACE)
}

pub(super) fn is_mark(written: char) -> bool {
    matches!(written, '?' | '!' | '¿' | '¡' | ',' | '.' | '…' | ';' | '·' | '؟' | '،' | '؛' | '״')
}

impl Script {
    pub(super) fn shows(self, written: char) -> bool {
        match written {
            ';' | '·' => self == Self::Greek,
            '؟' | '،' | '؛' | HALF_SPACE => self == Self::Arabic,
            '״' => self == Self::Hebrew,
            _ => is_separator(written),
        }
    }

    /// A character as a word holds it. Vowel points, and the stroke that stretches Arabic, are dropped.
    pub(super) fn plain(self, written: char) -> Option<char> {
        match (self, written) {
            (Self::Latin, 'ʻ') | (Self::Hebrew, '׳') => Some('\''),
            (Self::Hebrew, '־') => Some('-'),
            (Self::Hebrew, '"') => Some('״'),
            (Self::Hebrew, '\u{591}'..='\u{5c7}') => None,
            (Self::Arabic, '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{6d6}'..='\u{6ed}') => None,
            (Self::Arabic, 'ٱ') => Some('ا'),
            _ => Some(written),
        }
    }
}

/// NFC, with one apostrophe, one hyphen, single spaces, and no stress marks or invisible characters.
pub(crate) fn normalise(text: &str) -> String {
    let plain: String = text
        .nfc()
        .filter_map(|written| match written {
            '’' | 'ʼ' | '‘' => Some('\''),
            '‐' | '‑' => Some('-'),
            'ѐ' => Some('е'),
            'ѝ' => Some('и'),
            '\u{300}' | '\u{301}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'
            | '\u{feff}' => None,
            other => Some(other),
        })
        .collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A letter without its marks: `e` for `é`.
pub(super) fn base_letter(letter: char) -> char {
    std::iter::once(letter).nfd().next().unwrap_or(letter)
}

/// Latin letters as a keyboard with no accents types them. Other scripts' marks make other letters, and stay.
pub(crate) fn without_accents(text: &str) -> String {
    let bare = |letter: char| match letter {
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ı' => 'i',
        _ if base_letter(letter).is_ascii() => base_letter(letter),
        _ => letter,
    };
    text.chars().map(bare).collect()
}

/// A name without its case, accents, spaces and punctuation, so that it matches however it is typed.
pub(crate) fn bare_name(name: &str) -> String {
    let plain = without_accents(&name.to_lowercase());
    plain.nfd().filter(|written| written.is_alphanumeric() && !is_combining_mark(*written)).collect()
}
