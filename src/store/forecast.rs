//! Many decisions' reads in the round trips of one.
//!
//! In a rehearsal each decision runs until a read whose rows are not yet known. All those reads then go in one round
//! trip, each in its place among the rehearsed writes, and the writes are undone. A few rehearsals give a forecast of
//! every read. The real decisions are answered from it at once, and their reads go along with their writes, to be
//! compared before the commit. So a wrong forecast costs time, and never changes a result.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use super::Store;
use super::statement::{Row, Statement, values};
use crate::play::ChatKey;

/// The transaction is to be done again with no forecast.
#[derive(Debug, thiserror::Error)]
#[error("a read gave other rows than were forecast")]
pub(crate) struct WrongForecast;

#[derive(Default)]
pub(super) struct Forecast {
    /// The reads of one decision in each chat, in their order.
    reads: HashMap<ChatKey, Vec<Read>>,
    /// It is set while a decision follows the forecast.
    next: Option<ReadId>,
    is_rehearsal: bool,
    /// The running rehearsal has come to a read that no earlier one made.
    has_new_reads: bool,
    is_wrong: bool,
}

#[derive(Clone)]
pub(super) struct ReadId {
    chat: ChatKey,
    place: usize,
}

struct Read {
    statement: Statement,
    /// It is `None` until the read has been made.
    rows: Option<Vec<Row>>,
}

impl Forecast {
    pub(super) fn compare(&mut self, id: ReadId, rows: Vec<Row>) {
        let Some(read) = self.reads.get_mut(&id.chat).and_then(|reads| reads.get_mut(id.place)) else {
            return;
        };
        if !self.is_rehearsal && read.rows.as_ref() != Some(&rows) {
            self.is_wrong = true;
        }
        read.rows = Some(rows);
    }

    pub(super) fn require_right(&self) -> Result<()> {
        ensure!(!self.is_wrong, WrongForecast);
        Ok(())
    }
}

impl Store {
    /// Whether round trips cost enough to be worth saving.
    pub(crate) fn is_remote(&self) -> bool {
        self.backend.is_shared()
    }

    /// Runs decisions whose writes are then undone. Returns `true` if they came to new reads, and only then
    /// takes a round trip.
    pub(crate) fn rehearse(&mut self, decisions: impl FnOnce(&mut Self)) -> Result<bool> {
        let players = self.open.players.clone();
        let erased = self.open.erased.len();
        let unsent = self.unsent();
        let round_trips = self.round_trips;
        self.open.forecast.is_rehearsal = true;
        self.write("SAVEPOINT rehearsal", values![]);
        decisions(self);
        let has_new_reads = std::mem::take(&mut self.open.forecast.has_new_reads);
        if has_new_reads || self.round_trips > round_trips {
            self.write("ROLLBACK TO rehearsal", values![]);
            self.write("RELEASE rehearsal", values![]);
            self.flush()?;
        } else {
            self.drop_unsent_after(unsent);
        }
        self.open.forecast.is_rehearsal = false;
        self.open.players = players;
        self.open.erased.truncate(erased);
        Ok(has_new_reads)
    }

    /// Runs a decision whose reads are answered from this chat's forecast, as far as that goes.
    pub(crate) fn following_forecast<T>(
        &mut self,
        chat: &ChatKey,
        decision: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.open.forecast.next = Some(ReadId { chat: chat.clone(), place: 0 });
        let decided = decision(self);
        self.open.forecast.next = None;
        decided
    }

    pub(crate) fn has_forecast_for(&self, chat: &ChatKey) -> bool {
        self.open.forecast.reads.contains_key(chat)
    }

    /// `None` means that the read has to be made now. In a rehearsal, a new read is noted and fails instead.
    pub(super) fn foreseen_rows(&mut self, statement: &Statement) -> Result<Option<Vec<Row>>> {
        let forecast = &mut self.open.forecast;
        let Some(id) = forecast.next.take() else { return Ok(None) };
        let reads = forecast.reads.entry(id.chat.clone()).or_default();
        let same_read = reads.get(id.place).filter(|read| read.statement == *statement);
        let rows = same_read.and_then(|read| read.rows.clone());
        if rows.is_none() {
            if !forecast.is_rehearsal {
                return Ok(None);
            }
            forecast.has_new_reads = true;
            reads.truncate(id.place);
            reads.push(Read { statement: statement.clone(), rows: None });
        }
        forecast.next = Some(ReadId { chat: id.chat.clone(), place: id.place + 1 });
        self.hold_read(statement.clone(), id);
        if rows.is_none() {
            bail!("the rehearsal does not know these rows yet");
        }
        Ok(rows)
    }
}
