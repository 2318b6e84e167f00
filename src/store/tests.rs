use std::fs;

use super::statement::values;
use super::testing::server;
use super::*;
use crate::outbox::Envelope;
use crate::play::records::{Logged, Privacy, Step};
use crate::play::{ChatKey, GameId, PersonId, Span, Time, UpdateId};
use crate::simulator::perform;

/// When the fixture was written.
const THEN: Time = Time(1_798_209_824_000);
const NO_CHATS: Locks = Locks::Chats(&[]);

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
                let (folder, path) = format_1();
                let url = server::database();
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
    daily_rows_expire_and_friendships_last,
    a_leap_of_the_clock_erases_nothing,
    one_persons_moves_are_bounded,
    a_migration_keeps_the_data_and_a_newer_schema_is_refused,
);

fn every_chat_session_replays<G>(open: fn(bool) -> (Store, G)) {
    let paths = fs::read_dir("sessions").unwrap().map(|entry| entry.unwrap().path());
    let sessions: Vec<_> = paths.filter(|path| path.extension().is_some_and(|kind| kind == "chat")).collect();
    assert!(sessions.len() > 10);
    for path in sessions {
        let session = fs::read_to_string(&path).unwrap();
        let (store, _files) = open(false);
        assert!(perform(&session, Path::new("sessions"), store) == session, "{path:?} differs");
    }
}

fn a_store_of_the_first_release_plays_on<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    let queued = store.texts("SELECT envelope FROM outbox");
    assert_eq!(queued.iter().filter(|json| serde_json::from_str::<Envelope>(json).is_ok()).count(), 4);
    assert_eq!(store.moves(&GameId("9jzn3mr4hb00".to_owned())).unwrap().len(), 3);
    let script = "!clock 2026-12-25T15:00Z|!as Bob|/new|badger|/stop|/review|/stop|!open c-260thwxy29j0r2|/clue|!group|/guess umbrella|/top|!private|!as Ann|/settings|!tap More|/report|/daily|/new";
    let shown = perform(
        &script.split('|').map(|line| format!("> {line}\n")).collect::<String>(),
        Path::new(""),
        store,
    );
    let expected = [
        "Bob: 0/2 solved, 1 lost",
        "Bob: 0/2 first time",
        "(file report.csv)",
        "You got it: badger, with 1 wrong guess.",
        "Word: _ _ o o _",
        "1 word is due",
        "Clue: a toy",
        "Bob: You got it: umbrella, with 1 wrong guess.",
        "2. Ann - 1",
        "Time zone: Europe/Madrid",
        "❌ Not solved",
        "Evil level",
    ];
    for text in expected {
        assert!(shown.contains(text), "{text:?} is not in {shown}");
    }
}

fn a_failed_transaction_or_attempt_leaves_nothing<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(false);
    let note = |store: &mut Store, id: i64| store.note_update(UpdateId(id), Time(0));
    let failed: Result<()> = store.transaction(NO_CHATS, |store| {
        note(store, 8);
        store.read([])?;
        bail!("no")
    });
    assert!(failed.is_err());
    let work = |store: &mut Store| {
        note(store, 1);
        for (id, reads) in [(16, false), (32, true)] {
            let refused = store.attempt(|store| {
                note(store, id);
                assert!(!reads || store.size("updates") == 2);
                Err::<(), _>("refused")
            });
            assert!(refused.is_err());
        }
        note(store, 2);
        Ok(())
    };
    store.transaction(NO_CHATS, work).unwrap();
    assert_eq!(store.count("SELECT CAST(sum(id) AS BIGINT) FROM updates", values![]).unwrap(), 3);
}

