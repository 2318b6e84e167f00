//! The keys of a game, and which written characters each one reveals.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

/// A set of letter keys with its folding rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Alphabet {
    /// A–Z and nothing else: no folding, no spaces or hyphens.
    Classic,
    /// A–Z; accents fold, and either half reveals œ and æ.
    Latin,
    /// As `Latin`, with a key for Ñ.
    Spanish,
    /// As `Latin`, with keys for Ä, Ö and Ü; S reveals ß.
    German,
    /// А–Я without Ё, which Е reveals.
    Russian,
    /// The 33 Ukrainian letters.
    Ukrainian,
}

impl Alphabet {
    /// The keys in lower case, in keyboard order.
    pub fn letters(self) -> &'static str {
        match self {
            Self::Classic | Self::Latin => "abcdefghijklmnopqrstuvwxyz",
            Self::Spanish => "abcdefghijklmnñopqrstuvwxyz",
            Self::German => "abcdefghijklmnopqrstuvwxyzäöü",
            Self::Russian => "абвгдежзийклмнопрстуфхцчшщъыьэюя",
            Self::Ukrainian => "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        }
    }

    pub(crate) fn is_cyrillic(self) -> bool {
        matches!(self, Self::Russian | Self::Ukrainian)
    }

    /// The keys that spell a written character: two for a ligature, none for a stranger.
    pub(crate) fn fold(self, written: char) -> impl Iterator<Item = char> {
        let is_plain = written.is_ascii() || self == Self::Classic;
        let letter = if is_plain { written.to_ascii_lowercase() } else { lower(written) };
        let pair = match (self, letter) {
            _ if letter.is_ascii_lowercase() => [(!self.is_cyrillic()).then_some(letter), None],
            (Self::Classic, _) => [None, None],
            _ if self.letters().contains(letter) => [Some(letter), None],
            (Self::Russian, 'ё') => [Some('е'), None],
            (Self::Russian | Self::Ukrainian, _) => [None, None],
            (Self::German, 'ß') => [Some('s'), Some('s')],
            (_, 'œ') => [Some('o'), Some('e')],
            (_, 'æ') => [Some('a'), Some('e')],
            _ => [base_letter(letter), None],
        };
        pair.into_iter().flatten()
    }

    /// A letter as its key shows it. One whose capital is two letters, such as ß, stays.
    pub(crate) fn capital(self, letter: char) -> char {
        if letter == 'ß' { letter } else { letter.to_uppercase().next().unwrap_or(letter) }
    }

    /// The keys that reveal a written character.
    pub(crate) fn keys_for(self, written: char) -> Keys {
        self.fold(written).fold(Keys::NONE, |keys, letter| keys.with(Keys::of(letter)))
    }

    /// Text as the keys that would type it, without separators: `Straße` is `strasse`.
    pub(crate) fn spell(self, text: &str) -> String {
        text.chars().flat_map(|written| self.fold(written)).collect()
    }

    /// A typed guess in the form that is judged.
    pub(crate) fn read(self, typed: &str) -> String {
        match self {
            Self::Classic => typed.to_ascii_lowercase(),
            _ => normalise(typed).to_lowercase(),
        }
    }
}

/// A set of keys of one alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(u64);

impl Keys {
    pub(crate) const NONE: Self = Self(0);

    /// Latin and Cyrillic keys share bits, as no alphabet has both.
    pub(crate) fn of(letter: char) -> Self {
        let bit = match letter {
            'a'..='z' => letter as u32 - 'a' as u32,
            'а'..='я' => letter as u32 - 'а' as u32,
            'ñ' | 'ä' | 'ґ' => 32,
            'ö' | 'є' => 33,
            'ü' | 'і' => 34,
            'ї' => 35,
            _ => return Self::NONE,
        };
        Self(1 << bit)
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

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

fn lower(written: char) -> char {
    written.to_lowercase().next().unwrap_or(written)
}

fn base_letter(accented: char) -> Option<char> {
    let mut base = None;
    decompose_canonical(accented, |part| base = base.or(Some(part)));
    base.filter(char::is_ascii_lowercase)
}
