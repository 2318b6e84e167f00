//! The fields of an update that we read.
//!
//! teloxide's own types would not do: they lack the newer fields, and one field that they cannot parse makes
//! them drop the whole message.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub(super) struct Update {
    pub(super) update_id: u32,
    pub(super) message: Option<Box<Message>>,
    pub(super) callback_query: Option<Box<Tap>>,
    pub(super) inline_query: Option<Box<InlineQuery>>,
    pub(super) my_chat_member: Option<Box<Membership>>,
}

/// A change in the bot's own place in a chat.
#[derive(Deserialize)]
pub(super) struct Membership {
    pub(super) chat: Chat,
    pub(super) from: User,
    pub(super) old_chat_member: Member,
    pub(super) new_chat_member: Member,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub(super) status: Presence,
}

/// All that matters of a member's status is whether they are there.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Presence {
    #[serde(rename = "left", alias = "kicked")]
    Absent,
    #[serde(other)]
    Present,
}

#[derive(Deserialize)]
pub(super) struct Message {
    /// Telegram's clock gives this, in seconds since 1970.
    pub(super) date: i64,
    pub(super) chat: Chat,
    pub(super) from: Option<User>,
    pub(super) sender_chat: Option<Chat>,
    pub(super) via_bot: Option<User>,
    pub(super) message_thread_id: Option<i32>,
    #[serde(default)]
    pub(super) is_topic_message: bool,
    pub(super) reply_to_message: Option<Box<Quoted>>,
    pub(super) text: Option<String>,
    pub(super) rich_message: Option<Value>,
    pub(super) caption: Option<String>,
    pub(super) document: Option<Document>,
    pub(super) migrate_to_chat_id: Option<i64>,
    pub(super) migrate_from_chat_id: Option<i64>,
    #[serde(default)]
    pub(super) new_chat_members: Vec<User>,
    pub(super) left_chat_member: Option<User>,
}

/// The message that another replies to.
#[derive(Deserialize)]
pub(super) struct Quoted {
    pub(super) message_id: i32,
    pub(super) from: Option<User>,
    pub(super) sender_chat: Option<Chat>,
    pub(super) reply_markup: Option<Keyboard>,
}

#[derive(Deserialize)]
pub(super) struct Keyboard {
    pub(super) inline_keyboard: Vec<Vec<Key>>,
}

#[derive(Deserialize)]
pub(super) struct Key {
    pub(super) callback_data: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Chat {
    pub(super) id: i64,
    #[serde(rename = "type")]
    pub(super) kind: ChatKind,
    #[serde(default)]
    pub(super) title: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum ChatKind {
    Channel,
    #[serde(other)]
    Conversation,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub(super) id: i64,
    pub(super) is_bot: bool,
    #[serde(default)]
    pub(super) first_name: String,
    pub(super) last_name: Option<String>,
    pub(super) language_code: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Document {
    pub(super) file_id: String,
    #[serde(default)]
    pub(super) file_name: String,
    pub(super) file_size: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Tap {
    pub(super) id: String,
    pub(super) from: User,
    pub(super) message: Option<Tapped>,
    pub(super) inline_message_id: Option<String>,
    #[serde(default)]
    pub(super) data: String,
}

/// The message under a tapped key.
#[derive(Deserialize)]
pub(super) struct Tapped {
    #[serde(default)]
    pub(super) message_id: i32,
    pub(super) ephemeral_message_id: Option<i32>,
    /// An ephemeral message may come without it.
    pub(super) chat: Option<Chat>,
    pub(super) message_thread_id: Option<i32>,
    #[serde(default)]
    pub(super) is_topic_message: bool,
}

#[derive(Deserialize)]
pub(super) struct InlineQuery {
    pub(super) id: String,
    pub(super) from: User,
    pub(super) query: String,
}

pub(super) enum Parsed {
    Known(Update),
    /// It is of a kind that we did not ask for, or lacks what we need.
    Strange {
        id: Option<u32>,
    },
}

impl Parsed {
    pub(super) fn id(&self) -> Option<u32> {
        match self {
            Self::Known(update) => Some(update.update_id),
            Self::Strange { id } => *id,
        }
    }
}

impl From<Update> for Parsed {
    fn from(update: Update) -> Self {
        let is_known = update.message.is_some()
            || update.callback_query.is_some()
            || update.inline_query.is_some()
            || update.my_chat_member.is_some();
        if is_known { Self::Known(update) } else { Self::Strange { id: Some(update.update_id) } }
    }
}

pub(super) fn parse(raw: &str) -> Parsed {
    #[derive(Deserialize)]
    struct Numbered {
        update_id: u32,
    }
    if let Ok(update) = serde_json::from_str::<Update>(raw) {
        return update.into();
    }
    let numbered: Option<Numbered> = serde_json::from_str(raw).ok();
    Parsed::Strange { id: numbered.map(|numbered| numbered.update_id) }
}
