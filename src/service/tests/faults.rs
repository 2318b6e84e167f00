//! A bug, a lasting error or a damaged row costs one update, whose sender is told.

use super::*;

const SORRY: &str = "Sorry, something went wrong, so that did not count. Please try again.";

#[test]
fn a_handler_that_panics_costs_its_own_update_alone() {
    let mut service = fresh();
    service.rules.decide = |chat, context| {
        let is_doomed = matches!(&context.event.input, Input::Text { text, .. } if text == "/giveup");
        let decision = chat.decide(context);
        assert!(!is_doomed, "a bug");
        decision
    };
    let lines = ["/new", "/giveup", "/score"];
    let jobs: Vec<Job> = lines.iter().zip(1..).map(|(line, id)| said(id, 1, line)).collect();
    let replies = replies(&mut service, &jobs);
    // Neither the chat nor the review table keeps anything of the loss.
    assert_eq!(replies[1..], [SORRY, "Won 0, lost 0."]);
    assert_eq!(service.store.size("reviews"), 0);
}

#[test]
fn a_lasting_sql_error_costs_the_update_that_meets_it() {
    for damage in [
        "DROP TABLE challenges",
        "CREATE TRIGGER refuse BEFORE INSERT ON challenges BEGIN SELECT RAISE(ABORT, 'no'); END",
    ] {
        let mut service = fresh();
        service.store.execute(damage);
        let mut jobs: Vec<Job> = (1..=9).map(|id| said(id, id, "/misses 3")).collect();
        jobs[5] = said(6, 6, "/challenge otter");
        let mut expected = ["Misses allowed: 3"; 9];
        expected[5] = SORRY;
        assert_eq!(replies(&mut service, &jobs), expected);
        assert_eq!(replies(&mut service, &jobs), [""; 0]);
    }
}

#[test]
fn an_unreadable_chat_is_kept_aside_and_starts_afresh() {
    let mut service = fresh();
    replies(&mut service, &[said(1, 1, "/misses 3")]);
    service.store.execute("UPDATE chats SET state = '{broken', version = 5");
    let replies = replies(&mut service, &[said(2, 1, "/score"), said(3, 1, "/new")]);
    assert!(replies[0].contains("afresh") && replies[1].contains("wrong guesses left: 6"), "{replies:?}");
    assert_eq!(service.store.texts("SELECT state FROM damaged"), ["{broken"]);
}

#[test]
fn an_unreadable_review_word_does_not_block_the_others() {
    let mut service = fresh();
    replies(&mut service, &[said(1, 1, "/new"), said(2, 1, "/giveup")]);
    service.store.execute("INSERT INTO reviews VALUES (1, 'x', 'en', 0, 0, 0, 0, 0, '{')");
    assert!(replies(&mut service, &[said(3, 1, "/review")]).concat().contains("Word: _"));
    assert_eq!(service.store.size("damaged"), 1);
}

#[test]
fn an_unreadable_reply_is_dropped_and_the_next_goes() {
    let mut service = fresh();
    service.store.execute("INSERT INTO outbox (chat, envelope) VALUES ('1', '{')");
    let queued = service.commit(&[said(1, 1, "/score")], NOW).unwrap().delivery.queued;
    assert_eq!(queued.iter().map(|queued| queued.envelope.is_some()).collect::<Vec<_>>(), [false, true]);
    assert_eq!(service.store.size("outbox"), 1);
}
