//! The truth about every chat, in SQLite or PostgreSQL. The two share all SQL but what is in their own files.

mod backend;
mod chats;
mod claim;
mod classes;
mod copy;
mod daily_results;
mod entries;
mod erasure;
mod forecast;
mod format_2;
mod format_3;
mod friends;
mod games;
mod groups;
mod homework;
mod inline_games;
mod leagues;
mod lessons;
mod lists;
mod location;
mod marking;
mod postgres;
mod queue;
mod reports;
mod results;
mod retention;
mod reviews;
mod schema;
mod scrub;
mod spoken;
mod sqlite;
mod statement;
mod timers;
mod transaction;
mod uploads;

use std::path::Path;

use anyhow::{Result, bail};

use backend::Backend;
pub(crate) use backend::{Durability, Lease, Locks, Unavailable};
pub(crate) use chats::{ChatRow, FoundChat, Snapshot, Version, Wanted};
pub(crate) use claim::{Claim, Handover};
pub(crate) use copy::copy;
pub(crate) use erasure::Traces;
pub(crate) use forecast::WrongForecast;
pub(crate) use groups::Member;
pub(crate) use inline_games::InlineGame;
pub(crate) use lessons::Flagged;
pub(crate) use location::Location;
pub(crate) use queue::{PostedBoard, QueueSize, Queued, RowId};
pub(crate) use retention::{Deletion, Evidence};
pub(crate) use timers::{Alarm, DueTimer};
pub(crate) use transaction::NeedsWholeStore;
use transaction::Transaction;

pub(crate) struct Store {
    backend: Box<dyn Backend>,
    open: Transaction,
    moves_logged: u64,
    /// How many this connection has made.
    pub(crate) round_trips: u64,
}

/// Opens further connections to a store that is open already.
pub(crate) struct Connector(backend::Connector);

impl Connector {
    pub(crate) fn connect(&self) -> Result<Store> {
        self.0().map(Store::new)
    }
}

impl Store {
    /// For the bot: creates or migrates the store, and keeps other bots off an SQLite file.
    pub(crate) fn open(location: Location) -> Result<Self> {
        Self::migrated(match location {
            Location::Sqlite(path) => Box::new(sqlite::Sqlite::own(path)?),
            Location::Postgres(url) => Box::new(postgres::Postgres::connect(url)?),
        })
    }

    /// For a command that runs beside the bot: creates and migrates nothing.
    pub(crate) fn visit(location: Location) -> Result<Self> {
        let mut store = Self::new(match location {
            Location::Sqlite(path) => Box::new(sqlite::Sqlite::visit(path)?),
            Location::Postgres(url) => Box::new(postgres::Postgres::connect(url)?),
        });
        schema::require_usable(store.backend.as_mut())?;
        Ok(store)
    }

    pub(crate) fn in_memory() -> Result<Self> {
        Self::migrated(Box::new(sqlite::Sqlite::in_memory()?))
    }

    fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, open: Transaction::default(), moves_logged: 0, round_trips: 0 }
    }

    fn migrated(backend: Box<dyn Backend>) -> Result<Self> {
        let mut store = Self::new(backend);
        schema::migrate(&mut store, schema::MIGRATIONS)?;
        Ok(store)
    }

    /// Never holds a password.
    pub(crate) fn name(&self) -> String {
        self.backend.name()
    }

    pub(crate) fn connector(&self) -> Connector {
        Connector(self.backend.connector())
    }

    pub(crate) fn check_integrity(&mut self) -> Result<()> {
        self.backend.check_integrity()
    }

    /// `None` while another replica sends.
    pub(crate) fn lease(&mut self) -> Option<Lease> {
        self.backend.lease()
    }

    pub(crate) fn release_lease(&mut self) -> Result<()> {
        self.backend.release_lease()
    }

    /// Calls `wake`, from another thread, when there may be something new to send.
    pub(crate) fn on_news(&mut self, wake: impl Fn() + Send + 'static) {
        self.backend.on_news(Box::new(wake));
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
pub(crate) mod testing;
#[cfg(test)]
mod tests;
