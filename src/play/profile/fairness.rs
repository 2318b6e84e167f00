//! The waits that keep one person from spending a shared word's lives. They apply only in company.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{PersonId, Phrase, Span, Time, phrase};
use crate::words::fingerprint;

const COMPANY_LASTS: Span = Span::minutes(5);
const WAIT_AFTER_A_MISS: Span = Span::seconds(10);
const QUIET_THAT_ENDS_SITTING_OUT: Span = Span::seconds(30);

/// Stands for a person where `/forget` must lift no limit, and is to find no id.
pub(in crate::play) fn trace(person: PersonId) -> u32 {
    fingerprint(&person.to_string()) as u32
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::play) struct Fairness {
    last_guesser: Option<PersonId>,
    guessed_at: Option<Time>,
    /// When the last guess was made, if it missed.
    missed_at: Option<Time>,
    /// The last two people to guess or start a word, the latest first. One of two is always someone else.
    active: Vec<(PersonId, Time)>,
}

impl Fairness {
    pub(in crate::play) fn admit(
        &self,
        person: PersonId,
        has_spent_share: bool,
        now: Time,
    ) -> Result<(), Phrase> {
        let left =
            |since: Option<Time>, wait: Span| Some(since?.left_of(wait, now)?.in_whole(Span::seconds(1)));
        if !self.active.iter().any(|(other, at)| *other != person && left(Some(*at), COMPANY_LASTS).is_some())
        {
            return Ok(());
        }
        if let Some(seconds) = left(self.guessed_at.filter(|_| has_spent_share), QUIET_THAT_ENDS_SITTING_OUT)
        {
            return Err(phrase!("sit-out", seconds = seconds));
        }
        let own_miss = self.missed_at.filter(|_| self.last_guesser == Some(person));
        left(own_miss, WAIT_AFTER_A_MISS).map_or(Ok(()), |seconds| Err(phrase!("wait", seconds = seconds)))
    }

    pub(in crate::play) fn note_guess(&mut self, person: PersonId, missed: bool, now: Time) {
        (self.last_guesser, self.guessed_at, self.missed_at) =
            (Some(person), Some(now), missed.then_some(now));
        self.note_active(person, now);
    }

    pub(in crate::play) fn note_active(&mut self, person: PersonId, now: Time) {
        self.active.retain(|(other, _)| *other != person);
        self.active.insert(0, (person, now));
        self.active.truncate(2);
    }

    pub(in crate::play) fn people(&self) -> impl Iterator<Item = PersonId> {
        self.active.iter().map(|(person, _)| *person).chain(self.last_guesser)
    }

    pub(in crate::play) fn forget(&mut self, person: PersonId) {
        self.last_guesser.take_if(|last| *last == person);
        self.active.retain(|(other, _)| *other != person);
    }
}
