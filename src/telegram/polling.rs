//! Long polling. The next poll's offset is what confirms a batch, so it is sent only once that is stored.

use std::time::Duration;

use anyhow::anyhow;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use teloxide::payloads::{DeleteWebhook, GetUpdates};
use teloxide::requests::Payload;

use super::api::{Api, ApiError, UPDATE_KINDS};
use super::dispatch::UpdateSink;
use super::wire::{self, Parsed};

/// This is below the client's own timeout of 17 s.
const POLL_SECONDS: u32 = 12;
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);

/// Polling ends only with a fault.
pub(super) async fn poll(api: &Api, sink: &UpdateSink) -> anyhow::Error {
    if let Err(error) = api.call_patiently::<_, IgnoredAny>(&DeleteWebhook::new()).await {
        return anyhow!("cannot switch the bot to long polling: {error}");
    }
    let mut offset = None;
    let mut backoff = FIRST_RETRY;
    loop {
        match fetch(api, offset).await {
            Ok(batch) => {
                api.vitals.stream.works();
                // An offset that has done its work is dropped: after a quiet week, ids may start lower.
                offset = batch.iter().rev().find_map(offset_after);
                if sink.store_all(batch).await.is_err() {
                    return anyhow!("the store's thread has stopped");
                }
                // The batch's replies, which people are waiting for, get under way before the next poll.
                tokio::task::yield_now().await;
                backoff = FIRST_RETRY;
            }
            Err(error) => {
                let hint = if error.code == 409 { " (is another copy of the bot running?)" } else { "" };
                api.vitals.stream.fails(&format!("{error}{hint}"));
                tokio::time::sleep(error.wait(backoff)).await;
                backoff = (2 * backoff).min(SLOWEST_RETRY);
            }
        }
    }
}

async fn fetch(api: &Api, offset: Option<i32>) -> Result<Vec<Parsed>, ApiError> {
    // After a failure, a poll that returns at once shows the recovery at once.
    let timeout = Some(if api.vitals.stream.is_good() { POLL_SECONDS } else { 0 });
    let poll = GetUpdates { offset, limit: None, timeout, allowed_updates: Some(UPDATE_KINDS.into()) };
    let answer = api.answer_to(GetUpdates::NAME, &poll).await?;
    if let Ok(updates) = answer.read::<Vec<wire::Update>>() {
        return Ok(updates.into_iter().map(Parsed::from).collect());
    }
    // One update that cannot be parsed must not cost the others.
    let updates: Vec<Box<RawValue>> = api.read(&answer)?;
    Ok(updates.iter().map(|raw| wire::parse(raw.get())).collect())
}

fn offset_after(update: &Parsed) -> Option<i32> {
    i32::try_from(update.id()?).ok()?.checked_add(1)
}
