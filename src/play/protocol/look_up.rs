//! What an event may have to wait for: what only Telegram knows, and work too slow to share a commit.

use serde::{Deserialize, Serialize};

use super::ids::PersonId;
use crate::engine::Alphabet;
use crate::words::Lang;
use crate::words::import::{Choices, Limits, Refusal, Table, WordList};

/// It waits in the outbox, so this is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Need {
    IsAdmin(PersonId),
    List { file_id: String, usual: Alphabet },
    Report(ReportRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReportRequest {
    pub(crate) owner: PersonId,
    /// The name of a class or list, or the id of a class or homework. Empty for all their work.
    #[serde(rename = "list")]
    pub(crate) about: String,
    pub(crate) lang: Lang,
    pub(crate) zone: String,
    /// It is sent at a deadline, unasked and without its files.
    #[serde(default)]
    pub(crate) is_summary: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    IsAdmin(bool),
    List(Result<Box<Reading>, Refusal>),
    /// The report is in the chat's queue.
    ReportQueued,
    /// The look-up failed or took too long.
    Unknown,
    /// The bot went down twice while working on it.
    Dropped,
}

/// A file's cells, and the list that they give when nothing is chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) table: Table,
    pub(crate) list: WordList,
}

impl Fact {
    /// This can take seconds.
    pub(crate) fn of_file(bytes: &[u8], usual: Alphabet) -> Self {
        let read = |table: Table| {
            let list = table.read(Choices::default(), usual, Limits::BOT)?;
            Ok(Box::new(Reading { table, list }))
        };
        Self::List(Table::of_file(bytes, Limits::BOT).and_then(read))
    }
}

impl Need {
    pub(crate) fn is_awaited(&self) -> bool {
        !matches!(self, Self::Report(ReportRequest { is_summary: true, .. }))
    }
}