fn a_stale_version_is_never_taken_for_the_stored_one<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(false);
    let chat = ChatKey::Inline("x'); --".to_owned());
    let first = store.save_chat(&chat, &"one", Time(0)).unwrap();
    let wanted = Wanted { chats: [(chat.clone(), Some(first))].into(), ..Wanted::default() };
    let load = |store: &mut Store| store.snapshot::<String>(&wanted).unwrap().chats.remove(0).row;
    assert!(matches!(load(&mut store), ChatRow::Unchanged));
    store.delete_chat(&chat);
    assert!(matches!(load(&mut store), ChatRow::Missing));
    store.save_chat(&chat, &"two", Time(0)).unwrap();
    assert!(matches!(load(&mut store), ChatRow::Changed { state, .. } if state == "two"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn slow_work_shares_a_spare_connection_until_the_server_ends_it() {
    let mut store = postgres(&server::database());
    let connector = store.connector();
    let next_process =
        || connector.connect().unwrap().count("SELECT CAST(pg_backend_pid() AS BIGINT)", values![]).unwrap();
    let first = next_process();
    assert_eq!(next_process(), first);
    store.count(format!("SELECT count(pg_terminate_backend({first}, 10000))"), values![]).unwrap();
    assert_ne!(next_process(), first);
}

fn first_daily_word() -> String {
    let shown = perform("> /daily\n> /giveup\n", Path::new(""), Store::in_memory().unwrap());
    regex::Regex::new(r"the word was (\w+)").unwrap().captures(&shown).unwrap()[1].to_owned()
}

/// Zed, whose id is 777, does a bit of everything, and Ann takes part in it.
fn busy_life(then: &str) -> String {
    let others: String = (2..777).map(|number| format!("!as P{number}|")).collect();
    let otter = r#"{"word":"otter","alphabet":"latin","misses":6}"#;
    let daily_word = first_daily_word();
    let script = format!(
        "/daily|/giveup|/challenge okapi|{others}!as Zed|!open|/giveup|/challenge quokka|!as Ann|!open|quokka|/class 7B|!as Zed|!open|!tap Join\
        |!as Ann|/list Pets\\ncat - purrs|!tap Assign|!tap 7B|!tap Practice|!tap In a week|/classes|!tap 7B|!tap Co-teachers\
        |!as Zed|!open|!tap Join|/homework|!tap Pets|/giveup|/class Quokkas|!as Ann|!open|!tap Join\
        |!as Zed|/list Quokkas\\nquokka - a|!tap Assign|!tap Quokkas|!tap Practice|!tap Tomorrow|!as Ann|!tap Start|/giveup\
        |!as Zed|/lists|!tap Quokkas|!tap Assign|!tap Quokkas|!tap Test|!tap No deadline|!as Ann|!tap Start|quokka x\
        |!as Zed|/report|!tap Quokkas, Quokkas (Test)|!tap Check answers|!tap quokka x for quokka ×1\
        |!as Ann|/lists|!tap Pets|!tap Assign|!tap 7B|!tap Test|!tap No deadline|!as Zed|!tap Start|!as Ann\
        |/daily|!as Zed|!open|{daily_word}|!tap Compare with Ann|!as Ann|!tap Accept|!as Zed|!group|/daily|!tap Add my result|!deal {otter}|!tap E|/match turns|!tap Join|!tap Start|!inline numbat|!tap E|!inline|!tap E\
        |!private|/learn|!tap Deutsch|!tap A1|!tap I know it|/stop|/new|/list Long\\n{}|{then}",
        "quokka - a\\n".repeat(200)
    );
    script.split('|').map(|line| format!("> {line}\n")).collect()
}

/// It finds the tables by itself, so a new one fails it until `busy_life` fills it or it is named as impersonal.
fn erasing_a_person_leaves_no_row_of_theirs<G>(open: fn(bool) -> (Store, G)) {
    // `homework` and `erased_pupils` hold only ids of other rows. `damaged` and `outbox` have tests of their own.
    const IMPERSONAL: &str = "blocked daily_tallies daily_words damaged erased_pupils erasures flags homework kept_files lease outbox retention_clock schema_version spoken_texts untidy_lists updates";
    let trace = regex::Regex::new(r"(?i)[^-\w](777|zed)\b|quokka").unwrap();
    let store_after = |then: &str| {
        let (store, files) = open(false);
        let connector = store.connector();
        let shown = perform(&busy_life(then), Path::new(""), store);
        assert!(!shown.contains("(cannot"), "{shown}");
        (connector.connect().unwrap(), files)
    };
    let (mut before, _files) = store_after("/score");
    for (table, cells) in before.dump() {
        assert!(trace.is_match(&cells) || IMPERSONAL.split(' ').any(|known| known == table), "{table}");
    }
    let (mut after, _files) = store_after("/forget|!tap Delete");
    for (table, cells) in after.dump() {
        // Ann's own moves hold what she guessed.
        let cells = if table == "moves" { cells.replace("quokka", "") } else { cells };
        assert!(!trace.is_match(&cells), "{table}: {}", cells.replace(r#"\""#, ""));
    }
    assert_eq!([before.size("homework"), after.size("homework")], [6, 3], "Ann's homework stays");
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
        for (minute, has_passed) in [(-1, false), (1, true)] {
            store.sweep(THEN + Span::days(day) + Span::minutes(minute), &mut || Ok(())).unwrap();
            for (rows, _) in last_days.iter().filter(|(_, last)| *last == day) {
                assert_eq!(store.size(rows) == 0, has_passed, "{rows}");
            }
        }
    }
    assert_eq!(["chats", "lists", "scores"].map(|table| store.size(table)), [3, 1, 2]);
}

fn daily_rows_expire_and_friendships_last<G>(open: fn(bool) -> (Store, G)) {
    let (store, _files) = open(false);
    let connector = store.connector();
    let script = "!clock 2026-12-21T00:00Z|/daily|/giveup|!as Bob|!open|/giveup|!tap Compare with Ann|!as Ann|!tap Accept\
        |!as Cy|!open|/giveup|!tap Compare with Bob|!group|/daily|!tap Add my result";
    let session: String = script.split('|').map(|line| format!("> {line}\n")).collect();
    let shown = perform(&session, Path::new(""), store);
    assert!(!shown.contains("(cannot"), "{shown}");
    let mut store = connector.connect().unwrap();
    let monday = Time::from("2026-12-21T00:00Z".parse::<jiff::Timestamp>().unwrap());
    let mut rows_after = |days: i64| {
        store.sweep(monday + Span::days(days), &mut || Ok(())).unwrap();
        ["daily_results", "daily_tallies", "daily_tables", "consents", "sharers", "league_members"]
            .map(|table| store.size(table))
    };
    assert_eq!(rows_after(6), [3, 1, 1, 3, 3, 1]);
    assert_eq!(rows_after(8), [0, 0, 0, 2, 3, 1]);
    assert_eq!(rows_after(366), [0, 0, 0, 0, 0, 1]);
}

fn a_leap_of_the_clock_erases_nothing<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    let mut an_hour_later = |now: Span| {
        store
            .advance_retention_clock(THEN + now, Evidence { ran_for: Span::hours(1), vouched: None })
            .unwrap()
            - THEN
    };
    assert_eq!(an_hour_later(Span::hours(1)), Span::hours(1));
    assert_eq!(an_hour_later(Span::days(4_000)), Span::minutes(126));
    assert_eq!(an_hour_later(Span::hours(3)), Span::hours(3));
}

fn one_persons_moves_are_bounded<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(false);
    let game = GameId("g".to_owned());
    let hint = |person: i64| Logged { at: THEN, person: PersonId(person), tapped: false, step: Step::Hint };
    let fill = |store: &mut Store| (0..7_000).try_for_each(|n| store.log(&game, &hint(n.min(1))));
    store.transaction(NO_CHATS, fill).unwrap();
    let over = store.size("moves WHERE person = 1") - erasure::MOST_MOVES;
    assert!((0..erasure::TRIM_EVERY as i64).contains(&over), "{over}");
    assert_eq!(store.size("moves WHERE person = 0"), 1);
}

fn a_migration_keeps_the_data_and_a_newer_schema_is_refused<G>(open: fn(bool) -> (Store, G)) {
    let (mut store, _files) = open(true);
    assert!(migrate_further(&mut store, |store| store.script("DELETE FROM chats; NOT SQL")).is_err());
    migrate_further(&mut store, |store| store.script("CREATE TABLE later (id BIGINT)")).unwrap();
    assert_eq!((store.size("chats"), store.size("later")), (4, 0));
    assert!(
        schema::migrate(&mut store, schema::MIGRATIONS).unwrap_err().to_string().contains("newer schema")
    );
}

fn migrate_further(store: &mut Store, next: schema::Migration) -> Result<()> {
    schema::migrate(store, &[schema::MIGRATIONS, &[next]].concat())
}

#[test]
fn a_backup_is_made_before_a_migration() {
    let (_folder, path) = format_1();
    Store::open(Location::Sqlite(&path)).unwrap();
    let mut copy = Store::visit(Location::Sqlite(&path.with_added_extension("v1.bak"))).unwrap();
    assert_eq!((copy.backend.version().unwrap(), copy.size("chats")), (1, 4));
}

#[test]
fn the_rankings_are_read_from_an_index_with_no_sorting() {
    let plan = Store::in_memory()
        .unwrap()
        .rows(format!("EXPLAIN QUERY PLAN {}", groups::TOP), values![1i64, 0i64, 10i64])
        .unwrap();
    let plan = format!("{:?}", plan.into_iter().flat_map(|row| row.0).collect::<Vec<_>>());
    assert!(plan.contains("scores_by_points") && !plan.contains("TEMP B-TREE"), "{plan}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn copy_moves_every_row_and_only_into_an_empty_database() {
    let (_folder, path) = format_1();
    let url = server::database();
    let mut source = Store::open(Location::Sqlite(&path)).unwrap();
    for id in 0..4500 {
        source.note_update(UpdateId(id), Time(id));
    }
    source.read([]).unwrap();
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

    let mut source = Store::open(Location::Sqlite(&path)).unwrap();
    let mut target = postgres(&url);
    for mut table in source
        .rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'sqlite_sequence'", values![])
        .unwrap()
    {
        let sql = format!("SELECT * FROM {}", table.text().unwrap());
        let all = |store: &mut Store| {
            store
                .rows(sql.clone(), values![])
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
    let mut one = postgres(&url);
    let mut two = postgres(&url);
    let term = |store: &mut Store| store.lease().map(|lease| lease.term);
    assert_eq!([term(&mut one), term(&mut two)], [Some(1), None]);
    let (wake, woken) = std::sync::mpsc::channel();
    two.on_news(move || wake.send(()).unwrap_or_default());
    one.release_lease().unwrap();
    woken.recv().unwrap();
    assert_eq!([term(&mut two), term(&mut postgres(&url))], [Some(2), None]);

    // A newer release has migrated the database under us.
    two.backend.set_version(schema::MIGRATIONS.len() + 1).unwrap();
    assert!(two.snapshot::<String>(&Wanted::default()).is_err_and(|error| error.is::<Unavailable>()));
}
