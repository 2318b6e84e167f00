//! The little that differs between the two databases.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::statement::{Row, Statement};
use crate::play::ChatKey;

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

/// The right to send, which one process has at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lease {
    /// Rises each time that the lease changes hands.
    pub(crate) term: i64,
    /// Nobody else can have it before then.
    pub(crate) until: Instant,
}

impl Lease {
    pub(super) const TRUSTED_FOR: Duration = Duration::from_secs(8);
}

pub(super) trait Backend: Send {
    fn name(&self) -> String;
    /// In order, and in one round trip. Returns each statement's rows.
    fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>>;
    /// Several statements in SQLite's dialect.
    fn script(&mut self, sql: &str) -> Result<()>;
    /// The statements that open a transaction.
    fn begin(&self, locks: Locks) -> Vec<Statement>;
    fn roll_back(&mut self);
    /// 0 for an empty database.
    fn version(&mut self) -> Result<usize>;
    fn set_version(&mut self, version: usize) -> Result<()>;
    /// Another connection to the same database, for work beside the commits.
    fn connector(&self) -> Connector;

    /// Whether other bot processes may be using it.
    fn is_shared(&self) -> bool {
        false
    }

    /// For the open transaction, which may then pause for as long as it needs.
    fn allow_long_transaction(&mut self) -> Result<()> {
        Ok(())
    }

    /// Before a migration from `version`.
    fn keep_a_copy(&mut self, _version: usize) -> Result<()> {
        Ok(())
    }

    fn drop_old_copies(&mut self) {}

    /// For a file too large to be checked at the start.
    fn check_integrity(&mut self) -> Result<()> {
        Ok(())
    }

    /// Removes the bytes of deleted rows from the files.
    fn scrub(&mut self) -> Result<()> {
        Ok(())
    }

    /// How many bytes a scrub would rewrite, during which nobody else can write.
    fn bytes_to_scrub(&mut self) -> Result<u64> {
        Ok(0)
    }

    /// Makes a running scrub give up, from another thread.
    fn interrupter(&self) -> Box<dyn Fn() + Send + Sync> {
        Box::new(|| {})
    }

    /// It costs no round trip.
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
