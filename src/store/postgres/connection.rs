//! One connection, used from a thread that blocks. Statements that are sent together take one round trip.

use std::collections::HashMap;
use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures::future::{maybe_done, try_join_all};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{AsyncMessage, Client, SimpleQueryMessage};

use super::address::Address;
use super::errors::{POOLED_BY_TRANSACTION, classify, explain};
use crate::store::Unavailable;
use crate::store::statement::{ROWS, Row, Statement, Value, Values};

const CONNECTS_WITHIN: Duration = Duration::from_secs(5);
/// The timeout takes the locks from a replica that freezes. Every frequent query has its index, and a plan made
/// while a table was still empty must not go on scanning it. Every value of `synchronous_commit` but `off` waits
/// for the server's disk, so only that one is overruled.
const SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET enable_seqscan = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    SELECT set_config('synchronous_commit', CASE setting WHEN 'off' THEN 'on' ELSE setting END, false)
    FROM current_setting('synchronous_commit') AS setting";

type Parameter<'a> = Box<dyn ToSql + Sync + 'a>;

pub(super) struct Connection {
    client: Client,
    prepared: HashMap<String, tokio_postgres::Statement>,
    notified: Arc<Notify>,
    runtime: Runtime,
}

impl Connection {
    pub(super) fn open(address: &Address) -> Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let notified = Arc::new(Notify::new());
        let opening = async { timeout(CONNECTS_WITHIN, handshake(address, notified.clone())).await };
        let answer =
            runtime.block_on(opening).map_err(|_| Unavailable("the server does not answer".to_owned()))?;
        let client = answer.map_err(|error| Unavailable(explain(&error)))?;
        Ok(Self { client, prepared: HashMap::new(), notified, runtime })
    }

    pub(super) fn configured(address: &Address) -> Result<Self> {
        let connection = Self::open(address)?;
        connection.script(SETTINGS)?;
        Ok(connection)
    }

    pub(super) fn script(&self, sql: &str) -> Result<()> {
        self.runtime.block_on(self.client.batch_execute(sql)).map_err(classify)
    }

    pub(super) fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>> {
        self.prepare(statements)?;
        let answers = self.runtime.block_on(self.pipeline(statements)).map_err(classify)?;
        answers.iter().map(|rows| rows.iter().map(read).collect()).collect()
    }

    /// Sends every statement before it waits for any. All answers are awaited, and the first error is returned.
    async fn pipeline(
        &self,
        statements: &[Statement],
    ) -> Result<Vec<Vec<tokio_postgres::Row>>, tokio_postgres::Error> {
        let mut queries = Vec::with_capacity(statements.len());
        for statement in statements {
            // The driver sends a request when it is first polled, so this fixes their order.
            let mut query = Box::pin(maybe_done(self.query(statement)));
            let _ = futures::poll!(query.as_mut());
            queries.push(query);
        }
        for query in &mut queries {
            query.as_mut().await;
        }
        queries.iter_mut().filter_map(|query| query.as_mut().take_output()).collect()
    }

    /// This takes one more round trip, for all the statements that this connection has not run before.
    fn prepare(&mut self, statements: &[Statement]) -> Result<()> {
        let mut new: HashMap<&str, String> = HashMap::new();
        for statement in statements {
            if !self.prepared.contains_key(statement.sql.as_ref())
                && let Some(sql) = dialect(statement)
            {
                new.insert(&statement.sql, sql);
            }
        }
        let preparing = try_join_all(new.values().map(|sql| self.client.prepare(sql)));
        let prepared = self.runtime.block_on(preparing).map_err(classify)?;
        for (sql, statement) in new.keys().zip(prepared) {
            self.prepared.insert((*sql).to_owned(), statement);
        }
        Ok(())
    }

    async fn query(&self, statement: &Statement) -> Result<Vec<tokio_postgres::Row>, tokio_postgres::Error> {
        let parameters: Vec<Parameter> = match &statement.values {
            Values::Parameters(values) => values.iter().map(parameter).collect(),
            Values::Rows(rows) if rows.is_empty() => return Ok(Vec::new()),
            Values::Rows(rows) => (0..rows[0].len()).map(|column| array(rows, column)).collect(),
        };
        let parameters: Vec<&(dyn ToSql + Sync)> =
            parameters.iter().map(|boxed| boxed.as_ref() as _).collect();
        self.client.query(&self.prepared[statement.sql.as_ref()], &parameters).await
    }

    /// Tells whether a notification came in time. The connection must have run `LISTEN`.
    pub(super) fn await_notification(&self, patience: Duration) -> bool {
        self.runtime.block_on(async { timeout(patience, self.notified.notified()).await.is_ok() })
    }

    /// Such a pooler either lends one client's idle server to the other, or gives the first a new one afterwards.
    pub(super) fn refuse_pooling_by_transaction(address: &Address) -> Result<()> {
        const ASK: &str = "SELECT pg_backend_pid()";
        let one = Self::open(address)?;
        let other = Self::open(address)?;
        let first = one.first_cell(ASK)?;
        let is_pooled = other.first_cell(&format!("BEGIN; {ASK}"))? == first || one.first_cell(ASK)? != first;
        other.script("ROLLBACK")?;
        ensure!(!is_pooled, POOLED_BY_TRANSACTION);
        Ok(())
    }

    /// This prepares nothing, which a pooler might not allow.
    fn first_cell(&self, sql: &str) -> Result<Option<String>> {
        let answers = self.runtime.block_on(self.client.simple_query(sql)).map_err(classify)?;
        Ok(answers.iter().find_map(|answer| match answer {
            SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
            _ => None,
        }))
    }
}

