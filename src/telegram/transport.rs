//! The outbox's calls as Bot API requests, and the API's errors as what to do next.

use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use teloxide::payloads::{
    AnswerCallbackQuery, AnswerInlineQuery, DeleteMessage, DeleteMessages, EditMessageReplyMarkup,
    EditMessageText, EditMessageTextInline, SendMessage,
};
use teloxide::types::{
    self as telegram, CallbackQueryId, InlineKeyboardButton, InlineKeyboardMarkup, InlineQueryId,
    InlineQueryResultArticle, InlineQueryResultsButton, InlineQueryResultsButtonKind, InputMessageContent,
    InputMessageContentText, LinkPreviewOptions, ParseMode, ThreadId,
};

use super::api::{Api, ApiError};
use super::look_up::LookUps;
use crate::outbox::{Call, Failure, Receipt};
use crate::play::{ChatId, ChatKey, MessageId, Span, TopicId};
use crate::render::{Button, Document, InlineResult, Message};

const DELETES_AT_ONCE: usize = 100;
/// Links are shown as text, and a name may look like one.
const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

#[derive(Deserialize)]
struct Posted {
    message_id: MessageId,
}

pub(super) async fn perform(api: &Api, look_ups: &LookUps, call: Call) -> Result<Receipt, Failure> {
    let done = |_: IgnoredAny| Receipt::Done;
    let answer = match call {
        Call::Send { chat, topic, message } => {
            send(api, chat, topic, message).await.map(|posted| Receipt::Posted(posted.message_id))
        }
        Call::Edit { chat, id, message } => edit(api, chat, id, message).await.map(done),
        Call::Upload { chat, topic, document } => {
            Box::pin(upload(api, chat, topic, document)).await.map(done)
        }
        Call::Remove { chat, ids } => {
            Box::pin(remove(api, telegram::ChatId(chat.0), &ids)).await.map(|()| Receipt::Done)
        }
        Call::Toast { query, text } => api.call(&toast(query, text)).await.map(done),
        Call::Inline { query, result } => Box::pin(api.call(&inline_answer(query, result))).await.map(done),
        Call::LookUp { chat, need } => Ok(Box::pin(look_ups.answer(api, chat, need)).await),
    };
    answer.or_else(|error| classify(&error))
}

/// By the text where the code does not tell.
fn classify(error: &ApiError) -> Result<Receipt, Failure> {
    let says = |text: &str| error.description.contains(text);
    let failure = match (error.code, error.parameters.migrate_to_chat_id) {
        _ if says("message is not modified") => return Ok(Receipt::Done),
        (_, Some(supergroup)) => Failure::Upgraded(ChatId(supergroup)),
        // A little over, as our clock counts whole milliseconds.
        (429, _) => {
            Failure::Wait(Span(i64::from(error.parameters.retry_after.unwrap_or(1).max(1)) * 1_000 + 10))
        }
        // A revoked token stops the bot, and the reply waits for the new one.
        (code, _) if error.is_temporary() || code == 401 => Failure::Temporary,
        _ if says("message to edit not found")
            || says("message can't be edited")
            || says("MESSAGE_ID_INVALID") =>
        {
            Failure::MessageGone
        }
        _ if ["message thread not found", "TOPIC_CLOSED", "TOPIC_DELETED"].into_iter().any(says) => {
            Failure::TopicGone
        }
        (code, _) if code == 403 || says("chat not found") => Failure::ChatClosed,
        _ => Failure::Refused,
    };
    let expected = failure != Failure::Refused || says("query is too old");
    log::log!(if expected { log::Level::Debug } else { log::Level::Warn }, "a call failed: {error}");
    Err(failure)
}

fn keyboard(message: &Message) -> Option<InlineKeyboardMarkup> {
    let rows = message.keyboard();
    let key = |Button(label, data): Button| match data {
        Some(data) => InlineKeyboardButton::callback(label, data),
        None => InlineKeyboardButton::switch_inline_query_current_chat(label, ""),
    };
    (!rows.is_empty())
        .then(|| InlineKeyboardMarkup::new(rows.into_iter().map(|row| row.into_iter().map(key))))
}

