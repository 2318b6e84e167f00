//! The wait after a miss, which keeps one person from spending a shared word's lives.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{PersonId, Phrase, Span, Time, phrase};

const WAIT_AFTER_A_MISS: Span = Span::seconds(10);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Fairness {
    last_guesser: Option<PersonId>,
    /// When the last guess was made, if it missed.
    missed_at: Option<Time>,
    /// A second person has guessed in this chat.
    has_company: bool,
}

impl Fairness {
    pub(in crate::play) fn admit(&self, person: PersonId, now: Time) -> Result<(), Phrase> {
        let missed_at = self.missed_at.filter(|_| self.has_company && self.last_guesser == Some(person));
        match missed_at.and_then(|at| at.left_of(WAIT_AFTER_A_MISS, now)) {
            Some(wait) => Err(phrase!("wait", seconds = wait.in_whole(Span::seconds(1)))),
            None => Ok(()),
        }
    }

    pub(in crate::play) fn record(&mut self, person: PersonId, missed: bool, now: Time) {
        self.has_company |= self.last_guesser.is_some_and(|last| last != person);
        (self.last_guesser, self.missed_at) = (Some(person), missed.then_some(now));
    }

    pub(in crate::play) fn people(&self) -> Option<PersonId> {
        self.last_guesser
    }

    pub(in crate::play) fn forget(&mut self, person: PersonId) {
        self.last_guesser.take_if(|last| *last == person);
    }
}
