mod erasure;
mod faults;
mod files;
mod format_1;
mod format_2;
mod lists;
mod quotas;
mod replicas;
mod rig;
mod simulation;
mod timers;

use rand::SeedableRng;

use super::cache::CAPACITY;
use super::quota::MAX_QUEUED;
use super::*;
use crate::outbox::{Effect, Envelope, Outbox, Parcel, Settlement};
use crate::play::{ChatId, ChatKey, Event, Fact, Input, Person, PersonId, Place, UpdateId};
use crate::store::{Queued, RowId};
use crate::words::Lang;

const NOW: Time = Time(Span::days(20_000).0);

fn service(store: Store) -> Service {
    Service::new(store, "bot", ChaCha12Rng::seed_from_u64(1))
}

fn fresh() -> Service {
    service(Store::in_memory().unwrap())
}

fn key(chat: i64) -> ChatKey {
    ChatKey::Chat(ChatId(chat))
}

fn update(id: i64, chat: i64, input: Input) -> Job {
    let from = Person::new(PersonId(chat.abs()), "Ann");
    Job::Update {
        id: UpdateId(id),
        event: Event { chat: key(chat), from, lang: Lang::En, topic: None, input },
    }
}

fn said(id: i64, chat: i64, text: &str) -> Job {
    update(id, chat, Input::Text { text: text.to_owned(), replies_to: None, quoted: None })
}

/// Makes this many distinct words.
fn words(count: usize) -> Vec<String> {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    (0..count).map(|n| format!("wor{}{}{}", letter(n), letter(n / 26), letter(n / 676))).collect()
}

/// Commits all the jobs, however many commits that takes.
fn commit_all(service: &mut Service, mut jobs: &[Job], now: Time) -> Vec<Envelope> {
    let mut queued = Vec::new();
    loop {
        let committed = service.commit(jobs, now).unwrap();
        queued.extend(committed.delivery.queued.into_iter().map(|Queued { envelope, .. }| envelope.unwrap()));
        jobs = &jobs[committed.jobs..];
        if jobs.is_empty() {
            return queued;
        }
    }
}

fn replies(service: &mut Service, jobs: &[Job]) -> Vec<String> {
    let text = |envelope: Envelope| match envelope.parcel {
        Parcel::Note(message, _) | Parcel::Board { message, .. } => message.html,
        _ => "(look-up)".to_owned(),
    };
    commit_all(service, jobs, NOW).into_iter().map(text).collect()
}

/// Settles the first call that the job causes.
fn settlement(service: &mut Service, job: Job, effect: Effect) -> Job {
    let mut outbox = Outbox::new(false);
    outbox.accept(service.commit(&[job], NOW).unwrap().delivery, Time(0));
    Job::Settle(Settlement { ticket: outbox.actions(Time(0)).dispatches.remove(0).ticket.unwrap(), effect })
}

#[test]
fn an_update_counts_once_even_when_ids_fall() {
    let jobs = [said(900, 1, "/score"), said(900, 1, "/score"), said(7, 1, "/score")];
    let mut service = fresh();
    assert_eq!(replies(&mut service, &jobs).len(), 2);
    assert_eq!(replies(&mut service, &jobs).len(), 0);
}

#[test]
fn a_look_up_holds_up_its_own_chat_alone_and_keeps_its_order() {
    let mut service = fresh();
    let answer = settlement(&mut service, said(1, -1, "/misses 3"), Effect::Learned(Fact::IsAdmin(true)));
    assert_eq!(
        replies(&mut service, &[said(2, -1, "/score"), said(3, 2, "/misses 4")]),
        ["Misses allowed: 4"]
    );
    assert_eq!(replies(&mut service, &[answer.clone(), answer]), ["Misses allowed: 3", "Won 0, lost 0."]);

    let failure = settlement(&mut service, said(4, -1, "/misses 9"), Effect::Learned(Fact::Unknown));
    assert!(replies(&mut service, &[failure])[0].contains("could not check"));
}

#[test]
fn a_look_up_that_was_lost_is_asked_again() {
    let mut service = fresh();
    let lost = settlement(&mut service, said(1, -1, "/misses 3"), Effect::None);
    assert_eq!(replies(&mut service, &[lost, said(2, -1, "/score")]), ["(look-up)"]);
}

#[test]
fn a_flood_is_refused_with_one_notice() {
    let jobs: Vec<Job> = (0..300).map(|id| said(id, 1, "/score")).collect();
    let replies = replies(&mut fresh(), &jobs);
    assert_eq!(replies.len(), MAX_QUEUED + 1);
    assert!(replies[MAX_QUEUED].starts_with("Slow down"));
}

#[test]
fn evicted_chats_are_reloaded() {
    let mut service = fresh();
    for chat in 1..=CAPACITY as i64 + 10 {
        service.commit(&[said(chat, chat, "/misses 3")], Time(chat)).unwrap();
        assert!(service.cache.len() <= CAPACITY);
    }
    service.commit(&[], Time(0) + Span::minutes(20)).unwrap();
    assert_eq!(service.cache.len(), 0);
    assert!(replies(&mut service, &[said(0, 1, "/new")])[0].contains("wrong guesses left: 3"));
}

#[test]
fn a_refused_send_moves_the_group_and_its_queue() {
    let mut service = fresh();
    let deal = serde_json::from_str(r#"{"word":"spoon","alphabet":"latin","misses":6}"#).unwrap();
    let refused = settlement(&mut service, update(1, -1, Input::Deal(deal)), Effect::Upgraded(ChatId(-100)));
    replies(&mut service, &[said(2, -1, "/guess o")]);
    let mut moved = commit_all(&mut service, &[refused, update(3, -1, Input::Upgraded(ChatId(-100)))], NOW);
    assert_eq!(moved.len(), 3, "the two boards, and one more for the upgrade");
    for envelope in &mut moved {
        assert_eq!((&envelope.chat, envelope.parcel.place_mut()), (&key(-100), Some(&mut Place::Bottom)));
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
