//! SQLite: the file, its lock, its backups.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, params_from_iter};

use super::backend::{Backend, Connector, Locks, Unavailable};
use super::schema;
use super::statement::{ROWS, Row, Statement, Value, Values, values};

/// "HANG", so that another program's database is told from ours.
const APPLICATION_ID: i64 = 0x4841_4e47;
/// Rewriting takes as much memory as the file is large, and has to fit into a stop.
const LARGEST_TO_REWRITE: u64 = 64 << 20;
/// A larger file is checked while the bot already plays.
const LARGEST_TO_CHECK_AT_START: u64 = 16 << 20;
/// As long as moves are kept, since a copy is out of the reach of `/forget`.
const COPIES_LAST: Duration = Duration::from_secs(14 * 24 * 3600);
/// For another program's lock, before the store counts as failing.
const BOT_WAITS: Duration = Duration::from_secs(1);
const VISITORS_WAIT: Duration = Duration::from_secs(10);
const SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608;";

pub(super) struct Sqlite {
    connection: Connection,
    path: PathBuf,
    patience: Duration,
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
        Self::new(path, None, VISITORS_WAIT)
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
        connection.set_prepared_statement_cache_capacity(128);
        connection.execute_batch(SETTINGS).map_err(classify)?;
        Ok(Self { connection, path: path.to_owned(), patience, _lock: lock })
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
        // This part lets the writer go on, and leaves little for the next, which does not.
        self.number("PRAGMA wal_checkpoint(PASSIVE)")?;
        self.connection.busy_timeout(Duration::ZERO)?;
        let was_busy = self.number("PRAGMA wal_checkpoint(TRUNCATE)");
        self.connection.busy_timeout(self.patience)?;
        ensure!(was_busy? == 0, "another program is reading it");
        Ok(())
    }

    fn copy_path(&self, version: usize) -> PathBuf {
        beside(&self.path, &format!("v{version}.bak"))
    }

    fn number(&self, sql: &str) -> Result<i64> {
        self.connection.query_row(sql, [], |row| row.get(0)).map_err(classify)
    }

    fn run_one(&self, statement: &Statement) -> rusqlite::Result<Vec<Row>> {
        // `$2` would be a name to SQLite, numbered by where it first stands; `?2` is a position.
        let (sql, runs) = match &statement.values {
            Values::Parameters(values) => (statement.sql.replace('$', "?"), std::slice::from_ref(values)),
            Values::Rows(rows) => {
                let Some(first) = rows.first() else { return Ok(Vec::new()) };
                (
                    statement.sql.replace(ROWS, &format!("VALUES (?{})", ", ?".repeat(first.len() - 1))),
                    rows.as_slice(),
                )
            }
        };
        let (mut prepared, mut rows) = (self.connection.prepare_cached(&sql)?, Vec::new());
        for values in runs {
            for row in prepared.query_map(params_from_iter(values), read)? {
                rows.push(row?);
            }
        }
        Ok(rows)
    }
}

fn read(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    let cell = |column: usize| match row.get_ref(column)? {
        ValueRef::Integer(number) => Ok(Value::Int(number)),
        other => Ok(String::from_utf8_lossy(other.as_bytes().unwrap_or_default()).into_owned().into()),
    };
    Ok(Row((0..row.as_ref().column_count()).map(cell).collect::<rusqlite::Result<Vec<Value>>>()?.into_iter()))
}

fn is_large(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| about.len() > LARGEST_TO_CHECK_AT_START)
}

fn damaged(path: &Path) -> anyhow::Error {
    anyhow!("{} is damaged, or not a database: restore a backup", path.display())
}

fn inspect(path: &Path) -> Result<()> {
    let name = path.display();
    let verdict = if is_large(path) { "'ok'" } else { "(SELECT quick_check FROM pragma_quick_check(1))" };
    let sql = format!(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master), {verdict}
        FROM pragma_application_id, pragma_user_version"
    );
    let facts = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|reader| reader.query_row(&sql, [], |row| <(i64, u32, i64, String)>::try_from(row)));
    let (application, version, tables, verdict) = facts.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(path),
        _ => anyhow!("cannot read {name}: {error}"),
    })?;
    ensure!(verdict == "ok", damaged(path));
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
        // It fails only if SQLite has rolled back already.
        self.script("ROLLBACK").ok();
    }

    fn connector(&self) -> Connector {
        let path = self.path.clone();
        Box::new(move || Ok(Box::new(Self::new(&path, None, VISITORS_WAIT)?)))
    }

    fn check_integrity(&mut self) -> Result<()> {
        const SQL: &str = "SELECT quick_check = 'ok' FROM pragma_quick_check(1)";
        ensure!(!is_large(&self.path) || self.number(SQL)? == 1, damaged(&self.path));
        Ok(())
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
        if self.bytes_to_scrub()? > 0 {
            self.script("VACUUM")?;
        }
        self.empty_the_log()
    }

    fn bytes_to_scrub(&mut self) -> Result<u64> {
        let bytes = self
            .number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")?
            .try_into()?;
        Ok(if bytes <= LARGEST_TO_REWRITE { bytes } else { 0 })
    }

    fn interrupter(&self) -> Box<dyn Fn() + Send + Sync> {
        let handle = self.connection.get_interrupt_handle();
        Box::new(move || handle.interrupt())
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
