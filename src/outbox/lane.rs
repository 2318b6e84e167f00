//! One chat's queue. A reply goes out only when the one before it is recorded as sent, so a crash
//! repeats one message at most.

use std::collections::VecDeque;

use super::item::Item;
use super::{Actions, Call, Dispatch, Effect, Envelope, Failure, LaneKey, Pace, Receipt, Settlement, Ticket};
use crate::play::{BoardKind, Fact, SECOND, Time};
use crate::store::PostedBoard;

const FIRST_RETRY: Time = SECOND / 2;
const SLOWEST_RETRY: Time = 15 * SECOND;
/// A board that has been still this long is edited ahead of the messages that wait before it.
const STILL_AT_MOST: Time = 5 * SECOND;

pub(super) struct Lane {
    key: LaneKey,
    waiting: VecDeque<Item>,
    state: State,
    board: Option<PostedBoard>,
    board_moved_at: Time,
    pace: Pace,
    /// After a failure, nothing goes before this.
    held_until: Time,
    backoff: Time,
}

enum State {
    Idle,
    Sending(Item),
    Previewing(i64),
    Recording(i64),
}

pub(super) enum Next {
    Send(Dispatch),
    At(Time),
    Busy,
    /// Nothing is left to remember.
    Close,
}

impl Lane {
    pub(super) fn new(key: LaneKey, pace: Pace, board: Option<PostedBoard>) -> Self {
        let waiting = VecDeque::new();
        Self {
            key,
            waiting,
            state: State::Idle,
            board,
            board_moved_at: 0,
            pace,
            held_until: 0,
            backoff: FIRST_RETRY,
        }
    }

    pub(super) fn push(&mut self, row: i64, envelope: Envelope, actions: &mut Actions) {
        actions.hurry |= matches!(self.state, State::Recording(_));
        self.merge(Item { row, envelope, previewed: false }, actions);
    }

    fn merge(&mut self, mut item: Item, actions: &mut Actions) {
        let last_board = self.waiting.iter().rposition(|waiting| waiting.game().is_some());
        let merged = last_board.filter(|at| {
            self.waiting[*at].is_board(BoardKind::Passing) && self.waiting[*at].game() == item.game()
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
        if self.is_busy() {
            return Next::Busy;
        }
        let Some((ready, at)) = self.first_ready() else {
            let rested = self.pace.rested_at();
            return if rested > now { Next::At(rested) } else { Next::Close };
        };
        if ready.max(self.held_until) > now {
            return Next::At(ready.max(self.held_until));
        }
        let item = &mut self.waiting[at];
        item.previewed = at > 0 && !item.is_board_edit();
        let (item, row) = (&self.waiting[at], self.waiting[at].row);
        let call = item.call(self.posted(item), item.previewed);
        self.state = if item.previewed {
            State::Previewing(row)
        } else {
            self.waiting.remove(at).map_or(State::Idle, State::Sending)
        };
        Next::Send(Dispatch { ticket: Some(self.ticket(row)), call })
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
        let has_preview =
            !self.key.chat.is_private() && item.is_board(BoardKind::Passing) && self.posted(item).is_some();
        item.is_board_edit() || has_preview && !item.previewed
    }

    fn posted(&self, item: &Item) -> Option<&PostedBoard> {
        self.board.as_ref().filter(|board| Some(board.game.as_str()) == item.game())
    }

    pub(super) fn finished(
        &mut self,
        row: i64,
        result: Result<Receipt, Failure>,
        now: Time,
        actions: &mut Actions,
    ) {
        match (std::mem::replace(&mut self.state, State::Idle), result) {
            (State::Sending(item), Ok(receipt)) if item.row == row => {
                let effect = self.delivered(&item, receipt, now, actions);
                self.record(row, effect, actions);
            }
            (State::Sending(item), Err(failure)) if item.row == row => {
                self.failed(item, failure, now, actions)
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

    fn delivered(&mut self, item: &Item, receipt: Receipt, now: Time, actions: &mut Actions) -> Effect {
        self.pace.spend(now);
        if let Receipt::Learned(fact) = receipt {
            return Effect::Learned(fact);
        }
        let Some(game) = item.game() else { return Effect::None };
        self.board_moved_at = now;
        if let Receipt::Posted(message) = receipt {
            // The old one is this game's, or that of a word which was set aside: neither is to be tapped.
            let old = self.board.replace(PostedBoard { game: game.to_owned(), message });
            let removal =
                old.zip(self.key.chat.id()).map(|(old, chat)| Call::Remove { chat, id: old.message });
            actions.dispatches.extend(removal.map(|call| Dispatch { ticket: None, call }));
        }
        if self.board.take_if(|board| board.game == game && item.is_board(BoardKind::Final)).is_some() {
            return Effect::BoardFinished;
        }
        self.board.clone().filter(|_| receipt != Receipt::Done).map_or(Effect::None, Effect::BoardPosted)
    }

    fn failed(&mut self, mut item: Item, failure: Failure, now: Time, actions: &mut Actions) {
        let effect = match failure {
            _ if self.key.look_ups => Effect::Learned(Fact::Unknown),
            Failure::Wait(wait) => return self.retry(item, now + wait, actions),
            Failure::Passing => {
                // It may have arrived, with only the answer lost.
                self.pace.spend(now);
                let wait = self.backoff;
                self.backoff = (2 * wait).min(SLOWEST_RETRY);
                if wait < SLOWEST_RETRY && self.backoff == SLOWEST_RETRY {
                    log::warn!(
                        "sends to chat {} keep failing, and will be tried until they work",
                        self.key.chat
                    );
                }
                return self.retry(item, now + wait, actions);
            }
            Failure::Gone if item.move_to_bottom() => {
                self.board.take_if(|board| Some(board.game.as_str()) == item.game());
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
            Failure::Shut => {
                let dropped = std::mem::take(&mut self.waiting);
                actions
                    .settlements
                    .extend(dropped.iter().map(|item| self.settlement(item.row, Effect::None)));
                Effect::None
            }
            Failure::Gone | Failure::TopicGone | Failure::Refused => Effect::None,
        };
        self.record(item.row, effect, actions);
    }

    fn record(&mut self, row: i64, effect: Effect, actions: &mut Actions) {
        (self.state, self.backoff) = (State::Recording(row), FIRST_RETRY);
        actions.hurry |=
            !self.waiting.is_empty() || matches!(effect, Effect::Learned(_) | Effect::Upgraded(_));
        actions.settlements.push(self.settlement(row, effect));
    }

    /// What came in meanwhile may merge with the item, so the queue is built again behind it.
    fn retry(&mut self, item: Item, at: Time, actions: &mut Actions) {
        self.held_until = at;
        for later in std::mem::replace(&mut self.waiting, VecDeque::from([item])) {
            self.merge(later, actions);
        }
    }

    pub(super) fn recorded(&mut self, row: i64) {
        if matches!(self.state, State::Recording(recording) if recording == row) {
            self.state = State::Idle;
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        !matches!(self.state, State::Idle)
    }

    pub(super) fn depth(&self) -> usize {
        self.waiting.len() + usize::from(matches!(self.state, State::Sending(_)))
    }

    fn ticket(&self, row: i64) -> Ticket {
        Ticket { lane: self.key.clone(), row }
    }

    fn settlement(&self, row: i64, effect: Effect) -> Settlement {
        Settlement { ticket: self.ticket(row), effect }
    }
}
