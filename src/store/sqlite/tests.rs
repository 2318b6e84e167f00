//! What is in a store's files: after a scrub, and after an upgrade that was stopped.

use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::Span;
use crate::store::{Location, Store};

const ERASED: &str = "Zyxwvut";
const TABLES: &str = "CREATE TABLE keyed (id BIGINT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE indexed_rows (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
    CREATE INDEX by_name ON indexed_rows (name)";

/// Rows of every size come and go at random keys, so that pages split, merge and overflow.
fn churn(connection: &Connection, rng: &mut ChaCha12Rng, names: &[&str]) {
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    for table in ["keyed", "indexed_rows"] {
        for _ in 0..20 {
            let repeats = if rng.random_ratio(1, 40) { 900 } else { rng.random_range(1..30) };
            let name = names[rng.random_range(0..names.len())].repeat(repeats);
            let sql = format!("REPLACE INTO {table} (id, name) VALUES (?1, ?2)");
            connection.execute(&sql, (rng.random_range(0..5_000), name)).unwrap();
        }
        connection
            .execute(&format!("DELETE FROM {table} WHERE id = ?1"), [rng.random_range(0..5_000)])
            .unwrap();
    }
    connection.execute_batch("COMMIT").unwrap();
}

fn copies_in(folder: &Path) -> usize {
    let files = fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    files.map(|bytes| String::from_utf8_lossy(&bytes).matches(ERASED).count()).sum()
}

/// SQLite 3.40 would fail this: it left copies of moved rows in the unused space of pages.
#[test]
fn a_scrub_beside_a_busy_writer_leaves_no_copy_of_rows_that_moved_between_pages() {
    for seed in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let mut store = Sqlite::own(&folder.path().join("hangman.db")).unwrap();
        let writer = connect(&store.path, wait_for_lock::<VISITORS_WAIT_MS>).unwrap();
        writer.execute_batch("PRAGMA synchronous = OFF").unwrap();
        writer.execute_batch(TABLES).unwrap();
        for _ in 0..150 {
            churn(&writer, &mut rng, &[ERASED, "Somebody", "Someone else", "Another", "Anybody"]);
        }
        for table in ["keyed", "indexed_rows"] {
            writer.execute(&format!("DELETE FROM {table} WHERE name LIKE '{ERASED}%'"), []).unwrap();
        }
        assert!(copies_in(folder.path()) > 0);

        let is_scrubbed = &AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while !is_scrubbed.load(Ordering::Relaxed) {
                    churn(&writer, &mut rng, &["Somebody"]);
                    std::thread::sleep(Duration::from_micros(200));
                }
            });
            let scrubbed = (0..10).any(|_| store.scrub().is_ok());
            is_scrubbed.store(true, Ordering::Relaxed);
            assert!(scrubbed);
        });
        assert_eq!(copies_in(folder.path()), 0);
    }
}

#[test]
fn a_scrub_stays_due_until_it_is_done_and_again_when_the_waiting_replies_have_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(Location::Sqlite(&folder.path().join("hangman.db"))).unwrap();
    store.execute("INSERT INTO outbox (chat, envelope) VALUES ('1', '')");
    store.note_erasure();
    for _ in 0..2 {
        assert!(store.is_scrub_due().unwrap());
        store.scrub(&mut || Ok(())).unwrap();
        assert!(!store.is_scrub_due().unwrap());
        store.execute("DELETE FROM outbox");
    }
    assert_eq!(store.size("erasures"), 0);
}

#[test]
fn the_drafts_of_a_stopped_upgrade_go_at_the_next_start_and_other_programs_files_stay() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |name: &str| folder.path().join(name);
    Store::open(Location::Sqlite(&inside("hangman.db"))).unwrap();
    for name in ["hangman.db.v1.bak.unfinished", ".tmpWhole1", "backup.db"] {
        fs::copy(inside("hangman.db"), inside(name)).unwrap();
    }
    for name in [".tmpCutOff", ".tmpCutOff-journal", ".tmpTheirs"] {
        fs::write(inside(name), [0; 8192]).unwrap();
    }
    Store::open(Location::Sqlite(&inside("hangman.db"))).unwrap();
    let mut left: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    left.retain(|name| name != "hangman.db-wal" && name != "hangman.db-shm");
    left.sort();
    assert_eq!(left, [".tmpTheirs", "backup.db", "hangman.db", "hangman.db.lock"]);
}

#[test]
fn the_copy_before_a_migration_expires_by_the_time_that_retention_goes_by() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Sqlite::own(&folder.path().join("hangman.db")).unwrap();
    store.keep_a_copy(1).unwrap();
    let copy = folder.path().join("hangman.db.v1.bak");
    let now = Time::from(Timestamp::now());
    store.drop_old_copies(now + Span::days(13));
    assert!(copy.exists());
    store.drop_old_copies(now + Span::days(15));
    assert!(!copy.exists());
}
