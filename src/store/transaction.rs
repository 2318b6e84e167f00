//! Transactions whose writes wait, to travel with the next read or with the commit.

use std::borrow::Cow;
use std::mem::take;

use anyhow::{Context, Result, ensure};

use super::Store;
use super::backend::Locks;
use super::erasure::Traces;
use super::forecast::{Forecast, ReadId};
use super::groups::KnownPlayers;
use super::statement::{Row, Statement, Value, Values, values};

/// The work changes what other chats read, and is to be done again with [`Locks::WholeStore`].
#[derive(Debug, thiserror::Error)]
#[error("the whole store has to be locked")]
pub(crate) struct NeedsWholeStore;

#[derive(Default)]
pub(super) struct Transaction {
    is_open: bool,
    has_whole_store: bool,
    /// A write has asked for the whole store without having it, so the transaction can go no further.
    lacks_whole_store: bool,
    unsent: Vec<Unsent>,
    attempt: Option<Undo>,
    pub(super) players: KnownPlayers,
    pub(super) forecast: Forecast,
    /// The people whom it has erased, until the service takes them.
    pub(super) erased: Vec<Traces>,
}

struct Unsent {
    statement: Statement,
    /// It is set for a read whose rows are to be compared with the forecast.
    foreseen: Option<ReadId>,
}

/// How to take back the running attempt.
#[derive(Clone, Copy)]
enum Undo {
    /// Its writes are all unsent, from this place on.
    Unsent(usize),
    Savepoint,
}

impl Store {
    /// All of `work` is stored or none of it. A write's error may surface at any later point.
    pub(crate) fn transaction<T>(
        &mut self,
        locks: Locks,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let has_whole_store = matches!(locks, Locks::WholeStore) || !self.backend.is_shared();
        self.open = Transaction { is_open: true, has_whole_store, ..Transaction::default() };
        for statement in self.backend.begin(locks) {
            self.hold(statement);
        }
        let result = work(self).and_then(|done| {
            self.commit_reading([])?;
            Ok(done)
        });
        self.open = Transaction::default();
        if result.is_err() {
            self.backend.roll_back();
        }
        result
    }

    /// Ends the transaction early, so that these last reads share the commit's round trip.
    pub(super) fn commit_reading<const N: usize>(&mut self, reads: [Statement; N]) -> Result<[Vec<Row>; N]> {
        // What was decided on a forecast is committed only once the forecast has proved right.
        if self.open.unsent.iter().any(|unsent| unsent.foreseen.is_some()) {
            self.flush()?;
        }
        let commit = if self.open.is_open { Some(Statement::new("COMMIT", values![])) } else { None };
        self.open.is_open = false;
        self.send(reads, commit)
    }

