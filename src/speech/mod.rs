//! The client of a Piper HTTP server: which languages it can speak, and a text as WAV or Ogg Opus.

mod ogg_opus;

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, RequestBuilder};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{Semaphore, watch};
use tokio::task::spawn_blocking;
use url::Url;

use crate::play::{Utterance, Voices};
pub(crate) use ogg_opus::Recording;

const ANSWER_WITHIN: Duration = Duration::from_secs(10);
const VOICES_READ_EVERY: Duration = Duration::from_secs(60);
const VOICES_RETRIED_AFTER: Duration = Duration::from_secs(3);
/// This is about a minute and a half of speech.
const LONGEST_ANSWER: usize = 4 << 20;
/// Speaking takes all of the server's processor, so more at once would only make each slower.
const SPOKEN_AT_ONCE: usize = 2;

pub(crate) struct Speech {
    client: Client,
    url: Url,
    voices: watch::Sender<Voices>,
    turns: Semaphore,
}

/// The part of a voice's configuration that names its language, as in `pt_BR`.
#[derive(Deserialize)]
struct VoiceConfig {
    language: Option<Language>,
}

#[derive(Deserialize)]
struct Language {
    code: String,
}

impl Speech {
    pub(crate) fn new(url: Url) -> Result<Self> {
        let client = Client::builder().no_proxy().timeout(ANSWER_WITHIN).build()?;
        Ok(Self { client, url, voices: watch::Sender::default(), turns: Semaphore::new(SPOKEN_AT_ONCE) })
    }

    /// These are the voices as last read. They stay while the server is away.
    pub(crate) fn voices(&self) -> watch::Receiver<Voices> {
        self.voices.subscribe()
    }

    pub(crate) async fn keep_voices_fresh(self: Arc<Self>) -> Infallible {
        let mut was_reachable = true;
        loop {
            let read = self.read_voices().await;
            if let Err(error) = &read
                && was_reachable
            {
                log::warn!("cannot read the voices at HANGMAN_SPEECH_URL, and will keep trying: {error:#}");
            }
            was_reachable = read.is_ok();
            tokio::time::sleep(if was_reachable { VOICES_READ_EVERY } else { VOICES_RETRIED_AFTER }).await;
        }
    }

    /// Of several voices for one language, the first by name is used.
    async fn read_voices(&self) -> Result<Voices> {
        let answer = fetch(self.client.get(self.address("voices"))).await?;
        let configs: BTreeMap<String, VoiceConfig> = serde_json::from_slice(&answer)?;
        let mut by_language = BTreeMap::new();
        for (name, config) in configs {
            if let Some(Language { code }) = config.language
                && let Some(language) = code.split(['_', '-']).next()
            {
                by_language.entry(language.to_owned()).or_insert(name);
            }
        }
        let voices = Voices(Arc::new(by_language));
        if self.voices.send_replace(voices.clone()) != voices {
            log::info!("the speech server's voices are {:?}", voices.0.values());
        }
        Ok(voices)
    }

    pub(crate) async fn speak(&self, utterance: &Utterance) -> Result<Recording> {
        let wav = self.speak_as_wav(utterance).await?;
        spawn_blocking(move || Recording::of_wav(&wav)).await?
    }

    /// The server speaks in its default voice if it lacks the one that is asked for, so its voices are read first.
    pub(crate) async fn speak_as_wav(&self, utterance: &Utterance) -> Result<Vec<u8>> {
        let _turn = self.turns.acquire().await?;
        let voices = self.read_voices().await?;
        let voice =
            voices.name_for(&utterance.language).context("the server has no voice for the language")?;
        let body = json!({"text": utterance.text, "voice": voice}).to_string();
        let request = self.client.post(self.address("synthesize")).header(CONTENT_TYPE, "application/json");
        fetch(request.body(body)).await
    }

    fn address(&self, route: &str) -> String {
        format!("{}/{route}", self.url.as_str().trim_end_matches('/'))
    }
}

/// An error leaves out the address, which may hold a password.
async fn fetch(request: RequestBuilder) -> Result<Vec<u8>> {
    let response = request.send().await.and_then(reqwest::Response::error_for_status);
    let mut response = response.map_err(reqwest::Error::without_url)?;
    let mut answer = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(reqwest::Error::without_url)? {
        answer.extend_from_slice(&chunk);
        ensure!(answer.len() <= LONGEST_ANSWER, "the answer is too long");
    }
    Ok(answer)
}
