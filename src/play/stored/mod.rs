//! A chat and its waiting events as JSON. Give a new field a default, and never rename one.

mod event;
mod format_1;

use serde::{Deserialize, Serialize};

pub(crate) use event::StoredEvent;
pub(crate) use format_1::Format1Chat;

use crate::play::activities::{Activities, LastGame, Waiting};
use crate::play::chat::Chat;
use crate::play::modes::Activity;
use crate::play::profile::{DailyRecord, Fairness, Profile, Score, Settings};
use crate::play::protocol::{ListId, Time, is_default};

/// Format 2.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredChat {
    settings: Settings,
    #[serde(default, skip_serializing_if = "is_default")]
    score: Score,
    #[serde(default, skip_serializing_if = "is_default")]
    daily: DailyRecord,
    #[serde(default, skip_serializing_if = "is_default")]
    fairness: Fairness,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replacing: Option<(ListId, Time)>,
    current: Activity,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<Waiting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<LastGame>,
}

impl From<Chat> for StoredChat {
    fn from(Chat { profile, activities }: Chat) -> Self {
        let Profile { settings, score, daily, fairness, replacing } = profile;
        let Activities { current, waiting, last } = activities;
        Self { settings, score, daily, fairness, replacing, current, waiting, last }
    }
}

impl From<StoredChat> for Chat {
    fn from(stored: StoredChat) -> Self {
        let StoredChat { settings, score, daily, fairness, replacing, current, waiting, last } = stored;
        let profile = Profile { settings, score, daily, fairness, replacing };
        Self { profile, activities: Activities { current, waiting, last } }
    }
}
