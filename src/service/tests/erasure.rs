//! After `/forget`, nothing that is queued or kept aside names the person.

use super::rig::{Rig, TEACHER, name_of};
use super::*;
use crate::outbox::{Call, Failure};

const GONE: i64 = 2;
const OTHER: i64 = 3;

fn holds_the_teachers_chat(call: &Call) -> Option<Failure> {
    match call {
        Call::Send { chat: ChatId(TEACHER), .. } => Some(Failure::Wait(Span::seconds(5))),
        _ => None,
    }
}

fn forget(rig: &mut Rig, person: i64) {
    rig.say(person, "/forget");
    assert!(rig.tap(person, &["Delete"]).contains("erased"));
}

#[test]
fn a_report_that_waits_loses_the_pupil_and_keeps_the_others() {
    for restarts in [false, true] {
        let mut rig = Rig::new();
        rig.set_homework(&[GONE, OTHER], "Practice");
        rig.fault = holds_the_teachers_chat;
        rig.say(TEACHER, "/report");
        let naming = format!("outbox WHERE envelope LIKE '%{}%'", name_of(GONE));
        assert_eq!(rig.service.store.size(&naming), 1);
        forget(&mut rig, GONE);
        assert_eq!(rig.service.store.size(&naming), 0);

        if restarts {
            rig = Rig::on(rig.service.close());
        }
        rig.fault = |_| None;
        rig.wait(Span::seconds(5));
        let shown = rig.read(TEACHER);
        assert!(shown.contains("(file ") && shown.matches(&name_of(OTHER)).count() >= 2, "{shown}");
        assert!(!shown.contains(&name_of(GONE)), "{shown}");
    }
}

#[test]
fn replies_that_wait_for_the_person_are_withdrawn() {
    let mut rig = Rig::new();
    rig.say(TEACHER, "/forget");
    rig.fault = holds_the_teachers_chat;
    rig.say(TEACHER, "/list Secret\nquokka - smiles");
    rig.tap(TEACHER, &["Delete"]);
    assert_eq!(rig.service.store.size("outbox WHERE envelope LIKE '%quokka%'"), 0);

    rig.fault = |_| None;
    rig.wait(Span::seconds(5));
    assert_eq!(rig.read(TEACHER), "Done. All your data is erased.\n");
}

#[test]
fn nobody_elses_damaged_record_is_deleted() {
    let mut rig = Rig::new();
    rig.service.store.execute(
        r#"INSERT INTO damaged (chat, at, state) VALUES ('2', 0, '{"own'), ('123', 0, '{"won":2,"seed":828'),
            ('-5', 0, '{"by":{"id":2,"name":"Person2x"},"next":{"id":22,"name":"Pia"')"#,
    );
    forget(&mut rig, GONE);
    assert_eq!(
        rig.service.store.texts("SELECT state FROM damaged ORDER BY id"),
        [r#"{"won":2,"seed":828"#, r#"{"by":{"id":0,"name":""},"next":{"id":22,"name":"Pia""#]
    );
}

#[test]
fn nothing_of_a_learners_lessons_is_left() {
    let learner = 987_654_321;
    let mut rig = Rig::new();
    rig.say(learner, "/learn");
    rig.tap(learner, &["Deutsch", "A1", "I know it", "Flag", "Next", "Next", "Next", "Next", "Next"]);
    rig.say(learner, "/giveup");
    let tables_with_them = |rig: &mut Rig| -> Vec<String> {
        let tables = rig.service.store.dump().into_iter();
        tables.filter(|(_, cells)| cells.contains(&learner.to_string())).map(|(table, _)| table).collect()
    };
    let before = tables_with_them(&mut rig);
    for table in ["covered_words", "reviews"] {
        assert!(before.iter().any(|name| name == table), "{before:?}");
    }

    forget(&mut rig, learner);
    assert_eq!(tables_with_them(&mut rig), Vec::<String>::new());
    assert_eq!(rig.service.store.size("flags"), 1);
    assert!(rig.say(learner, "/learn").contains("Which language"));
    assert!(rig.tap(learner, &["Deutsch", "A1"]).contains("das Wasser"));
}
