//! What a learner has chosen to learn, their streak, and how far today's lessons have got.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{Day, Subject, is_default};
use crate::play::records::Source;

/// A second flag of one of this many latest words is not counted.
const FLAGS_REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::play) struct Learner {
    /// The language and level that `/learn` opens.
    pub(in crate::play) course: Option<Subject>,
    streak: Option<Streak>,
    /// They are all of one day.
    sittings: Vec<Sitting>,
    /// The fingerprints of the flagged words, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    flagged: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Streak {
    days: u32,
    last_day: Day,
}

/// One day's lesson on one subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sitting {
    day: Day,
    source: Source,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) enum Phase {
    Reviews {
        played: usize,
        most: usize,
    },
    NewWords,
    Finished,
    /// The learner has finished, and asked for five more.
    Extra,
}

impl Learner {
    /// Returns `None` until today's lesson on this source has begun.
    pub(in crate::play) fn phase(&self, source: &Source, today: Day) -> Option<Phase> {
        let sitting =
            self.sittings.iter().find(|sitting| sitting.day == today && sitting.source == *source)?;
        Some(sitting.phase)
    }

    pub(in crate::play) fn enter(&mut self, phase: Phase, source: &Source, today: Day) {
        self.sittings.retain(|sitting| sitting.day == today && sitting.source != *source);
        self.sittings.push(Sitting { day: today, source: source.clone(), phase });
    }

    /// Whether a language has been chosen, and today's lesson in it is still to be finished.
    pub(in crate::play) fn lesson_waits(&self, today: Day) -> bool {
        let Some(course) = &self.course else { return false };
        !matches!(self.phase(&course.into(), today), Some(Phase::Finished | Phase::Extra))
    }

    /// The days in a row, up to today or yesterday, on which a word of a lesson or a review was played.
    pub(in crate::play) fn streak(&self, today: Day) -> u32 {
        match self.streak {
            Some(Streak { days, last_day }) if last_day.next() >= today => days,
            _ => 0,
        }
    }

    pub(in crate::play) fn note_study(&mut self, today: Day) {
        let days = match self.streak {
            Some(Streak { days, last_day }) if last_day >= today => days,
            _ => self.streak(today) + 1,
        };
        self.streak = Some(Streak { days, last_day: today });
    }

    /// Returns `false` if the learner has flagged this word before.
    pub(in crate::play) fn note_flag(&mut self, fingerprint: u64) -> bool {
        let short = fingerprint as u32;
        if self.flagged.contains(&short) {
            return false;
        }
        if self.flagged.len() >= FLAGS_REMEMBERED {
            self.flagged.remove(0);
        }
        self.flagged.push(short);
        true
    }
}

#[test]
fn a_streak_counts_each_day_once_and_ends_with_a_missed_day() {
    let mut learner = Learner::default();
    for day in [10, 10, 11, 12] {
        learner.note_study(Day(day));
    }
    assert_eq!([12, 13, 14].map(|day| learner.streak(Day(day))), [3, 3, 0]);
    learner.note_study(Day(14));
    assert_eq!(learner.streak(Day(14)), 1);
}
