//! SQLite: a connection to the store's file.

mod backup;
mod files;
mod inspection;
mod scrubber;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::config::DbConfig;
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, params_from_iter};

use super::backend::{Backend, Connector, Durability, Locks, Unavailable};
use super::statement::{ROWS, Row, Statement, Value, Values, values};
use crate::play::Time;

/// This spells "HANG", so that another program's database is told from ours.
const APPLICATION_ID: i32 = 0x4841_4e47;
const SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608;";

/// SQLite's own waits grow to 100 ms, and would miss the short gaps between another connection's transactions.
const ASK_FOR_LOCK_EVERY: Duration = Duration::from_micros(500);
/// The bot waits this long for another program's lock, and then the store counts as failing.
const BOT_WAITS_MS: u32 = 1_000;
const VISITORS_WAIT_MS: u32 = 10_000;

/// SQLite calls this while a lock is taken, with the number of tries so far. It returns whether to try again.
type BusyHandler = fn(i32) -> bool;

fn wait_for_lock<const MILLISECONDS: u32>(tries: i32) -> bool {
    std::thread::sleep(ASK_FOR_LOCK_EVERY);
    ASK_FOR_LOCK_EVERY * tries.unsigned_abs() < Duration::from_millis(MILLISECONDS.into())
}

pub(super) struct Sqlite {
    connection: Connection,
    path: PathBuf,
    durability: Durability,
    /// This field follows the connection, so that the lock is released after the last checkpoint.
    _lock: Option<File>,
}

impl Sqlite {
    /// Nothing is written to an existing file until it has passed inspection.
    pub(super) fn own(path: &Path) -> Result<Self> {
        let cannot_open = || format!("cannot open the store {} (HANGMAN_DATABASE)", path.display());
        files::open_private(path).with_context(cannot_open)?;
        let lock_path = fs::canonicalize(path)?.with_added_extension("lock");
        let lock = files::open_private(&lock_path).with_context(cannot_open)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("{} is in use by another hangman process", path.display()),
            locked => locked.with_context(cannot_open)?,
        }
        inspection::inspect(path)?;
        backup::remove_unfinished_copies(path);

        let store = Self::new(path, Some(lock), wait_for_lock::<BOT_WAITS_MS>).with_context(cannot_open)?;
        // A killed bot may have written a commit without syncing it, and its updates will now be confirmed.
        files::sync_log(path).with_context(cannot_open)?;
        Ok(store)
    }

    pub(super) fn visit(path: &Path) -> Result<Self> {
        ensure!(path.is_file(), "there is no store at {} (HANGMAN_DATABASE)", path.display());
        inspection::inspect(path)?;
        Self::new(path, None, wait_for_lock::<VISITORS_WAIT_MS>)
    }

    pub(super) fn in_memory() -> Result<Self> {
        Self::new(Path::new(":memory:"), None, wait_for_lock::<BOT_WAITS_MS>)
    }

    fn new(path: &Path, lock: Option<File>, wait: BusyHandler) -> Result<Self> {
        let connection = connect(path, wait)?;
        Ok(Self { connection, path: path.to_owned(), durability: Durability::Synced, _lock: lock })
    }

    pub(super) fn backup(&self, target: &Path) -> Result<()> {
        backup::write(&self.connection, target)
    }

    fn run_one(&self, statement: &Statement) -> rusqlite::Result<Vec<Row>> {
        match &statement.values {
            Values::Parameters(values) => {
                // `$2` would be a name to SQLite, numbered by where it first stands. `?2` is a position.
                let sql = statement.sql.replace('$', "?");
                self.run_for_each(&sql, std::slice::from_ref(values))
            }
            Values::Rows(rows) => {
                let Some(first) = rows.first() else { return Ok(Vec::new()) };
                self.run_for_each(&for_one_row(&statement.sql, first.len()), rows)
            }
        }
    }

    fn run_for_each(&self, sql: &str, runs: &[Vec<Value>]) -> rusqlite::Result<Vec<Row>> {
        let mut prepared = self.connection.prepare_cached(sql)?;
        let mut rows = Vec::new();
        for values in runs {
            for row in prepared.query_map(params_from_iter(values), read_row)? {
                rows.push(row?);
            }
        }
        Ok(rows)
    }
}

