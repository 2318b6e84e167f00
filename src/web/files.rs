//! Word lists that come in, typed or as a file, and the files that go out.

use std::fs::File;
use std::io::{Cursor, Seek, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use serde::Deserialize;
use url::form_urlencoded;

use super::access::Visit;
use super::limits::{BODY_WITHIN, MOVE_BYTES, read_json};
use super::refusal::{Refusal, Refused};
use super::update::Update;
use super::{Site, moves, offers};
use crate::play::{self, Attachment, Input, Timer, Upload, phrase};
use crate::render;
use crate::service::{Errand, PageAnswer, worker};
use crate::words::import::Limits;

const UPLOAD_WITHIN: Duration = Duration::from_secs(100);
const LONGEST_NAME: usize = 255;

#[derive(Deserialize)]
struct Words {
    text: String,
}

#[derive(Deserialize)]
struct Download {
    value: String,
}

/// Takes a typed list, which may be far longer than a move.
pub(super) async fn words(
    State(site): State<Arc<Site>>,
    visit: Visit,
    body: Body,
) -> Result<Update, Refused> {
    take_words(&site, &visit, body).await.map_err(|why| visit.refuse(why))
}

async fn take_words(site: &Site, visit: &Visit, body: Body) -> Result<Update, Refusal> {
    visit.require_own_chat()?;
    let _place = site.limits.transfers.take(visit.person.id)?;
    let Words { text } = read_json(body, 2 * Limits::BOT.bytes()).await?;
    let mut made = moves::decide(site, visit, "words", moves::text(text), None).await?;
    // A chat waits for the rest of a long paste. Here all of it has come.
    if made.replies.is_empty() {
        made = moves::decide(site, visit, "last part", Input::Timers(vec![Timer::Paste]), None).await?;
    }
    Ok(made.in_full(site, visit).await)
}

pub(super) async fn upload(
    State(site): State<Arc<Site>>,
    visit: Visit,
    uri: Uri,
    body: Body,
) -> Result<Update, Refused> {
    take_upload(&site, &visit, &uri, body).await.map_err(|why| visit.refuse(why))
}

async fn take_upload(site: &Site, visit: &Visit, uri: &Uri, body: Body) -> Result<Update, Refusal> {
    visit.require_own_chat()?;
    let _place = site.limits.transfers.take(visit.person.id)?;
    let mut query = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let (_, name) = query.find(|(field, _)| field == "name").ok_or(Refusal::Malformed)?;
    let name = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    let file =
        tokio::time::timeout(UPLOAD_WITHIN, receive(body)).await.map_err(|_| Refusal::Unavailable)??;
    let input = Input::Upload(Upload { file_id: String::new(), name, caption: String::new(), size: None });
    Ok(moves::decide(site, visit, "upload", input, Some(file)).await?.in_full(site, visit).await)
}

/// The file stays on the disk until there is room to read it.
async fn receive(body: Body) -> Result<File, Refusal> {
    if body.size_hint().lower() > Limits::BOT.file_bytes() as u64 {
        return Err(Refusal::TooLarge);
    }
    let fault = |error: std::io::Error| Refusal::of_fault(&error.into());
    let mut file = worker::temporary_file().map_err(|error| Refusal::of_fault(&error))?;
    let mut chunks = body.into_data_stream();
    let mut size = 0;
    while let Some(chunk) =
        tokio::time::timeout(BODY_WITHIN, chunks.next()).await.map_err(|_| Refusal::Unavailable)?
    {
        let chunk = chunk.map_err(|_| Refusal::Malformed)?;
        size += chunk.len();
        if size > Limits::BOT.file_bytes() {
            return Err(Refusal::TooLarge);
        }
        file.write_all(&chunk).map_err(fault)?;
    }
    file.rewind().map_err(fault)?;
    Ok(file)
}

pub(super) async fn download(
    State(site): State<Arc<Site>>,
    visit: Visit,
    body: Body,
) -> Result<Response, Refused> {
    give(&site, &visit, body).await.map_err(|why| visit.refuse(why))
}

async fn give(site: &Site, visit: &Visit, body: Body) -> Result<Response, Refusal> {
    visit.require_own_chat()?;
    let Download { value } = read_json(body, MOVE_BYTES).await?;
    let attachment = offers::take_up(&site.seal, visit, &value).ok_or(Refusal::Malformed)?;
    // Telegram's frame allows no downloads, so there the file goes to the chat.
    if visit.person.id.is_on_telegram() {
        return send_to_the_chat(site, visit, attachment).await.map(IntoResponse::into_response);
    }
    let lang = visit.pen_for(&site.lookout.look(visit).await?).lang;
    let made = site.workers.run(true, move |store| {
        let Some(content) = play::file_content(store, &attachment)? else { return Ok(None) };
        let mut bytes = Cursor::new(Vec::new());
        let name = render::document(lang, content, &mut bytes)?;
        Ok(Some((name, bytes.into_inner())))
    });
    let (name, bytes) = made.await.map_err(|error| Refusal::of_fault(&error))?.ok_or(Refusal::Malformed)?;
    Ok(file_response(&name, bytes))
}

async fn send_to_the_chat(site: &Site, visit: &Visit, attachment: Attachment) -> Result<Update, Refusal> {
    match moves::submit(site, visit, "file", moves::tap(visit, String::new()), Errand::SendFile(attachment))
        .await?
    {
        PageAnswer::Decided { sight, .. } | PageAnswer::Repeat(sight) => {
            Ok(Update::of_toast(visit.pen_for(&sight).text(&phrase!("web-file-sent"))))
        }
        PageAnswer::Blocked => Err(Refusal::Blocked),
        PageAnswer::Needs(_) | PageAnswer::Failed => Err(Refusal::Failed),
    }
}

fn file_response(name: &str, bytes: Vec<u8>) -> Response {
    let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
    ([(CONTENT_TYPE.as_str(), "application/octet-stream"), ("x-file-name", &name)], bytes).into_response()
}
