//! A store that the second release left in the middle of a test, a race and an upload plays on.

use super::rig::{Rig, TEACHER};
use super::*;
use crate::play::MessageId;
use crate::store::testing::server;
use crate::store::{self, Location};

/// When the fixture was written.
const THEN: Time = Time(1_798_805_059_867);
const FINISHED: i64 = 2;
const HALFWAY: i64 = 3;
const SOLO: i64 = 4;
const UNANSWERED: i64 = 5;
const UPLOADER: i64 = 6;
const RACER: i64 = 7;
const GROUP: i64 = -1001;

/// `more` is SQL for format 2, which runs before the store is opened.
fn with_the_fixture(more: &str, test: impl FnOnce(Location)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hangman.db");
    let dump = include_str!("../../store/fixtures/format-2.sql");
    rusqlite::Connection::open(&path).unwrap().execute_batch(&format!("{dump}{more}")).unwrap();
    test(Location::Sqlite(&path));
}

#[test]
fn it_plays_on_in_sqlite() {
    with_the_fixture("", |file| plays_on(Store::open(file).unwrap()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn it_plays_on_in_postgres() {
    let url = server::database();
    with_the_fixture("", |file| {
        store::copy(file, Location::Postgres(&url)).unwrap();
    });
    plays_on(Store::open(Location::Postgres(&url)).unwrap());
}

#[test]
fn a_summary_that_was_yet_to_be_written_is_sent() {
    const QUEUED: &str = r#"DELETE FROM outbox; INSERT INTO outbox (chat, envelope) VALUES ('1', '{"chat":{"Chat":1},
        "topic":null,"parcel":{"LookUp":{"Report":{"owner":1,"list":"Fruit","lang":"en","zone":"UTC","is_summary":true}}}}')"#;
    with_the_fixture(QUEUED, |file| {
        let mut rig = Rig::on(Store::open(file).unwrap());
        rig.now = THEN;
        rig.run(Vec::new());
        assert_holds(&rig.read(TEACHER), &["Pia: 1/2"]);
    });
}

fn plays_on(store: Store) {
    let mut rig = Rig::on(store);
    rig.now = THEN;
    rig.upload = b"red - blood\n".into();
    rig.run(Vec::new());
    what_was_queued_is_sent(&mut rig);
    old_keys_go_on_with_their_games(&mut rig);
    the_test_goes_on_to_its_deadline(&mut rig);
}

fn assert_holds(shown: &str, texts: &[&str]) {
    for text in texts {
        assert!(shown.contains(text), "{text:?} is not in {shown}");
    }
}

fn what_was_queued_is_sent(rig: &mut Rig) {
    assert_eq!(rig.read(UNANSWERED), "Won 0, lost 0.\n");
    assert_holds(&rig.read(UPLOADER), &["Colours: 1 word"]);
    let files =
        ["(file Fruit.csv)", "banana,yellow", "(file report.csv)", "\"Pia\"", "(file gradebook.xlsx)"];
    assert_holds(&rig.read(TEACHER), &files);
}

fn tap_old_key(rig: &mut Rig, person: i64, chat: i64, data: &str) {
    let tap = Input::Tap { query: String::new(), data: data.to_owned(), message: Some(MessageId(106)) };
    let job = rig.job(person, key(chat), tap);
    rig.run(vec![job]);
}

fn old_keys_go_on_with_their_games(rig: &mut Rig) {
    tap_old_key(rig, SOLO, SOLO, "g zbymfdqnw36p o");
    assert_holds(&rig.read(SOLO), &["_ _ o o _", "missed: z"]);
    tap_old_key(rig, RACER, GROUP, "g 702mv2xs8b9d s");
    assert_holds(&rig.toast, &["s _ o o _"]);
    tap_old_key(rig, TEACHER, TEACHER, "list qezwcjkhah5ske open");
    assert_holds(&rig.tap(TEACHER, &["Export"]), &["Pets: 2 words", "purrs,cat"]);
    rig.say(UNANSWERED, "/start c-tj72ce360kam2y");
    assert_holds(&rig.say(UNANSWERED, "otter"), &["You got it"]);
}

fn the_test_goes_on_to_its_deadline(rig: &mut Rig) {
    // The store also held the timers of homework that had been deleted.
    let timers = rig.service.store.texts("SELECT DISTINCT work FROM timers WHERE work <> ''");
    assert_eq!(timers, rig.service.store.texts("SELECT id FROM homework WHERE kind = 'test'"));

    assert_holds(&rig.say(HALFWAY, "banana"), &["2 of 2"]);
    assert_holds(&rig.say(FINISHED, "/review"), &["1 word is due"]);
    rig.wait(Span::days(9));
    assert_holds(&rig.read(TEACHER), &["Pia: 1/2", "Sam: 2/2"]);
}
