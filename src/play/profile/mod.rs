//! What a chat keeps whatever it is playing: its settings, its records and its open question.

mod badges;
mod bench;
mod calendar;
mod daily;
mod due_words;
mod fairness;
mod group;
mod learner;
mod question;
mod settings;
pub(crate) mod values;
pub(super) mod zones;

use serde::{Deserialize, Serialize};

pub(super) use badges::{Badge, Badges};
pub(super) use calendar::Calendar;
pub(super) use daily::{DailyRecord, LastWin};
pub(super) use due_words::{DueWords, fingerprint};
pub(super) use fairness::Fairness;
pub(super) use group::{Evening, Group, Here, Lobby, PostedTable, Posting};
pub(super) use learner::{Learner, Phase};
pub(super) use question::{Answers, GuessedLetter, Paste, Purpose, Question};
pub(crate) use settings::{Changed, Circumstances, Settings, parse_seed};

use crate::play::protocol::Day;
use crate::words::{Lang, PackId};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Profile {
    pub(super) settings: Settings,
    pub(super) score: Score,
    pub(super) daily: DailyRecord,
    pub(super) badges: Badges,
    pub(super) due: DueWords,
    pub(super) learner: Learner,
    pub(super) reminders: Reminders,
    pub(super) fairness: Fairness,
    pub(super) group: Group,
    /// The next message is the answer to this.
    pub(super) question: Option<Question>,
    pub(super) paste: Option<Paste>,
    /// A test has been begun since the store last said that none was unfinished.
    pub(super) may_be_in_a_test: bool,
}

impl Profile {
    pub(super) fn new(lang: Lang, seed: u64) -> Self {
        Self::with(Settings::new(PackId::Language(lang), lang, seed))
    }

    pub(super) fn with(settings: Settings) -> Self {
        Self {
            settings,
            score: Score::default(),
            daily: DailyRecord::default(),
            badges: Badges::default(),
            due: DueWords::default(),
            learner: Learner::default(),
            reminders: Reminders::default(),
            fairness: Fairness::default(),
            group: Group::default(),
            question: None,
            paste: None,
            may_be_in_a_test: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Reminders {
    pub(super) was_offered: bool,
    pub(super) last_sent: Option<Day>,
    /// The reminders sent since the player last wrote or tapped.
    pub(super) ignored: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) won: u32,
    pub(super) lost: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    /// Only a private chat counts these. A group's points are rows of the rankings.
    pub(super) points: i64,
}

impl Score {
    pub(super) fn count(&mut self, won: bool) {
        if won {
            self.won += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.lost += 1;
            self.streak = 0;
        }
    }
}
