//! A player's run of daily words.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{Day, Phrase, phrase};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct DailyRecord {
    pub(in crate::play) opened: Option<Day>,
    /// The last day won, and the run of days that it ended.
    pub(in crate::play) won: Option<(Day, u32)>,
    pub(in crate::play) best_streak: u32,
    pub(in crate::play) last: Option<DailyResult>,
}

/// A finished attempt, without its word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct DailyResult {
    pub(in crate::play) day: Day,
    pub(in crate::play) won: bool,
    /// For each guess, whether it missed.
    pub(in crate::play) guesses: Vec<bool>,
}

impl DailyRecord {
    /// A date further ahead than tomorrow came from a wrong clock, and must not shut the player out until then.
    pub(in crate::play) fn has_opened(&self, today: Day) -> bool {
        self.opened.is_some_and(|day| day == today || day == today.next())
    }

    pub(in crate::play) fn add(&mut self, result: DailyResult) {
        self.won = result.won.then_some((result.day, self.streak(result.day) + 1));
        self.best_streak = self.best_streak.max(self.streak(result.day));
        self.last = Some(result);
    }

    pub(in crate::play) fn streak_line(&self, today: Day) -> Phrase {
        phrase!("daily-streak", days = self.streak(today), best = self.best_streak)
    }

    fn streak(&self, today: Day) -> u32 {
        self.won.filter(|(day, _)| today <= day.next()).map_or(0, |(_, streak)| streak)
    }
}
