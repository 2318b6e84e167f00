//! The outbox's calls as Bot API requests, and the API's errors as what to do next.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use teloxide::payloads::{AnswerCallbackQuery, DeleteMessage, DeleteMessages, EditMessageReplyMarkup};
use teloxide::types::{self as telegram, CallbackQueryId};

use super::api::{Api, ApiError};
use super::content::{self, Content};
use super::look_up::{self, LookUps};
use super::voice::{Speaker, Spoken};
use crate::outbox::{Call, Failure, Receipt};
use crate::play::{ChatId, ChatKey, MessageId, Span, TopicId};
use crate::render::Message;
use crate::service::worker::MadeFile;

const DELETES_AT_ONCE: usize = 100;
const UPLOAD_WITHIN: Duration = Duration::from_secs(120);

#[derive(Deserialize)]
struct Posted {
    message_id: MessageId,
}

pub(super) async fn perform(
    api: &Api,
    look_ups: &LookUps,
    speaker: &Speaker,
    call: Call,
) -> Result<Receipt, Failure> {
    let done = |_: IgnoredAny| Receipt::Done;
    let answer = match call {
        Call::Send { chat, topic, message } => {
            send(api, chat, topic, message).await.map(|posted| Receipt::Posted(posted.message_id))
        }
        Call::Edit { chat, id, message } => edit(api, chat, id, message).await.map(done),
        Call::Upload { chat, topic, row, request } => {
            let file = Box::pin(look_ups.make_file(row, request)).await?;
            Box::pin(upload(api, chat, topic, file)).await.map(done)
        }
        Call::Speak { chat, utterance, apology } => match Box::pin(speaker.send(api, chat, &utterance)).await
        {
            Ok(Spoken::Sent) => Ok(Receipt::Done),
            Ok(Spoken::Impossible) => Box::pin(send(api, chat, None, apology)).await.map(|_| Receipt::Done),
            Err(error) => Err(error),
        },
        Call::Remove { chat, ids } => {
            Box::pin(remove(api, telegram::ChatId(chat.0), &ids)).await.map(|()| Receipt::Done)
        }
        Call::Toast { query, text, stays } => api.call(&toast(query, text, stays)).await.map(done),
        Call::Inline { query, result } => {
            Box::pin(api.call_json("AnswerInlineQuery", &content::inline_answer(&query, result)))
                .await
                .map(done)
        }
        Call::CheckAdmin { chat, person } => {
            Ok(Receipt::Learned(Box::pin(look_up::check_admin(api, chat, person)).await))
        }
        Call::Work(task) => return Box::pin(look_ups.run_task(api, task)).await,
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

/// A message, and where it goes or which one it replaces.
#[derive(Default, Serialize)]
struct Addressed {
    #[serde(skip_serializing_if = "Option::is_none")]
    chat_id: Option<ChatId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_thread_id: Option<TopicId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_id: Option<MessageId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inline_message_id: Option<String>,
    #[serde(flatten)]
    content: Content,
}

fn content_of(api: &Api, mut message: Message) -> Content {
    if let Some(page_keys) = api.page_keys.get() {
        page_keys.fill_in(&mut message);
    }
    message.into()
}

async fn send(api: &Api, chat: ChatId, topic: Option<TopicId>, message: Message) -> Result<Posted, ApiError> {
    let payload = Addressed {
        chat_id: Some(chat),
        message_thread_id: topic,
        content: content_of(api, message),
        ..Addressed::default()
    };
    api.call_json("SendMessage", &payload).await
}

async fn edit(
    api: &Api,
    chat: ChatKey,
    id: Option<MessageId>,
    message: Message,
) -> Result<IgnoredAny, ApiError> {
    let unaddressed = Addressed { content: content_of(api, message), ..Addressed::default() };
    let payload = match chat {
        ChatKey::Chat(chat) => Addressed { chat_id: Some(chat), message_id: id, ..unaddressed },
        ChatKey::Inline(id) => Addressed { inline_message_id: Some(id), ..unaddressed },
    };
    api.confirm(&api.answer_to("EditMessageText", &payload).await?)
}

async fn upload(
    api: &Api,
    chat: ChatId,
    topic: Option<TopicId>,
    file: MadeFile,
) -> Result<IgnoredAny, ApiError> {
    let file =
        Part::stream_with_length(tokio::fs::File::from_std(file.content), file.bytes).file_name(file.name);
    let mut form = Form::new().text("chat_id", chat.to_string()).part("document", file);
    if let Some(topic) = topic {
        form = form.text("message_thread_id", topic.to_string());
    }
    api.send(api.request("SendDocument").multipart(form).timeout(UPLOAD_WITHIN)).await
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

pub(super) fn toast(query: String, text: String, stays: bool) -> AnswerCallbackQuery {
    AnswerCallbackQuery {
        text: if text.is_empty() { None } else { Some(text) },
        show_alert: if stays { Some(true) } else { None },
        ..AnswerCallbackQuery::new(CallbackQueryId(query))
    }
}
