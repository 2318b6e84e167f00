//! What keeps one person from spoiling a shared word.

use serde::{Deserialize, Serialize};

use super::turn::Done;
use super::{MINUTE, PersonId, SECOND, Time, Turn, game, phrase, whole};
use crate::engine::{Game, Outcome};

const WAIT_AFTER_A_MISS: Time = 10 * SECOND;
const ABANDONED_AFTER: Time = 5 * MINUTE;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Fairness {
    last_guesser: Option<PersonId>,
    /// When the last guess was made, if it missed.
    missed_at: Option<Time>,
    /// A second person has guessed in this chat.
    has_company: bool,
}

impl Fairness {
    pub(super) fn admit(&self, person: PersonId, now: Time) -> Done {
        let wait = self.missed_at.map_or(0, |at| at + WAIT_AFTER_A_MISS - now);
        if self.has_company && self.last_guesser == Some(person) && wait > 0 {
            return Err(phrase!("wait", seconds = whole(SECOND, wait)).into());
        }
        Ok(())
    }

    pub(super) fn record(&mut self, person: PersonId, missed: bool, now: Time) {
        self.has_company |= self.last_guesser.is_some_and(|last| last != person);
        (self.last_guesser, self.missed_at) = (Some(person), missed.then_some(now));
    }

    pub(super) fn people(&self) -> Option<PersonId> {
        self.last_guesser
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        self.last_guesser.take_if(|last| *last == person);
    }
}

/// In a group two people may think of the same wrong word; it costs one life, not two.
pub(super) fn was_tried(game: &Game, word: &str) -> bool {
    let spell = |word: &str| game.word().alphabet().spell(word);
    game.history().iter().any(|past| matches!(past, Outcome::WrongWord(tried) if spell(tried) == spell(word)))
}

pub(super) fn is_abandoned(turn: &Turn) -> bool {
    !turn.is_private()
        && turn.chat.running().is_some_and(|round| turn.now - round.moved_at >= ABANDONED_AFTER)
}

pub(super) fn may_give_up(turn: &Turn) -> Done {
    let round = turn.chat.running().ok_or_else(game::no_game)?;
    if round.starter == Some(turn.sender().id) || is_abandoned(turn) || turn.sender_is_admin()? {
        return Ok(());
    }
    Err(phrase!("not-yours-to-give-up").into())
}
