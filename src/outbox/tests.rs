use super::*;
use crate::play::{
    BoardKind, ChatId, ChatKey, Fact, GameId, ListId, ListJob, ListTask, MessageId, Need, PersonId, Place,
    Task,
};
use crate::render::Message;
use crate::store::RowId;

const PRIVATE: i64 = 10;
const GROUP: i64 = -10;
const LEASE: Span = Span::seconds(8);

/// An outbox on a paused clock, with a store that records at once.
struct Rig {
    outbox: Outbox,
    now: Time,
    rows: i64,
    /// When, and what.
    calls: Vec<(i64, String)>,
    settled: Vec<Effect>,
    /// What the next calls fail with.
    failures: Vec<Failure>,
}

fn message(text: &str) -> Message {
    Message { html: text.to_owned(), letters: None, keys: Vec::new() }
}

fn note(text: &str) -> Parcel {
    Parcel::Note(message(text), Place::Bottom)
}

fn board(game: &str, text: &str, place: Place) -> Parcel {
    let kind = if text.starts_with("result") { BoardKind::Final } else { BoardKind::Replaceable };
    Parcel::Board { game: GameId(game.to_owned()), kind, message: message(text), place }
}

fn queued(row: i64, chat: i64, parcel: Parcel) -> Queued<Envelope> {
    let envelope = Some(Envelope { chat: ChatKey::Chat(ChatId(chat)), topic: None, parcel });
    Queued { id: RowId(row), envelope, board: None, tries: 0 }
}

const TAPPED: Place = Place::Over(Some(MessageId(77)));

impl Rig {
    fn new(paced: bool) -> Self {
        let mut rig = Self {
            outbox: Outbox::new(paced),
            now: Time(0),
            rows: 0,
            calls: Vec::new(),
            settled: Vec::new(),
            failures: Vec::new(),
        };
        rig.commit(Sender::Became, Vec::new(), Vec::new());
        rig
    }

    fn commit(&mut self, sender: Sender, queued: Vec<Queued<Envelope>>, recorded: Vec<Ticket>) {
        self.outbox.accept(
            Delivery {
                sender,
                may_send_for: LEASE,
                queued,
                revised: Vec::new(),
                recorded,
                answers: Vec::new(),
                own_boards: Vec::new(),
            },
            self.now,
        );
    }

    fn queue(&mut self, chat: i64, parcels: impl IntoIterator<Item = Parcel>) -> &mut Self {
        for parcel in parcels {
            self.rows += 1;
            self.commit(Sender::Stays, vec![queued(self.rows, chat, parcel)], Vec::new());
        }
        self
    }

    fn run(&mut self, millis: i64) -> Vec<&str> {
        for _ in 0..millis / 10 {
            let Actions { dispatches, settlements, .. } = self.outbox.actions(self.now);
            self.settled.extend(settlements.iter().map(|settlement| settlement.effect.clone()));
            self.commit(
                Sender::Stays,
                Vec::new(),
                settlements.into_iter().map(|settlement| settlement.ticket).collect(),
            );
            for dispatch in dispatches {
                self.perform(dispatch);
            }
            self.now = self.now + Span(10);
        }
        self.calls.iter().map(|(_, call)| call.as_str()).collect()
    }

    fn perform(&mut self, Dispatch { ticket, call }: Dispatch) {
        let (said, receipt) = match call {
            Call::Send { message, .. } => {
                (message.html, Receipt::Posted(MessageId(self.calls.len() as i32 + 1)))
            }
            Call::Edit { id, message, .. } => {
                (format!("{} over {}", message.html, id.unwrap()), Receipt::Done)
            }
            _ => ("look-up".to_owned(), Receipt::Done),
        };
        self.calls.push((self.now.0, said));
        if let Some(ticket) = ticket {
            self.outbox.finished(ticket, self.failures.pop().map_or(Ok(receipt), Err), self.now);
        }
    }

    fn replaced(&self) -> Vec<i32> {
        let replaced = |effect: &Effect| match effect {
            Effect::Board { replaced, .. } => replaced.map(|message| message.0),
            _ => None,
        };
        self.settled.iter().filter_map(replaced).collect()
    }

    fn times(&self, of: &str) -> Vec<i64> {
        self.calls.iter().filter(|(_, call)| call.starts_with(of)).map(|(at, _)| *at).collect()
    }
}

