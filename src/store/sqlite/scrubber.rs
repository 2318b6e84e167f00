//! Takes the bytes of deleted rows out of the files, while other connections go on writing.
//!
//! With `secure_delete`, the bundled SQLite zeroes a deleted row, a freed page, and the place that a row leaves
//! when it is moved. So no current page holds a deleted row, and the file needs no rewriting, however large it is.
//! Only older versions of pages remain: in the file until a checkpoint, and in the write-ahead log until it is cut.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rusqlite::Connection;

use super::{VISITORS_WAIT_MS, connect, files, number, wait_for_lock};

/// Cutting the log holds the writers up while it waits for readers, so each try is short.
const A_TRY_WAITS_MS: u32 = 5;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);
const KEEPS_TRYING_FOR: Duration = Duration::from_secs(3);

pub(super) fn scrub(path: &Path) -> Result<()> {
    let mut connection = connect(path, wait_for_lock::<VISITORS_WAIT_MS>)?;
    connection.busy_handler(Some(wait_for_lock::<A_TRY_WAITS_MS>))?;
    let began = Instant::now();
    while !try_to_empty_the_log(&connection)? {
        ensure!(began.elapsed() < KEEPS_TRYING_FOR, "another program is reading it, or has locked it");
        std::thread::sleep(BETWEEN_TRIES);
    }
    // Otherwise a power cut could bring the log back.
    Ok(files::sync_log(path)?)
}

fn try_to_empty_the_log(connection: &Connection) -> Result<bool> {
    // This checkpoint lets the writers go on, and leaves little for the next, which does not.
    number(connection, "PRAGMA wal_checkpoint(PASSIVE)")?;
    let was_busy = number(connection, "PRAGMA wal_checkpoint(TRUNCATE)")? != 0;
    Ok(!was_busy)
}
