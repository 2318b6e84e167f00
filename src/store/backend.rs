//! The little that differs between the two databases.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Store;
use super::statement::{Row, Statement};
use crate::play::{ChatKey, Time};

/// The store cannot be used just now, and the work is to be tried again. Any other error is the work's own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Unavailable(pub(crate) String);

/// What a transaction keeps other replicas from changing. SQLite always locks the whole store.
#[derive(Clone, Copy)]
pub(crate) enum Locks<'a> {
    Chats(&'a [ChatKey]),
    WholeStore,
}

/// Whether a commit waits for the disk. A connection starts as `Synced`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Durability {
    Synced,
    /// The commit outlasts a crash of the process, and reaches the disk with the next synced one.
    Deferred,
}

impl Store {
    /// This applies to the transactions that follow. PostgreSQL syncs them all.
    pub(crate) fn set_durability(&mut self, durability: Durability) -> Result<()> {
        self.backend.set_durability(durability)
    }
}

/// The right to send, which one process has at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lease {
    /// The term rises each time that the lease changes hands.
    pub(crate) term: i64,
    /// Nobody else can have the lease before then.
    pub(crate) until: Instant,
}

impl Lease {
    pub(super) const TRUSTED_FOR: Duration = Duration::from_secs(8);
}

pub(super) trait Backend: Send {
    fn name(&self) -> String;
    /// Runs the statements in order and in one round trip, and returns the rows of each.
    fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>>;
    /// Runs several statements that are written in SQLite's dialect.
    fn script(&mut self, sql: &str) -> Result<()>;
    /// Returns the statements that open a transaction.
    fn begin(&self, locks: Locks) -> Vec<Statement>;
    fn roll_back(&mut self);
    /// Returns how many migrations have been applied.
    fn version(&mut self) -> Result<usize>;
    fn set_version(&mut self, version: usize) -> Result<()>;
    /// The connector opens further connections to the same database, for work beside the commits.
    fn connector(&self) -> Connector;

    /// Tells whether other bot processes may be using the store.
    fn is_shared(&self) -> bool {
        false
    }

    fn set_durability(&mut self, _durability: Durability) -> Result<()> {
        Ok(())
    }

    /// Lets the open transaction pause for as long as it needs.
    fn allow_long_transaction(&mut self) -> Result<()> {
        Ok(())
    }

    /// Copies the store before a migration from `version`.
    fn keep_a_copy(&mut self, _version: usize) -> Result<()> {
        Ok(())
    }

    fn drop_old_copies(&mut self, _now: Time) {}

    /// Checks a file that was too large to be checked at the start.
    fn check_integrity(&mut self) -> Result<()> {
        Ok(())
    }

    /// Removes the bytes of deleted rows from the files, while other connections go on writing.
    fn scrub(&mut self) -> Result<()> {
        Ok(())
    }

    /// Asking for the lease costs no round trip.
    fn lease(&mut self) -> Option<Lease> {
        Some(Lease { term: 1, until: Instant::now() + Lease::TRUSTED_FOR })
    }

    fn release_lease(&mut self) -> Result<()> {
        Ok(())
    }

    /// `wake` is called, from another thread, when we gain the lease or another replica has queued a reply.
    fn on_news(&mut self, _wake: Box<dyn Fn() + Send>) {}
}

pub(super) type Connector = Box<dyn Fn() -> Result<Box<dyn Backend>> + Send + Sync>;
