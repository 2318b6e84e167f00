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
/// while a table was still empty must not go on scanning it.
const SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET enable_seqscan = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan";

type Parameter<'a> = Box<dyn ToSql + Sync + 'a>;

pub(super) struct Connection {
    client: Client,
    prepared: HashMap<String, tokio_postgres::Statement>,
    notified: Arc<Notify>,
    runtime: Runtime,
}

impl Connection {
    pub(super) fn open(address: &Address) -> Result<Self> {
        let (runtime, notified) =
            (Builder::new_current_thread().enable_all().build()?, Arc::new(Notify::new()));
        let opening = async { timeout(CONNECTS_WITHIN, handshake(address, notified.clone())).await };
        let answer =
            runtime.block_on(opening).map_err(|_| Unavailable("the server does not answer".to_owned()))?;
        let client = answer.map_err(|error| Unavailable(explain(&error)))?;
        Ok(Self { client, prepared: HashMap::new(), notified, runtime })
    }

    pub(super) fn configured(address: &Address) -> Result<Self> {
        let connection = Self::open(address)?;
        connection.script(SETTINGS).map(|()| connection)
    }

    pub(super) fn script(&self, sql: &str) -> Result<()> {
        self.runtime.block_on(self.client.batch_execute(sql)).map_err(classify)
    }

    pub(super) fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>> {
        self.prepare(statements)?;
        let answers = self.runtime.block_on(async {
            let mut answers = Vec::with_capacity(statements.len());
            for statement in statements {
                // The driver sends a request when it is first polled, so this fixes their order.
                let mut answer = Box::pin(maybe_done(self.query(statement)));
                let _ = futures::poll!(answer.as_mut());
                answers.push(answer);
            }
            for answer in &mut answers {
                answer.as_mut().await;
            }
            answers
                .iter_mut()
                .filter_map(|answer| answer.as_mut().take_output())
                .collect::<Result<Vec<_>, _>>()
        });
        answers.map_err(classify)?.iter().map(|rows| rows.iter().map(read).collect()).collect()
    }

    /// One more round trip, for all that this connection has not run before.
    fn prepare(&mut self, statements: &[Statement]) -> Result<()> {
        let is_new = |statement: &&Statement| !self.prepared.contains_key(statement.sql.as_ref());
        let new: HashMap<&str, String> = statements
            .iter()
            .filter(is_new)
            .filter_map(|new| Some((new.sql.as_ref(), dialect(new)?)))
            .collect();
        let preparing = try_join_all(new.values().map(|sql| self.client.prepare(sql)));
        let prepared = self.runtime.block_on(preparing).map_err(classify)?;
        self.prepared.extend(new.keys().map(|sql| (*sql).to_owned()).zip(prepared));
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

    /// After `LISTEN`. `false` if none came in time.
    pub(super) fn await_notification(&self, patience: Duration) -> bool {
        self.runtime.block_on(async { timeout(patience, self.notified.notified()).await.is_ok() })
    }

    /// Such a pooler either lends one client's idle server to the other, or gives the first a new one afterwards.
    pub(super) fn refuse_pooling_by_transaction(address: &Address) -> Result<()> {
        let (one, other) = (Self::open(address)?, Self::open(address)?);
        let first = one.server_process("")?;
        let is_pooled = other.server_process("BEGIN;")? == first || one.server_process("")? != first;
        other.script("ROLLBACK")?;
        ensure!(!is_pooled, POOLED_BY_TRANSACTION);
        Ok(())
    }

    fn server_process(&self, before: &str) -> Result<Option<String>> {
        let sql = format!("{before} SELECT pg_backend_pid()");
        let answers = self.runtime.block_on(self.client.simple_query(&sql)).map_err(classify)?;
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

/// Many rows go as one array a column. `None` if there are none.
fn dialect(statement: &Statement) -> Option<String> {
    let Values::Rows(rows) = &statement.values else { return Some(statement.sql.to_string()) };
    let array = |(value, place): (&Value, usize)| match value {
        Value::Int(_) => format!("${place}::bigint[]"),
        Value::Text(_) => format!("${place}::text[]"),
    };
    let arrays: Vec<String> = rows.first()?.iter().zip(1..).map(array).collect();
    Some(statement.sql.replace(ROWS, &format!("SELECT * FROM unnest({})", arrays.join(", "))))
}

fn parameter(value: &Value) -> Parameter<'_> {
    match value {
        Value::Int(number) => Box::new(number),
        Value::Text(text) => Box::new(text),
    }
}

fn array(rows: &[Vec<Value>], column: usize) -> Parameter<'_> {
    let (mut numbers, mut texts): (Vec<i64>, Vec<&str>) = (Vec::new(), Vec::new());
    for row in rows {
        match &row[column] {
            Value::Int(number) => numbers.push(*number),
            Value::Text(text) => texts.push(text),
        }
    }
    if texts.is_empty() { Box::new(numbers) } else { Box::new(texts) }
}

fn read(row: &tokio_postgres::Row) -> Result<Row> {
    let cell = |(place, column): (usize, &tokio_postgres::Column)| match *column.type_() {
        Type::INT8 => row.try_get::<_, i64>(place).map(Value::from),
        _ => row.try_get::<_, String>(place).map(Value::from),
    };
    Ok(Row(row.columns().iter().enumerate().map(cell).collect::<Result<Vec<Value>, _>>()?.into_iter()))
}
