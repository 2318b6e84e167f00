//! Versions of the store. A released migration is never edited; a change of any stored JSON that old
//! releases could not read needs a new one too, even an empty one.

use anyhow::{Context, Result, ensure};

use super::{Backend, Locks, Store, format_2, format_3};

pub(super) type Migration = fn(&mut Store) -> Result<()>;

pub(super) const MIGRATIONS: &[Migration] = &[create_format_1, format_2::migrate, format_3::migrate];

fn create_format_1(store: &mut Store) -> Result<()> {
    store.script(include_str!("migrations/1.sql"))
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
    let found = store.backend.version()?;
    let name = store.name();
    if found == migrations.len() {
        return Ok(());
    }
    if (1..migrations.len()).contains(&found) {
        store.backend.keep_a_copy(found)?;
    }
    store.transaction(Locks::WholeStore, |store| {
        store.flush()?;
        store.backend.allow_long_transaction()?;
        // The version is read again under the lock: another replica may have been quicker.
        let version = store.backend.version()?;
        refuse_newer(&name, version, migrations.len())?;
        for migration in &migrations[version..] {
            migration(store).with_context(|| format!("cannot set up {name}"))?;
        }
        store.backend.set_version(migrations.len())
    })
}
