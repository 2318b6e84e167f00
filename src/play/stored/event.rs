//! An event that waits in its chat for a look-up.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{ChatId, ChatKey, Deal, Event, Input, MessageId, Person, Timer, TopicId, Upload};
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
        quoted: Option<Person>,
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
    Timers(Vec<Timer>),
}

impl StoredEvent {
    /// `None` for the inputs that never wait.
    pub(crate) fn of(Event { chat, from, lang, topic, input }: Event) -> Option<Self> {
        let input = match input {
            Input::Text { text, replies_to, quoted } => {
                StoredInput::Text { text, replies_to, quoted, replies_to_board: false }
            }
            Input::Tap { query, data, message } => StoredInput::Tap { query, data, message },
            Input::Upload(upload) => StoredInput::Upload(upload),
            Input::Upgraded(supergroup) => StoredInput::Upgraded(supergroup),
            Input::Deal(deal) => StoredInput::Deal(deal),
            Input::Timers(timers) => StoredInput::Timers(timers),
            Input::InlineQuery { .. }
            | Input::OpenRoom(_)
            | Input::Row(_)
            | Input::Added
            | Input::Removed => return None,
            Input::MemberLeft(_) | Input::BoardPosted(..) | Input::TablePosted(_) => return None,
        };
        Some(Self { chat, from, lang, topic, input })
    }
}

impl From<StoredEvent> for Event {
    fn from(StoredEvent { chat, from, lang, topic, input }: StoredEvent) -> Self {
        let input = match input {
            StoredInput::Text { text, replies_to_board: true, .. } if !text.trim_start().starts_with('/') => {
                Input::Text { text: format!("/guess {text}"), replies_to: None, quoted: None }
            }
            StoredInput::Text { text, replies_to, quoted, .. } => Input::Text { text, replies_to, quoted },
            StoredInput::Tap { query, data, message } => Input::Tap { query, data, message },
            StoredInput::Upload(upload) => Input::Upload(upload),
            StoredInput::Upgraded(supergroup) => Input::Upgraded(supergroup),
            StoredInput::Deal(deal) => Input::Deal(deal),
            StoredInput::Timers(timers) => Input::Timers(timers),
        };
        Self { chat, from, lang, topic, input }
    }
}
