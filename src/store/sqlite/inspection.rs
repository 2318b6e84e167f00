//! Telling a whole store of ours from a damaged, a newer or another program's one.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{APPLICATION_ID, classify};
use crate::store::schema;

/// A larger file is checked while the bot already plays.
const LARGEST_TO_CHECK_AT_START: u64 = 16 << 20;

struct Findings {
    application: i32,
    version: u32,
    is_empty: bool,
    is_damaged: bool,
}

/// This only reads the file.
pub(super) fn inspect(path: &Path) -> Result<()> {
    let name = path.display();
    let found = examine(path).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(path),
        _ => anyhow!("cannot read {name}: {error}"),
    })?;
    ensure!(!found.is_damaged, damaged(path));
    schema::refuse_newer(&name.to_string(), found.version as usize, schema::MIGRATIONS.len())?;
    ensure!(found.application == APPLICATION_ID || found.is_empty, "{name} is another program's database");
    Ok(())
}

/// This makes the check that [`inspect`] leaves out for a large file.
pub(super) fn check_if_large(connection: &Connection, path: &Path) -> Result<()> {
    if is_large(path) {
        ensure!(is_whole(connection).map_err(classify)?, damaged(path));
    }
    Ok(())
}

fn examine(path: &Path) -> rusqlite::Result<Findings> {
    let reader = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    Ok(Findings {
        application: reader.query_row("PRAGMA application_id", [], |row| row.get(0))?,
        version: reader.query_row("PRAGMA user_version", [], |row| row.get(0))?,
        is_empty: reader.query_row("SELECT count(*) = 0 FROM sqlite_master", [], |row| row.get(0))?,
        is_damaged: !is_large(path) && !is_whole(&reader)?,
    })
}

fn is_whole(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("SELECT quick_check = 'ok' FROM pragma_quick_check(1)", [], |row| row.get(0))
}

fn is_large(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| about.len() > LARGEST_TO_CHECK_AT_START)
}

fn damaged(path: &Path) -> anyhow::Error {
    anyhow!("{} is damaged, or not a database: restore a backup", path.display())
}
