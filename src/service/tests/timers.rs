//! A timer is stored with its event and fires once.

use super::*;
use crate::play::{GameId, Halt, MessageId, Timer};
use crate::service::commit::CROWDED_OUTBOX;
use crate::store::PostedBoard;
use rig::Rig;

const MINUTE: Span = Span::minutes(1);

/// Posts the chat's board anew, in place of the message `old`.
fn replace_board(service: &mut Service, chat: i64, old: i32, now: Time) {
    let effect = Effect::Board { standing: None, replaced: Some(MessageId(old)) };
    let posted = settlement(service, said(900 + i64::from(old), chat, "/new"), effect);
    commit_all(service, &[posted], now);
}

/// A group whose old board is to go a minute from now.
fn with_a_timer() -> Service {
    let mut service = fresh();
    replace_board(&mut service, -1, 7, NOW);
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
    let mut after = service(before.close());
    let later = NOW + Span::days(3);
    assert_eq!(after.commit(&[], later).unwrap().alarms, [Alarm { due: NOW + MINUTE, chat: key(-1) }]);
    assert_eq!(removals(&mut after, later), [Parcel::Remove(vec![MessageId(7)])]);
    assert_eq!((removals(&mut after, later), after.store.size("timers")), (vec![], 0));
}

#[test]
fn a_private_chats_old_boards_go_together_when_the_first_is_due() {
    let mut service = fresh();
    let removed = |service: &mut Service, now: Time| -> Vec<Parcel> {
        commit_all(service, &[Job::Wake(key(1))], now).into_iter().map(|envelope| envelope.parcel).collect()
    };
    replace_board(&mut service, 1, 7, NOW);
    replace_board(&mut service, 1, 8, NOW + Span::seconds(40));
    assert_eq!(removed(&mut service, NOW + MINUTE - Span(1)), []);
    assert_eq!(removed(&mut service, NOW + MINUTE), [Parcel::Remove(vec![MessageId(7), MessageId(8)])]);

    replace_board(&mut service, 1, 9, NOW + MINUTE);
    assert_eq!(removed(&mut service, NOW + MINUTE * 2), [Parcel::Remove(vec![MessageId(9)])]);
    assert_eq!(service.store.size("timers"), 0);
}

#[test]
fn a_board_that_is_replaced_as_the_old_ones_go_waits_for_the_next_time() {
    for wakes_first in [false, true] {
        let mut service = fresh();
        replace_board(&mut service, 1, 7, NOW);
        let effect = Effect::Board { standing: None, replaced: Some(MessageId(8)) };
        let mut jobs = [settlement(&mut service, said(1, 1, "/new"), effect), Job::Wake(key(1))];
        if wakes_first {
            jobs.reverse();
        }
        assert_eq!(
            commit_all(&mut service, &jobs, NOW + MINUTE)[0].parcel,
            Parcel::Remove(vec![MessageId(7)])
        );
        let later = commit_all(&mut service, &[Job::Wake(key(1))], NOW + MINUTE * 2);
        assert_eq!(later[0].parcel, Parcel::Remove(vec![MessageId(8)]));
    }
}

#[test]
fn a_board_that_goes_out_after_its_chat_is_gone_leaves_no_row() {
    for chat in [1, -1] {
        let mut service = fresh();
        let standing = Some(PostedBoard { game: GameId("game".into()), message: MessageId(8) });
        let effect = Effect::Board { standing, replaced: Some(MessageId(7)) };
        let posted = settlement(&mut service, said(1, chat, "/new"), effect);
        service.store.execute("DELETE FROM chats");
        commit_all(&mut service, &[posted], NOW);
        assert_eq!((service.store.size("boards"), service.store.size("timers")), (0, 0));
    }
}

#[test]
fn setting_the_clock_back_stretches_no_timer() {
    for restarts in [false, true] {
        let before = with_a_timer();
        let earlier = NOW - Span::hours(5);
        let mut after = if restarts { service(before.close()) } else { before };
        after.commit(&[], earlier).unwrap();
        assert_eq!(removals(&mut after, earlier + MINUTE - Span(1)), []);
        assert_eq!(removals(&mut after, earlier + MINUTE).len(), 1);
    }
}

#[test]
fn a_timer_that_fails_is_tried_again_and_costs_no_other() {
    let mut service = with_a_timer();
    replace_board(&mut service, -1, 8, NOW);
    service.rules.decide = |chat, context| match &context.event.input {
        Input::Timers(timers) if timers.contains(&Timer::RetireBoard(MessageId(7))) => {
            Err(Halt::Failed(anyhow::anyhow!("a fault")))
        }
        _ => chat.decide(context),
    };
    assert_eq!(removals(&mut service, NOW + MINUTE), [Parcel::Remove(vec![MessageId(8)])]);
    assert_eq!(service.store.size("timers WHERE failures = 1"), 1);

    service.rules.decide = Chat::decide;
    assert_eq!(removals(&mut service, NOW + MINUTE), []);
    assert_eq!(removals(&mut service, NOW + MINUTE * 2), [Parcel::Remove(vec![MessageId(7)])]);
}

#[test]
fn homework_waits_in_the_store_while_the_outbox_is_crowded_and_play_does_not() {
    let mut rig = Rig::new();
    rig.set_homework(&[2], "Practice");
    rig.service.store.execute("DELETE FROM timers WHERE work = '' OR chat <> '1'");
    replace_board(&mut rig.service, -1, 7, NOW);
    let mut woken = |replies_held: usize| -> Vec<ChatKey> {
        rig.service.replies_held = replies_held;
        let alarms = rig.service.commit(&[], NOW + Span::days(30)).unwrap().alarms;
        alarms.into_iter().map(|alarm| alarm.chat).collect()
    };
    assert_eq!(woken(CROWDED_OUTBOX), [key(-1)]);
    assert_eq!(woken(0), [key(-1), key(1)]);
}
