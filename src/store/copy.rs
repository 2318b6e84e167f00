//! `hangman copy`: a whole SQLite store into an empty PostgreSQL one.

use anyhow::{Result, bail, ensure};

use super::statement::{Value, values};
use super::{Location, Locks, Store};

const ROWS_AT_ONCE: i64 = 2_000;
const TABLES: &str =
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'lease'";

/// Returns the number of rows. The source is locked as a bot would lock it, so no move is made meanwhile.
pub(crate) fn copy(from: Location, to: Location) -> Result<u64> {
    let (Location::Sqlite(path), Location::Postgres(_)) = (from, to) else {
        bail!("copy takes an SQLite file first, then a postgres:// URL");
    };
    ensure!(path.is_file(), "there is no store at {}", path.display());
    let (mut source, mut target) = (Store::open(from)?, Store::open(to)?);
    let tables = names(&mut source, TABLES, values![])?;
    target.transaction(Locks::WholeStore, |target| {
        // A replica that was started on the target, and never spoken to, has written only the clock and the lease.
        target.script("DELETE FROM retention_clock")?;
        target.backend.allow_long_transaction()?;
        let mut copied = 0;
        for table in &tables {
            let is_empty = target.count(format!("SELECT count(*) FROM {table}"), values![])? == 0;
            ensure!(is_empty, "{} is not empty: nothing was copied", target.name());
            copied += copy_table(&mut source, target, table)?;
        }
        for mut row in source.rows("SELECT name, seq FROM sqlite_sequence WHERE seq > 0", values![])? {
            target.rows(
                "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)",
                values![row.text()?, row.int()?],
            )?;
        }
        Ok(copied)
    })
}

fn names(store: &mut Store, sql: &'static str, values: Vec<Value>) -> Result<Vec<String>> {
    store.rows(sql, values)?.into_iter().map(|mut row| row.text()).collect()
}

/// Nothing writes to the source, so its rows come in the same order for every page.
fn copy_table(source: &mut Store, target: &mut Store, table: &str) -> Result<u64> {
    let width = names(source, "SELECT name FROM pragma_table_info($1)", values![table])?.len();
    let mut copied = 0;
    loop {
        let page = source.rows(
            format!("SELECT * FROM {table} LIMIT $1 OFFSET $2"),
            values![ROWS_AT_ONCE, copied as i64],
        )?;
        if page.is_empty() {
            return Ok(copied);
        }
        let tuple = |row: usize| {
            (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ")
        };
        let tuples: Vec<String> = (0..page.len()).map(tuple).collect();
        let cells: Vec<Value> = page.into_iter().flat_map(|row| row.0).collect();
        target.rows(format!("INSERT INTO {table} VALUES ({})", tuples.join("), (")), cells)?;
        copied += tuples.len() as u64;
    }
}