#[test]
fn waiting_boards_merge_but_results_and_notes_all_go_in_order() {
    let mut rig = Rig::new(false);
    rig.queue(
        PRIVATE,
        [board("a", "one", Place::Bottom), note("score"), board("a", "result", Place::Bottom)],
    );
    rig.queue(PRIVATE, [board("b", "two", Place::Bottom), note("help"), board("b", "three", TAPPED)]);
    assert_eq!(rig.run(500), ["score", "result", "three", "help"]);
    assert_eq!((rig.settled.len(), rig.outbox.lanes.len()), (6, 0));
}

#[test]
fn a_new_board_replaces_the_old_one_and_takes_its_taps() {
    let mut rig = Rig::new(true);
    for parcel in
        [board("a", "one", Place::Bottom), board("a", "two", Place::Bottom), board("a", "three", TAPPED)]
    {
        rig.queue(PRIVATE, [parcel]).run(100);
    }
    assert_eq!(rig.run(100), ["one", "two", "three over 2"]);
    assert_eq!(rig.replaced(), [1]);
}

#[test]
fn a_board_whose_message_is_gone_is_posted_anew() {
    let mut rig = Rig { failures: vec![Failure::MessageGone], ..Rig::new(false) };
    assert_eq!(rig.queue(PRIVATE, [board("a", "one", TAPPED)]).run(100), ["one over 77", "one"]);
}

#[test]
fn retry_after_holds_that_chat_alone() {
    let mut rig = Rig { failures: vec![Failure::Wait(Span::seconds(30))], ..Rig::new(false) };
    rig.queue(PRIVATE, [note("first"), note("second")]).run(100);
    assert_eq!(rig.queue(11, [note("other")]).run(31_000), ["first", "other", "first", "second"]);
    assert_eq!((rig.times("first"), rig.times("other")), (vec![0, 30_000], vec![100]));
}

#[test]
fn passing_faults_back_off_and_lasting_ones_are_not_retried() {
    let mut rig = Rig { failures: vec![Failure::Temporary; 7], ..Rig::new(false) };
    rig.queue(PRIVATE, [note("result")]).run(60_000);
    assert_eq!(rig.times("result"), [0, 500, 1_500, 3_500, 7_500, 15_500, 30_500, 45_500]);

    for (failure, expected) in [(Failure::Refused, &["a", "b"][..]), (Failure::ChatClosed, &["a"])] {
        let mut rig = Rig { failures: vec![failure], ..Rig::new(false) };
        assert_eq!(rig.queue(PRIVATE, [note("a"), note("b")]).run(5_000), expected);
        assert_eq!(rig.settled.len(), 2);
    }
}

#[test]
fn a_busy_group_stays_under_the_limit_and_its_board_keeps_moving() {
    let mut rig = Rig::new(true);
    rig.queue(GROUP, (0..15).map(|_| note("note")));
    for _ in 0..600 {
        rig.queue(GROUP, [board("a", "board", TAPPED)]).run(500);
    }
    assert!(rig.times("").windows(21).all(|posts| posts[20] - posts[0] >= 60_000));
    assert!(rig.times("board").windows(2).all(|edits| edits[1] - edits[0] <= 6_000));
    assert_eq!(rig.times("note").len(), 15);
}

#[test]
fn a_typed_guess_shows_on_a_groups_old_board_while_its_post_waits_its_turn() {
    let mut rig = Rig::new(true);
    rig.queue(GROUP, [board("a", "one", Place::Bottom)]).run(100);
    rig.queue(GROUP, (0..5).map(|_| note("note")).chain([board("a", "two", Place::Bottom)]));
    let calls = rig.run(30_000);
    assert_eq!(calls[calls.len() - 2..], ["note", "two"]);
    assert_eq!(rig.times("two over 1"), [5_000]);
}

#[test]
fn a_result_stays_but_the_board_of_a_word_set_aside_goes() {
    let mut rig = Rig::new(true);
    for parcel in [
        board("a", "one", Place::Bottom),
        board("b", "daily", Place::Bottom),
        board("b", "result", TAPPED),
        board("a", "back", Place::Bottom),
    ] {
        rig.queue(PRIVATE, [parcel]).run(100);
    }
    assert_eq!(rig.run(100), ["one", "daily", "result over 2", "back"]);
    assert_eq!(rig.replaced(), [1]);
}

