//! PostgreSQL, with the lock, lease and notifications that replicas share.

mod address;
mod connection;
mod errors;
mod tls;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use postgres::fallible_iterator::FallibleIterator;
use postgres::types::{ToSql, Type};
use postgres::{Client, Statement};

use super::backend::values;
use super::{Backend, Lease, Row, Unavailable, Value, schema};
use address::Address;
use connection::dial;
use errors::classify;

/// One lock for every transaction gives SQLite's rule of one writer, so the same SQL is right on both.
/// The timeout takes it from a replica that freezes while holding it.
const BEGIN: &str =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '4s';
    SELECT pg_advisory_xact_lock(1212239431)";
/// By the database's clock, so the replicas' own need not agree. `outbox::SEND_WITHIN` is shorter.
/// `$2` is a [`Claim`].
const RENEW_LEASE: &str = "WITH
    clock AS (SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) AS now),
    renewed AS (
        INSERT INTO lease SELECT 1, $1, now + 10000 FROM clock
        ON CONFLICT (id) DO UPDATE SET holder = excluded.holder, expires = excluded.expires
        WHERE lease.holder = $1
            OR CAST($2 AS BIGINT) >= 1 AND lease.expires < (SELECT now FROM clock)
            OR $2 >= 2
                AND NOT EXISTS (SELECT 1 FROM pg_stat_activity WHERE application_name = 'hangman ' || lease.holder)
        RETURNING 1
    )
    SELECT (SELECT count(*) FROM renewed), (SELECT count(*) FROM lease WHERE holder = $1), version FROM schema_version";
const HOLDER_RECONNECTS_WITHIN: Duration = Duration::from_secs(2);

/// Whose lease we may take.
enum Claim {
    /// Just after an outage, the holder gets time to come back and record what it has sent.
    OnlyOurOwn = 0,
    Expired = 1,
    /// At our start, a holder with no connection is this very replica before its restart.
    Abandoned = 2,
}

pub(super) struct Postgres {
    address: Address,
    client: Client,
    statements: HashMap<String, Statement>,
    replica: i64,
    is_starting: bool,
    reconnected_at: Option<Instant>,
}

impl Postgres {
    pub(super) fn connect(url: &str) -> Result<Self> {
        let replica: i64 = rand::random();
        let address = Address::parse(url, &format!("hangman {replica}"))?;
        let cannot_use = || format!("cannot use {} (HANGMAN_DATABASE)", address.name());
        let mut client = dial(&address).with_context(cannot_use)?;
        connection::refuse_pooling_by_transaction(&mut client, &address).with_context(cannot_use)?;
        Ok(Self {
            address,
            client,
            statements: HashMap::new(),
            replica,
            is_starting: true,
            reconnected_at: None,
        })
    }

    fn claim(&mut self) -> Claim {
        match self.reconnected_at {
            _ if std::mem::take(&mut self.is_starting) => Claim::Abandoned,
            Some(at) if at.elapsed() < HOLDER_RECONNECTS_WITHIN => Claim::OnlyOurOwn,
            _ => Claim::Expired,
        }
    }

    fn run<T>(
        &mut self,
        sql: &str,
        values: &[Value],
        how: impl FnOnce(&mut Client, &Statement, &[&(dyn ToSql + Sync)]) -> Result<T, postgres::Error>,
    ) -> Result<T> {
        if !self.statements.contains_key(sql) {
            self.statements.insert(sql.to_owned(), self.client.prepare(sql).map_err(classify)?);
        }
        let parameters: Vec<&(dyn ToSql + Sync)> = values.iter().map(parameter).collect();
        how(&mut self.client, &self.statements[sql], &parameters).map_err(classify)
    }
}

fn parameter<'a>(value: &'a Value) -> &'a (dyn ToSql + Sync) {
    match value {
        Value::Int(number) => number,
        Value::Text(text) => text,
    }
}

fn listen(address: &Address, wake: &dyn Fn()) -> Result<()> {
    let mut client = dial(address)?;
    client.batch_execute("LISTEN hangman")?;
    Ok(client.notifications().blocking_iter().for_each(|_| {
        wake();
        Ok(())
    })?)
}

impl Backend for Postgres {
    fn name(&self) -> String {
        self.address.name()
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.run(sql, values, |client, statement, parameters| client.execute(statement, parameters))
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let read = |row: &postgres::Row| {
            let cell = |(place, column): (usize, &postgres::Column)| match *column.type_() {
                Type::INT8 => row.try_get::<_, i64>(place).map(Value::from),
                _ => row.try_get::<_, String>(place).map(Value::from),
            };
            let cells: Result<Vec<Value>, postgres::Error> =
                row.columns().iter().enumerate().map(cell).collect();
            Ok(Row(cells?.into_iter()))
        };
        self.run(sql, values, |client, statement, parameters| client.query(statement, parameters))?
            .iter()
            .map(read)
            .collect()
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        let sql = sql
            .replace("INTEGER PRIMARY KEY AUTOINCREMENT", "BIGSERIAL PRIMARY KEY")
            .replace(" WITHOUT ROWID", "");
        self.client.batch_execute(&sql).map_err(classify)
    }

    fn begin(&mut self) -> Result<()> {
        if self.client.batch_execute(BEGIN).is_err() {
            // The server has restarted or failed over, and took our statements with it.
            self.client = dial(&self.address)?;
            self.statements.clear();
            self.reconnected_at = Some(Instant::now());
            self.client.batch_execute(BEGIN).map_err(classify)?;
        }
        Ok(())
    }

    fn version(&mut self) -> Result<usize> {
        const TABLES: &str =
            "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version'";
        if self.client.query(TABLES, &[]).map_err(classify)?.is_empty() {
            return Ok(0);
        }
        Ok(self
            .query("SELECT version FROM schema_version", &[])?
            .pop()
            .map_or(Ok(0), |mut row| row.int())?
            .try_into()?)
    }

    fn set_version(&mut self, version: usize) -> Result<()> {
        self.script(&format!(
            "CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL);
            DELETE FROM schema_version; INSERT INTO schema_version VALUES ({version})"
        ))
    }

    /// It ends every commit of the bot, so it is also where a newer replica's migration is noticed: we
    /// must not go on to skip what we can no longer read.
    fn lease(&mut self) -> Result<Lease> {
        let claim = self.claim() as i64;
        let mut row = self
            .query(RENEW_LEASE, values![self.replica, claim])?
            .pop()
            .context("no answer about the lease")?;
        let lease = match (row.int()?, row.int()?) {
            (0, _) => Lease::Elsewhere,
            (_, 0) => Lease::Gained,
            _ => Lease::Kept,
        };
        let newer = schema::refuse_newer(&self.name(), row.int()? as usize, schema::MIGRATIONS.len());
        newer.map(|()| lease).map_err(|error| Unavailable(error.to_string()).into())
    }

    fn release_lease(&mut self) -> Result<()> {
        self.execute("DELETE FROM lease WHERE holder = $1", values![self.replica])?;
        self.announce()
    }

    fn announce(&mut self) -> Result<()> {
        self.execute("NOTIFY hangman", &[]).map(drop)
    }

    /// While this connection is down, the writer's own tick finds new rows within a second.
    fn on_announcement(&self, wake: Box<dyn Fn() + Send>) {
        let address = self.address.clone();
        std::thread::spawn(move || {
            loop {
                if let Err(error) = listen(&address, &wake) {
                    log::debug!("not listening to the other replicas: {error}");
                }
                std::thread::sleep(Duration::from_secs(1));
            }
        });
    }
}
