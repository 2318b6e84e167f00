//! SQL with its values, and the rows that come back. Every column is a `BIGINT` or a `TEXT`.

use std::borrow::Cow;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::{
    ChatId, ChatKey, ClassId, Day, GameId, ListId, MessageId, PersonId, Time, UpdateId, WorkId,
};

/// In a statement for many rows, this stands where `VALUES (…)` would.
pub(super) const ROWS: &str = "{rows}";

#[derive(Clone, PartialEq)]
pub(super) struct Statement {
    pub(super) sql: Cow<'static, str>,
    pub(super) values: Values,
}

#[derive(Clone, PartialEq)]
pub(super) enum Values {
    /// They stand for `$1`, `$2` and so on.
    Parameters(Vec<Value>),
    /// They stand for [`ROWS`]. SQLite runs the statement for each row, and PostgreSQL once for all of them.
    Rows(Vec<Vec<Value>>),
}

impl Statement {
    pub(super) fn new(sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Self {
        Self { sql: sql.into(), values: Values::Parameters(values) }
    }

    /// With no rows it is not sent.
    pub(super) fn for_rows(
        sql: impl Into<Cow<'static, str>>,
        rows: impl IntoIterator<Item = Vec<Value>>,
    ) -> Self {
        Self { sql: sql.into(), values: Values::Rows(rows.into_iter().collect()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Int(i64),
    Text(String),
}

macro_rules! into_value {
    ($($kind:ty),* => |$value:ident| $convert:expr) => {$(
        impl From<$kind> for Value {
            fn from($value: $kind) -> Self {
                $convert
            }
        }
    )*};
}
into_value!(i64 => |number| Self::Int(number));
into_value!(bool => |flag| Self::Int(flag.into()));
into_value!(usize => |count| Self::Int(count as i64));
into_value!(Time, Day, PersonId, ChatId, UpdateId, MessageId => |number| Self::Int(Into::into(number.0)));
into_value!(&str, &String, &ChatKey, &GameId, &ListId, &ClassId, &WorkId => |text| Self::Text(text.to_string()));
into_value!(String => |text| Self::Text(text));

pub(super) fn json(record: &(impl Serialize + ?Sized)) -> Result<Value> {
    Ok(serde_json::to_string(record)?.into())
}

/// The error leaves out serde's own message, which would quote the record.
pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text)
        .map_err(|error| anyhow!("a stored record is unreadable at byte {}", error.column()))
}

macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::statement::Value::from($value)),*] };
}
pub(super) use values;

/// Its columns are read from left to right.
#[derive(Clone)]
pub(super) struct Row(pub(super) std::vec::IntoIter<Value>);

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_slice() == other.0.as_slice()
    }
}

impl Row {
    pub(super) fn int(&mut self) -> Result<i64> {
        let Some(Value::Int(number)) = self.0.next() else { bail!("a stored value is not a number") };
        Ok(number)
    }

    pub(super) fn size(&mut self) -> Result<usize> {
        Ok(self.int()?.try_into()?)
    }

    pub(super) fn text(&mut self) -> Result<String> {
        let Some(Value::Text(text)) = self.0.next() else { bail!("a stored value is not text") };
        Ok(text)
    }

    /// An empty text is read as `None`.
    pub(super) fn any_text(&mut self) -> Result<Option<String>> {
        Ok(Some(self.text()?).filter(|text| !text.is_empty()))
    }

    pub(super) fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        from_json(&self.text()?)
    }
}
