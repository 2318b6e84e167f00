//! The keys of a game, and which written characters each one reveals.

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

use super::{Keys, normalise};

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

fn lower(written: char) -> char {
    written.to_lowercase().next().unwrap_or(written)
}

fn base_letter(accented: char) -> Option<char> {
    let mut base = None;
    decompose_canonical(accented, |part| base = base.or(Some(part)));
    base.filter(char::is_ascii_lowercase)
}