/// SQLite would build a temporary table for `IN (VALUES (?))` at every run, and reads `IN (?)` as a comparison.
fn for_one_row(sql: &str, columns: usize) -> String {
    match sql.split_once(ROWS) {
        Some((before, after)) if columns == 1 && before.ends_with("IN (") => format!("{before}?{after}"),
        _ => sql.replace(ROWS, &format!("VALUES (?{})", ", ?".repeat(columns - 1))),
    }
}

fn connect(path: &Path, wait: BusyHandler) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_handler(Some(wait))?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise a statement is compiled again whenever a value that its plan could depend on is bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(SETTINGS).map_err(classify)?;
    Ok(connection)
}

fn number(connection: &Connection, sql: &str) -> Result<i64> {
    connection.query_row(sql, [], |row| row.get(0)).map_err(classify)
}

fn read_row(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    let width = row.as_ref().column_count();
    let mut cells = Vec::with_capacity(width);
    for column in 0..width {
        cells.push(match row.get_ref(column)? {
            ValueRef::Integer(number) => Value::Int(number),
            other => Value::Text(String::from_utf8_lossy(other.as_bytes().unwrap_or_default()).into_owned()),
        });
    }
    Ok(Row(cells.into_iter()))
}

/// A fault of the statement, its data or one page would come again at every try. Any other passes.
fn classify(error: rusqlite::Error) -> anyhow::Error {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, TooBig, TypeMismatch, Unknown};
    match error.sqlite_error_code() {
        None | Some(ConstraintViolation | DatabaseCorrupt | TooBig | TypeMismatch | Unknown) => {
            anyhow!("{}", error.to_string().lines().next().unwrap_or_default())
        }
        Some(_) => Unavailable(error.to_string()).into(),
    }
}

impl ToSql for Value {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        match self {
            Value::Int(number) => number.to_sql(parameter),
            Value::Text(text) => text.to_sql(parameter),
        }
    }
}

impl Backend for Sqlite {
    fn name(&self) -> String {
        format!("the SQLite store {}", self.path.display())
    }

    fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>> {
        statements.iter().map(|statement| self.run_one(statement).map_err(classify)).collect()
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.connection.execute_batch(sql).map_err(classify)
    }

    fn begin(&self, _locks: Locks) -> Vec<Statement> {
        vec![Statement::new("BEGIN IMMEDIATE", values![])]
    }

    fn roll_back(&mut self) {
        // This fails only if SQLite has rolled back already.
        self.script("ROLLBACK").ok();
    }

    fn connector(&self) -> Connector {
        let path = self.path.clone();
        Box::new(move || Ok(Box::new(Self::new(&path, None, wait_for_lock::<VISITORS_WAIT_MS>)?)))
    }

    fn set_durability(&mut self, durability: Durability) -> Result<()> {
        if durability != self.durability {
            self.script(match durability {
                Durability::Synced => "PRAGMA synchronous = FULL",
                Durability::Deferred => "PRAGMA synchronous = NORMAL",
            })?;
            self.durability = durability;
        }
        Ok(())
    }

    fn check_integrity(&mut self) -> Result<()> {
        inspection::check_if_large(&self.connection, &self.path)
    }

    fn version(&mut self) -> Result<usize> {
        Ok(number(&self.connection, "PRAGMA user_version")?.try_into()?)
    }

    fn set_version(&mut self, version: usize) -> Result<()> {
        self.script(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"))
    }

    fn keep_a_copy(&mut self, version: usize) -> Result<()> {
        backup::copy_before_migration(&self.connection, &self.path, version)
    }

    fn drop_old_copies(&mut self, now: Time) {
        backup::remove_old_copies(&self.path, now);
    }

    fn scrub(&mut self) -> Result<()> {
        scrubber::scrub(&self.path)
    }
}
