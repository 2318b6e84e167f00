//! One running word: guessing, hints, points and the board. It knows no mode.

pub(super) mod board;
mod log;
pub(super) mod moves;
pub(super) mod own_word;
mod play;
mod points;
pub(super) mod sentences;

use serde::{Deserialize, Serialize};

use crate::engine::Status;
use crate::play::protocol::{Deal, GameId, Person, PersonId, Phrase, Span, Time, is_default};
use crate::play::turn::{Done, Turn};
use play::Play;

const ID_LENGTH: usize = 12;
const ABANDONED_AFTER: Span = Span::minutes(5);

/// What a player does with the word in front of them, by typing or by a key.
#[derive(Clone, Copy)]
pub(super) enum Move<'a> {
    Guess(&'a str),
    Hint,
    Clue,
    GiveUp,
}

/// What a mode adds to its words.
#[derive(Default)]
pub(super) struct Frame {
    /// Says on the board what kind of word this is.
    pub(super) label: Option<Phrase>,
    /// Why hints and clues are refused, if they are.
    pub(super) no_help: Option<Phrase>,
}

/// It is stored inside its mode's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) id: GameId,
    pub(super) play: Play,
    pub(super) starter: Option<PersonId>,
    /// Who chose the word, and so cannot guess it. `None` too once they are forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) setter: Option<Person>,
    /// Who made the last guess, outside private chats.
    #[serde(default, skip_serializing_if = "is_default")]
    mover: Option<Person>,
    moved_at: Time,
    pub(super) earns_points: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clue_shown: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hinted: bool,
    /// Who tapped the give-up key once, and when.
    #[serde(default, skip_serializing_if = "is_default")]
    giving_up: Option<(PersonId, Time)>,
}

impl Round {
    /// It earns no points.
    pub(super) fn new(turn: &mut Turn, deal: Deal) -> Done<Self> {
        Ok(Self {
            id: GameId(turn.new_id(ID_LENGTH)),
            play: Play::new(deal).map_err(sentences::unplayable)?,
            starter: Some(turn.sender().id),
            setter: None,
            mover: None,
            moved_at: turn.now,
            earns_points: false,
            clue_shown: false,
            hinted: false,
            giving_up: None,
        })
    }

    /// For a word that the player cannot have known, unless they chose the seed.
    pub(super) fn for_points(turn: &mut Turn, deal: Deal) -> Done<Self> {
        Ok(Self { earns_points: !turn.profile.settings.seeded, ..Self::new(turn, deal)? })
    }

    pub(super) fn with_clue_shown(self) -> Self {
        Self { clue_shown: true, ..self }
    }

    pub(super) fn set_by(self, setter: Person) -> Self {
        Self { setter: Some(setter), ..self }
    }

    pub(super) fn is_running(&self) -> bool {
        self.play.game.status() == Status::Playing
    }

    pub(super) fn is_won(&self) -> bool {
        self.play.game.status() == Status::Won
    }

    /// No guess, hint or clue so far.
    pub(super) fn is_untouched(&self) -> bool {
        self.play.game.history().is_empty() && !self.hinted && !self.clue_shown
    }

    fn is_abandoned(&self, turn: &Turn) -> bool {
        !turn.is_private() && self.moved_at.left_of(ABANDONED_AFTER, turn.now).is_none()
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PersonId> {
        let named = self.setter.iter().chain(&self.mover).map(|person| person.id);
        named.chain(self.starter).chain(self.giving_up.map(|(person, _)| person))
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        self.setter.take_if(|setter| setter.id == person);
        self.mover.take_if(|mover| mover.id == person);
        self.starter.take_if(|starter| *starter == person);
        self.giving_up.take_if(|(who, _)| *who == person);
    }
}
