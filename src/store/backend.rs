//! The little that differs between the two databases.

use std::borrow::Cow;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The store cannot be used just now, and the work is to be tried again. Any other error is the work's own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Unavailable(pub(super) String);

/// Whether this process may send.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lease {
    /// Someone else had it last, so what we remember of the outbox is stale.
    Gained,
    Kept,
    Elsewhere,
}

/// Statements take `$1`, `$2`, and every column is a `BIGINT` or a `TEXT`.
pub(super) trait Backend: Send {
    fn name(&self) -> String;
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64>;
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>>;
    /// Several statements in SQLite's dialect.
    fn script(&mut self, sql: &str) -> Result<()>;
    /// Waits until no other transaction is running.
    fn begin(&mut self) -> Result<()>;
    /// 0 for an empty database.
    fn version(&mut self) -> Result<usize>;
    fn set_version(&mut self, version: usize) -> Result<()>;

    /// Before a migration from `version`.
    fn keep_a_copy(&mut self, _version: usize) -> Result<()> {
        Ok(())
    }

    /// Removes the bytes of deleted rows from the files.
    fn scrub(&mut self) -> Result<()> {
        Ok(())
    }

    fn drop_old_copies(&mut self) {}

    fn lease(&mut self) -> Result<Lease> {
        Ok(Lease::Kept)
    }

    fn release_lease(&mut self) -> Result<()> {
        Ok(())
    }

    fn announce(&mut self) -> Result<()> {
        Ok(())
    }

    fn on_announcement(&self, _wake: Box<dyn Fn() + Send>) {}
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value<'a> {
    Int(i64),
    Text(Cow<'a, str>),
}

impl From<i64> for Value<'_> {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Value<'a> {
    fn from(text: &'a T) -> Self {
        Self::Text(text.as_ref().into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

pub(super) fn json(record: &(impl Serialize + ?Sized)) -> Result<Value<'static>> {
    Ok(serde_json::to_string(record)?.into())
}

macro_rules! values {
    ($($value:expr),*) => { &[$($crate::store::backend::Value::from($value)),*] };
}
pub(super) use values;

/// Read from left to right.
pub(super) struct Row(pub(super) std::vec::IntoIter<Value<'static>>);

impl Row {
    pub(super) fn int(&mut self) -> Result<i64> {
        let Some(Value::Int(number)) = self.0.next() else { bail!("a stored value is not a number") };
        Ok(number)
    }

    pub(super) fn text(&mut self) -> Result<String> {
        let Some(Value::Text(text)) = self.0.next() else { bail!("a stored value is not text") };
        Ok(text.into_owned())
    }

    /// The error leaves out serde's own message, which would quote the record.
    pub(super) fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        serde_json::from_str(&self.text()?)
            .map_err(|error| anyhow!("a stored record is unreadable at byte {}", error.column()))
    }
}
