//! The truth about every chat, in SQLite or PostgreSQL. The two share all SQL but what is in their own files.

mod backend;
mod chats;
mod classes;
mod copy;
mod games;
mod postgres;
mod queue;
mod retention;
mod schema;
mod sqlite;

use std::path::Path;

use anyhow::{Result, bail};

use backend::{Backend, Row, Value};
pub(crate) use backend::{Lease, Unavailable};
pub(crate) use chats::Loaded;
pub(crate) use copy::copy;
pub(crate) use queue::{PostedBoard, Queued};

/// The value of `HANGMAN_DATABASE`.
#[derive(Clone, Copy)]
pub(crate) enum Location<'a> {
    Sqlite(&'a Path),
    Postgres(&'a str),
}

impl<'a> Location<'a> {
    /// No message repeats the setting, which may hold a password.
    pub(crate) fn new(setting: &'a str) -> Result<Self> {
        match setting.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(setting)),
            None if is_meant_for_a_server(setting) => bail!(
                "HANGMAN_DATABASE looks like a server's settings: write them as postgres://user:password@host/database"
            ),
            None => Ok(Self::Sqlite(Path::new(setting))),
            Some(_) => bail!("HANGMAN_DATABASE must be a file's path or a postgres:// URL"),
        }
    }
}

/// libpq's `host=… password=…`, .NET's `Host=…;Password=…`, or a URL that has lost its start.
fn is_meant_for_a_server(setting: &str) -> bool {
    const KEYWORDS: [&str; 8] =
        ["host", "hostaddr", "server", "dbname", "database", "user", "password", "pwd"];
    let lower = setting.to_lowercase();
    let mut names = lower
        .split('=')
        .rev()
        .skip(1)
        .filter_map(|before| before.trim_end().rsplit([' ', ';', '"', '\'']).next());
    let has_credentials = lower.split_once('@').is_some_and(|(before, _)| before.contains(':'));
    names.any(|name| KEYWORDS.contains(&name)) || has_credentials && !Path::new(setting).is_file()
}

pub(crate) struct Store {
    backend: Box<dyn Backend>,
}

impl Store {
    /// For the bot: creates or migrates the store, and keeps other bots off an SQLite file.
    pub(crate) fn open(location: Location) -> Result<Self> {
        match location {
            Location::Sqlite(path) => Self::migrated(sqlite::Sqlite::own(path)?),
            Location::Postgres(url) => Self::migrated(postgres::Postgres::connect(url)?),
        }
    }

    /// For a command that runs beside the bot: creates and migrates nothing.
    pub(crate) fn visit(location: Location) -> Result<Self> {
        let mut store = match location {
            Location::Sqlite(path) => Self { backend: Box::new(sqlite::Sqlite::visit(path)?) },
            Location::Postgres(url) => Self { backend: Box::new(postgres::Postgres::connect(url)?) },
        };
        schema::require_current(store.backend.as_mut())?;
        Ok(store)
    }

    pub(crate) fn in_memory() -> Result<Self> {
        Self::migrated(sqlite::Sqlite::in_memory()?)
    }

    fn migrated(backend: impl Backend + 'static) -> Result<Self> {
        let mut store = Self { backend: Box::new(backend) };
        schema::migrate(&mut store, schema::MIGRATIONS)?;
        Ok(store)
    }

    /// Never holds a password.
    pub(crate) fn name(&self) -> String {
        self.backend.name()
    }

    /// All of `work` is stored or none of it. Transactions run one at a time, across replicas too.
    pub(crate) fn transaction<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = self.backend.begin().and_then(|()| work(self)).and_then(|done| {
            self.execute("COMMIT", &[])?;
            Ok(done)
        });
        if result.is_err() {
            // It fails only if the database has rolled back already, or the connection is gone.
            self.backend.script("ROLLBACK").ok();
        }
        result
    }

    /// Inside a transaction, undoes what `work` wrote if it returns an error.
    pub(crate) fn attempt<T, E>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<Result<T, E>> {
        self.execute("SAVEPOINT attempt", &[])?;
        let result = work(self);
        if result.is_err() {
            self.execute("ROLLBACK TO attempt", &[])?;
        }
        self.execute("RELEASE attempt", &[])?;
        Ok(result)
    }

    /// Takes or renews the right to send.
    pub(crate) fn lease(&mut self) -> Result<Lease> {
        self.backend.lease()
    }

    pub(crate) fn release_lease(&mut self) -> Result<()> {
        self.backend.release_lease()
    }

    /// Tells the replica that sends that there is something new.
    pub(crate) fn announce(&mut self) -> Result<()> {
        self.backend.announce()
    }

    /// Calls `wake`, from another thread, at each announcement.
    pub(crate) fn on_announcement(&self, wake: impl Fn() + Send + 'static) {
        self.backend.on_announcement(Box::new(wake));
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.backend.execute(sql, values)
    }

    fn rows(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.backend.query(sql, values)
    }

    fn row(&mut self, sql: &str, values: &[Value]) -> Result<Option<Row>> {
        Ok(self.rows(sql, values)?.pop())
    }

    fn count(&mut self, sql: &str, values: &[Value]) -> Result<i64> {
        self.row(sql, values)?.map_or(Ok(0), |mut row| row.int())
    }
}

/// A consistent copy of an SQLite store, while the bot runs or not.
pub(crate) fn backup(location: Location, target: &Path) -> Result<()> {
    match location {
        Location::Sqlite(path) => sqlite::Sqlite::visit(path)?.backup(target),
        Location::Postgres(_) => bail!("HANGMAN_DATABASE is PostgreSQL: back it up with pg_dump"),
    }
}

#[cfg(test)]
mod tests;
