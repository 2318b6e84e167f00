//! Transactions whose writes wait, to travel with the next read or with the commit.

use std::borrow::Cow;
use std::mem::take;

use anyhow::{Context, Result};

use super::Store;
use super::backend::Locks;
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
    unsent: Vec<Statement>,
    attempt: Option<Undo>,
    pub(super) players: KnownPlayers,
}

/// How to take back the running attempt.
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
        self.open = Transaction {
            is_open: true,
            has_whole_store,
            unsent: self.backend.begin(locks),
            ..Transaction::default()
        };
        let result = work(self).and_then(|done| self.commit_reading([]).map(|[]| done));
        self.open = Transaction::default();
        if result.is_err() {
            self.backend.roll_back();
        }
        result
    }

    /// Ends the transaction early, so that these last reads share the commit's round trip.
    pub(super) fn commit_reading<const N: usize>(&mut self, reads: [Statement; N]) -> Result<[Vec<Row>; N]> {
        let commit = take(&mut self.open.is_open).then(|| Statement::new("COMMIT", values![]));
        self.send(reads, commit)
    }

    /// Inside a transaction, undoes what `work` wrote if it returns an error.
    pub(crate) fn attempt<T, E>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        self.open.attempt = Some(Undo::Unsent(self.open.unsent.len()));
        let result = work(self);
        match (self.open.attempt.take(), &result) {
            (Some(Undo::Unsent(start)), Err(_)) if start < self.open.unsent.len() => {
                self.open.unsent.truncate(start);
                self.open.players.clear();
            }
            (Some(Undo::Savepoint), _) => {
                if result.is_err() {
                    self.open.players.clear();
                    self.write("ROLLBACK TO attempt", values![]);
                }
                self.write("RELEASE attempt", values![]);
            }
            _ => {}
        }
        result
    }

    pub(super) fn require_whole_store(&self) -> Result<()> {
        if self.open.has_whole_store { Ok(()) } else { Err(NeedsWholeStore.into()) }
    }

    pub(super) fn write(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) {
        self.open.unsent.push(Statement::new(sql, values));
    }

    /// Neighbouring writes of this kind are gathered by their SQL, so their order among each other must not matter.
    pub(super) fn write_rows(&mut self, sql: &'static str, rows: impl IntoIterator<Item = Vec<Value>>) {
        self.open.unsent.push(Statement::for_rows(sql, rows));
    }

    /// One round trip. The reads see every earlier write.
    pub(super) fn read<const N: usize>(&mut self, reads: [Statement; N]) -> Result<[Vec<Row>; N]> {
        if let Some(Undo::Unsent(start)) = self.open.attempt {
            let has_written = start < self.open.unsent.len();
            if has_written {
                self.open.unsent.insert(start, Statement::new("SAVEPOINT attempt", values![]));
            }
            self.open.attempt = Some(if has_written { Undo::Savepoint } else { Undo::Unsent(0) });
        }
        self.send(reads, None)
    }

    fn send<const N: usize>(
        &mut self,
        reads: [Statement; N],
        last: Option<Statement>,
    ) -> Result<[Vec<Row>; N]> {
        let mut statements = gathered(take(&mut self.open.unsent));
        let writes = statements.len();
        statements.extend(reads.into_iter().chain(last));
        let mut answers = self.backend.run(&statements)?.into_iter().skip(writes);
        Ok(std::array::from_fn(|_| answers.next().unwrap_or_default()))
    }

    pub(super) fn rows(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Result<Vec<Row>> {
        self.read([Statement::new(sql, values)]).map(|[rows]| rows)
    }

    pub(super) fn row(
        &mut self,
        sql: impl Into<Cow<'static, str>>,
        values: Vec<Value>,
    ) -> Result<Option<Row>> {
        Ok(self.rows(sql, values)?.pop())
    }

    /// For a query that always gives one.
    pub(super) fn only_row(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Result<Row> {
        self.row(sql, values)?.context("a query gave no row")
    }

    pub(super) fn count(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Result<i64> {
        self.row(sql, values)?.map_or(Ok(0), |mut row| row.int())
    }

    pub(super) fn script(&mut self, sql: &str) -> Result<()> {
        self.read([])?;
        self.backend.script(sql)
    }
}

fn gathered(writes: Vec<Statement>) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    for mut write in writes {
        let mut neighbours =
            statements.iter_mut().rev().take_while(|earlier| matches!(earlier.values, Values::Rows(_)));
        match (
            neighbours.find(|earlier| earlier.sql == write.sql).map(|earlier| &mut earlier.values),
            &mut write.values,
        ) {
            (Some(Values::Rows(earlier)), Values::Rows(rows)) => earlier.append(rows),
            _ => statements.push(write),
        }
    }
    statements
}
