//! An event that waits in its chat for a look-up.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{ChatId, ChatKey, Deal, Event, Input, MessageId, Person, TopicId, Upload};
use crate::words::Lang;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredEvent {
    chat: ChatKey,
    from: Person,
    lang: Lang,
    topic: Option<TopicId>,
    input: StoredInput,
}

#[derive(Serialize, Deserialize)]
enum StoredInput {
    Text {
        text: String,
        replies_to: Option<String>,
        /// Format 1 did not say which board.
        #[serde(default, skip_serializing)]
        replies_to_board: bool,
    },
    Tap {
        query: String,
        data: String,
        message: Option<MessageId>,
    },
    Upload(Upload),
    Upgraded(ChatId),
    Deal(Deal),
}

impl StoredEvent {
    /// `None` for the inputs that never wait.
    pub(crate) fn of(Event { chat, from, lang, topic, input }: Event) -> Option<Self> {
        let input = match input {
            Input::Text { text, replies_to } => {
                StoredInput::Text { text, replies_to, replies_to_board: false }
            }
            Input::Tap { query, data, message } => StoredInput::Tap { query, data, message },
            Input::Upload(upload) => StoredInput::Upload(upload),
            Input::Upgraded(supergroup) => StoredInput::Upgraded(supergroup),
            Input::Deal(deal) => StoredInput::Deal(deal),
            Input::InlineQuery { .. } | Input::BoardReplaced(_) | Input::Removed | Input::Timers(_) => {
                return None;
            }
        };
        Some(Self { chat, from, lang, topic, input })
    }
}

impl From<StoredEvent> for Event {
    fn from(StoredEvent { chat, from, lang, topic, input }: StoredEvent) -> Self {
        let input = match input {
            StoredInput::Text { text, replies_to_board: true, .. } if !text.trim_start().starts_with('/') => {
                Input::Text { text: format!("/guess {text}"), replies_to: None }
            }
            StoredInput::Text { text, replies_to, .. } => Input::Text { text, replies_to },
            StoredInput::Tap { query, data, message } => Input::Tap { query, data, message },
            StoredInput::Upload(upload) => Input::Upload(upload),
            StoredInput::Upgraded(supergroup) => Input::Upgraded(supergroup),
            StoredInput::Deal(deal) => Input::Deal(deal),
        };
        Self { chat, from, lang, topic, input }
    }
}
