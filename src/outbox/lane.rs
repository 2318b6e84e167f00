//! One chat's queue. A reply goes out only when the one before it is recorded as sent, so a crash
//! repeats one message at most.

use std::collections::VecDeque;

use super::call::{Actions, Dispatch, Effect, Failure, LaneKey, Receipt, Settlement, Ticket};
use super::item::Item;
use super::pace::Pace;
use super::parcel::{Envelope, Parcel};
use crate::play::{BoardKind, Span, Time};
use crate::store::{PostedBoard, RowId};

const FIRST_RETRY: Span = Span(500);
const SLOWEST_RETRY: Span = Span::seconds(15);
const FAILURES_WORTH_A_WARNING: u32 = 6;
/// A board that has been still this long is edited ahead of the messages that wait before it.
const STILL_AT_MOST: Span = Span::seconds(5);

pub(super) struct Lane {
    key: LaneKey,
    waiting: VecDeque<Item>,
    state: State,
    board: Option<PostedBoard>,
    board_moved_at: Time,
    pace: Pace,
    /// After a failure, nothing goes before this.
    held_until: Time,
    /// In a row.
    failures: u32,
}

enum State {
    Idle,
    /// It waits for its turn in the traffic.
    InLine,
    Sending(Box<Item>),
    Previewing(RowId),
    Recording(RowId),
}

pub(super) enum Next {
    Ready {
        has_failed: bool,
    },
    At(Time),
    Busy,
    /// Nothing is left to remember.
    Close,
}

impl Lane {
    pub(super) fn new(key: LaneKey, pace: Pace, board: Option<PostedBoard>) -> Self {
        // A backlog is thousands of lanes with one reply each.
        let (waiting, never) = (VecDeque::with_capacity(1), Time(0));
        Self {
            key,
            waiting,
            state: State::Idle,
            board,
            board_moved_at: never,
            pace,
            held_until: never,
            failures: 0,
        }
    }

    pub(super) fn push(&mut self, row: RowId, envelope: Envelope, actions: &mut Actions) {
        actions.hurry |= matches!(self.state, State::Recording(_));
        self.merge(Item { row, envelope, previewed: false }, actions);
    }

    fn merge(&mut self, mut item: Item, actions: &mut Actions) {
        if let Some(old) =
            self.waiting.iter_mut().find(|old| old.page().is_some() && old.page() == item.page())
        {
            let row = std::mem::replace(old, item).row;
            return actions.settlements.push(self.settlement(row, Effect::None));
        }
        let last_board = self.waiting.iter().rposition(|waiting| waiting.game().is_some());
        let merged = last_board.filter(|at| {
            self.waiting[*at].is_board(BoardKind::Replaceable) && self.waiting[*at].game() == item.game()
        });
        let Some((at, old)) = merged.and_then(|at| Some((at, self.waiting.remove(at)?))) else {
            return self.waiting.push_back(item);
        };
        actions.settlements.push(self.settlement(old.row, Effect::None));
        if !item.is_board_edit() {
            return self.waiting.push_back(item);
        }
        // An edit answers no message, so it takes the older board's turn, and its way to the chat.
        if !old.is_board_edit() {
            item.move_to_bottom();
            item.envelope.topic = old.envelope.topic;
        }
        self.waiting.insert(at, item);
    }

    pub(super) fn next(&mut self, now: Time) -> Next {
        if !matches!(self.state, State::Idle) {
            return Next::Busy;
        }
        match self.first_ready().map(|(ready, _)| ready.max(self.held_until)) {
            Some(ready) if ready > now => Next::At(ready),
            Some(_) => {
                self.state = State::InLine;
                Next::Ready { has_failed: self.failures > 0 }
            }
            None if self.pace.rested_at() > now => Next::At(self.pace.rested_at()),
            None => Next::Close,
        }
    }

    /// At its turn, after [`Next::Ready`]. `None` if what was ready has since merged with something later.
    pub(super) fn send(&mut self, now: Time) -> Option<Dispatch> {
        self.state = State::Idle;
        let (_, at) = self.first_ready().filter(|(ready, _)| *ready <= now)?;
        let item = &mut self.waiting[at];
        item.previewed = at > 0 && !item.is_board_edit();
        let (item, row) = (&self.waiting[at], self.waiting[at].row);
        let call = item.call(self.posted(item), item.previewed);
        self.state = if item.previewed {
            State::Previewing(row)
        } else {
            State::Sending(Box::new(self.waiting.remove(at)?))
        };
        Some(Dispatch { ticket: Some(self.ticket(row)), call })
    }

    /// Other messages leave one send in reserve, so that the board can always move in time.
    fn first_ready(&self) -> Option<(Time, usize)> {
        let in_turn = (self.pace.ready_at(self.waiting.front()?.game().is_none().into()), 0);
        let board = self.waiting.iter().position(|item| item.game().is_some());
        let early = board.filter(|at| self.may_go_early(&self.waiting[*at]));
        let out_of_turn =
            early.map(|at| (self.pace.ready_at(0).max(self.board_moved_at + STILL_AT_MOST), at));
        Some(out_of_turn.map_or(in_turn, |early| early.min(in_turn)))
    }

