//! A game, with where its word came from and who has played it.

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use super::chat::is_default;
use super::{Person, PersonId, Time};
use crate::engine::{Alphabet, Game, Outcome, Status, Word, WordError};
use crate::solver::Lexicon;
use crate::words::{Lang, PackId, Topic};

pub(super) const STANDARD_MISSES: u8 = 6;

/// A word and its rules: all that is needed to play the same game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(crate) word: String,
    pub(crate) alphabet: Alphabet,
    pub(crate) misses: u8,
    /// Where hints and the meaning come from; `None` for a word that a person chose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pack: Option<PackId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) clue: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) evil: bool,
    /// What an evil word keeps to as it dodges.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) topic: Option<Topic>,
}

impl Deal {
    pub(super) fn standard(word: &str, alphabet: Alphabet) -> Self {
        Self {
            word: word.to_owned(),
            alphabet,
            misses: STANDARD_MISSES,
            pack: None,
            clue: None,
            evil: false,
            topic: None,
        }
    }

    pub(super) fn of_pack(word: &Word, pack: PackId) -> Self {
        Self { pack: Some(pack), ..Self::standard(word.as_str(), word.alphabet()) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Origin {
    Pack,
    Daily(Day),
    /// Set by a person, who is `None` once forgotten. With a language, they are told the result in it.
    Set {
        by: Option<Person>,
        tell: Option<Lang>,
    },
    List(String),
    /// With the reviews of this word that were passed before.
    Review(i64),
}

impl Origin {
    pub(super) fn is_course(&self) -> bool {
        matches!(self, Self::List(_) | Self::Review(_))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) id: String,
    pub(super) play: Play,
    pub(super) origin: Origin,
    pub(super) starter: Option<PersonId>,
    /// Who made the last guess, outside private chats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mover: Option<Person>,
    pub(super) moved_at: Time,
    pub(super) earns_points: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clue_shown: bool,
    /// Who tapped the give-up key once, and when.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) giving_up: Option<(PersonId, Time)>,
}

impl Round {
    pub(super) fn is_running(&self) -> bool {
        self.play.game.status() == Status::Playing
    }

    pub(super) fn setter(&self) -> Option<&Person> {
        match &self.origin {
            Origin::Set { by, .. } => by.as_ref(),
            _ => None,
        }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PersonId> {
        let named = self.setter().into_iter().chain(&self.mover).map(|person| person.id);
        named.chain(self.starter).chain(self.giving_up.map(|(person, _)| person))
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        if let Origin::Set { by, .. } = &mut self.origin {
            by.take_if(|setter| setter.id == person);
        }
        self.mover.take_if(|mover| mover.id == person);
        self.starter.take_if(|starter| *starter == person);
        self.giving_up.take_if(|(who, _)| *who == person);
    }
}

/// A deal in progress. It is stored as the word itself and the guesses, so packs and the engine can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredPlay", try_from = "StoredPlay")]
pub(super) struct Play {
    pub(super) game: Game,
    pub(super) pack: Option<PackId>,
    pub(super) clue: Option<String>,
    pub(super) evil: bool,
    topic: Option<Topic>,
}

impl Play {
    pub(super) fn new(deal: Deal) -> Result<Self, WordError> {
        let game = Game::new(Word::new(&deal.word, deal.alphabet)?, deal.misses);
        Ok(Self { game, pack: deal.pack, clue: deal.clue, evil: deal.evil, topic: deal.topic })
    }

    pub(super) fn deal(&self) -> Deal {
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

    pub(super) fn lexicon(&self) -> Option<&'static Lexicon> {
        self.pack.map(Lexicon::embedded)
    }

    pub(super) fn guess(&mut self, typed: &str) -> Outcome {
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
