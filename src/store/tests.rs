use std::fs;

use super::backend::values;
use super::*;
use crate::outbox::Envelope;
use crate::play::{ChatKey, DAY, Period, Person, Privacy, Rankings, Time};
use crate::simulator::perform;

#[path = "../../tests/support/postgres.rs"]
mod server;

/// When the fixture was written.
const THEN: Time = 1_798_209_824_000;

fn postgres(url: &str) -> Store {
    Store::open(Location::Postgres(url)).unwrap()
}

/// The first release's store, as a file.
fn format_1() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hangman.db");
    rusqlite::Connection::open(&path).unwrap().execute_batch(include_str!("fixtures/format-1.sql")).unwrap();
    (folder, path)
}

fn size(store: &mut Store, table: &str) -> i64 {
    store.count(&format!("SELECT count(*) FROM {table}"), &[]).unwrap()
}

/// Each runs on both databases. `open` gives an empty store; `filled`, one with the fixture's rows.
macro_rules! contract {
    ($($test:ident),* $(,)?) => {
        mod on_sqlite {
            use super::*;

            fn open(filled: bool) -> (Store, impl Sized) {
                let (folder, path) = format_1();
                let path = if filled { path } else { folder.path().join("empty.db") };
                (Store::open(Location::Sqlite(&path)).unwrap(), folder)
            }
            $(#[test] fn $test() { super::$test(open) })*
        }

        mod on_postgres {
            use super::*;

            fn open(filled: bool) -> (Store, impl Sized) {
                let ((folder, path), url) = (format_1(), server::database());
                if filled {
                    copy(Location::Sqlite(&path), Location::Postgres(&url)).unwrap();
                }
                (postgres(&url), folder)
            }
            $(#[test] #[ignore = "needs PostgreSQL"] fn $test() { super::$test(open) })*
        }
    };
}

contract!(
    every_chat_session_replays,
    a_store_of_the_first_release_plays_on,
    a_failed_transaction_or_attempt_leaves_nothing,
    a_stale_version_is_never_taken_for_the_stored_one,
    erasing_a_person_leaves_no_row_of_theirs,
    rows_expire_when_privacy_says,
    a_migration_keeps_the_data_and_a_newer_schema_is_refused,
);

fn every_chat_session_replays<G>(open: fn(bool) -> (Store, G)) {
    let paths = fs::read_dir("sessions").unwrap().map(|entry| entry.unwrap().path());
    let sessions: Vec<_> = paths.filter(|path| path.extension().is_some_and(|kind| kind == "chat")).collect();
    assert!(sessions.len() > 10);
    for path in sessions {
        let (session, (store, _files)) = (fs::read_to_string(&path).unwrap(), open(false));
        assert!(perform(&session, Path::new("sessions"), store) == session, "{path:?} differs");
    }
}

fn a_store_of_the_first_release_plays_on<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    assert_eq!(store.queued_after::<Envelope>(0).unwrap().len(), 4);
    assert_eq!(store.moves("9jzn3mr4hb00").unwrap().len(), 3);
    let script = "!clock 2026-12-25T15:00Z|!as Bob|/new|badger|/stop|/review|/stop|!open c-260thwxy29j0r2|?|!group|/guess umbrella|/top|!private|!as Ann|/settings|/daily|/new";
    let shown = perform(
        &script.split('|').map(|line| format!("> {line}\n")).collect::<String>(),
        Path::new(""),
        store,
    );
    let expected = [
        "Bob: 0/2 solved, 1 lost",
        "(file report.csv)",
        "You got it: badger, with 1 wrong guess.",
        "Word: _ _ o o _",
        "1 word is due",
        "Clue: a toy",
        "Bob: You got it: umbrella, with 1 wrong guess.",
        "2. Ann - 1",
        "Time zone: Europe/Madrid",
        "2026-12-25 ❌ 0/6",
        "Evil level",
    ];
    for text in expected {
        assert!(shown.contains(text), "{text:?} is not in {shown}");
    }
}

fn a_failed_transaction_or_attempt_leaves_nothing<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(false);
    let failed: Result<()> = store.transaction(|store| store.note_update(1, 0).and_then(|_| bail!("no")));
    assert!(failed.is_err());
    let work = |store: &mut Store| {
        assert!(store.note_update(1, 0)? && !store.note_update(1, 0)?);
        let twice = store.attempt(|store| {
            store.note_update(2, 0).and(store.execute("INSERT INTO updates VALUES (1, 0)", &[]))
        })?;
        assert!(!twice.unwrap_err().is::<Unavailable>());
        store.note_update(3, 0)
    };
    store.transaction(work).unwrap();
    assert_eq!(store.count("SELECT CAST(sum(id) AS BIGINT) FROM updates", &[]).unwrap(), 4);
}

