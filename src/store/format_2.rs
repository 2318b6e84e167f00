//! The migration to format 2.

use anyhow::Result;

use super::Store;
use super::statement::{from_json, values};
use crate::words::import::Item;

pub(super) fn migrate(store: &mut Store) -> Result<()> {
    store.script(include_str!("migrations/2.sql"))?;
    // The lists are read one at a time, as all of them together may not fit in memory.
    for mut row in store.rows("SELECT id FROM lists", values![])? {
        move_entries_into_rows(store, &row.text()?)?;
    }
    store.script("ALTER TABLE lists DROP COLUMN items")
}

fn move_entries_into_rows(store: &mut Store, list: &str) -> Result<()> {
    const KEEP_ASIDE: &str = "INSERT INTO damaged (chat, at, state)
        SELECT CAST(person AS TEXT), (SELECT coalesce(max(at), 0) FROM retention_clock), items FROM lists WHERE id = $1";
    let stored = store.only_row("SELECT items FROM lists WHERE id = $1", values![list])?.text()?;
    let items: Vec<Item> = from_json(&stored).unwrap_or_default();
    if items.is_empty() {
        store.write(KEEP_ASIDE, values![list]);
    }
    for (place, item) in items.iter().enumerate() {
        let clue = item.clue.as_deref().unwrap_or_default();
        store.write_rows(
            "INSERT INTO entries (list, place, word, clue, forms) {rows}",
            [values![list, place, &item.word, clue, item.forms.join("\n")]],
        );
    }
    let bytes: usize = items.iter().map(Item::bytes).sum();
    store.write(
        "UPDATE lists SET size = $2, bytes = $3, items = '' WHERE id = $1",
        values![list, items.len(), bytes],
    );
    Ok(())
}
