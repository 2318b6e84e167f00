//! Telegram's updates as our events.

use teloxide::types::{CallbackQuery, InlineKeyboardButtonKind, Message, Update, UpdateKind, User, UserId};

use crate::play::{ChatId, ChatKey, Event, Input, MessageId, Person, PersonId, TopicId, Upload};
use crate::words::Lang;

/// `None` for what is no input: edits, stickers, most service messages, other bots.
pub(super) fn event(update: Update, me: UserId) -> Option<Event> {
    match update.kind {
        UpdateKind::Message(message) => message_event(&message, me),
        UpdateKind::CallbackQuery(tap) => tap_event(tap),
        UpdateKind::InlineQuery(typing) => {
            let input = Input::InlineQuery { query: typing.id.0, text: typing.query };
            Some(by(&typing.from, person(&typing.from).id.into(), None, input))
        }
        UpdateKind::MyChatMember(change) => {
            let input =
                match [&change.old_chat_member, &change.new_chat_member].map(|member| member.is_present()) {
                    [false, true] => Input::Added,
                    [_, false] => Input::Removed,
                    [true, true] => return None,
                };
            (!change.chat.is_channel())
                .then(|| by(&change.from, ChatKey::Chat(ChatId(change.chat.id.0)), None, input))
        }
        _ => None,
    }
}

fn message_event(message: &Message, me: UserId) -> Option<Event> {
    let (user, here) = (message.from.as_ref()?, message.chat.id.0);
    let upgrade = message
        .migrate_to_chat_id()
        .map(|to| (here, to.0))
        .or(message.migrate_from_chat_id().map(|from| (from.0, here)));
    if let Some((group, supergroup)) = upgrade {
        return Some(by(user, ChatKey::Chat(ChatId(group)), None, Input::Upgraded(ChatId(supergroup))));
    }
    // An inline board posted in this chat arrives as its poster's message.
    if message.via_bot.as_ref().is_some_and(|bot| bot.id == me)
        || user.is_bot && message.sender_chat.is_none()
    {
        return None;
    }
    let mut event = by(user, ChatKey::Chat(ChatId(here)), topic(message), input(message, me)?);
    event.from = author(message)?;
    Some(event)
}

/// An anonymous admin or a channel speaks as its chat.
fn author(message: &Message) -> Option<Person> {
    match &message.sender_chat {
        Some(speaker) => Some(Person::new(PersonId(speaker.id.0), speaker.title().unwrap_or_default())),
        None => message.from.as_ref().map(person),
    }
}

/// Every message in a topic quotes the topic's creation, unless it really is a reply.
fn quoted_person(message: &Message, me: UserId) -> Option<Person> {
    let is_reply = |quoted: &&Message| topic(message) != Some(TopicId(quoted.id.0));
    message.reply_to_message().filter(is_reply).and_then(author).filter(|person| person.id.0 != me.0 as i64)
}

fn input(message: &Message, me: UserId) -> Option<Input> {
    if let Some(text) = message.text() {
        let replies_to = message.reply_to_message().and_then(|quoted| first_key(quoted, me));
        return Some(Input::Text { text: storable(text), replies_to, quoted: quoted_person(message, me) });
    }
    if message.new_chat_members().is_some_and(|members| members.iter().any(|member| member.id == me)) {
        return Some(Input::Added);
    }
    let document = message.document()?;
    Some(Input::Upload(Upload {
        file_id: document.file.id.0.clone(),
        name: document.file_name.clone().unwrap_or_default(),
        caption: message.caption().unwrap_or_default().to_owned(),
        // teloxide's stand-in for a size that is not known.
        size: Some(document.file.size).filter(|size| *size != u32::MAX).map(|size| size as usize),
    }))
}

fn first_key(quoted: &Message, me: UserId) -> Option<String> {
    quoted.from.as_ref().filter(|author| author.id == me)?;
    match &quoted.reply_markup()?.inline_keyboard.first()?.first()?.kind {
        InlineKeyboardButtonKind::CallbackData(data) => Some(storable(data)),
        _ => None,
    }
}

/// PostgreSQL's text cannot hold a NUL.
fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

fn tap_event(tap: CallbackQuery) -> Option<Event> {
    let chat = match (&tap.message, tap.inline_message_id.clone()) {
        (Some(message), _) => ChatKey::Chat(ChatId(message.chat().id.0)),
        (None, inline) => ChatKey::Inline(inline?),
    };
    let topic = tap.regular_message().and_then(topic);
    let message = tap.message.map(|message| MessageId(message.id().0));
    let data = storable(&tap.data.unwrap_or_default());
    Some(by(&tap.from, chat, topic, Input::Tap { query: tap.id.0, data, message }))
}

/// A plain reply thread has a thread id too, and sending to that fails.
fn topic(message: &Message) -> Option<TopicId> {
    message.thread_id.filter(|_| message.is_topic_message).map(|thread| TopicId(thread.0.0))
}

fn person(user: &User) -> Person {
    Person::new(PersonId(user.id.0 as i64), &user.full_name())
}

fn by(user: &User, chat: ChatKey, topic: Option<TopicId>, input: Input) -> Event {
    let lang = user.language_code.as_deref().and_then(Lang::from_tag).unwrap_or_default();
    Event { chat, from: person(user), lang, topic, input }
}
