//! The fields of an update that we read. teloxide is given these alone, because one field that it cannot
//! parse makes it drop the whole message.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use teloxide::types::{MaybeInaccessibleMessage, UpdateKind};

#[derive(Deserialize, Serialize)]
struct Update {
    update_id: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    callback_query: Option<Tap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inline_query: Option<InlineQuery>,
    #[serde(skip_serializing_if = "Option::is_none")]
    my_chat_member: Option<Membership>,
}

/// A change in the bot's own place in a chat.
#[derive(Deserialize, Serialize)]
struct Membership {
    chat: Chat,
    from: User,
    date: i64,
    old_chat_member: Member,
    new_chat_member: Member,
}

#[derive(Deserialize, Serialize)]
struct Member {
    user: User,
    status: Presence,
}

/// teloxide wants many more fields for the other statuses, and all that matters is whether the bot is there.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Presence {
    #[serde(alias = "kicked")]
    Left,
    #[serde(other)]
    Member,
}

/// The message under a tapped key.
#[derive(Deserialize, Serialize)]
struct Tapped {
    message_id: i32,
    date: i64,
    chat: Chat,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_thread_id: Option<i32>,
    #[serde(default)]
    is_topic_message: bool,
}

#[derive(Deserialize, Serialize)]
struct Message {
    message_id: i32,
    date: i64,
    chat: Chat,
    from: Option<User>,
    sender_chat: Option<Chat>,
    via_bot: Option<User>,
    message_thread_id: Option<i32>,
    #[serde(default)]
    is_topic_message: bool,
    reply_to_message: Option<Quoted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caption: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    document: Option<Document>,
    #[serde(skip_serializing_if = "Option::is_none")]
    migrate_to_chat_id: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    migrate_from_chat_id: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_chat_members: Option<Vec<User>>,
}

#[derive(Deserialize, Serialize)]
struct Quoted {
    message_id: i32,
    date: i64,
    chat: Chat,
    from: Option<User>,
    sender_chat: Option<Chat>,
    #[serde(default)]
    text: String,
    reply_markup: Option<Keyboard>,
}

#[derive(Deserialize, Serialize)]
struct Keyboard {
    inline_keyboard: Vec<Vec<Key>>,
}

/// A key of any other kind gets empty data.
#[derive(Deserialize, Serialize)]
struct Key {
    text: String,
    #[serde(default)]
    callback_data: String,
}

#[derive(Deserialize, Serialize)]
struct Chat {
    id: i64,
    #[serde(rename = "type")]
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct User {
    id: u64,
    is_bot: bool,
    #[serde(default)]
    first_name: String,
    last_name: Option<String>,
    language_code: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct Document {
    file_id: String,
    file_unique_id: String,
    file_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file_size: Option<u64>,
}

#[derive(Deserialize, Serialize)]
struct Tap {
    id: String,
    from: User,
    #[serde(skip_deserializing)]
    chat_instance: String,
    message: Option<Tapped>,
    inline_message_id: Option<String>,
    data: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct InlineQuery {
    id: String,
    from: User,
    query: String,
    #[serde(skip_deserializing)]
    offset: String,
}

/// `None` for an update of a kind that we did not ask for, or one that lacks what we need.
pub(super) fn parse(raw: &str) -> Option<teloxide::types::Update> {
    let update = serde_json::from_str(raw).ok().and_then(for_teloxide);
    if update.is_none() {
        log::warn!("skipped update {}: it is not of a known shape", update_id(raw).unwrap_or_default());
    }
    update
}

fn for_teloxide(mut update: Update) -> Option<teloxide::types::Update> {
    if let Some(document) = update.message.as_mut().and_then(|message| message.document.as_mut()) {
        // teloxide has 32 bits for a size, and takes the largest value to mean that it is not known.
        document.file_size = document.file_size.map(|size| size.min(u64::from(u32::MAX - 1)));
    }
    // teloxide tries dozens of kinds on a whole message. Outside a topic, a tapped one's chat and id will do.
    let tapped =
        update.callback_query.as_mut().and_then(|tap| tap.message.take_if(|it| !it.is_topic_message));
    let mut parsed: teloxide::types::Update = converted(&update)?;
    match (&mut parsed.kind, tapped) {
        (UpdateKind::Error(_), _) => return None,
        (UpdateKind::CallbackQuery(tap), Some(tapped)) => {
            tap.message = Some(MaybeInaccessibleMessage::Inaccessible(converted(&tapped)?));
        }
        _ => {}
    }
    Some(parsed)
}

fn converted<T: DeserializeOwned>(ours: &impl Serialize) -> Option<T> {
    serde_json::from_str(&serde_json::to_string(ours).ok()?).ok()
}

pub(super) fn update_id(raw: &str) -> Option<i32> {
    #[derive(Deserialize)]
    struct Numbered {
        update_id: i32,
    }
    serde_json::from_str::<Numbered>(raw).ok().map(|numbered| numbered.update_id)
}