async fn handshake(address: &Address, notified: Arc<Notify>) -> Result<Client, tokio_postgres::Error> {
    let (client, mut socket) = address.config.connect(address.tls.clone()).await?;
    tokio::spawn(async move {
        while let Some(Ok(message)) = poll_fn(|context| socket.poll_message(context)).await {
            if matches!(message, AsyncMessage::Notification(_)) {
                notified.notify_one();
            }
        }
    });
    Ok(client)
}

/// Many rows go as one array a column. A statement for no rows gives `None`, as it is not sent.
fn dialect(statement: &Statement) -> Option<String> {
    let Values::Rows(rows) = &statement.values else { return Some(statement.sql.to_string()) };
    let mut arrays = Vec::new();
    for (value, place) in rows.first()?.iter().zip(1..) {
        arrays.push(match value {
            Value::Int(_) => format!("${place}::bigint[]"),
            Value::Text(_) => format!("${place}::text[]"),
        });
    }
    // The statement itself names the columns that these arrays fill.
    Some(statement.sql.replace(ROWS, &format!("SELECT * FROM unnest({})", arrays.join(", "))))
}

fn parameter(value: &Value) -> Parameter<'_> {
    match value {
        Value::Int(number) => Box::new(number),
        Value::Text(text) => Box::new(text),
    }
}

fn array(rows: &[Vec<Value>], column: usize) -> Parameter<'_> {
    let mut numbers: Vec<i64> = Vec::new();
    let mut texts: Vec<&str> = Vec::new();
    for row in rows {
        match &row[column] {
            Value::Int(number) => numbers.push(*number),
            Value::Text(text) => texts.push(text),
        }
    }
    if texts.is_empty() { Box::new(numbers) } else { Box::new(texts) }
}

fn read(row: &tokio_postgres::Row) -> Result<Row> {
    let mut cells = Vec::with_capacity(row.len());
    for (place, column) in row.columns().iter().enumerate() {
        cells.push(match *column.type_() {
            Type::INT8 => Value::Int(row.try_get(place)?),
            _ => Value::Text(row.try_get(place)?),
        });
    }
    Ok(Row(cells.into_iter()))
}
