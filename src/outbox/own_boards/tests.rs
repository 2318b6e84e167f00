use super::*;
use crate::play::{MessageId, OwnBoardCause, PersonId};
use crate::render::Message;

const START: Time = Time(1_000_000);
const GROUP: ChatId = ChatId(-1);
const OTHER_GROUP: ChatId = ChatId(-2);

fn viewer(group: ChatId, person: i64) -> Member {
    Member { group, person: PersonId(person) }
}

fn game(name: &str) -> GameId {
    GameId(name.to_owned())
}

fn tap() -> OwnBoardCause {
    OwnBoardCause::Tap { query: "q".to_owned() }
}

struct Rig {
    boards: OwnBoards,
    now: Time,
}

impl Rig {
    /// Person 1 has board 1.
    fn with_one_board() -> Self {
        let mut rig = Self { boards: OwnBoards::default(), now: START };
        rig.push(GROUP, 1, "first", tap());
        assert_eq!(rig.calls(), ["send first to 1"]);
        rig.finish(1, OwnBoardOutcome::Sent(MessageId(1)));
        rig
    }

    fn push(&mut self, group: ChatId, person: i64, text: &str, cause: OwnBoardCause) {
        let message = Message { html: text.to_owned(), letters: None, keys: Vec::new() };
        let board = OwnBoard { viewer: viewer(group, person), topic: None, game: game("a"), message, cause };
        self.boards.push(board, self.now);
    }

    fn calls(&mut self) -> Vec<String> {
        let describe = |OwnBoardCall { viewer, step }| match step {
            OwnBoardStep::Send { message, .. } => format!("send {} to {}", message.html, viewer.person),
            OwnBoardStep::Edit { id, message } => format!("edit {id} to {}", message.html),
            OwnBoardStep::Remove { id } => format!("remove {id}"),
        };
        self.boards.calls(self.now, |_| false).into_iter().map(describe).collect()
    }

    fn finish(&mut self, person: i64, outcome: OwnBoardOutcome) {
        self.boards.finished(viewer(GROUP, person), outcome, self.now);
    }
}

#[test]
fn taps_that_pile_up_merge_into_one_edit() {
    let mut rig = Rig::with_one_board();
    rig.push(GROUP, 1, "second", tap());
    assert_eq!(rig.calls(), ["edit 1 to second"]);
    rig.push(GROUP, 1, "third", tap());
    rig.push(GROUP, 1, "fourth", tap());
    assert!(rig.calls().is_empty());
    rig.finish(1, OwnBoardOutcome::Done);
    assert_eq!(rig.calls(), ["edit 1 to fourth"]);
}

#[test]
fn the_groups_own_message_goes_first_and_a_tap_that_has_waited_too_long_gets_no_board() {
    let mut rig = Rig::with_one_board();
    rig.push(GROUP, 1, "second", tap());
    rig.push(GROUP, 2, "late", tap());
    assert!(rig.boards.calls(rig.now, |group| group == GROUP).is_empty());
    rig.now = START + Span::seconds(14);
    assert_eq!(rig.calls(), ["edit 1 to second"]);
}

#[test]
fn a_board_that_has_vanished_or_is_asked_for_is_sent_anew() {
    let mut rig = Rig::with_one_board();
    rig.push(GROUP, 1, "second", tap());
    rig.calls();
    rig.finish(1, OwnBoardOutcome::Gone);
    assert_eq!(rig.calls(), ["send second to 1"]);
    rig.finish(1, OwnBoardOutcome::Sent(MessageId(2)));
    rig.push(GROUP, 1, "third", OwnBoardCause::AskedFor { query: "q".to_owned() });
    assert_eq!(rig.calls(), ["remove 2"]);
    rig.finish(1, OwnBoardOutcome::Done);
    assert_eq!(rig.calls(), ["send third to 1"]);
}

#[test]
fn the_next_word_takes_away_even_a_board_that_was_on_its_way() {
    let mut rig = Rig::with_one_board();
    rig.push(GROUP, 2, "late", tap());
    rig.calls();
    rig.boards.follow(GROUP, &game("b"), BoardKind::Replaceable);
    rig.finish(2, OwnBoardOutcome::Sent(MessageId(2)));
    assert_eq!(rig.calls(), ["remove 1", "remove 2"]);
}

#[test]
fn a_refusal_rests_its_group_alone() {
    let mut rig = Rig::with_one_board();
    rig.push(GROUP, 1, "second", tap());
    rig.calls();
    rig.finish(1, OwnBoardOutcome::Refused);
    rig.push(GROUP, 1, "third", tap());
    rig.push(OTHER_GROUP, 2, "other", tap());
    assert_eq!(rig.calls(), ["send other to 2"]);
    rig.now = START + Span::minutes(5);
    rig.push(GROUP, 1, "fourth", tap());
    assert_eq!(rig.calls(), ["edit 1 to fourth"]);
}

#[test]
fn an_old_server_is_tried_with_one_board_and_then_left_for_hours() {
    let mut rig = Rig { boards: OwnBoards::default(), now: START };
    for round in 0..2 {
        rig.now = START + UNFIT_FOR * round;
        rig.push(GROUP, 1, "first", tap());
        rig.push(GROUP, 2, "second", tap());
        assert_eq!(rig.calls(), ["send first to 1"]);
        rig.finish(1, OwnBoardOutcome::PostedToEveryone);
        rig.push(OTHER_GROUP, 3, "third", tap());
        assert!(rig.calls().is_empty());
    }
}

#[test]
fn boards_that_held_up_a_groups_message_are_given_up_everywhere() {
    let mut rig = Rig::with_one_board();
    rig.boards.note_flood_wait(GROUP, rig.now);
    for person in 2..5 {
        rig.push(GROUP, person, "more", tap());
    }
    assert_eq!(rig.calls().len(), 3, "one board cannot have used up the limit");
    rig.boards.note_flood_wait(GROUP, rig.now);
    rig.push(OTHER_GROUP, 9, "other", tap());
    assert!(rig.calls().is_empty());
}