fn a_stale_version_is_never_taken_for_the_stored_one<G>(open: fn(bool) -> (Store, G)) {
    let ((mut store, _files), chat) = (open(false), ChatKey::Inline("x'); --".to_owned()));
    let first = store.save_chat(&chat, &"one", 0).unwrap();
    assert!(matches!(store.load_chat::<String>(&chat, Some(first)).unwrap(), Loaded::Unchanged));
    store.delete_chat(&chat).unwrap();
    assert!(matches!(store.load_chat::<String>(&chat, Some(first)).unwrap(), Loaded::Missing));
    store.save_chat(&chat, &"two", 0).unwrap();
    assert!(
        matches!(store.load_chat::<String>(&chat, Some(first)).unwrap(), Loaded::Changed(_, state) if state == "two")
    );
}

fn erasing_a_person_leaves_no_row_of_theirs<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    store.erase(1).unwrap();
    for table in ["moves", "scores", "challenges", "lists", "reviews"] {
        assert_eq!(size(&mut store, &format!("{table} WHERE person = 1")), 0, "{table}");
    }
    let left = ["pupils", "results", "scores", "reviews"].map(|table| size(&mut store, table));
    assert_eq!(left, [0, 0, 2, 1], "her class goes; Bob's own points and review stay");
}

fn rows_expire_when_privacy_says<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    let last_days = [
        ("challenges WHERE id LIKE 'i%'", 1),
        ("updates", 2),
        ("moves", 14),
        ("challenges", 90),
        ("chats WHERE id LIKE 'i%'", 90),
        ("results", 365),
        ("pupils", 365),
    ];
    for day in [1, 2, 14, 90, 365] {
        for (now, has_passed) in [(THEN + day * DAY - 60_000, false), (THEN + day * DAY + 60_000, true)] {
            store.prune(now).unwrap();
            for (rows, _) in last_days.iter().filter(|(_, last)| *last == day) {
                assert_eq!(size(&mut store, rows) == 0, has_passed, "{rows}");
            }
        }
    }
    assert_eq!(["chats", "lists", "scores"].map(|table| size(&mut store, table)), [3, 1, 2]);
}

fn a_migration_keeps_the_data_and_a_newer_schema_is_refused<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    let broken = [schema::MIGRATIONS, &["DELETE FROM chats; NOT SQL"]].concat();
    assert!(schema::migrate(&mut store, &broken).is_err());
    schema::migrate(&mut store, &[schema::MIGRATIONS, &["CREATE TABLE later (id BIGINT)"]].concat()).unwrap();
    assert_eq!((size(&mut store, "chats"), size(&mut store, "later")), (4, 0));
    assert!(
        schema::migrate(&mut store, schema::MIGRATIONS).unwrap_err().to_string().contains("newer schema")
    );
}

#[test]
fn a_backup_is_made_before_a_migration() {
    let (_folder, path) = format_1();
    let mut store = Store::open(Location::Sqlite(&path)).unwrap();
    schema::migrate(&mut store, &[schema::MIGRATIONS, &["DELETE FROM chats"]].concat()).unwrap();
    let copy = path.with_added_extension(format!("v{}.bak", schema::MIGRATIONS.len()));
    assert_eq!(size(&mut Store::open(Location::Sqlite(&copy)).unwrap(), "chats"), 4);
}