#[test]
fn a_backlog_from_before_a_restart_starts_at_once_but_gets_no_new_burst() {
    let mut rig = Rig::new(true);
    rig.commit(Sender::Became, (1..=3).map(|row| queued(row, GROUP, note("note"))).collect(), Vec::new());
    rig.run(10_000);
    assert_eq!(rig.times("note"), [0, 4_000, 8_000]);
}

#[test]
fn a_private_chat_gets_a_burst_and_then_one_a_second() {
    let mut rig = Rig::new(true);
    rig.queue(PRIVATE, (0..40).map(|_| note("note"))).run(40_000);
    let times = rig.times("note");
    assert_eq!((times.len(), times.iter().filter(|at| **at < 500).count()), (40, 7));
    assert!(times.iter().zip(1..).all(|(at, sent)| sent <= 10 + at / 1_000));
}

#[test]
fn a_look_up_does_not_wait_behind_paced_messages() {
    let mut rig = Rig::new(true);
    rig.queue(GROUP, (0..10).map(|_| note("note")).chain([Parcel::LookUp(Need::IsAdmin(PersonId(1)))]))
        .run(100);
    assert_eq!(rig.times("look-up"), [0]);
}

#[test]
fn nothing_is_sent_without_a_fresh_lease() {
    let mut rig = Rig::new(false);
    rig.queue(PRIVATE, [note("a")]);
    assert!(rig.outbox.actions(Time(0) + LEASE).dispatches.is_empty());
    rig.commit(Sender::Elsewhere, Vec::new(), Vec::new());
    assert_eq!(rig.run(1_000), [""; 0]);
}

#[test]
fn while_the_api_is_down_all_chats_back_off_as_one() {
    let mut rig = Rig { failures: vec![Failure::Temporary; 10_000], ..Rig::new(true) };
    for chat in 1..=2_000 {
        rig.queue(chat, [note("note")]);
    }
    let tries = rig.run(60_000).len();
    assert!(rig.outbox.is_api_down() && tries <= 256 + 60 * 4 + 1, "{tries}");
    rig.failures.clear();
    rig.run(3_000);
    assert_eq!((rig.settled.len(), rig.outbox.is_api_down()), (2_000, false));
}

#[test]
fn an_upload_that_was_under_way_at_two_crashes_is_dropped() {
    let need = Need::Task(Task::List(ListTask {
        owner: PersonId(PRIVATE),
        job: ListJob::Alphabets(ListId("l".to_owned())),
    }));
    for (tries, calls, first_effect) in
        [(0, 1, Effect::Tries(1)), (1, 1, Effect::Tries(2)), (2, 0, Effect::Learned(Fact::Dropped))]
    {
        let mut rig = Rig::new(true);
        let upload = queued(1, PRIVATE, Parcel::LookUp(need.clone()));
        rig.commit(Sender::Became, vec![Queued { tries, ..upload }], Vec::new());
        assert_eq!((rig.run(100).len(), &rig.settled[0]), (calls, &first_effect));
    }
}

#[test]
fn news_goes_at_25_a_second_at_most_and_delays_no_reply() {
    let mut rig = Rig::new(true);
    for pupil in 100..600 {
        rig.queue(pupil, [Parcel::News(message("news"))]);
    }
    rig.run(1_000);
    rig.queue(PRIVATE, [note("reply")]).run(30_000);
    let times = rig.times("news");
    assert!(times.len() == 500 && times.windows(26).all(|run| run[25] - run[0] > 1_000));
    assert!(rig.times("reply")[0] <= 1_100);
}

#[test]
fn edits_of_one_page_that_pile_up_merge_into_the_newest() {
    let edits = (0..30).map(|count| Parcel::Note(message(&format!("{count} joined")), TAPPED));
    let mut rig = Rig::new(true);
    assert_eq!(rig.queue(GROUP, edits).run(10_000), ["29 joined over 77"]);
    assert_eq!(rig.settled.len(), 30);
}

#[test]
fn a_refresh_of_a_deleted_message_is_not_posted_anew() {
    let refreshes =
        ["one", "two"].map(|text| Parcel::Refresh { message: message(text), over: MessageId(77) });
    let mut rig = Rig::new(true);
    rig.failures.push(Failure::MessageGone);
    assert_eq!(rig.queue(GROUP, refreshes).run(10_000), ["two over 77"]);
    assert_eq!(rig.settled.len(), 2);
}
