//! What is written in a word besides its letters.

use unicode_normalization::UnicodeNormalization;

/// Shown from the start, and never guessed.
pub(crate) fn is_separator(written: char) -> bool {
    matches!(written, ' ' | '-' | '\'')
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
