//! Telegram's updates as our events.

use super::rich_text;
use super::wire::{Chat, ChatKind, InlineQuery, Membership, Message, Presence, Quoted, Tap, Update, User};
use crate::play::{
    ChatId, ChatKey, Event, Input, MessageId, OwnBoardPlace, Person, PersonId, TopicId, Upload,
};
use crate::words::Lang;

/// Returns `None` for what is no input: stickers, most service messages, other bots.
pub(super) fn event(update: Update, bot_id: i64) -> Option<Event> {
    if let Some(message) = update.message {
        message_event(&message, bot_id)
    } else if let Some(tap) = update.callback_query {
        tap_event(*tap)
    } else if let Some(typing) = update.inline_query {
        Some(inline_event(*typing))
    } else {
        membership_event(update.my_chat_member.as_deref()?)
    }
}

fn message_event(message: &Message, bot_id: i64) -> Option<Event> {
    let user = message.from.as_ref()?;
    let here = message.chat.id;
    if let Some(supergroup) = message.migrate_to_chat_id {
        return Some(event_from(user, chat_key(here), Input::Upgraded(ChatId(supergroup))));
    }
    if let Some(group) = message.migrate_from_chat_id {
        return Some(event_from(user, chat_key(group), Input::Upgraded(ChatId(here))));
    }
    // It may be another bot that has removed them.
    if let Some(member) = &message.left_chat_member
        && !member.is_bot
    {
        return Some(event_from(user, chat_key(here), Input::MemberLeft(PersonId(member.id))));
    }
    // An inline board that is posted in this chat arrives as its poster's message.
    let is_our_inline_board = message.via_bot.as_ref().is_some_and(|bot| bot.id == bot_id);
    let is_from_a_bot = user.is_bot && message.sender_chat.is_none();
    if is_our_inline_board || is_from_a_bot {
        return None;
    }
    let topic = topic(message.message_thread_id, message.is_topic_message);
    Some(Event {
        chat: chat_key(here),
        from: author(Some(user), message.sender_chat.as_ref())?,
        lang: language(user),
        topic,
        input: input(message, topic, bot_id)?,
    })
}

fn input(message: &Message, topic: Option<TopicId>, bot_id: i64) -> Option<Input> {
    if let Some(text) = text(message) {
        let quoted = message.reply_to_message.as_ref();
        return Some(Input::Text {
            text,
            replies_to: quoted.and_then(|quoted| first_key(quoted, bot_id)),
            quoted: quoted.and_then(|quoted| quoted_person(quoted, topic, bot_id)),
        });
    }
    if message.new_chat_members.iter().any(|member| member.id == bot_id) {
        return Some(Input::Added);
    }
    let document = message.document.as_ref()?;
    Some(Input::Upload(Upload {
        file_id: document.file_id.clone(),
        name: document.file_name.clone(),
        caption: message.caption.clone().unwrap_or_default(),
        size: document.file_size.map(|size| size.try_into().unwrap_or(usize::MAX)),
    }))
}

fn text(message: &Message) -> Option<String> {
    if let Some(text) = &message.text {
        return Some(storable(text));
    }
    let rich = message.rich_message.as_ref()?;
    Some(storable(&rich_text::plain(rich)))
}

/// An anonymous admin or a channel speaks as its chat.
fn author(from: Option<&User>, sender_chat: Option<&Chat>) -> Option<Person> {
    match sender_chat {
        Some(chat) => Some(Person::new(PersonId(chat.id), &chat.title)),
        None => from.map(person),
    }
}

fn quoted_person(quoted: &Quoted, topic: Option<TopicId>, bot_id: i64) -> Option<Person> {
    // Every message in a topic quotes the topic's creation, unless it really is a reply.
    if topic == Some(TopicId(quoted.message_id)) {
        return None;
    }
    author(quoted.from.as_ref(), quoted.sender_chat.as_ref()).filter(|person| person.id.0 != bot_id)
}

fn first_key(quoted: &Quoted, bot_id: i64) -> Option<String> {
    if quoted.from.as_ref()?.id != bot_id {
        return None;
    }
    let key = quoted.reply_markup.as_ref()?.inline_keyboard.first()?.first()?;
    key.callback_data.as_deref().map(storable)
}

fn tap_event(tap: Tap) -> Option<Event> {
    if let Some(place) = OwnBoardPlace::of_key(&tap.data) {
        return Some(own_board_event(tap, place));
    }
    let chat = match &tap.message {
        Some(tapped) => chat_key(tapped.chat.as_ref()?.id),
        None => ChatKey::Inline(tap.inline_message_id?),
    };
    let tapped = tap.message.as_ref();
    let topic = tapped.and_then(|tapped| topic(tapped.message_thread_id, tapped.is_topic_message));
    let message = tapped.map(|tapped| MessageId(tapped.message_id));
    let input = Input::Tap { query: tap.id, data: storable(&tap.data), message };
    Some(Event { topic, ..event_from(&tap.from, chat, input) })
}

/// Where Telegram names the chat, it is believed rather than the key.
fn own_board_event(tap: Tap, place: OwnBoardPlace) -> Event {
    let tapped = tap.message.as_ref();
    let chat = match tapped.and_then(|tapped| tapped.chat.as_ref()) {
        Some(chat) => chat_key(chat.id),
        None => ChatKey::Chat(place.group),
    };
    let message = tapped.and_then(|tapped| tapped.ephemeral_message_id).map(MessageId);
    let input = Input::Tap { query: tap.id, data: storable(&tap.data), message };
    Event { topic: place.topic, ..event_from(&tap.from, chat, input) }
}

fn inline_event(typing: InlineQuery) -> Event {
    let input = Input::InlineQuery { query: typing.id, text: typing.query };
    event_from(&typing.from, PersonId(typing.from.id).into(), input)
}

fn membership_event(change: &Membership) -> Option<Event> {
    if change.chat.kind == ChatKind::Channel {
        return None;
    }
    let input = match (change.old_chat_member.status, change.new_chat_member.status) {
        (Presence::Absent, Presence::Present) => Input::Added,
        (_, Presence::Absent) => Input::Removed,
        (Presence::Present, Presence::Present) => return None,
    };
    Some(event_from(&change.from, chat_key(change.chat.id), input))
}

/// A plain reply thread has a thread id too, and sending to that fails.
fn topic(thread: Option<i32>, is_topic_message: bool) -> Option<TopicId> {
    if is_topic_message { thread.map(TopicId) } else { None }
}

/// PostgreSQL's text cannot hold a NUL.
fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

fn chat_key(id: i64) -> ChatKey {
    ChatKey::Chat(ChatId(id))
}

fn person(user: &User) -> Person {
    let id = PersonId(user.id);
    match &user.last_name {
        Some(last_name) => Person::new(id, &format!("{} {last_name}", user.first_name)),
        None => Person::new(id, &user.first_name),
    }
}

fn language(user: &User) -> Lang {
    user.language_code.as_deref().and_then(Lang::from_tag).unwrap_or_default()
}

fn event_from(user: &User, chat: ChatKey, input: Input) -> Event {
    Event { chat, from: person(user), lang: language(user), topic: None, input }
}
