//! The rules.

use std::ops::RangeInclusive;

use super::writing::is_mark;
use super::{Keys, View, Word, is_separator};

pub(crate) const MISSES: RangeInclusive<u8> = 1..=12;

/// One word being guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    word: Word,
    allowed: u8,
    tried: Keys,
    /// Only the guesses that counted, in order.
    history: Vec<Outcome>,
    status: Status,
}

/// Whether and how a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Still open to guesses.
    Playing,
    /// The word was found.
    Won,
    /// The last miss was spent.
    Hanged,
    /// The player gave up.
    GaveUp,
}

/// What a guess did. A mistake in typing is an outcome too, and a free one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The letter is in the word.
    Hit {
        /// The key that was guessed.
        letter: char,
        /// The places that it reveals.
        times: usize,
    },
    /// The letter is not in the word.
    Miss(char),
    /// The whole word, right.
    Solved,
    /// A whole word of the right length, wrong.
    WrongWord(String),
    /// Free: the letter was tried before.
    Repeated(char),
    /// Free: the word has this many letters, and the guess does not.
    WrongLength(usize),
    /// Free: not letters of this alphabet.
    NotAGuess,
    /// Free: the game was already over.
    Over,
}

impl Outcome {
    pub(crate) fn is_miss(&self) -> bool {
        matches!(self, Self::Miss(_) | Self::WrongWord(_))
    }

    pub(crate) fn counts(&self) -> bool {
        self.is_miss() || matches!(self, Self::Hit { .. } | Self::Solved)
    }
}

impl Game {
    /// Starts a game that is lost on the `allowed`th miss, which is kept within 1 to 12.
    pub fn new(word: Word, allowed: u8) -> Self {
        let allowed = allowed.clamp(*MISSES.start(), *MISSES.end());
        Self { word, allowed, tried: Keys::NONE, history: Vec::new(), status: Status::Playing }
    }

    /// Plays a letter or a whole word.
    pub fn guess(&mut self, typed: &str) -> Outcome {
        let outcome = self.judge(typed);
        if let Outcome::Hit { letter, .. } | Outcome::Miss(letter) = outcome {
            self.tried = self.tried.with(Keys::of(letter));
        }
        if outcome.counts() {
            self.history.push(outcome.clone());
            if outcome == Outcome::Solved || self.hidden() == 0 {
                self.status = Status::Won;
            } else if self.misses() >= self.allowed.into() {
                self.status = Status::Hanged;
            }
        }
        outcome
    }

    /// Ends a running game as lost.
    pub fn give_up(&mut self) {
        if self.status == Status::Playing {
            self.status = Status::GaveUp;
        }
    }

    /// Whether and how the game has ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What a player may see.
    pub fn view(&self) -> View {
        let slots = match self.status {
            Status::Won => self.word.as_str().chars().map(Some).collect(),
            Status::Playing | Status::Hanged | Status::GaveUp => self.word.slots(self.tried).collect(),
        };
        let secret = match self.status {
            Status::Playing => None,
            Status::Won | Status::Hanged | Status::GaveUp => Some(self.word.as_str().to_owned()),
        };
        let mut view = View {
            alphabet: self.word.alphabet(),
            slots,
            hits: Vec::new(),
            missed: Vec::new(),
            wrong_words: Vec::new(),
            allowed: self.allowed,
            status: self.status,
            secret,
        };
        for outcome in &self.history {
            match outcome {
                Outcome::Hit { letter, .. } => view.hits.push(*letter),
                Outcome::Miss(letter) => view.missed.push(*letter),
                Outcome::WrongWord(word) => view.wrong_words.push(word.clone()),
                _ => {}
            }
        }
        view
    }

    /// What a guess would do, without doing it.
    pub(crate) fn judge(&self, typed: &str) -> Outcome {
        if self.status != Status::Playing {
            return Outcome::Over;
        }
        let alphabet = self.word.alphabet();
        let guess = alphabet.read(typed);
        let mut letters: Vec<char> = guess.chars().collect();
        // Only a word with a gap takes a guess with one, or "oh no" would cost a life on a word of four letters.
        let word_has_gap = self.word.as_str().trim_matches(is_mark).contains(is_separator);
        if word_has_gap {
            letters.retain(|written| !alphabet.shows(*written));
        }
        if letters.iter().any(|written| alphabet.keys_for(*written) == Keys::NONE) {
            return Outcome::NotAGuess;
        }
        let Some(first_key) = alphabet.spell(&guess).chars().next() else { return Outcome::NotAGuess };
        if letters.len() == 1 { self.judge_letter(first_key) } else { self.judge_word(guess, letters.len()) }
    }

    fn judge_letter(&self, letter: char) -> Outcome {
        let key = Keys::of(letter);
        if self.tried.meets(key) {
            return Outcome::Repeated(letter);
        }
        let reveals = |written: &char| self.word.alphabet().keys_for(*written).meets(key);
        match self.word.as_str().chars().filter(reveals).count() {
            0 => Outcome::Miss(letter),
            times => Outcome::Hit { letter, times },
        }
    }

    fn judge_word(&self, guess: String, length: usize) -> Outcome {
        if self.word.alphabet().spell(&guess) == self.word.spelling() {
            Outcome::Solved
        } else if length == self.word.letters() {
            Outcome::WrongWord(guess)
        } else {
            Outcome::WrongLength(self.word.letters())
        }
    }

    pub(crate) fn word(&self) -> &Word {
        &self.word
    }

    pub(crate) fn allowed(&self) -> u8 {
        self.allowed
    }

    pub(crate) fn history(&self) -> &[Outcome] {
        &self.history
    }

    pub(crate) fn misses(&self) -> usize {
        self.history.iter().filter(|outcome| outcome.is_miss()).count()
    }

    /// The number of slots that no tried key reveals.
    pub(crate) fn hidden(&self) -> usize {
        self.word.slots(self.tried).filter(Option::is_none).count()
    }

    /// The evil level changes its word. The caller picks one that agrees with all that was shown.
    pub(crate) fn swap_word(&mut self, word: Word) {
        self.word = word;
    }
}
