//! Versions of the store. A released migration is never edited; a change of any stored JSON that old
//! releases could not read needs a new one too, even an empty one.

use anyhow::{Context, Result, ensure};

use super::statement::values;
use super::{Backend, Locks, Store};
use crate::play::ListId;
use crate::words::import::Item;

pub(super) type Migration = fn(&mut Store) -> Result<()>;

pub(super) const MIGRATIONS: &[Migration] = &[to_format_1, to_format_2, to_format_3];

/// Format 3 has one file for each part of the product.
const FORMAT_3: [&str; 6] = [
    include_str!("migrations/3/service.sql"),
    include_str!("migrations/3/upkeep.sql"),
    include_str!("migrations/3/lists.sql"),
    include_str!("migrations/3/classes.sql"),
    include_str!("migrations/3/learning.sql"),
    include_str!("migrations/3/groups.sql"),
];

fn to_format_1(store: &mut Store) -> Result<()> {
    store.script(include_str!("migrations/1.sql"))
}

fn to_format_2(store: &mut Store) -> Result<()> {
    store.script(include_str!("migrations/2.sql"))?;
    move_entries_into_rows(store)
}

fn to_format_3(store: &mut Store) -> Result<()> {
    for part in FORMAT_3 {
        store.script(part)?;
    }
    Ok(())
}

/// One list at a time, as all of them together may not fit in memory.
fn move_entries_into_rows(store: &mut Store) -> Result<()> {
    const UNREADABLE: &str = "INSERT INTO damaged (chat, at, state)
        SELECT CAST(person AS TEXT), (SELECT coalesce(max(at), 0) FROM retention_clock), items FROM lists WHERE id = $1";
    for mut row in store.rows("SELECT id FROM lists", values![])? {
        let id = ListId(row.text()?);
        let stored = store.row("SELECT items FROM lists WHERE id = $1", values![&id])?;
        let items: Vec<Item> = stored.and_then(|mut row| row.json().ok()).unwrap_or_default();
        if items.is_empty() {
            store.write(UNREADABLE, values![&id]);
        }
        store.add_entries(&id, &items);
        let bytes: usize = items.iter().map(Item::bytes).sum();
        store.write(
            "UPDATE lists SET size = $2, bytes = $3, items = '' WHERE id = $1",
            values![&id, items.len(), bytes],
        );
    }
    store.script("ALTER TABLE lists DROP COLUMN items")
}

pub(super) fn refuse_newer(name: &str, version: usize, latest: usize) -> Result<()> {
    ensure!(
        version <= latest,
        "{name} has a newer schema (version {version}) than this release knows ({latest}): upgrade, or restore a backup"
    );
    Ok(())
}

/// The commands beside the bot read only what every format has.
pub(super) fn require_usable(backend: &mut dyn Backend) -> Result<()> {
    let version = backend.version()?;
    refuse_newer(&backend.name(), version, MIGRATIONS.len())?;
    ensure!(version > 0, "{} is not set up: start `hangman bot` on it first", backend.name());
    Ok(())
}

pub(super) fn migrate(store: &mut Store, migrations: &[Migration]) -> Result<()> {
    let (found, name) = (store.backend.version()?, store.name());
    if found == migrations.len() {
        return Ok(());
    }
    if (1..migrations.len()).contains(&found) {
        store.backend.keep_a_copy(found)?;
    }
    store.transaction(Locks::WholeStore, |store| {
        store.read([])?;
        store.backend.allow_long_transaction()?;
        // Read again under the lock: another replica may have been quicker.
        let version = store.backend.version()?;
        refuse_newer(&name, version, migrations.len())?;
        for migration in &migrations[version..] {
            migration(store).with_context(|| format!("cannot set up {name}"))?;
        }
        store.backend.set_version(migrations.len())
    })
}
