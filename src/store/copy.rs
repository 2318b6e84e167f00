//! `hangman copy`: a whole SQLite store into an empty PostgreSQL one.

use anyhow::{Result, bail, ensure};

use super::statement::{Value, values};
use super::{Location, Locks, Store};

const ROWS_AT_ONCE: usize = 2_000;
const TABLES: &str =
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'lease'";

/// Returns the number of rows. The source is locked as a bot would lock it, so no move is made meanwhile.
pub(crate) fn copy(from: Location, to: Location) -> Result<u64> {
    let (Location::Sqlite(path), Location::Postgres(_)) = (from, to) else {
        bail!("copy takes an SQLite file first, then a postgres:// URL");
    };
    ensure!(path.is_file(), "there is no store at {}", path.display());
    let mut source = Store::open(from)?;
    let mut target = Store::open(to)?;
    let tables = names(&mut source, TABLES, values![])?;
    target.transaction(Locks::WholeStore, |target| {
        // A replica that was started on the target, and never spoken to, has written only the clock and the lease.
        target.script("DELETE FROM retention_clock")?;
        target.backend.allow_long_transaction()?;
        let mut copied = 0;
        for table in &tables {
            let is_empty = target.count(format!("SELECT count(*) FROM {table}"), values![])? == 0;
            ensure!(is_empty, "{} is not empty: nothing was copied", target.name());
            copied += copy_table(&mut source, target, table)? as u64;
        }
        for mut row in source.rows("SELECT name, seq FROM sqlite_sequence WHERE seq > 0", values![])? {
            let table = row.text()?;
            let last_id = row.int()?;
            target.rows("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", values![table, last_id])?;
        }
        Ok(copied)
    })
}

fn names(store: &mut Store, sql: &'static str, values: Vec<Value>) -> Result<Vec<String>> {
    store.rows(sql, values)?.into_iter().map(|mut row| row.text()).collect()
}

/// Nothing writes to the source, so its rows come in the same order for every page.
fn copy_table(source: &mut Store, target: &mut Store, table: &str) -> Result<usize> {
    let columns = names(source, "SELECT name FROM pragma_table_info($1)", values![table])?;
    let column_list = columns.join(", ");
    let mut copied = 0;
    loop {
        let select = format!("SELECT {column_list} FROM {table} LIMIT $1 OFFSET $2");
        let page = source.rows(select, values![ROWS_AT_ONCE, copied])?;
        if page.is_empty() {
            return Ok(copied);
        }
        copied += page.len();
        let insert =
            format!("INSERT INTO {table} ({column_list}) VALUES {}", placeholders(page.len(), columns.len()));
        let cells: Vec<Value> = page.into_iter().flat_map(|row| row.0).collect();
        target.rows(insert, cells)?;
    }
}

/// Two rows of two columns give `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let cells: Vec<String> = (1..=rows * columns).map(|place| format!("${place}")).collect();
    let tuples: Vec<String> = cells.chunks(columns).map(|row| format!("({})", row.join(", "))).collect();
    tuples.join(", ")
}
