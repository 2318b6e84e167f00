//! Versions of the store. A released migration is never edited; a change of any stored JSON that old
//! releases could not read needs a new one too, even an empty one.

use anyhow::{Context, Result, ensure};

use super::{Backend, Store};

pub(super) const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

pub(super) fn refuse_newer(name: &str, version: usize, latest: usize) -> Result<()> {
    ensure!(
        version <= latest,
        "{name} has a newer schema (version {version}) than this release knows ({latest}): upgrade, or restore a backup"
    );
    Ok(())
}

pub(super) fn require_current(backend: &mut dyn Backend) -> Result<()> {
    let version = backend.version()?;
    refuse_newer(&backend.name(), version, MIGRATIONS.len())?;
    ensure!(
        version == MIGRATIONS.len(),
        "{} is not set up for this release: start `hangman bot` on it first",
        backend.name()
    );
    Ok(())
}

pub(super) fn migrate(store: &mut Store, migrations: &[&str]) -> Result<()> {
    let (found, name) = (store.backend.version()?, store.name());
    if found == migrations.len() {
        return Ok(());
    }
    if (1..migrations.len()).contains(&found) {
        store.backend.keep_a_copy(found)?;
    }
    store.transaction(|store| {
        // Read again under the lock: another replica may have been quicker.
        let version = store.backend.version()?;
        refuse_newer(&name, version, migrations.len())?;
        for migration in &migrations[version..] {
            store.backend.script(migration).with_context(|| format!("cannot set up {name}"))?;
        }
        store.backend.set_version(migrations.len())
    })
}
