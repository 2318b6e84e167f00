//! Files and summaries are not dropped: a passing fault is tried again, and a lasting one is told.

use super::rig::{Rig, TEACHER};
use super::*;
use crate::outbox::{Call, Failure};

fn with_a_list() -> Rig {
    let mut rig = Rig::new();
    rig.say(TEACHER, "/list Fruit\nplum - purple");
    rig.tap(TEACHER, &["Edit list"]);
    rig
}

fn fails_work(call: &Call, failure: Failure) -> Option<Failure> {
    if let Call::Work(_) = call { Some(failure) } else { None }
}

fn fails_files(call: &Call, failure: Failure) -> Option<Failure> {
    if let Call::Upload { .. } = call { Some(failure) } else { None }
}

#[test]
fn a_deadlines_summary_outlasts_a_store_that_is_busy() {
    let mut rig = Rig::new();
    rig.set_homework(&[2], "Practice");
    rig.fault = |call| fails_work(call, Failure::StoreUnavailable);
    rig.wait(Span::days(10));
    for _ in 0..10 {
        rig.wait(Span::seconds(20));
    }
    assert_eq!(rig.read(TEACHER), "");

    rig.fault = |_| None;
    rig.wait(Span::seconds(20));
    assert_eq!(rig.read(TEACHER).matches("Person2x").count(), 1);
}

#[test]
fn a_summary_that_fails_for_good_is_told() {
    let mut rig = Rig::new();
    rig.set_homework(&[2], "Practice");
    rig.fault = |call| fails_work(call, Failure::Refused);
    rig.wait(Span::days(10));
    assert!(rig.read(TEACHER).contains("could not send its summary"));
}

#[test]
fn a_file_that_telegram_refuses_is_told() {
    let mut rig = with_a_list();
    rig.fault = |call| fails_files(call, Failure::Refused);
    assert!(rig.tap(TEACHER, &["Export"]).contains("could not send the file"));
    assert_eq!(rig.service.store.size("outbox"), 0);
}

#[test]
fn files_wait_as_requests_and_equal_ones_merge() {
    let mut rig = with_a_list();
    rig.fault = |call| fails_files(call, Failure::Wait(Span::seconds(5)));
    rig.tap(TEACHER, &["Export"; 20]);
    let queued = rig.service.store.texts("SELECT envelope FROM outbox");
    assert!(queued.len() == 1 && !queued[0].contains("plum"), "{queued:?}");

    rig.fault = |_| None;
    rig.wait(Span::seconds(5));
    assert_eq!(rig.read(TEACHER).matches("plum,purple").count(), 1);
}
