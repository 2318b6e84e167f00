//! A word that its alphabet's keys can win.

use super::{Alphabet, Keys, is_separator};

pub(crate) const MAX_LETTERS: usize = 40;
const MIN_LETTERS: usize = 2;

/// A playable word in its true spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: Box<str>,
    alphabet: Alphabet,
    letters: u8,
}

/// Why some text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// Fewer than 2 letters.
    #[error("a word needs at least {MIN_LETTERS} letters")]
    TooShort,
    /// More than 40 letters.
    #[error("a word has at most {MAX_LETTERS} letters")]
    TooLong,
    /// No key reveals this character.
    #[error("no key reveals {0:?}")]
    NoKeyFor(char),
}

impl Word {
    /// Checks a word, keeping its letter case and accents.
    pub fn new(text: &str, alphabet: Alphabet) -> Result<Self, WordError> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase());
        let text = if is_plain { text.to_owned() } else { alphabet.write(text) };
        let mut letters = 0;
        for written in text.chars().filter(|written| !alphabet.shows(*written)) {
            if alphabet.keys_for(written) == Keys::NONE {
                return Err(WordError::NoKeyFor(written));
            }
            letters += 1;
        }
        // Separators are slots too, so they need a bound for the board to fit a message.
        if letters > MAX_LETTERS || text.chars().count() > 2 * MAX_LETTERS {
            return Err(WordError::TooLong);
        }
        if letters < MIN_LETTERS {
            return Err(WordError::TooShort);
        }
        Ok(Self { text: text.into(), alphabet, letters: letters as u8 })
    }

    /// A word as a person typed it. Case is dropped, except the capital that German spelling needs.
    pub(crate) fn typed(text: &str, alphabet: Alphabet) -> Result<Self, WordError> {
        let keep_case = alphabet == Alphabet::German && text.chars().any(char::is_lowercase);
        if keep_case { Self::new(text, alphabet) } else { Self::new(&alphabet.lower_case(text), alphabet) }
    }

    /// The true spelling.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The alphabet that it was checked against.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// How many letters there are to guess.
    pub fn letters(&self) -> usize {
        self.letters.into()
    }

    /// Every key that is a hit.
    pub(crate) fn keys(&self) -> Keys {
        self.text.chars().map(|written| self.alphabet.keys_for(written)).collect()
    }

    /// What shows once these keys are tried.
    pub(crate) fn slots(&self, tried: Keys) -> impl Iterator<Item = Option<char>> {
        self.text.chars().map(move |written| {
            let shows = is_separator(written) || self.alphabet.keys_for(written).meets(tried);
            if shows { Some(written) } else { None }
        })
    }

    pub(crate) fn spelling(&self) -> String {
        self.alphabet.spell(&self.text)
    }
}
