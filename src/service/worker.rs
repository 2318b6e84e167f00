//! Slow work beside the commits: a task that an event waits for, and a file whose turn has come.
//!
//! Either can take seconds, so the store that they are given is a connection of their own. A driver knows no kind of
//! task or file: it fetches the upload that a task names, and calls these.

use std::fs::File;
use std::io::{BufWriter, Read, Seek, Write};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::replies;
use crate::outbox::{Failure, FileRequest, Receipt};
use crate::play::{self, Task, TaskOutcome, Time};
use crate::render;
use crate::store::{Connector, RowId, Store, Unavailable};
use crate::words::import::Limits;

/// Each may take 64 MiB.
const CELLS_HELD_AT_ONCE: usize = 2;

/// Runs slow work on threads of its own. The chat and the page share one, and so its bound on memory.
pub(crate) struct Workers {
    store: Arc<Connector>,
    readers: Arc<Semaphore>,
}

impl Workers {
    pub(crate) fn new(store: Connector) -> Self {
        Self { store: Arc::new(store), readers: Arc::new(Semaphore::new(CELLS_HELD_AT_ONCE)) }
    }

    /// Work that `holds_cells` of a large file waits until there is room for them.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        holds_cells: bool,
        work: impl FnOnce(&mut Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let reading = if holds_cells { Some(self.readers.clone().acquire_owned().await?) } else { None };
        let store = self.store.clone();
        let done = spawn_blocking(move || {
            let _reading = reading;
            work(&mut store.connect()?)
        });
        // A panic's own message could quote a file.
        done.await.map_err(|_| anyhow!("it broke down"))?
    }
}

/// It has no name on the disk, so nothing of it outlives the process.
pub(crate) struct MadeFile {
    pub(crate) name: String,
    pub(crate) content: File,
    pub(crate) bytes: u64,
}

pub(crate) fn temporary_file() -> Result<File> {
    tempfile::tempfile().context("cannot write in the temporary folder (TMPDIR)")
}

/// It is cut just past the limit, for the reader to refuse.
pub(crate) fn read_upload(file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(Limits::BOT.file_bytes() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `upload` holds the file that the task names, if it names one.
pub(crate) fn run_task(store: &mut Store, task: &Task, upload: Option<&[u8]>, now: Time) -> Result<Receipt> {
    Ok(match play::run_task(store, task, upload, now)? {
        TaskOutcome::Fact(fact) => Receipt::Learned(fact),
        TaskOutcome::Replies { lang, replies } => {
            Receipt::Written(replies.iter().flat_map(|reply| replies::parcels(lang, reply)).collect())
        }
    })
}

/// A file is made again if someone who may be in it is erased meanwhile.
pub(crate) fn make_file(store: &mut Store, row: RowId, request: &FileRequest) -> Result<MadeFile> {
    loop {
        let revisions = store.revisions(row)?;
        let file = write_file(store, row, request)?;
        if store.revisions(row)? == revisions {
            return Ok(file);
        }
    }
}

fn write_file(store: &mut Store, row: RowId, request: &FileRequest) -> Result<MadeFile> {
    let mut content = temporary_file()?;
    let mut out = BufWriter::new(&mut content);
    let name = match request {
        FileRequest::Kept => store.copy_kept_file(row, &mut out)?,
        FileRequest::Make { lang, attachment } => match play::file_content(store, attachment)? {
            Some(content) => Some(render::document(*lang, content, &mut out)?),
            None => None,
        },
    };
    out.flush()?;
    drop(out);
    let bytes = content.stream_position()?;
    content.rewind()?;
    Ok(MadeFile { name: name.context("what the file was to hold is gone")?, content, bytes })
}

/// Tells a fault that passes from one that lasts.
pub(crate) fn failure(error: &anyhow::Error) -> Failure {
    if error.is::<Unavailable>() {
        log::warn!("a task or a file will be tried again: {error:#}");
        Failure::StoreUnavailable
    } else {
        log::warn!("a task or a file has failed: {error:#}");
        Failure::Refused
    }
}