    /// Inside a transaction, undoes what `work` wrote if it returns an error.
    pub(crate) fn attempt<T, E>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        self.open.attempt = Some(Undo::Unsent(self.open.unsent.len()));
        let erased_before = self.open.erased.len();
        let result = work(self);
        if result.is_err() {
            self.open.erased.truncate(erased_before);
            self.undo_attempt();
        }
        if let Some(Undo::Savepoint) = self.open.attempt.take() {
            self.write("RELEASE attempt", values![]);
        }
        result
    }

    fn undo_attempt(&mut self) {
        match self.open.attempt {
            Some(Undo::Unsent(start)) if start < self.open.unsent.len() => self.open.unsent.truncate(start),
            Some(Undo::Savepoint) => self.write("ROLLBACK TO attempt", values![]),
            Some(Undo::Unsent(_)) | None => return,
        }
        self.open.players.clear();
    }

    /// It comes before a write to rows that more than one chat can change, or that count towards a shared limit.
    /// Without the lock, the transaction ends in [`NeedsWholeStore`] at its next round trip.
    pub(crate) fn need_whole_store(&mut self) {
        self.open.lacks_whole_store |= self.open.is_open && !self.open.has_whole_store;
    }

    /// The same, and it fails at once.
    pub(super) fn require_whole_store(&self) -> Result<()> {
        ensure!(self.open.has_whole_store, NeedsWholeStore);
        Ok(())
    }

    pub(super) fn write(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) {
        self.hold(Statement::new(sql, values));
    }

    /// Neighbouring writes of this kind are gathered by their SQL, so their order among each other must not matter.
    pub(super) fn write_rows(&mut self, sql: &'static str, rows: impl IntoIterator<Item = Vec<Value>>) {
        self.hold(Statement::for_rows(sql, rows));
    }

    fn hold(&mut self, statement: Statement) {
        self.open.unsent.push(Unsent { statement, foreseen: None });
    }

    /// Lets a read travel with the next round trip, in its place among the writes.
    pub(super) fn hold_read(&mut self, statement: Statement, id: ReadId) {
        self.prepare_attempt_for_a_read(self.open.unsent.len() + 1);
        self.open.unsent.push(Unsent { statement, foreseen: Some(id) });
    }

    /// This takes one round trip. The reads see every earlier write.
    pub(super) fn read<const N: usize>(&mut self, reads: [Statement; N]) -> Result<[Vec<Row>; N]> {
        self.prepare_attempt_for_a_read(0);
        self.send(reads, None)
    }

    /// How many statements wait for the next round trip.
    pub(super) fn unsent(&self) -> usize {
        self.open.unsent.len()
    }

    pub(super) fn drop_unsent_after(&mut self, kept: usize) {
        self.open.unsent.truncate(kept);
    }

    /// Sends the writes that wait.
    pub(super) fn flush(&mut self) -> Result<()> {
        self.read([])?;
        Ok(())
    }

    /// Writes that a read has seen can no longer be just dropped, so they get a savepoint.
    /// `unsent_after` is how many statements will be unsent after the read, if the attempt has written nothing.
    fn prepare_attempt_for_a_read(&mut self, unsent_after: usize) {
        let Some(Undo::Unsent(start)) = self.open.attempt else { return };
        if start < self.open.unsent.len() {
            let statement = Statement::new("SAVEPOINT attempt", values![]);
            self.open.unsent.insert(start, Unsent { statement, foreseen: None });
            self.open.attempt = Some(Undo::Savepoint);
        } else {
            self.open.attempt = Some(Undo::Unsent(unsent_after));
        }
    }

    fn send<const N: usize>(
        &mut self,
        reads: [Statement; N],
        last: Option<Statement>,
    ) -> Result<[Vec<Row>; N]> {
        ensure!(!self.open.lacks_whole_store, NeedsWholeStore);
        let mut statements = Vec::new();
        let mut foreseen = Vec::new();
        for unsent in gathered(take(&mut self.open.unsent)) {
            statements.push(unsent.statement);
            foreseen.push(unsent.foreseen);
        }
        statements.extend(reads);
        if let Some(last) = last {
            statements.push(last);
        }
        self.open.forecast.require_right()?;
        self.round_trips += 1;
        let mut answers = self.backend.run(&statements)?.into_iter();
        for id in foreseen {
            let rows = answers.next().unwrap_or_default();
            if let Some(id) = id {
                self.open.forecast.compare(id, rows);
            }
        }
        self.open.forecast.require_right()?;
        Ok(std::array::from_fn(|_| answers.next().unwrap_or_default()))
    }

    pub(super) fn rows(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Result<Vec<Row>> {
        let read = Statement::new(sql, values);
        if let Some(rows) = self.foreseen_rows(&read)? {
            return Ok(rows);
        }
        let [rows] = self.read([read])?;
        Ok(rows)
    }

    pub(super) fn row(
        &mut self,
        sql: impl Into<Cow<'static, str>>,
        values: Vec<Value>,
    ) -> Result<Option<Row>> {
        Ok(self.rows(sql, values)?.pop())
    }

    /// It is for a query that always gives one.
    pub(super) fn only_row(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Result<Row> {
        self.row(sql, values)?.context("a query gave no row")
    }

    pub(super) fn count(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Result<i64> {
        match self.row(sql, values)? {
            Some(mut row) => row.int(),
            None => Ok(0),
        }
    }

    pub(super) fn script(&mut self, sql: &str) -> Result<()> {
        self.flush()?;
        self.backend.script(sql)
    }

    /// Ends a query for rows to delete, so that it passes over those which another connection holds.
    pub(super) fn unless_locked(&self) -> &'static str {
        if self.backend.is_shared() { "FOR UPDATE SKIP LOCKED" } else { "" }
    }
}

/// Makes one statement of neighbouring writes for many rows that have the same SQL.
fn gathered(unsent: Vec<Unsent>) -> Vec<Unsent> {
    let mut gathered: Vec<Unsent> = Vec::new();
    for mut next in unsent {
        if let Values::Rows(rows) = &mut next.statement.values
            && let Some(earlier) = neighbouring_rows(&mut gathered, &next.statement.sql)
        {
            earlier.append(rows);
        } else {
            gathered.push(next);
        }
    }
    gathered
}

fn neighbouring_rows<'a>(gathered: &'a mut [Unsent], sql: &str) -> Option<&'a mut Vec<Vec<Value>>> {
    for earlier in gathered.iter_mut().rev() {
        let Values::Rows(rows) = &mut earlier.statement.values else { return None };
        if earlier.statement.sql == sql {
            return Some(rows);
        }
    }
    None
}
