//! What one viewer sees of a game. Boards, toasts and pages are all drawn from it, and it holds no running word.

use serde::{Deserialize, Serialize};

use super::ids::GameId;
use super::key::Key;
use super::phrase::Phrase;
use super::setting::Drawing;
use super::standings::{Contender, Standings};
use super::time::Span;
use crate::engine::{Alphabet, Status, View};

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) game: GameId,
    /// The sentence about the last move.
    pub(crate) headline: Option<Phrase>,
    /// The result, once the game is over.
    pub(crate) ending: Option<Phrase>,
    pub(crate) face: Option<Face>,
    /// Without a drawing, the misses and the lives are not shown either.
    pub(crate) drawing: Option<Drawing>,
    pub(crate) guessing: Guessing,
    pub(crate) counter: Option<Counter>,
    pub(crate) time_left: Option<Span>,
    /// Whose turn it is.
    pub(crate) guesser: Option<Contender>,
    pub(crate) next_guesser: Option<Contender>,
    /// Who knows the word, and talks the others to it.
    pub(crate) explainer: Option<Contender>,
    /// What kind of word this is: its mode, its setter, its topic.
    pub(crate) captions: Vec<Phrase>,
    pub(crate) clue: Option<String>,
    /// Whatever else there is to say, such as a finished word's meaning.
    pub(crate) remarks: Vec<Phrase>,
    /// How far each player of a race is, the best first.
    pub(crate) racers: Option<Vec<Racer>>,
    /// A match's standings, between its words.
    pub(crate) standings: Option<Standings>,
    /// The rows of keys beside the letters.
    pub(crate) offers: Vec<Vec<Key>>,
}

impl Scene {
    /// A scene with nothing in it, for its maker to fill in.
    pub(crate) fn of(game: GameId) -> Self {
        Self {
            game,
            headline: None,
            ending: None,
            face: None,
            drawing: None,
            guessing: Guessing::Closed,
            counter: None,
            time_left: None,
            guesser: None,
            next_guesser: None,
            explainer: None,
            captions: Vec::new(),
            clue: None,
            remarks: Vec::new(),
            racers: None,
            standings: None,
            offers: Vec::new(),
        }
    }

    /// The same scene, with news in place of the sentence about the last move.
    pub(crate) fn headed(self, news: Phrase) -> Self {
        Self { headline: Some(news), ..self }
    }
}

/// A word as far as it has been found. Unlike a [`View`], it never gains the word when its game is lost.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub(crate) alphabet: Alphabet,
    /// One for each character of the word; `None` while it is hidden.
    pub(crate) slots: Vec<Option<char>>,
    pub(crate) hits: Vec<char>,
    pub(crate) missed: Vec<char>,
    pub(crate) wrong_words: Vec<String>,
    /// The number of misses that loses the game.
    pub(crate) allowed: u8,
    pub(crate) status: Status,
}

impl Face {
    pub(crate) fn misses(&self) -> usize {
        self.missed.len() + self.wrong_words.len()
    }

    pub(crate) fn lives(&self) -> usize {
        usize::from(self.allowed).saturating_sub(self.misses())
    }
}

impl From<View> for Face {
    fn from(view: View) -> Self {
        let View { alphabet, slots, hits, missed, wrong_words, allowed, status, secret: _ } = view;
        Self { alphabet, slots, hits, missed, wrong_words, allowed, status }
    }
}

/// How the viewer can guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Guessing {
    /// There is a key for each letter.
    Letters,
    /// The word is typed whole.
    WholeWord,
    Closed,
}

/// Word 3 of 10.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counter {
    pub(crate) number: usize,
    pub(crate) count: usize,
}

/// What everyone may know of one player's hidden game.
#[derive(Clone, Debug)]
pub(crate) struct Racer {
    pub(crate) who: Contender,
    pub(crate) status: Status,
    pub(crate) letters_found: usize,
    pub(crate) letters: usize,
}
