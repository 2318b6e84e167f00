//! All that is remembered about one chat. It is stored as JSON, so a new field needs a default.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::daily::DailyRecord;
use super::fairness::Fairness;
use super::round::{Origin, Round};
use super::{PersonId, Settings, Time};
use crate::words::{Lang, PackId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chat {
    pub(super) settings: Settings,
    pub(super) record: Record,
    /// The running game, or the last one.
    pub(super) round: Option<Round>,
    /// A running game that waits for a daily word, challenge, list or review to end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) aside: Option<Round>,
    /// Where `/new` takes words from, in place of the pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) course: Option<Course>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) daily: DailyRecord,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) fairness: Fairness,
    /// The list that the next file replaces, and until when.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) replacing: Option<(String, Time)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) won: u32,
    pub(super) lost: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    /// In a private chat. A group's points are rows of the rankings.
    pub(super) points: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Course {
    /// It ends when every word has been won `goal` times.
    List { id: String, goal: i64 },
    /// With the list that it interrupted.
    Review { then: Option<Box<Course>> },
}

impl Course {
    pub(super) fn deals(&self, origin: &Origin) -> bool {
        match (self, origin) {
            (Self::List { id, .. }, Origin::List(list)) => id == list,
            (Self::Review { .. }, Origin::Review(_)) => true,
            _ => false,
        }
    }
}

impl Chat {
    pub(crate) fn new(lang: Lang, seed: u64) -> Self {
        Self {
            settings: Settings::new(PackId::Language(lang), lang, seed),
            record: Record::default(),
            round: None,
            aside: None,
            course: None,
            daily: DailyRecord::default(),
            fairness: Fairness::default(),
            replacing: None,
        }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub(super) fn running(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.is_running())
    }

    pub(super) fn leave_course(&mut self) {
        if let Some(Course::Review { then: Some(list) }) = self.course.take() {
            self.course = Some(*list);
        }
    }

    /// Everyone whose id or name is held here.
    pub(crate) fn people(&self) -> BTreeSet<PersonId> {
        self.round.iter().chain(&self.aside).flat_map(Round::people).chain(self.fairness.people()).collect()
    }

    pub(crate) fn forget(&mut self, person: PersonId) {
        self.round.iter_mut().chain(&mut self.aside).for_each(|round| round.forget(person));
        self.fairness.forget(person);
    }

    pub(super) fn is_playing(&self, is_it: impl Fn(&Origin) -> bool) -> bool {
        self.running().into_iter().chain(&self.aside).any(|round| is_it(&round.origin))
    }
}

impl Record {
    pub(super) fn count(&mut self, won: bool) {
        *if won { &mut self.won } else { &mut self.lost } += 1;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
