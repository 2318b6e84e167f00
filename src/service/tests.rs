use rand::SeedableRng;

use super::batch::MAX_QUEUED;
use super::cache::CAPACITY;
use super::*;
use crate::outbox::{Effect, Envelope, Outbox, Parcel};
use crate::play::{ChatKey, Fact, Input, MINUTE, Person, Place};
use crate::store::Queued;
use crate::words::Lang;

const NOW: Time = 20_000 * play::DAY;

pub(super) fn service(store: Store) -> Service {
    Service::new(store, "bot", ChaCha12Rng::seed_from_u64(1))
}

fn update(id: i64, chat: i64, input: Input) -> Job {
    let from = Person::new(chat.abs(), "Ann");
    Job::Update { id, event: Event { chat: ChatKey::Chat(chat), from, lang: Lang::En, topic: None, input } }
}

pub(super) fn said(id: i64, chat: i64, text: &str) -> Job {
    update(id, chat, Input::Text { text: text.to_owned(), replies_to_board: false })
}

fn fresh() -> Service {
    service(Store::in_memory().unwrap())
}

fn text(queued: &Queued<Envelope>) -> &str {
    match &queued.envelope.parcel {
        Parcel::Note(message, _) | Parcel::Board { message, .. } => &message.html,
        _ => "(look-up)",
    }
}

fn replies(service: &mut Service, jobs: &[Job]) -> Vec<String> {
    service.commit(jobs, NOW).unwrap().0.queued.iter().map(|queued| text(queued).to_owned()).collect()
}

/// Settles the first call that the jobs cause.
fn settlement(service: &mut Service, jobs: &[Job], effect: Effect) -> Job {
    let mut outbox = Outbox::new(false);
    outbox.accept(service.commit(jobs, NOW).unwrap().0, 0);
    Job::Settle(Settlement { ticket: outbox.actions(0).dispatches.remove(0).ticket.unwrap(), effect })
}

#[test]
fn an_update_counts_once_even_when_ids_fall() {
    let jobs = [said(900, 1, "/score"), said(900, 1, "/score"), said(7, 1, "/score")];
    let mut service = fresh();
    assert_eq!(replies(&mut service, &jobs).len(), 2);
    assert_eq!(replies(&mut service, &jobs).len(), 0);
}

#[test]
fn a_handler_that_panics_costs_its_own_update_alone() {
    let mut service = fresh();
    service.rules.decide = |turn| {
        play::decide(turn)?;
        assert!(!matches!(&turn.event.input, Input::Text { text, .. } if text == "/giveup"), "a bug");
        Ok(())
    };
    let lines = ["/new", "/giveup", "/score", "/review"];
    let jobs: Vec<Job> = lines.iter().zip(1..).map(|(line, id)| said(id, 1, line)).collect();
    let (delivery, tally) = service.commit(&jobs, NOW).unwrap();
    assert_eq!((tally.faults, delivery.queued.len()), (1, 3));
    // Neither the chat nor the review table keeps anything of the loss.
    assert_eq!(text(&delivery.queued[1]), "Won 0, lost 0.");
    assert!(text(&delivery.queued[2]).starts_with("0 words are due"));
}

#[test]
fn a_look_up_holds_up_its_own_chat_alone_and_keeps_its_order() {
    let mut service = fresh();
    let answer = settlement(&mut service, &[said(1, -1, "/misses 3")], Effect::Learned(Fact::IsAdmin(true)));
    assert_eq!(
        replies(&mut service, &[said(2, -1, "/score"), said(3, 2, "/misses 4")]),
        ["Misses allowed: 4"]
    );
    assert_eq!(replies(&mut service, &[answer.clone(), answer]), ["Misses allowed: 3", "Won 0, lost 0."]);

    let failure = settlement(&mut service, &[said(4, -1, "/misses 9")], Effect::Learned(Fact::Unknown));
    assert!(replies(&mut service, &[failure])[0].contains("could not check"));
}

#[test]
fn a_look_up_that_was_lost_is_asked_again() {
    let mut service = fresh();
    let lost = settlement(&mut service, &[said(1, -1, "/misses 3")], Effect::None);
    assert_eq!(replies(&mut service, &[lost, said(2, -1, "/score")]), ["(look-up)"]);
}

#[test]
fn a_flood_is_refused_with_one_notice() {
    let jobs: Vec<Job> = (0..300).map(|id| said(id, 1, "/score")).collect();
    let replies = replies(&mut fresh(), &jobs);
    assert_eq!(replies.len(), MAX_QUEUED + 1);
    assert!(replies[MAX_QUEUED].starts_with("Too many replies"));
}

#[test]
fn evicted_chats_are_reloaded() {
    let mut service = fresh();
    for chat in 1..=CAPACITY as i64 + 10 {
        service.commit(&[said(chat, chat, "/misses 3")], chat).unwrap();
        service.tidy(chat);
        assert!(service.cache.len() <= CAPACITY);
    }
    service.tidy(20 * MINUTE);
    assert_eq!(service.cache.len(), 0);
    assert!(replies(&mut service, &[said(0, 1, "/new")])[0].contains("wrong guesses left: 3"));
}

#[test]
fn a_refused_send_moves_the_group_and_its_queue() {
    let mut service = fresh();
    let deal = serde_json::from_str(r#"{"word":"spoon","alphabet":"latin","misses":6}"#).unwrap();
    let jobs = [update(1, -1, Input::Deal(deal)), said(2, -1, "/guess o")];
    let refused = settlement(&mut service, &jobs, Effect::Upgraded(-100));
    let mut moved = service.commit(&[refused, update(3, -1, Input::Upgraded(-100))], NOW).unwrap().0.queued;
    assert_eq!(moved.len(), 3, "the two boards, and one more for the upgrade");
    for Queued { envelope, .. } in &mut moved {
        assert_eq!(
            (&envelope.chat, envelope.parcel.place_mut()),
            (&ChatKey::Chat(-100), Some(&mut Place::Bottom))
        );
    }
    let after = replies(&mut service, &[said(4, -100, "/new"), said(5, -100, "/top")]);
    assert!(after[0].contains("_ _ o o _") && after[1].contains("Ann - 2"), "{after:?}");
}

#[test]
fn a_blocked_person_or_chat_gets_nothing() {
    let mut service = fresh();
    service.store.set_blocked(1, true).unwrap();
    service.store.set_blocked(-2, true).unwrap();
    let jobs = [said(1, 1, "/score"), said(2, -1, "/score"), said(3, -2, "/score"), said(4, 2, "/misses 2")];
    assert_eq!(replies(&mut service, &jobs), ["Misses allowed: 2"]);
}
