//! SQLite: the file, its lock, its backups.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, params_from_iter};

use super::{Backend, Row, Unavailable, Value, schema};

/// "HANG", so that another program's database is told from ours.
const APPLICATION_ID: i64 = 0x4841_4e47;
/// Rewriting a larger file would hold every chat up for more than a moment.
const LARGEST_TO_REWRITE: i64 = 64 << 20;
/// As long as moves are kept, since a copy is out of the reach of `/forget`.
const COPIES_LAST: Duration = Duration::from_secs(14 * 24 * 3600);
/// For another program's lock, before the store counts as failing.
const BOT_WAITS: Duration = Duration::from_secs(1);
const SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608;";

pub(super) struct Sqlite {
    connection: Connection,
    path: PathBuf,
    /// Declared after the connection, so that it is released after the last checkpoint.
    _lock: Option<File>,
}

impl Sqlite {
    /// Nothing is written to an existing file until it has passed inspection.
    pub(super) fn own(path: &Path) -> Result<Self> {
        let cannot_open = || format!("cannot open the store {} (HANGMAN_DATABASE)", path.display());
        create_private(path).with_context(cannot_open)?;
        let lock = create_private(&beside(&fs::canonicalize(path)?, "lock")).with_context(cannot_open)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("{} is in use by another hangman process", path.display()),
            locked => locked.with_context(cannot_open)?,
        }
        inspect(path)?;
        Self::new(path, Some(lock), BOT_WAITS).with_context(cannot_open)
    }

    pub(super) fn visit(path: &Path) -> Result<Self> {
        ensure!(path.is_file(), "there is no store at {} (HANGMAN_DATABASE)", path.display());
        inspect(path)?;
        Self::new(path, None, Duration::from_secs(10))
    }

    pub(super) fn in_memory() -> Result<Self> {
        Self::new(Path::new(":memory:"), None, Duration::ZERO)
    }

    fn new(path: &Path, lock: Option<File>, patience: Duration) -> Result<Self> {
        let connection = Connection::open_with_flags(
            path,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        connection.busy_timeout(patience)?;
        connection.set_prepared_statement_cache_capacity(64);
        connection.execute_batch(SETTINGS).map_err(classify)?;
        Ok(Self { connection, path: path.to_owned(), _lock: lock })
    }

    /// Written under another name first, so that `target` is never half a copy.
    pub(super) fn backup(&self, target: &Path) -> Result<()> {
        ensure!(!target.exists(), "{} exists already: choose a new name for the backup", target.display());
        let write = || -> Result<()> {
            let draft =
                tempfile::NamedTempFile::new_in(folder(target)).map_err(|error| anyhow!(error.kind()))?;
            self.connection.execute("VACUUM INTO ?1", [draft.path().to_string_lossy()]).map_err(classify)?;
            draft.as_file().sync_all()?;
            draft.persist(target)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write the backup {}", target.display()))
    }

    fn empty_the_log(&self) -> Result<()> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let was_busy = self.number("PRAGMA wal_checkpoint(TRUNCATE)");
        self.connection.busy_timeout(BOT_WAITS)?;
        ensure!(was_busy? == 0, "another program is reading it");
        Ok(())
    }

    fn copy_path(&self, version: usize) -> PathBuf {
        beside(&self.path, &format!("v{version}.bak"))
    }

    fn number(&self, sql: &str) -> Result<i64> {
        self.connection.query_row(sql, [], |row| row.get(0)).map_err(classify)
    }

    fn prepare(&self, sql: &str) -> rusqlite::Result<rusqlite::CachedStatement<'_>> {
        // `$2` would be a name to SQLite, numbered by where it first stands; `?2` is a position.
        self.connection.prepare_cached(&sql.replace('$', "?"))
    }
}

fn inspect(path: &Path) -> Result<()> {
    const FACTS: &str =
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master), quick_check
        FROM pragma_application_id, pragma_user_version, pragma_quick_check(1)";
    let name = path.display();
    let facts = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|reader| reader.query_row(FACTS, [], |row| <(i64, u32, i64, String)>::try_from(row)));
    let damaged = || anyhow!("{name} is damaged, or not a database: restore a backup");
    let (application, version, tables, verdict) = facts.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(),
        _ => anyhow!("cannot read {name}: {error}"),
    })?;
    ensure!(verdict == "ok", damaged());
    schema::refuse_newer(&name.to_string(), version as usize, schema::MIGRATIONS.len())?;
    ensure!(application == APPLICATION_ID || tables == 0, "{name} is another program's database");
    Ok(())
}

/// An existing file is opened as it is. A new one is readable by its owner alone: it will hold names.
fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_added_extension(suffix)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

fn classify(error: rusqlite::Error) -> anyhow::Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::ConstraintViolation | ErrorCode::TooBig) => anyhow!("{error}"),
        _ => Unavailable(error.to_string()).into(),
    }
}

impl ToSql for Value<'_> {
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

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        let changed = self.prepare(sql).and_then(|mut statement| statement.execute(params_from_iter(values)));
        Ok(changed.map_err(classify)? as u64)
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let mut statement = self.prepare(sql).map_err(classify)?;
        let columns = statement.column_count();
        let read = |row: &rusqlite::Row| {
            let cell = |column: usize| match row.get_ref(column)? {
                ValueRef::Integer(number) => Ok(Value::Int(number)),
                other => {
                    Ok(String::from_utf8_lossy(other.as_bytes().unwrap_or_default()).into_owned().into())
                }
            };
            Ok(Row((0..columns).map(cell).collect::<rusqlite::Result<Vec<Value>>>()?.into_iter()))
        };
        statement.query_map(params_from_iter(values), read).and_then(Iterator::collect).map_err(classify)
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.connection.execute_batch(sql).map_err(classify)
    }

    fn begin(&mut self) -> Result<()> {
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    fn version(&mut self) -> Result<usize> {
        Ok(self.number("PRAGMA user_version")?.try_into()?)
    }

    fn set_version(&mut self, version: usize) -> Result<()> {
        self.script(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"))
    }

    fn keep_a_copy(&mut self, version: usize) -> Result<()> {
        let copy = self.copy_path(version);
        // One that is there is from an earlier try at this upgrade, and the store has moved on since.
        fs::remove_file(&copy).ok();
        self.backup(&copy)?;
        log::info!("copied the store to {} before migrating it", copy.display());
        Ok(())
    }

    /// `secure_delete` zeroes a deleted row, but not the stale copies that a page split can leave.
    fn scrub(&mut self) -> Result<()> {
        // First too: behind a reader, each rewrite would add a whole copy to the log.
        self.empty_the_log()?;
        if self.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")?
            <= LARGEST_TO_REWRITE
        {
            self.script("VACUUM")?;
        }
        self.empty_the_log()
    }

    fn drop_old_copies(&mut self) {
        for copy in (1..schema::MIGRATIONS.len()).map(|version| self.copy_path(version)) {
            let age = fs::metadata(&copy)
                .and_then(|about| about.modified())
                .ok()
                .and_then(|made| made.elapsed().ok());
            if age > Some(COPIES_LAST) && fs::remove_file(&copy).is_ok() {
                log::info!("removed the old backup {}", copy.display());
            }
        }
    }
}