    /// A post keeps its place among the replies, but a group's old board can show it meanwhile.
    fn may_go_early(&self, item: &Item) -> bool {
        let has_preview = !self.key.chat.is_private()
            && item.is_board(BoardKind::Replaceable)
            && self.posted(item).is_some();
        item.is_board_edit() || has_preview && !item.previewed
    }

    fn posted(&self, item: &Item) -> Option<&PostedBoard> {
        self.board.as_ref().filter(|board| Some(&board.game) == item.game())
    }

    pub(super) fn finished(
        &mut self,
        row: RowId,
        result: Result<Receipt, Failure>,
        now: Time,
        actions: &mut Actions,
    ) {
        match (std::mem::replace(&mut self.state, State::Idle), result) {
            (State::Sending(item), Ok(receipt)) if item.row == row => {
                let effect = self.delivered(&item, &receipt, now);
                self.record(row, effect, actions);
            }
            (State::Sending(item), Err(failure)) if item.row == row => {
                self.failed(*item, failure, now, actions)
            }
            // Any failure but a wait is left for the post itself to meet.
            (State::Previewing(previewed), result) if previewed == row => {
                self.pace.spend(now);
                self.board_moved_at = now;
                if let Err(Failure::Wait(wait)) = result {
                    self.held_until = now + wait;
                }
            }
            // From before the lease changed hands.
            (other, _) => self.state = other,
        }
    }

    fn delivered(&mut self, item: &Item, receipt: &Receipt, now: Time) -> Effect {
        self.pace.spend(now);
        if let (Parcel::Table { .. }, Receipt::Posted(message)) = (&item.envelope.parcel, receipt) {
            return Effect::Table(*message);
        }
        let Some(game) = item.game() else { return Effect::None };
        self.board_moved_at = now;
        let before = self.board.clone();
        let replaced = match receipt {
            // The old one is this game's, or that of a word which was set aside.
            Receipt::Posted(message) => {
                self.board.replace(PostedBoard { game: game.clone(), message: *message })
            }
            _ => None,
        };
        self.board.take_if(|board| board.game == *game && item.is_board(BoardKind::Final));
        if self.board == before {
            return Effect::None;
        }
        Effect::Board { standing: self.board.clone(), replaced: replaced.map(|old| old.message) }
    }

    fn failed(&mut self, mut item: Item, failure: Failure, now: Time, actions: &mut Actions) {
        let effect = match failure {
            Failure::Wait(wait) => return self.retry(item, now + wait, actions),
            Failure::Temporary => {
                // It may have arrived, with only the answer lost.
                self.pace.spend(now);
                let wait = (FIRST_RETRY * (1 << self.failures.min(16))).min(SLOWEST_RETRY);
                self.failures += 1;
                return self.retry(item, now + wait, actions);
            }
            Failure::MessageGone if item.move_to_bottom() => {
                self.board.take_if(|board| Some(&board.game) == item.game());
                return self.retry(item, now, actions);
            }
            // The forum's General topic is better than losing a result.
            Failure::TopicGone if item.envelope.topic.take().is_some() => {
                return self.retry(item, now, actions);
            }
            Failure::Upgraded(supergroup) => {
                self.waiting.clear();
                Effect::Upgraded(supergroup)
            }
            Failure::ChatClosed => {
                let dropped = std::mem::take(&mut self.waiting);
                actions
                    .settlements
                    .extend(dropped.iter().map(|item| self.settlement(item.row, Effect::None)));
                Effect::Closed
            }
            Failure::MessageGone | Failure::TopicGone | Failure::Refused => Effect::None,
        };
        self.record(item.row, effect, actions);
    }

    fn record(&mut self, row: RowId, effect: Effect, actions: &mut Actions) {
        (self.state, self.failures) = (State::Recording(row), 0);
        actions.hurry |= !self.waiting.is_empty() || matches!(effect, Effect::Upgraded(_));
        actions.settlements.push(self.settlement(row, effect));
    }

    /// What came in meanwhile may merge with the item, so the queue is built again behind it.
    fn retry(&mut self, item: Item, at: Time, actions: &mut Actions) {
        self.held_until = at;
        for later in std::mem::replace(&mut self.waiting, VecDeque::from([item])) {
            self.merge(later, actions);
        }
    }

    pub(super) fn recorded(&mut self, row: RowId) {
        if matches!(self.state, State::Recording(recording) if recording == row) {
            self.state = State::Idle;
        }
    }

    /// `true` once in a run of failures.
    pub(super) fn has_begun_to_fail(&self) -> bool {
        self.failures == FAILURES_WORTH_A_WARNING
    }

    pub(super) fn is_busy(&self) -> bool {
        !matches!(self.state, State::Idle | State::InLine)
    }

    pub(super) fn depth(&self) -> usize {
        self.waiting.len() + usize::from(matches!(self.state, State::Sending(_)))
    }

    fn ticket(&self, row: RowId) -> Ticket {
        Ticket { lane: self.key.clone(), row }
    }

    fn settlement(&self, row: RowId, effect: Effect) -> Settlement {
        Settlement { ticket: self.ticket(row), effect }
    }
}