#[test]
fn the_rankings_are_read_from_an_index_with_no_sorting() {
    let plan = Store::in_memory()
        .unwrap()
        .rows(&format!("EXPLAIN QUERY PLAN {}", games::TOP), values![1, 0, 10])
        .unwrap();
    let plan = format!("{:?}", plan.into_iter().flat_map(|row| row.0).collect::<Vec<_>>());
    assert!(plan.contains("scores_by_points") && !plan.contains("TEMP B-TREE"), "{plan}");
}

#[test]
fn a_scrub_leaves_no_trace_of_a_name_that_moved_between_pages() {
    let (folder, path) = format_1();
    let mut store = Store::open(Location::Sqlite(&path)).unwrap();
    let name = |id| if id % 10 == 0 { "Zyxwvut" } else { "Somebody" };
    let fill = |store: &mut Store| {
        (0..3000)
            .map(|n| n * 37 % 3001)
            .try_for_each(|id| store.add_points(-1, Period::AllTime, &Person::new(id, name(id)), id))
    };
    store.transaction(fill).unwrap();
    store
        .transaction(|store| (0..=300).try_for_each(|n| store.erase(n * 10)).and(store.note_erasure()))
        .unwrap();
    assert!(store.scrub().unwrap() && !store.scrub().unwrap());
    // Once more, when the replies that were waiting then have gone.
    store.execute("DELETE FROM outbox", &[]).unwrap();
    assert!(store.scrub().unwrap() && !store.scrub().unwrap());
    for file in fs::read_dir(folder.path()).unwrap() {
        assert!(!fs::read(file.unwrap().path()).unwrap().windows(7).any(|bytes| bytes == b"Zyxwvut"));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn copy_moves_every_row_and_only_into_an_empty_database() {
    let ((_folder, path), url) = (format_1(), server::database());
    let mut source = Store::open(Location::Sqlite(&path)).unwrap();
    source.transaction(|store| (0..4500).try_for_each(|id| store.note_update(id, id).map(drop))).unwrap();
    assert!(
        copy(Location::Sqlite(&path), Location::Postgres(&url)).unwrap_err().to_string().contains("in use")
    );
    drop(source);
    copy(Location::Sqlite(&path), Location::Postgres(&url)).unwrap();
    assert!(
        copy(Location::Sqlite(&path), Location::Postgres(&url))
            .unwrap_err()
            .to_string()
            .contains("not empty")
    );

    let (mut source, mut target) = (Store::open(Location::Sqlite(&path)).unwrap(), postgres(&url));
    for mut table in source
        .rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'sqlite_sequence'", &[])
        .unwrap()
    {
        let sql = format!("SELECT * FROM {}", table.text().unwrap());
        let all = |store: &mut Store| {
            store
                .rows(&sql, &[])
                .unwrap()
                .iter()
                .map(|row| format!("{:?}", row.0))
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(all(&mut source), all(&mut target), "{sql}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_replica_at_a_time_holds_the_lease() {
    let url = server::database();
    let (mut one, mut two) = (postgres(&url), postgres(&url));
    let leases =
        |one: &mut Store, two: &mut Store| [one, two].map(|store| store.transaction(Store::lease).unwrap());
    assert_eq!(leases(&mut one, &mut two), [Lease::Gained, Lease::Elsewhere]);
    assert_eq!(leases(&mut one, &mut two), [Lease::Kept, Lease::Elsewhere]);
    one.execute("UPDATE lease SET expires = expires - 10001", &[]).unwrap();
    assert_eq!(leases(&mut two, &mut one), [Lease::Gained, Lease::Elsewhere]);
    two.release_lease().unwrap();
    assert_eq!(leases(&mut one, &mut two), [Lease::Gained, Lease::Elsewhere]);

    // The holder dies, and only a process that has just started may cut its lease short.
    let kill = "SELECT count(pg_terminate_backend(pid, 9000)) FROM pg_stat_activity, lease WHERE application_name = 'hangman ' || holder";
    assert_eq!(two.count(kill, &[]).unwrap(), 1);
    assert_eq!(leases(&mut two, &mut postgres(&url)), [Lease::Elsewhere, Lease::Gained]);

    // A newer release has migrated the database under us.
    two.backend.set_version(schema::MIGRATIONS.len() + 1).unwrap();
    assert!(two.transaction(Store::lease).unwrap_err().is::<Unavailable>());
}
