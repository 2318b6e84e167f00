//! A player's run of daily words.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{Day, Phrase, STANDARD_MISSES, phrase};
use crate::play::records::DailyResult;

const WINS_FOR_A_FREE_DAY: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct DailyRecord {
    pub(in crate::play) opened: Option<Day>,
    /// The last day won, and the run of wins that it ended.
    pub(in crate::play) won: Option<(Day, u32)>,
    pub(in crate::play) best_streak: u32,
    /// Days that may be missed without ending the run.
    pub(in crate::play) free_days: u32,
    /// Wins by their misses, and then the losses.
    pub(in crate::play) by_misses: [u32; STANDARD_MISSES as usize + 1],
    pub(in crate::play) last: Option<DailyResult>,
    /// A day that a change of time zone cut short. Missing it ends no run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::play) short_day: Option<Day>,
}

impl DailyResult {
    pub(in crate::play) fn misses(&self) -> usize {
        self.guesses.iter().filter(|missed| **missed).count()
    }

    pub(in crate::play) fn summary(&self) -> Phrase {
        if self.won { phrase!("daily-found", misses = self.misses()) } else { phrase!("daily-not-found") }
    }
}

impl DailyRecord {
    /// A date further ahead than tomorrow came from a wrong clock, and must not shut the player out until then.
    pub(in crate::play) fn has_opened(&self, today: Day) -> bool {
        self.opened.is_some_and(|day| day == today || day == today.next())
    }

    pub(in crate::play) fn is_unplayed(&self, today: Day) -> bool {
        !self.has_opened(today) || self.last.as_ref().map(|last| last.day) != self.opened
    }

    /// Returns whether it has earned a free day.
    pub(in crate::play) fn add(&mut self, result: DailyResult) -> bool {
        let (before, left) = self.run(result.day);
        let streak = if result.won { before + 1 } else { 0 };
        let earns = result.won && streak.is_multiple_of(WINS_FOR_A_FREE_DAY);
        self.won = result.won.then_some((result.day, streak));
        self.free_days = if result.won { left + u32::from(earns) } else { 0 };
        self.best_streak = self.best_streak.max(streak);
        let losses = self.by_misses.len() - 1;
        self.by_misses[if result.won { result.misses().min(losses) } else { losses }] += 1;
        self.last = Some(result);
        earns
    }

    pub(in crate::play) fn streak_line(&self, today: Day) -> Phrase {
        phrase!("daily-streak", days = self.run(today).0, best = self.best_streak)
    }

    /// The streak, and the free days that the days missed before today have left.
    pub(in crate::play) fn run(&self, today: Day) -> (u32, u32) {
        let Some((day, streak)) = self.won else { return (0, 0) };
        let is_excused = self.short_day.is_some_and(|short| day < short && short < today);
        let missed = u32::try_from(today.0 - day.next().0 - i64::from(is_excused)).unwrap_or(0);
        self.free_days.checked_sub(missed).map_or((0, 0), |left| (streak, left))
    }
}

#[test]
fn seven_wins_in_a_row_forgive_one_missed_day() {
    let streak_after = |days: &[i64]| {
        let mut record = DailyRecord::default();
        for day in days {
            record.add(DailyResult { day: Day(*day), lang: None, won: true, guesses: Vec::new() });
        }
        record.run(Day(days[days.len() - 1]))
    };
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 8]), (1, 0));
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7]), (7, 1));
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7, 9]), (8, 0));
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7, 9, 11]), (1, 0));
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7, 10]), (1, 0));
}
