//! The calls that are more than one request: who is an admin, a task with its upload, and making a file.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Deserialize;
use teloxide::payloads::{GetChatAdministrators, GetFile};
use teloxide::types::{self as telegram, FileId};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::api::{Api, ApiError};
use crate::outbox::{Failure, FileRequest, Receipt};
use crate::play::{ChatId, Fact, PersonId, Task};
use crate::service::worker::{self, MadeFile, Workers};
use crate::store::RowId;
use crate::words::import::Limits;

const ADMIN_CHECK_WITHIN: Duration = Duration::from_secs(8);
const DOWNLOAD_WITHIN: Duration = Duration::from_secs(30);

pub(super) struct LookUps {
    workers: Arc<Workers>,
}

impl LookUps {
    pub(super) fn new(workers: Arc<Workers>) -> Self {
        Self { workers }
    }

    pub(super) async fn run_task(&self, api: &Api, task: Task) -> Result<Receipt, Failure> {
        self.fetch_and_run(api, task).await.map_err(|error| worker::failure(&error))
    }

    async fn fetch_and_run(&self, api: &Api, task: Task) -> Result<Receipt> {
        let mut upload = None;
        if let Some(file_id) = task.upload() {
            upload = timeout(DOWNLOAD_WITHIN, fetch(api, file_id)).await??;
            if upload.is_none() {
                return Ok(Receipt::Learned(Fact::UploadTooBig));
            }
        }
        self.workers
            .run(task.holds_cells(), move |store| {
                let bytes = upload.map(worker::read_upload).transpose()?;
                worker::run_task(store, &task, bytes.as_deref(), Timestamp::now().into())
            })
            .await
    }

    pub(super) async fn make_file(&self, row: RowId, request: FileRequest) -> Result<MadeFile, Failure> {
        let made = self
            .workers
            .run(request.holds_cells(), move |store| worker::make_file(store, row, &request))
            .await;
        made.map_err(|error| worker::failure(&error))
    }
}

pub(super) async fn check_admin(api: &Api, chat: ChatId, person: PersonId) -> Fact {
    is_admin(api, chat, person).await.unwrap_or_else(|error| {
        log::warn!("a look-up failed: {error:#}");
        Fact::Unknown
    })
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

/// It is `None` if Telegram says that the file is too big. It stays on the disk until there is room to read it.
async fn fetch(api: &Api, file_id: &str) -> Result<Option<File>> {
    #[derive(Deserialize)]
    struct Located {
        file_path: String,
        #[serde(default)]
        file_size: usize,
    }
    let file: Located = match api.call_patiently(&GetFile::new(FileId(file_id.to_owned()))).await {
        Err(error) if error.description.contains("file is too big") => return Ok(None),
        answer => answer?,
    };
    if file.file_size > Limits::BOT.file_bytes() {
        return Ok(None);
    }
    if api.is_self_hosted && Path::new(&file.file_path).is_absolute() {
        // A server run with `--local` serves no files. Its path is kept out of the error, as it holds the token.
        let opened = spawn_blocking(|| File::open(file.file_path)).await?;
        return opened.map(Some).context(
            "cannot read an upload from the Bot API server's folder: mount it at the same path here",
        );
    }
    download(api, &file.file_path).await
}

async fn download(api: &Api, path: &str) -> Result<Option<File>> {
    let request = api.download(path).timeout(DOWNLOAD_WITHIN);
    let sent = request.send().await.and_then(|response| response.error_for_status());
    let mut response = sent.map_err(ApiError::from)?;
    let mut file = worker::temporary_file()?;
    let mut size = 0;
    while let Some(chunk) = response.chunk().await.map_err(ApiError::from)? {
        size += chunk.len();
        if size > Limits::BOT.file_bytes() {
            return Ok(None);
        }
        file.write_all(&chunk)?;
    }
    file.rewind()?;
    Ok(Some(file))
}
