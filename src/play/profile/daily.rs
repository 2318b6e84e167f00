//! A player's run of daily words.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{Day, LinkId, Phrase, STANDARD_MISSES, phrase};
use crate::play::records::DailyResult;
use crate::words::Lang;

const WINS_FOR_A_FREE_DAY: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct DailyRecord {
    pub(in crate::play) opened: Option<Day>,
    /// `None` after a loss.
    pub(in crate::play) won: Option<LastWin>,
    pub(in crate::play) best_streak: u32,
    /// Days that may be missed without ending the run.
    pub(in crate::play) free_days: u32,
    /// Wins by their misses, and then the losses.
    pub(in crate::play) by_misses: [u32; STANDARD_MISSES as usize + 1],
    pub(in crate::play) last: Option<DailyResult>,
    /// A day that a change of time zone cut short. Missing it ends no run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::play) short_day: Option<Day>,
    /// The id in the link that the player shares.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::play) link: Option<LinkId>,
    /// The shared link that the player opened last, until they have been offered to compare with its owner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::play) came_by: Option<LinkId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct LastWin {
    day: Day,
    /// The wins in a row, up to and with this one.
    streak: u32,
}

/// A run of wins as it stands on some day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::play) struct Streak {
    pub(in crate::play) days: u32,
    /// The free days that are left, after those already missed.
    pub(in crate::play) free_days: u32,
}

impl DailyResult {
    pub(in crate::play) fn summary(&self) -> Phrase {
        if self.won { phrase!("daily-found", misses = self.misses()) } else { phrase!("daily-not-found") }
    }

    /// Someone's result among others'. It names its language if that is not the `usual` one, as its word was another.
    pub(in crate::play) fn line_of(&self, name: &str, usual: Lang) -> Phrase {
        let line = phrase!("named", name = name, sentence = self.summary());
        match self.lang {
            Some(other) if other != usual => phrase!("with-note", label = line, note = other),
            _ => line,
        }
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

    pub(in crate::play) fn add(&mut self, result: DailyResult) {
        let losses_column = self.by_misses.len() - 1;
        if result.won {
            let before = self.streak(result.day);
            let streak = before.days + 1;
            self.won = Some(LastWin { day: result.day, streak });
            self.free_days = before.free_days;
            if self.has_just_earned_a_free_day() {
                self.free_days += 1;
            }
            self.best_streak = self.best_streak.max(streak);
            self.by_misses[result.misses().min(losses_column)] += 1;
        } else {
            self.won = None;
            self.free_days = 0;
            self.by_misses[losses_column] += 1;
        }
        self.last = Some(result);
    }

    pub(in crate::play) fn has_just_earned_a_free_day(&self) -> bool {
        self.won.is_some_and(|win| win.streak.is_multiple_of(WINS_FOR_A_FREE_DAY))
    }

    pub(in crate::play) fn streak_line(&self, today: Day) -> Phrase {
        phrase!("daily-streak", days = self.streak(today).days, best = self.best_streak)
    }

    pub(in crate::play) fn streak(&self, today: Day) -> Streak {
        let Some(win) = self.won else { return Streak::default() };
        let is_excused = self.short_day.is_some_and(|short| win.day < short && short < today);
        let days_between = today.0 - win.day.next().0;
        let unexcused = if is_excused { days_between - 1 } else { days_between };
        let days_missed = u32::try_from(unexcused).unwrap_or(0);
        match self.free_days.checked_sub(days_missed) {
            Some(free_days) => Streak { days: win.streak, free_days },
            None => Streak::default(),
        }
    }
}

#[test]
fn seven_wins_in_a_row_forgive_one_missed_day() {
    let streak_after = |days: &[i64]| {
        let mut record = DailyRecord::default();
        for day in days {
            record.add(DailyResult { day: Day(*day), lang: None, won: true, guesses: Vec::new() });
        }
        record.streak(Day(days[days.len() - 1]))
    };
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 8]), Streak { days: 1, free_days: 0 });
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7]), Streak { days: 7, free_days: 1 });
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7, 9]), Streak { days: 8, free_days: 0 });
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7, 9, 11]), Streak { days: 1, free_days: 0 });
    assert_eq!(streak_after(&[1, 2, 3, 4, 5, 6, 7, 10]), Streak { days: 1, free_days: 0 });
}
