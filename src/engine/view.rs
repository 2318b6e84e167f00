//! What a player may see of a game.

use super::{Alphabet, Keys, Status};

/// A game without its secret, until it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The keys on offer.
    pub alphabet: Alphabet,
    /// One for each character of the word; `None` while it is hidden.
    pub slots: Vec<Option<char>>,
    /// The keys that are in the word, in the order guessed.
    pub hits: Vec<char>,
    /// The keys that are not, in the order guessed.
    pub missed: Vec<char>,
    /// Wrong whole-word guesses, repeats included.
    pub wrong_words: Vec<String>,
    /// The number of misses that loses the game.
    pub allowed: u8,
    /// Whether and how the game has ended.
    pub status: Status,
    /// The word, once the game is over.
    pub secret: Option<String>,
}

impl View {
    /// Wrong letters and wrong words together.
    pub fn misses(&self) -> usize {
        self.missed.len() + self.wrong_words.len()
    }

    /// Wrong guesses left.
    pub fn lives(&self) -> usize {
        usize::from(self.allowed).saturating_sub(self.misses())
    }

    pub(crate) fn tried(&self) -> Keys {
        self.hits.iter().chain(&self.missed).copied().map(Keys::of).collect()
    }
}
