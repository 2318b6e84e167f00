//! PostgreSQL, with the locks and the lease that replicas share.

mod address;
mod connection;
mod errors;
mod lease;
mod spare;
mod tls;

use std::sync::{Arc, Weak};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::backend::{Backend, Connector, Lease, Locks, Unavailable};
use super::statement::{Row, Statement, values};
use crate::play::ChatKey;
use address::Address;
use connection::Connection;
use lease::Keeper;
use spare::Spare;

/// Format 1's replicas took this lock for every transaction, so they too wait for a migration.
const STORE_LOCK: i64 = 1_212_239_431;

pub(super) struct Postgres {
    address: Address,
    /// This is `None` from a failure of the server until the next use.
    connection: Option<Connection>,
    replica: i64,
    keeper: Option<Keeper>,
    /// This is shared by the stores that this one's connector opens.
    own_spare: Arc<Spare>,
    /// This belongs to the store whose connector has opened this one.
    lent_spare: Weak<Spare>,
}

impl Postgres {
    pub(super) fn connect(url: &str) -> Result<Self> {
        let replica: i64 = rand::random_range(1..i64::MAX);
        let address = Address::parse(url, &format!("hangman {replica}"))?;
        Connection::refuse_pooling_by_transaction(&address)
            .with_context(|| format!("cannot use {} (HANGMAN_DATABASE)", address.name()))?;
        Ok(Self::new(address, replica, Weak::new()))
    }

    fn new(address: Address, replica: i64, lent_spare: Weak<Spare>) -> Self {
        Self { address, connection: None, replica, keeper: None, own_spare: Arc::default(), lent_spare }
    }

    /// A transaction ends at its first error, so it never goes on over a new connection.
    fn with<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let at_hand = self.connection.take().or_else(|| self.lent_spare.upgrade()?.take());
        let mut connection = match at_hand {
            Some(connection) => connection,
            None => Connection::configured(&self.address)?,
        };
        let result = work(&mut connection);
        if !result.as_ref().is_err_and(|error| error.is::<Unavailable>()) {
            self.connection = Some(connection);
        }
        result
    }

    fn number(&mut self, sql: &'static str) -> Result<i64> {
        let rows = self.run(&[Statement::new(sql, values![])])?;
        rows.into_iter().flatten().next().context("a query gave no row")?.int()
    }

    fn keeper(&mut self) -> &Keeper {
        self.keeper.get_or_insert_with(|| Keeper::start(self.address.clone(), self.replica))
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Only a panic leaves a transaction open.
        if !std::thread::panicking()
            && let Some(spare) = self.lent_spare.upgrade()
            && let Some(connection) = self.connection.take()
        {
            spare.keep(connection);
        }
    }
}

/// A chat's lock is the same in every release. Two chats that share a lock only wait for each other.
fn lock_of(chat: &ChatKey) -> i64 {
    const BEYOND_ALL_IDS: i64 = 1 << 60;
    match chat {
        ChatKey::Chat(id) => id.0.wrapping_add(BEYOND_ALL_IDS),
        ChatKey::Inline(id) => {
            let mut first_bytes = [0; 8];
            first_bytes.copy_from_slice(&Sha256::digest(id)[..8]);
            i64::from_be_bytes(first_bytes)
        }
    }
}

impl Backend for Postgres {
    fn name(&self) -> String {
        self.address.name()
    }

    fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>> {
        self.with(|connection| connection.run(statements))
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        let sql = sql
            .replace("INTEGER PRIMARY KEY AUTOINCREMENT", "BIGSERIAL PRIMARY KEY")
            .replace(" WITHOUT ROWID", "");
        self.with(|connection| connection.script(&sql))
    }

    fn roll_back(&mut self) {
        if let Some(connection) = &self.connection
            && connection.script("ROLLBACK").is_err()
        {
            self.connection = None;
        }
    }

    /// Every replica takes its chats' locks in the same order, so none can wait for another in a circle.
    fn begin(&self, locks: Locks) -> Vec<Statement> {
        const TAKE_CHATS: &str =
            "WITH chats (lock) AS ({rows}) SELECT count(pg_advisory_xact_lock(lock)) FROM chats";
        const SHARE_STORE: &str = "SELECT count(pg_advisory_xact_lock_shared($1))";
        const TAKE_STORE: &str = "SELECT count(pg_advisory_xact_lock($1))";
        let begin = Statement::new("BEGIN ISOLATION LEVEL READ COMMITTED", values![]);
        match locks {
            Locks::WholeStore => vec![begin, Statement::new(TAKE_STORE, values![STORE_LOCK])],
            Locks::Chats(chats) => {
                let mut chat_locks: Vec<i64> = chats.iter().map(lock_of).collect();
                chat_locks.sort_unstable();
                vec![
                    begin,
                    Statement::new(SHARE_STORE, values![STORE_LOCK]),
                    Statement::for_rows(TAKE_CHATS, chat_locks.into_iter().map(|lock| values![lock])),
                ]
            }
        }
    }

    fn version(&mut self) -> Result<usize> {
        const TABLES: &str = "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version'";
        if self.number(TABLES)? == 0 {
            return Ok(0);
        }
        Ok(self.number("SELECT version FROM schema_version")?.try_into()?)
    }

    fn set_version(&mut self, version: usize) -> Result<()> {
        self.script(&format!(
            "CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL);
            DELETE FROM schema_version; INSERT INTO schema_version (version) VALUES ({version})"
        ))
    }

    fn connector(&self) -> Connector {
        let address = self.address.clone();
        let replica = self.replica;
        let spare = Arc::downgrade(&self.own_spare);
        Box::new(move || Ok(Box::new(Self::new(address.clone(), replica, spare.clone()))))
    }

    fn allow_long_transaction(&mut self) -> Result<()> {
        self.script("SET LOCAL idle_in_transaction_session_timeout = 0")
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn lease(&mut self) -> Option<Lease> {
        self.keeper().lease()
    }

    fn release_lease(&mut self) -> Result<()> {
        if let Some(keeper) = self.keeper.take() {
            keeper.stop();
        }
        let replica = self.replica;
        self.with(|connection| lease::release(connection, replica))
    }

    fn on_news(&mut self, wake: Box<dyn Fn() + Send>) {
        self.keeper().on_news(wake);
    }
}
