//! Telegram's updates as our events.

use teloxide::types::{CallbackQuery, InlineKeyboardButtonKind, Message, Update, UpdateKind, User, UserId};

use crate::play::{Action, ChatKey, Event, Input, Move, Person, Upload};
use crate::render;
use crate::words::Lang;

/// `None` for what is no input: edits, stickers, service messages, other bots.
pub(super) fn event(update: Update, me: UserId) -> Option<Event> {
    match update.kind {
        UpdateKind::Message(message) => message_event(&message, me),
        UpdateKind::CallbackQuery(tap) => tap_event(tap),
        UpdateKind::InlineQuery(typing) => {
            let input = Input::InlineQuery { query: typing.id.0, text: typing.query };
            Some(by(&typing.from, ChatKey::Chat(person(&typing.from).id), None, input))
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
        return Some(by(user, ChatKey::Chat(group), None, Input::Upgraded(supergroup)));
    }
    // An inline board posted in this chat arrives as its poster's message.
    if message.via_bot.as_ref().is_some_and(|bot| bot.id == me)
        || user.is_bot && message.sender_chat.is_none()
    {
        return None;
    }
    let mut event = by(user, ChatKey::Chat(here), topic(message), input(message, me)?);
    if let Some(speaker) = &message.sender_chat {
        event.from = Person::new(speaker.id.0, speaker.title().unwrap_or_default());
    }
    Some(event)
}

fn input(message: &Message, me: UserId) -> Option<Input> {
    if let Some(text) = message.text() {
        let replies_to_board = message.reply_to_message().is_some_and(|quoted| is_live_board(quoted, me));
        return Some(Input::Text { text: text.replace('\0', "\u{fffd}"), replies_to_board });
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

/// A reply to a result, such as "well done", must not cost the next word a life.
fn is_live_board(quoted: &Message, me: UserId) -> bool {
    let mut keys =
        quoted.reply_markup().into_iter().flat_map(|markup| markup.inline_keyboard.iter().flatten());
    let is_over = keys.any(|key| match &key.kind {
        InlineKeyboardButtonKind::CallbackData(data) => {
            matches!(Action::parse(data), Some(Action::Play(_, Move::Next)))
        }
        _ => false,
    });
    quoted.from.as_ref().is_some_and(|author| author.id == me)
        && quoted.text().is_some_and(render::is_board)
        && !is_over
}

fn tap_event(tap: CallbackQuery) -> Option<Event> {
    let chat = match (&tap.message, tap.inline_message_id.clone()) {
        (Some(message), _) => ChatKey::Chat(message.chat().id.0),
        (None, inline) => ChatKey::Inline(inline?),
    };
    let topic = tap.regular_message().and_then(topic);
    let message = tap.message.map(|message| message.id().0);
    let data = tap.data.unwrap_or_default().replace('\0', "\u{fffd}");
    Some(by(&tap.from, chat, topic, Input::Tap { query: tap.id.0, data, message }))
}

/// A plain reply thread has a thread id too, and sending to that fails.
fn topic(message: &Message) -> Option<i32> {
    message.thread_id.filter(|_| message.is_topic_message).map(|thread| thread.0.0)
}

fn person(user: &User) -> Person {
    Person::new(user.id.0 as i64, &user.full_name())
}

fn by(user: &User, chat: ChatKey, topic: Option<i32>, input: Input) -> Event {
    let lang = user.language_code.as_deref().and_then(Lang::from_tag).unwrap_or_default();
    Event { chat, from: person(user), lang, topic, input }
}
