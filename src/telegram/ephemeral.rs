//! A racer's own board, as an ephemeral message.
//!
//! A server that does not know such messages ignores their parameters, and posts them to the whole group. So what
//! is sent is a placeholder, and the board only ever arrives by an edit, which such a server refuses.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::api::{Api, ApiError};
use super::content::Content;
use crate::outbox::{OwnBoardCall, OwnBoardOutcome, OwnBoardStep};
use crate::play::{MessageId, TopicId};
use crate::render::Message;
use crate::store::Member;

const PLACEHOLDER: &str = "⏳";
const TOO_MANY_REQUESTS: u16 = 429;

#[derive(Deserialize)]
struct Sent {
    message_id: MessageId,
    ephemeral_message_id: Option<MessageId>,
}

pub(super) async fn perform(api: &Api, OwnBoardCall { viewer, step }: OwnBoardCall) -> OwnBoardOutcome {
    match step {
        OwnBoardStep::Send { topic, query, message } => {
            send(api, viewer, topic, &query, message).await.unwrap_or_else(|error| failure(&error))
        }
        OwnBoardStep::Edit { id, message } => outcome(edit(api, viewer, id, message).await),
        OwnBoardStep::Remove { id } => outcome(remove(api, viewer, id).await),
    }
}

fn outcome(answer: Result<IgnoredAny, ApiError>) -> OwnBoardOutcome {
    let Err(error) = answer else { return OwnBoardOutcome::Done };
    let says = |text: &str| error.code == 400 && error.description.contains(text);
    if says("not modified") {
        OwnBoardOutcome::Done
    } else if says("not found") || says("ID_INVALID") {
        OwnBoardOutcome::Gone
    } else {
        failure(&error)
    }
}

fn failure(error: &ApiError) -> OwnBoardOutcome {
    log::debug!("a racer's own board failed: {error}");
    let is_an_outage = error.is_temporary() && error.code != TOO_MANY_REQUESTS;
    // A tap may have waited while the bot was down.
    if is_an_outage || error.description.contains("query is too old") {
        OwnBoardOutcome::Missed
    } else {
        OwnBoardOutcome::Refused
    }
}

async fn send(
    api: &Api,
    viewer: Member,
    topic: Option<TopicId>,
    query: &str,
    message: Message,
) -> Result<OwnBoardOutcome, ApiError> {
    // The board stands below the group's message rather than in its place, so that it hides nothing.
    let only_for = json!({"receiver_user_id": viewer.person, "callback_query_id": query});
    let mut payload =
        json!({"chat_id": viewer.group, "text": PLACEHOLDER, "ephemeral_message_parameters": only_for});
    if let Some(topic) = topic {
        payload["message_thread_id"] = json!(topic);
    }
    let sent: Sent = api.call_json("SendMessage", &payload).await?;
    // A placeholder that cannot be taken back gives nothing away.
    let Some(id) = sent.ephemeral_message_id else {
        let stray = json!({"chat_id": viewer.group, "message_id": sent.message_id});
        api.call_json_patiently::<IgnoredAny>("DeleteMessage", &stray).await.ok();
        return Ok(OwnBoardOutcome::PostedToEveryone);
    };
    if let Err(error) = edit(api, viewer, id, message).await {
        remove(api, viewer, id).await.ok();
        return Err(error);
    }
    Ok(OwnBoardOutcome::Sent(id))
}

fn address(viewer: Member, id: MessageId) -> Value {
    json!({"chat_id": viewer.group, "receiver_user_id": viewer.person, "ephemeral_message_id": id})
}

async fn edit(api: &Api, viewer: Member, id: MessageId, message: Message) -> Result<IgnoredAny, ApiError> {
    #[derive(serde::Serialize)]
    struct Edit {
        #[serde(flatten)]
        address: Value,
        #[serde(flatten)]
        content: Content,
    }
    api.call_json("EditEphemeralMessageText", &Edit { address: address(viewer, id), content: message.into() })
        .await
}

async fn remove(api: &Api, viewer: Member, id: MessageId) -> Result<IgnoredAny, ApiError> {
    api.call_json("DeleteEphemeralMessage", &address(viewer, id)).await
}
