//! What a chat keeps whatever it is playing: its settings, its records and its open question.

mod calendar;
mod daily;
mod fairness;
pub(super) mod settings;

use serde::{Deserialize, Serialize};

pub(super) use calendar::Calendar;
pub(super) use daily::{DailyRecord, DailyResult};
pub(super) use fairness::Fairness;
pub(crate) use settings::{Settings, parse_seed};

use crate::play::protocol::{ListId, Time};
use crate::words::{Lang, PackId};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Profile {
    pub(super) settings: Settings,
    pub(super) score: Score,
    pub(super) daily: DailyRecord,
    pub(super) fairness: Fairness,
    /// The list that the next file replaces, and when that was asked for.
    pub(super) replacing: Option<(ListId, Time)>,
}

impl Profile {
    pub(super) fn new(lang: Lang, seed: u64) -> Self {
        Self {
            settings: Settings::new(PackId::Language(lang), lang, seed),
            score: Score::default(),
            daily: DailyRecord::default(),
            fairness: Fairness::default(),
            replacing: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) won: u32,
    pub(super) lost: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    /// In a private chat. A group's points are rows of the rankings.
    pub(super) points: i64,
}

impl Score {
    pub(super) fn count(&mut self, won: bool) {
        *if won { &mut self.won } else { &mut self.lost } += 1;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}
