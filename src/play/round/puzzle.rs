//! A game together with what it was dealt from.

use serde::{Deserialize, Serialize};

use super::sentences;
use crate::engine::{Alphabet, Game, Outcome, Status, Word, WordError};
use crate::play::protocol::{Deal, Drawing, Synonym, is_default};
use crate::solver::{Filter, Lexicon};
use crate::words::answer::Expected;
use crate::words::import::Item;
use crate::words::{self, Lang, PackId, Topic};

/// A puzzle is stored as the word itself and the guesses, so packs and the engine can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredPuzzle", try_from = "StoredPuzzle")]
pub(in crate::play) struct Puzzle {
    pub(in crate::play) game: Game,
    pub(in crate::play) pack: Option<PackId>,
    /// The clue that came with the word, in place of its pack's.
    pub(super) own_clue: Option<String>,
    pub(in crate::play) evil: bool,
    pub(super) topic: Option<Topic>,
    lang: Option<Lang>,
    forms: Vec<String>,
    written: Option<String>,
    pub(super) synonyms: Vec<Synonym>,
    drawing: Option<Drawing>,
}

impl Puzzle {
    pub(in crate::play) fn new(deal: Deal) -> Result<Self, WordError> {
        let Deal { word, alphabet, misses, pack, clue, evil, topic, lang, forms, written, synonyms, drawing } =
            deal;
        let game = Game::new(Word::new(&word, alphabet)?, misses);
        Ok(Self { game, pack, own_clue: clue, evil, topic, lang, forms, written, synonyms, drawing })
    }

    pub(in crate::play) fn deal(&self) -> Deal {
        Deal {
            word: self.game.word().as_str().to_owned(),
            alphabet: self.game.word().alphabet(),
            misses: self.game.allowed(),
            pack: self.pack,
            clue: self.own_clue.clone(),
            evil: self.evil,
            topic: self.topic,
            lang: self.lang,
            forms: self.forms.clone(),
            written: self.written.clone(),
            synonyms: self.synonyms.clone(),
            drawing: self.drawing,
        }
    }

    pub(in crate::play) fn lexicon(&self) -> Option<&'static Lexicon> {
        self.pack.map(Lexicon::embedded)
    }

    pub(in crate::play) fn lang(&self) -> Option<Lang> {
        self.pack.map(PackId::lang).or(self.lang)
    }

    pub(in crate::play) fn drawing(&self) -> Drawing {
        self.drawing.unwrap_or_default()
    }

    pub(super) fn has_a_clue(&self) -> bool {
        !self.evil && (self.pack.is_some() || self.own_clue.is_some())
    }

    pub(in crate::play) fn clue(&self, reader: Lang) -> Option<String> {
        sentences::clue_text(self.game.word(), self.own_clue.as_deref(), self.pack, reader)
    }

    /// A classic word's guesses and hints are the console's.
    pub(super) fn is_classic(&self) -> bool {
        self.game.word().alphabet() == Alphabet::Classic
    }

    pub(super) fn expected(&self) -> Expected {
        let word = self.game.word();
        let item = Item {
            word: word.as_str().to_owned(),
            clue: None,
            forms: self.forms.clone(),
            written: self.written.clone(),
        };
        let mut expected = Expected::of(&item, word.alphabet());
        if let Some(pack) = self.pack {
            for spelling in words::other_spellings(word.as_str(), pack.lang()) {
                expected.accept(spelling);
            }
        }
        expected
    }

    pub(in crate::play) fn guess(&mut self, typed: &str, reader: Lang) -> Outcome {
        if self.evil
            && let Some(lexicon) = self.lexicon()
        {
            let within = Filter { topic: self.topic, ..Filter::default() }.for_reader(self.pack, reader);
            lexicon.dodge(&mut self.game, typed, within);
        }
        self.game.guess(typed)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    deal: Deal,
    guesses: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    gave_up: bool,
}

impl From<Puzzle> for StoredPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        let as_typed = |outcome: &Outcome| match outcome {
            Outcome::Hit { letter, .. } | Outcome::Miss(letter) => letter.to_string(),
            Outcome::WrongWord(word) => word.clone(),
            _ => puzzle.game.word().as_str().to_owned(),
        };
        let guesses = puzzle.game.history().iter().map(as_typed).collect();
        Self { deal: puzzle.deal(), guesses, gave_up: puzzle.game.status() == Status::GaveUp }
    }
}

impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = WordError;

    fn try_from(stored: StoredPuzzle) -> Result<Self, WordError> {
        let mut puzzle = Self::new(stored.deal)?;
        for guess in &stored.guesses {
            puzzle.game.guess(guess);
        }
        if stored.gave_up {
            puzzle.game.give_up();
        }
        Ok(puzzle)
    }
}
