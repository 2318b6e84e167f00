//! A game together with what it was dealt from.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Outcome, Status, Word, WordError};
use crate::play::protocol::{Deal, is_default};
use crate::solver::Lexicon;
use crate::words::{PackId, Topic};

/// It is stored as the word itself and the guesses, so packs and the engine can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredPlay", try_from = "StoredPlay")]
pub(in crate::play) struct Play {
    pub(in crate::play) game: Game,
    pub(in crate::play) pack: Option<PackId>,
    pub(in crate::play) clue: Option<String>,
    pub(in crate::play) evil: bool,
    topic: Option<Topic>,
}

impl Play {
    pub(in crate::play) fn new(deal: Deal) -> Result<Self, WordError> {
        let game = Game::new(Word::new(&deal.word, deal.alphabet)?, deal.misses);
        Ok(Self { game, pack: deal.pack, clue: deal.clue, evil: deal.evil, topic: deal.topic })
    }

    pub(in crate::play) fn deal(&self) -> Deal {
        let word = self.game.word();
        let standard = Deal::standard(word.as_str(), word.alphabet());
        Deal {
            misses: self.game.allowed(),
            pack: self.pack,
            clue: self.clue.clone(),
            evil: self.evil,
            topic: self.topic,
            ..standard
        }
    }

    pub(in crate::play) fn lexicon(&self) -> Option<&'static Lexicon> {
        self.pack.map(Lexicon::embedded)
    }

    pub(in crate::play) fn guess(&mut self, typed: &str) -> Outcome {
        if let Some(lexicon) = self.lexicon().filter(|_| self.evil) {
            lexicon.dodge(&mut self.game, typed, self.topic);
        }
        self.game.guess(typed)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPlay {
    deal: Deal,
    guesses: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    gave_up: bool,
}

impl From<Play> for StoredPlay {
    fn from(play: Play) -> Self {
        let as_typed = |outcome: &Outcome| match outcome {
            Outcome::Hit { letter, .. } | Outcome::Miss(letter) => letter.to_string(),
            Outcome::WrongWord(word) => word.clone(),
            _ => play.game.word().as_str().to_owned(),
        };
        let guesses = play.game.history().iter().map(as_typed).collect();
        Self { deal: play.deal(), guesses, gave_up: play.game.status() == Status::GaveUp }
    }
}

impl TryFrom<StoredPlay> for Play {
    type Error = WordError;

    fn try_from(stored: StoredPlay) -> Result<Self, WordError> {
        let mut play = Self::new(stored.deal)?;
        for guess in &stored.guesses {
            play.game.guess(guess);
        }
        if stored.gave_up {
            play.game.give_up();
        }
        Ok(play)
    }
}
