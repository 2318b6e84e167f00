//! Backups, and the copy that is kept before a migration.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::Connection;

use super::{APPLICATION_ID, classify, files};
use crate::play::{Span, Time};
use crate::store::schema;

/// A copy is out of the reach of `/forget`, so it is kept no longer than moves are.
const COPIES_LAST: Span = Span::days(14);

/// The backup is written under another name first, so that `target` is never half a copy.
pub(super) fn write(source: &Connection, target: &Path) -> Result<()> {
    ensure!(!target.exists(), "{} exists already: choose a new name for the backup", target.display());
    let draft = draft_of(target);
    remove_draft(&draft);
    let written = write_through(source, &draft, target);
    remove_draft(&draft);
    written.with_context(|| format!("cannot write the backup {}", target.display()))
}

fn write_through(source: &Connection, draft: &Path, target: &Path) -> Result<()> {
    let file = files::open_private(draft)?;
    source.execute("VACUUM INTO ?1", [draft.to_string_lossy()]).map_err(classify)?;
    file.sync_all()?;
    fs::rename(draft, target)?;
    Ok(files::sync_folder_of(target)?)
}

fn draft_of(target: &Path) -> PathBuf {
    target.with_added_extension("unfinished")
}

fn remove_draft(draft: &Path) {
    fs::remove_file(draft).ok();
    fs::remove_file(journal_of(draft)).ok();
}

fn journal_of(draft: &Path) -> PathBuf {
    files::with_suffix(draft, "-journal")
}

fn copy_of(store: &Path, version: usize) -> PathBuf {
    store.with_added_extension(format!("v{version}.bak"))
}

fn possible_copies(store: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=schema::MIGRATIONS.len()).map(|version| copy_of(store, version))
}

pub(super) fn copy_before_migration(source: &Connection, store: &Path, version: usize) -> Result<()> {
    let copy = copy_of(store, version);
    // A copy that is there is from an earlier try at this upgrade, and the store has moved on since.
    fs::remove_file(&copy).ok();
    write(source, &copy)?;
    log::info!("copied the store to {} before migrating it", copy.display());
    Ok(())
}

pub(super) fn remove_old_copies(store: &Path, now: Time) {
    for copy in possible_copies(store) {
        let is_old = written_at(&copy).is_ok_and(|written| now - written > COPIES_LAST);
        if is_old && fs::remove_file(&copy).is_ok() {
            log::info!("removed the old backup {}", copy.display());
        }
    }
}

fn written_at(file: &Path) -> Result<Time> {
    let modified = fs::metadata(file)?.modified()?;
    Ok(Timestamp::try_from(modified)?.into())
}

/// A bot that is stopped while it copies the store leaves a draft behind.
pub(super) fn remove_unfinished_copies(store: &Path) {
    for copy in possible_copies(store) {
        remove_draft(&draft_of(&copy));
    }
    let Ok(neighbours) = fs::read_dir(files::folder_of(store)) else { return };
    for neighbour in neighbours.flatten() {
        let path = neighbour.path();
        if path.file_name() != store.file_name() && is_hidden_draft(&path) {
            remove_draft(&path);
            log::info!("removed the unfinished copy {}", path.display());
        }
    }
}

/// The releases of formats 1 and 2 called a draft `.tmp` and six characters, as other programs do too.
/// SQLite writes a copy's header last, so a draft of ours has either our mark or no header and a journal.
fn is_hidden_draft(path: &Path) -> bool {
    const APPLICATION_ID_AT: usize = 68;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_its_name = name.strip_prefix(".tmp").is_some_and(|rest| rest.len() == 6);
    if !has_its_name || !path.is_file() {
        return false;
    }
    let mut header = [0; 100];
    if File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_err() {
        return false;
    }
    let has_our_mark = header[APPLICATION_ID_AT..].starts_with(&APPLICATION_ID.to_be_bytes());
    let was_cut_short = header == [0; 100] && journal_of(path).exists();
    has_our_mark || was_cut_short
}
