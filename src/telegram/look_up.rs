//! Finds out what an event waits for: who is an admin, what an uploaded file holds, and a report.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use teloxide::payloads::{GetChatAdministrators, GetFile};
use teloxide::types::{self as telegram, FileId};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::api::{Api, ApiError};
use crate::engine::Alphabet;
use crate::input::read_file;
use crate::outbox::{Parcel, Receipt};
use crate::play::{ChatId, Fact, Need, PersonId, ReportRequest};
use crate::service;
use crate::store::Connector;
use crate::words::import::{Limits, Refusal};

const ADMIN_CHECK_WITHIN: Duration = Duration::from_secs(8);
const DOWNLOAD_WITHIN: Duration = Duration::from_secs(30);
/// Each may take 64 MiB.
const UPLOADS_READ_AT_ONCE: usize = 2;

pub(super) struct LookUps {
    store: Arc<Connector>,
    readers: Semaphore,
}

impl LookUps {
    pub(super) fn new(store: Connector) -> Self {
        Self { store: Arc::new(store), readers: Semaphore::new(UPLOADS_READ_AT_ONCE) }
    }

    pub(super) async fn answer(&self, api: &Api, chat: ChatId, need: Need) -> Receipt {
        let answer = match need {
            Need::IsAdmin(person) => is_admin(api, chat, person).await.map(Receipt::Learned),
            Need::List { file_id, usual } => self.read_list(api, file_id, usual).await.map(Receipt::Learned),
            Need::Report(request) => self.write_report(request).await.map(Receipt::Written),
        };
        answer.unwrap_or_else(|error| {
            log::warn!("a look-up failed: {error:#}");
            Receipt::Learned(Fact::Unknown)
        })
    }

    async fn read_list(&self, api: &Api, file_id: String, usual: Alphabet) -> Result<Fact> {
        let Some(bytes) = timeout(DOWNLOAD_WITHIN, fetch(api, file_id)).await?? else {
            return Ok(Fact::List(Err(Refusal::TooBig(Limits::BOT))));
        };
        let _reading = self.readers.acquire().await?;
        let read = spawn_blocking(move || Fact::of_file(&bytes, usual)).await;
        // A panic's own message could quote the file.
        Ok(read.unwrap_or(Fact::List(Err(Refusal::NotAWorkbook))))
    }

    async fn write_report(&self, request: ReportRequest) -> Result<Vec<Parcel>> {
        let store = self.store.clone();
        let written = spawn_blocking(move || service::write_report(&mut store.connect()?, &request)).await;
        written.map_err(|_| anyhow!("writing a report broke down"))?
    }
}

/// `getChatMember` would be refused in a group that hides its members, unless the bot is an admin there.
async fn is_admin(api: &Api, chat: ChatId, person: PersonId) -> Result<Fact> {
    #[derive(Deserialize)]
    struct Admin {
        user: User,
    }
    #[derive(Deserialize)]
    struct User {
        id: PersonId,
    }
    let request = GetChatAdministrators::new(telegram::ChatId(chat.0));
    let admins: Vec<Admin> = timeout(ADMIN_CHECK_WITHIN, api.call_patiently(&request)).await??;
    Ok(Fact::IsAdmin(admins.iter().any(|admin| admin.user.id == person)))
}

/// `None` if Telegram says that it is too big. Otherwise it is cut just past the limit, for the reader to refuse.
async fn fetch(api: &Api, file_id: String) -> Result<Option<Vec<u8>>> {
    #[derive(Deserialize)]
    struct Located {
        file_path: String,
        #[serde(default)]
        file_size: usize,
    }
    let file: Located = match api.call_patiently(&GetFile::new(FileId(file_id))).await {
        Err(error) if error.description.contains("file is too big") => return Ok(None),
        answer => answer?,
    };
    if file.file_size > Limits::BOT.bytes() {
        return Ok(None);
    }
    if api.is_self_hosted && Path::new(&file.file_path).is_absolute() {
        return spawn_blocking(|| read_from_disk(file.file_path.into())).await?.map(Some);
    }
    Ok(Some(download(api, &file.file_path).await?))
}

/// A server run with `--local` serves no files. Its path is kept out of the error, as it holds the token.
fn read_from_disk(path: PathBuf) -> Result<Vec<u8>> {
    read_file(&path, Limits::BOT.bytes())
        .context("cannot read an upload from the Bot API server's folder: mount it at the same path here")
}

async fn download(api: &Api, path: &str) -> Result<Vec<u8>, ApiError> {
    let request = api.bot.client().get(api.url(&["file"], path.split('/'))).timeout(DOWNLOAD_WITHIN);
    let mut response = request.send().await?.error_for_status()?;
    let mut bytes: Vec<u8> = Vec::new();
    while bytes.len() <= Limits::BOT.bytes() {
        let Some(chunk) = response.chunk().await? else { break };
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
