//! What `Listen` plays. The script asks for it apart from its moves, so a slow speech server delays none of them.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::body::Body;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::access::Visit;
use super::limits::{MOVE_BYTES, read_json};
use super::refusal::{Refusal, Refused};
use super::{Site, offers};
use crate::play::Utterance;

/// This is less than the script waits for an answer.
const SPOKEN_WITHIN: Duration = Duration::from_secs(12);

#[derive(Deserialize)]
struct Listening {
    sound: String,
}

pub(super) async fn listen(
    State(site): State<Arc<Site>>,
    visit: Visit,
    body: Body,
) -> Result<Response, Refused> {
    let wav = record(&site, &visit, body).await.map_err(|why| visit.refuse(why))?;
    // Every browser plays WAV, which is not so of Ogg.
    Ok(([(CONTENT_TYPE, "audio/wav")], wav).into_response())
}

async fn record(site: &Site, visit: &Visit, body: Body) -> Result<Vec<u8>, Refusal> {
    visit.require_own_chat()?;
    let Listening { sound } = read_json(body, MOVE_BYTES).await?;
    let utterance = offers::take_up_sound(&site.seal, visit, &sound).ok_or(Refusal::Malformed)?;
    let _place = site.limits.sounds.take(visit.person.id).map_err(|_| Refusal::NoSound)?;
    speak(site, &utterance).await.map_err(|error| {
        log::warn!("a text could not be spoken for a page: {error:#}");
        Refusal::NoSound
    })
}

async fn speak(site: &Site, utterance: &Utterance) -> Result<Vec<u8>> {
    let speech = site.speech.as_ref().context("there is no speech server")?;
    tokio::time::timeout(SPOKEN_WITHIN, speech.speak_as_wav(utterance)).await.context("it took too long")?
}
