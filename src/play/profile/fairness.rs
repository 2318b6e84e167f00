//! The waits that keep one person from spending a shared word's lives. They apply only in company.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{PersonId, Phrase, Span, Time, phrase};

const COMPANY_LASTS: Span = Span::minutes(5);
const WAIT_AFTER_A_MISS: Span = Span::seconds(10);
const QUIET_THAT_ENDS_SITTING_OUT: Span = Span::seconds(30);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::play) struct Fairness {
    last_guesser: Option<PersonId>,
    guessed_at: Option<Time>,
    /// When the last guess was made, if it missed.
    missed_at: Option<Time>,
    /// The last two people to guess or start a word, the latest first. One of two is always someone else.
    active: Vec<LastActive>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LastActive {
    person: PersonId,
    at: Time,
}

impl Fairness {
    /// Refuses a guess that has to wait, saying for how long.
    pub(in crate::play) fn admit(
        &self,
        person: PersonId,
        has_spent_share: bool,
        now: Time,
    ) -> Result<(), Phrase> {
        if !self.has_company(person, now) {
            return Ok(());
        }
        if has_spent_share
            && let Some(seconds) = seconds_left(self.guessed_at, QUIET_THAT_ENDS_SITTING_OUT, now)
        {
            return Err(phrase!("sit-out", seconds = seconds));
        }
        if self.last_guesser == Some(person)
            && let Some(seconds) = seconds_left(self.missed_at, WAIT_AFTER_A_MISS, now)
        {
            return Err(phrase!("wait", seconds = seconds));
        }
        Ok(())
    }

    fn has_company(&self, person: PersonId, now: Time) -> bool {
        self.active
            .iter()
            .any(|other| other.person != person && other.at.left_of(COMPANY_LASTS, now).is_some())
    }

    pub(in crate::play) fn note_guess(&mut self, person: PersonId, missed: bool, now: Time) {
        self.last_guesser = Some(person);
        self.guessed_at = Some(now);
        self.missed_at = if missed { Some(now) } else { None };
        self.note_active(person, now);
    }

    pub(in crate::play) fn note_active(&mut self, person: PersonId, now: Time) {
        self.active.retain(|other| other.person != person);
        self.active.insert(0, LastActive { person, at: now });
        self.active.truncate(2);
    }

    pub(in crate::play) fn people(&self) -> impl Iterator<Item = PersonId> {
        self.active.iter().map(|active| active.person).chain(self.last_guesser)
    }

    pub(in crate::play) fn forget(&mut self, person: PersonId) {
        self.last_guesser.take_if(|last| *last == person);
        self.active.retain(|other| other.person != person);
    }
}

fn seconds_left(since: Option<Time>, wait: Span, now: Time) -> Option<i64> {
    let left = since?.left_of(wait, now)?;
    Some(left.in_whole(Span::seconds(1)))
}
