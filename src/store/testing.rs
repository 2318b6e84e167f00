//! What other modules' tests need of a store: raw SQL, and commits that fail.

use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::backend::{Backend, Connector};
use super::statement::{Row, Statement, values};
use super::{Locks, Store, Unavailable};

#[path = "../../tests/support/postgres.rs"]
pub(crate) mod server;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outage {
    BeforeCommit,
    /// The commit goes through, and only its answer is lost.
    AfterCommit,
}

/// Strikes the next commit.
pub(crate) type NextOutage = Arc<Mutex<Option<Outage>>>;

impl Store {
    pub(crate) fn execute(&mut self, sql: &str) {
        self.script(sql).unwrap();
    }

    /// `rows` is a table, with any condition.
    pub(crate) fn size(&mut self, rows: &str) -> i64 {
        self.count(format!("SELECT count(*) FROM {rows}"), values![]).unwrap()
    }

    pub(crate) fn texts(&mut self, sql: &str) -> Vec<String> {
        self.rows(sql.to_owned(), values![]).unwrap().into_iter().map(|mut row| row.text().unwrap()).collect()
    }

    /// Every table's name, with all its cells as one text.
    pub(crate) fn dump(&mut self) -> Vec<(String, String)> {
        let tables = self.texts(match self.backend.is_shared() {
            true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            false => "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        });
        let cells = |table: String| {
            let rows = self.rows(format!("SELECT * FROM {table}"), values![]).unwrap();
            (table, format!("{:?}", rows.into_iter().flat_map(|row| row.0).collect::<Vec<_>>()))
        };
        tables.into_iter().map(cells).collect()
    }

    pub(crate) fn with_outages(self, next: NextOutage) -> Self {
        Self::new(Box::new(Flaky { inner: self.backend, next }))
    }
}

struct Flaky {
    inner: Box<dyn Backend>,
    next: NextOutage,
}

impl Backend for Flaky {
    fn run(&mut self, statements: &[Statement]) -> Result<Vec<Vec<Row>>> {
        let commits = statements.last().is_some_and(|last| last.sql == "COMMIT");
        let Some(outage) = self.next.lock().unwrap().take_if(|_| commits) else {
            return self.inner.run(statements);
        };
        self.inner.run(&statements[..statements.len() - usize::from(outage == Outage::BeforeCommit)])?;
        Err(Unavailable("an outage".to_owned()).into())
    }

    fn name(&self) -> String {
        self.inner.name()
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.inner.script(sql)
    }

    fn begin(&self, locks: Locks) -> Vec<Statement> {
        self.inner.begin(locks)
    }

    fn roll_back(&mut self) {
        self.inner.roll_back();
    }

    fn version(&mut self) -> Result<usize> {
        self.inner.version()
    }

    fn set_version(&mut self, version: usize) -> Result<()> {
        self.inner.set_version(version)
    }

    fn connector(&self) -> Connector {
        self.inner.connector()
    }
}
