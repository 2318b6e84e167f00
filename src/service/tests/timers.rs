//! A timer is stored with its event and fires once.

use super::*;
use crate::play::MessageId;

const MINUTE: Span = Span::minutes(1);

/// A group whose old board is to go a minute from now.
fn with_a_timer() -> Service {
    let mut service = fresh();
    replies(&mut service, &[said(1, -1, "/new"), update(2, -1, Input::BoardReplaced(MessageId(7)))]);
    service.store.execute("DELETE FROM outbox");
    service
}

fn removals(service: &mut Service, now: Time) -> Vec<Parcel> {
    let queued = commit_all(service, &[Job::Wake(key(-1)), Job::Wake(key(-1))], now);
    queued.into_iter().map(|envelope| envelope.parcel).collect()
}

#[test]
fn a_timer_fires_once_and_not_early_even_if_it_fell_due_while_the_bot_was_down() {
    let mut before = with_a_timer();
    assert_eq!(removals(&mut before, NOW + MINUTE - Span(1)), []);
    let (mut after, later) = (service(before.close()), NOW + Span::days(3));
    assert_eq!(after.commit(&[], later).unwrap().alarms, [Alarm { due: NOW + MINUTE, chat: key(-1) }]);
    assert_eq!(removals(&mut after, later), [Parcel::Remove(vec![MessageId(7)])]);
    assert_eq!((removals(&mut after, later), after.store.size("timers")), (vec![], 0));
}

#[test]
fn setting_the_clock_back_stretches_no_timer() {
    for restarts in [false, true] {
        let (before, earlier) = (with_a_timer(), NOW - Span::hours(5));
        let mut after = if restarts { service(before.close()) } else { before };
        after.commit(&[], earlier).unwrap();
        assert_eq!(removals(&mut after, earlier + MINUTE - Span(1)), []);
        assert_eq!(removals(&mut after, earlier + MINUTE).len(), 1);
    }
}
