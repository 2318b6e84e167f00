//! When a word comes back: by FSRS, in whole days of the player's calendar.

use super::fsrs::{Grade, State};
use crate::play::profile::Calendar;
use crate::play::protocol::{ClockTime, Day, Span, Time};
use crate::play::records::{Card, Memory};

const DAY: Span = Span::days(1);
const LONGEST_GAP_IN_DAYS: i64 = 5 * 365;

pub(super) struct Schedule {
    pub(super) memory: Memory,
    pub(super) due: Time,
}

impl Schedule {
    /// A word that has just been met comes back the next day, however easy it was.
    pub(super) fn first(grade: Grade, calendar: &Calendar, now: Time) -> Self {
        let due = if grade == Grade::Again { now } else { in_days(1, calendar, now) };
        Self { memory: memory_of(State::first(grade), 0, now), due }
    }

    pub(super) fn next(card: &Card, grade: Grade, calendar: &Calendar, now: Time) -> Self {
        let days_since = calendar.day_in_zone(now).0 - calendar.day_in_zone(card.memory.at).0;
        let state = state_of(card.memory).next(grade, days_since);
        let due = if grade == Grade::Again {
            now
        } else if card.was_lost() {
            in_days(1, calendar, now)
        } else {
            let gap = (state.stability.round() as i64).clamp(1, LONGEST_GAP_IN_DAYS);
            in_days(gap, calendar, now)
        };
        Self { memory: memory_of(state, card.memory.reviews + 1, now), due }
    }
}

/// Noon stands for its day, as it is still in that day after most changes of time zone.
fn in_days(days: i64, calendar: &Calendar, now: Time) -> Time {
    let noon = calendar.instant(Day(calendar.today(now).0 + days), ClockTime::new(12, 0));
    // The day on which the zone was changed may last past the new zone's next noon.
    noon.max(calendar.end_of_today(now))
}

fn state_of(memory: Memory) -> State {
    State {
        stability: memory.stability.0 as f64 / DAY.0 as f64,
        difficulty: memory.difficulty as f64 / 1_000.0,
    }
}

fn memory_of(state: State, reviews: i64, now: Time) -> Memory {
    Memory {
        stability: Span((state.stability * DAY.0 as f64) as i64),
        difficulty: (state.difficulty * 1_000.0).round() as i64,
        reviews,
        at: now,
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{Again, Good};
    use super::*;
    use crate::engine::Alphabet;
    use crate::play::protocol::Deal;
    use crate::play::records::Source;

    /// The days between reviews, for a player in Tokyo who plays late at first, and then early on each due day.
    fn gaps(first: Grade, later: &[Grade]) -> Vec<i64> {
        let calendar = Calendar::of_zone("Asia/Tokyo");
        let mut now = calendar.instant(Day(20_000), ClockTime::new(23, 50));
        let mut schedule = Schedule::first(first, &calendar, now);
        let mut gaps = Vec::new();
        for grade in later {
            let Schedule { memory, due } = schedule;
            gaps.push(calendar.today(due).0 - calendar.today(now).0);
            now = now.max(calendar.instant(calendar.today(due), ClockTime::new(0, 10)));
            let card =
                Card { source: Source::Other, deal: Deal::standard("word", Alphabet::Latin), memory, due };
            schedule = Schedule::next(&card, *grade, &calendar, now);
        }
        gaps
    }

    #[test]
    fn a_new_word_comes_back_the_next_day_and_then_at_the_reference_gaps() {
        assert_eq!(gaps(Good, &[Good; 4]), [1, 7, 32, 118]);
    }

    #[test]
    fn a_lost_word_is_due_at_once_and_after_that_on_the_next_day() {
        assert_eq!(gaps(Again, &[Good; 3]), [0, 1, 2]);
        assert_eq!(gaps(Good, &[Good, Good, Again, Good, Good]), [1, 7, 32, 0, 1]);
    }
}
