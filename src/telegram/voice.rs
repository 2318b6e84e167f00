//! Voice messages. A text is spoken once, and from then on sent by the `file_id` that Telegram gave it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use dashmap::DashMap;
use jiff::Timestamp;
use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard};
use tokio::time::timeout;

use super::api::{Api, ApiError};
use crate::play::{ChatId, Utterance};
use crate::service::worker::Workers;
use crate::speech::{Recording, Speech};

/// After this long, whoever tapped is told that there is no sound.
const READY_WITHIN: Duration = Duration::from_secs(12);
/// The second try records anew a text whose `file_id` was refused.
const TRIES: usize = 2;
const TEXTS_REMEMBERED: usize = 256;

/// How far a text has got. Whoever holds its lock takes it further, so a whole class waits for one recording.
enum Sound {
    Recorded(Recording),
    Uploaded { file_id: String },
}

struct Held {
    digest: String,
    sound: OwnedMappedMutexGuard<Option<Sound>, Sound>,
}

pub(super) enum Spoken {
    Sent,
    /// There is no sound to send, or the chat takes no voice messages.
    Impossible,
}

pub(super) struct Speaker {
    speech: Option<Arc<Speech>>,
    workers: Arc<Workers>,
    sounds: DashMap<String, Arc<Mutex<Option<Sound>>>>,
}

impl Speaker {
    pub(super) fn new(speech: Option<Arc<Speech>>, workers: Arc<Workers>) -> Self {
        Self { speech, workers, sounds: DashMap::new() }
    }

    pub(super) async fn send(
        &self,
        api: &Api,
        chat: ChatId,
        utterance: &Utterance,
    ) -> Result<Spoken, ApiError> {
        for _ in 0..TRIES {
            let prepared = timeout(READY_WITHIN, self.prepare(utterance)).await;
            let held = match prepared.context("it took too long").flatten() {
                Ok(held) => held,
                Err(error) => {
                    log::warn!("a text could not be spoken: {error:#}");
                    break;
                }
            };
            let digest = held.digest.clone();
            match deliver(api, &self.workers, chat, held).await {
                Ok(()) => return Ok(Spoken::Sent),
                // The `file_id` is another bot's, or Telegram has dropped its file.
                Err(error) if error.code == 400 && error.description.contains("file") => {
                    self.forget(digest).await;
                }
                Err(error) if error.description.contains("VOICE_MESSAGES_FORBIDDEN") => break,
                Err(error) => return Err(error),
            }
        }
        Ok(Spoken::Impossible)
    }

    async fn prepare(&self, utterance: &Utterance) -> Result<Held> {
        let speech = self.speech.as_ref().context("HANGMAN_SPEECH_URL is not set")?;
        let voices = speech.voices().borrow().clone();
        let digest = digest(voices.name_for(&utterance.language).unwrap_or_default(), utterance);
        if self.sounds.len() >= TEXTS_REMEMBERED {
            self.sounds.retain(|_, sound| Arc::strong_count(sound) > 1);
        }
        let shared = self.sounds.entry(digest.clone()).or_default().clone();
        let mut slot = shared.lock_owned().await;
        let sound = match slot.take() {
            Some(sound) => sound,
            None => find_or_record(speech, &self.workers, digest.clone(), utterance).await?,
        };
        Ok(Held { digest, sound: OwnedMutexGuard::map(slot, |slot| slot.insert(sound)) })
    }

    async fn forget(&self, digest: String) {
        self.sounds.remove(&digest);
        if let Err(error) = self.workers.run(false, move |store| store.drop_spoken_file(&digest)).await {
            log::warn!("a refused file_id could not be dropped: {error:#}");
        }
    }
}

async fn find_or_record(
    speech: &Speech,
    workers: &Workers,
    digest: String,
    utterance: &Utterance,
) -> Result<Sound> {
    Ok(match workers.run(false, move |store| store.spoken_file(&digest)).await? {
        Some(file_id) => Sound::Uploaded { file_id },
        None => Sound::Recorded(speech.speak(utterance).await?),
    })
}

fn digest(voice: &str, utterance: &Utterance) -> String {
    BASE64_STANDARD.encode(Sha256::digest(format!("{voice}\n{}\n{}", utterance.language, utterance.text)))
}

async fn deliver(api: &Api, workers: &Workers, chat: ChatId, mut held: Held) -> Result<(), ApiError> {
    match &*held.sound {
        Sound::Uploaded { file_id } => {
            let request = json!({"chat_id": chat, "voice": file_id});
            drop(held);
            api.call_json::<IgnoredAny>("SendVoice", &request).await.map(drop)
        }
        Sound::Recorded(recording) => {
            let file_id = upload(api, chat, recording).await?;
            *held.sound = Sound::Uploaded { file_id: file_id.clone() };
            let Held { digest, sound } = held;
            drop(sound);
            let now = Timestamp::now().into();
            let kept = workers.run(false, move |store| store.keep_spoken_file(&digest, &file_id, now)).await;
            if let Err(error) = kept {
                log::warn!("a file_id could not be stored, so its text may be spoken again: {error:#}");
            }
            Ok(())
        }
    }
}

/// The file's name and the missing caption give nothing of the text away. Returns the `file_id`.
async fn upload(api: &Api, chat: ChatId, recording: &Recording) -> Result<String, ApiError> {
    #[derive(Deserialize)]
    struct Posted {
        voice: Voice,
    }
    #[derive(Deserialize)]
    struct Voice {
        file_id: String,
    }
    let form = Form::new()
        .text("chat_id", chat.to_string())
        .text("duration", recording.seconds.to_string())
        .part("voice", Part::bytes(recording.ogg.clone()).file_name("voice.ogg"));
    let posted: Posted = api.send(api.request("SendVoice").multipart(form)).await?;
    Ok(posted.voice.file_id)
}
