//! A chat and its waiting events as JSON. Give a new field a default, and never rename one.

mod event;
mod format_1;

use serde::{Deserialize, Serialize};

pub(crate) use event::StoredEvent;
pub(crate) use format_1::Format1Chat;

use crate::play::activities::{Activities, LastGame, Waiting};
use crate::play::chat::Chat;
use crate::play::modes::Activity;
use crate::play::profile::{
    Badges, DailyRecord, DueWords, Fairness, Group, Learner, Paste, Profile, Question, Reminders, Score,
    Settings,
};
use crate::play::protocol::is_default;

/// Declares the stored chat with these parts of the profile, each left out while it has its default.
macro_rules! stored_chat {
    ($($part:ident: $kind:ty,)*) => {
        /// A chat in format 2 or 3. The later one only adds fields, and names those of what were arrays.
        #[derive(Serialize, Deserialize)]
        pub(crate) struct StoredChat {
            settings: Settings,
            $(#[serde(default, skip_serializing_if = "is_default")]
            $part: $kind,)*
            current: Activity,
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            waiting: Vec<Waiting>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            last: Option<LastGame>,
        }

        impl From<Chat> for StoredChat {
            fn from(Chat { profile, activities }: Chat) -> Self {
                let Profile { settings, $($part),* } = profile;
                let Activities { current, waiting, last } = activities;
                Self { settings, $($part,)* current, waiting, last }
            }
        }

        impl From<StoredChat> for Chat {
            fn from(StoredChat { settings, $($part,)* current, waiting, last }: StoredChat) -> Self {
                Self { profile: Profile { settings, $($part),* }, activities: Activities { current, waiting, last } }
            }
        }
    };
}

stored_chat! {
    score: Score,
    daily: DailyRecord,
    badges: Badges,
    due: DueWords,
    learner: Learner,
    reminders: Reminders,
    fairness: Fairness,
    group: Group,
    question: Option<Question>,
    paste: Option<Paste>,
    may_be_in_a_test: bool,
}
