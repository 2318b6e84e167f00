//! Slow work beside the commits: a task that an event waits for, and a file whose turn has come.
//!
//! Either can take seconds, so the store that they are given is a connection of their own. A driver knows no kind of
//! task or file: it fetches the upload that a task names, and calls these.

use std::fs::File;
use std::io::{BufWriter, Seek, Write};

use anyhow::{Context, Result};

use super::replies;
use crate::outbox::{Failure, FileRequest, Receipt};
use crate::play::{self, Task, TaskOutcome, Time};
use crate::render;
use crate::store::{RowId, Store, Unavailable};

/// It has no name on the disk, so nothing of it outlives the process.
pub(crate) struct MadeFile {
    pub(crate) name: String,
    pub(crate) content: File,
    pub(crate) bytes: u64,
}

pub(crate) fn temporary_file() -> Result<File> {
    tempfile::tempfile().context("cannot write in the temporary folder (TMPDIR)")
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