async fn send(api: &Api, chat: ChatId, topic: Option<TopicId>, message: Message) -> Result<Posted, ApiError> {
    let payload = SendMessage {
        message_thread_id: topic.map(|topic| ThreadId(telegram::MessageId(topic.0))),
        parse_mode: Some(ParseMode::Html),
        link_preview_options: Some(NO_PREVIEW),
        reply_markup: keyboard(&message).map(Into::into),
        ..SendMessage::new(telegram::ChatId(chat.0), message.html)
    };
    api.call(&payload).await
}

async fn edit(
    api: &Api,
    chat: ChatKey,
    id: Option<MessageId>,
    message: Message,
) -> Result<IgnoredAny, ApiError> {
    let (parse_mode, reply_markup) = (Some(ParseMode::Html), keyboard(&message));
    match chat {
        ChatKey::Chat(chat) => {
            let id = telegram::MessageId(id.map_or(0, |id| id.0));
            let plain = EditMessageText::new(telegram::ChatId(chat.0), id, message.html);
            api.call(&EditMessageText {
                parse_mode,
                reply_markup,
                link_preview_options: Some(NO_PREVIEW),
                ..plain
            })
            .await
        }
        ChatKey::Inline(id) => {
            let plain = EditMessageTextInline::new(id, message.html);
            let mut edit = json!(EditMessageTextInline { parse_mode, reply_markup, ..plain });
            // teloxide's payload lacks this field.
            edit["link_preview_options"] = json!(NO_PREVIEW);
            api.call_json("EditMessageText", &edit).await
        }
    }
}

async fn upload(
    api: &Api,
    chat: ChatId,
    topic: Option<TopicId>,
    document: Document,
) -> Result<IgnoredAny, ApiError> {
    let file = Part::bytes(document.content.into_bytes()).file_name(document.name);
    let mut form = Form::new().text("chat_id", chat.to_string()).part("document", file);
    if let Some(topic) = topic {
        form = form.text("message_thread_id", topic.to_string());
    }
    api.send(api.request("SendDocument").multipart(form)).await
}

async fn remove(api: &Api, chat: telegram::ChatId, ids: &[MessageId]) -> Result<(), ApiError> {
    for ids in ids.chunks(DELETES_AT_ONCE) {
        let ids = || ids.iter().map(|id| telegram::MessageId(id.0));
        match api.call::<_, IgnoredAny>(&DeleteMessages::new(chat, ids())).await {
            // One message that cannot be deleted fails them all.
            Err(error) if error.code == 400 => {
                for id in ids() {
                    remove_or_disarm(api, chat, id).await?;
                }
            }
            answer => drop(answer?),
        }
    }
    Ok(())
}

/// A message older than two days cannot be deleted, so it loses its keys instead.
async fn remove_or_disarm(
    api: &Api,
    chat: telegram::ChatId,
    id: telegram::MessageId,
) -> Result<(), ApiError> {
    let answer: Result<IgnoredAny, ApiError> = match api.call(&DeleteMessage::new(chat, id)).await {
        Err(error) if error.code == 400 && !error.description.contains("not found") => {
            api.call(&EditMessageReplyMarkup::new(chat, id)).await
        }
        answer => answer,
    };
    answer.map(drop).or_else(|error| if error.code == 400 { Ok(()) } else { Err(error) })
}

pub(super) fn toast(query: String, text: String) -> AnswerCallbackQuery {
    let text = Some(text).filter(|text| !text.is_empty());
    AnswerCallbackQuery { text, ..AnswerCallbackQuery::new(CallbackQueryId(query)) }
}

/// Personal and uncached, or the next person to type would be offered this person's game.
fn inline_answer(query: String, result: InlineResult) -> AnswerInlineQuery {
    let mut answer = AnswerInlineQuery::new(InlineQueryId(query), []);
    (answer.is_personal, answer.cache_time) = (Some(true), Some(0));
    match result {
        InlineResult::Offer { id, title, message } => {
            let content = InputMessageContentText::new(&message.html)
                .parse_mode(ParseMode::Html)
                .link_preview_options(NO_PREVIEW);
            let article = InlineQueryResultArticle::new(id, title, InputMessageContent::Text(content));
            answer
                .results
                .push(InlineQueryResultArticle { reply_markup: keyboard(&message), ..article }.into());
        }
        InlineResult::Refusal(text) => {
            let kind = InlineQueryResultsButtonKind::StartParameter("inline".to_owned());
            answer.button = Some(InlineQueryResultsButton { text, kind });
        }
    }
    answer
}
