//! One chat's queue. A reply goes out only when the one before it is recorded as sent, so a crash
//! repeats one message at most.

use std::collections::VecDeque;

use super::{
    Actions, Call, Dispatch, Effect, Envelope, Failure, LaneKey, Pace, Parcel, Receipt, Settlement, Ticket,
};
use crate::play::{Fact, Place, SECOND, Time};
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

struct Item {
    row: i64,
    envelope: Envelope,
}

enum State {
    Idle,
    Sending(Item),
    Recording(i64),
}

pub(super) enum Next {
    Send(Dispatch),
    At(Time),
    Busy,
    /// Nothing is left to remember.
    Close,
}

impl Item {
    fn game(&self) -> Option<&str> {
        match &self.envelope.parcel {
            Parcel::Board { game, .. } => Some(game),
            _ => None,
        }
    }

    fn is_board_edit(&self) -> bool {
        matches!(self.envelope.parcel, Parcel::Board { place: Place::Over(_), .. })
    }

    fn gives_way_to(&self, newer: &Self) -> bool {
        matches!(self.envelope.parcel, Parcel::Board { lasting: false, .. }) && self.game() == newer.game()
    }

    /// `false` if it is at the bottom already, or is an inline message, which cannot be posted anew.
    fn move_to_bottom(&mut self) -> bool {
        let place = self.envelope.parcel.place_mut().filter(|place| matches!(place, Place::Over(Some(_))));
        place.map(|place| *place = Place::Bottom).is_some()
    }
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
        self.merge(Item { row, envelope }, actions);
    }

    fn merge(&mut self, mut item: Item, actions: &mut Actions) {
        let last_board = self.waiting.iter().rposition(|waiting| waiting.game().is_some());
        let merged = last_board.filter(|at| self.waiting[*at].gives_way_to(&item));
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
        let Some(item) = self.waiting.remove(at) else { return Next::Busy };
        let dispatch = Dispatch { ticket: Some(self.ticket(item.row)), call: self.call(&item.envelope) };
        self.state = State::Sending(item);
        Next::Send(dispatch)
    }

    /// Other messages leave one send in reserve, so that the board can always move in time.
    fn first_ready(&self) -> Option<(Time, usize)> {
        let in_turn = (self.pace.ready_at(self.waiting.front()?.game().is_none().into()), 0);
        let edit = self
            .waiting
            .iter()
            .position(|item| item.game().is_some())
            .filter(|at| self.waiting[*at].is_board_edit());
        let out_of_turn = edit.map(|at| (self.pace.ready_at(0).max(self.board_moved_at + STILL_AT_MOST), at));
        Some(out_of_turn.map_or(in_turn, |edit| edit.min(in_turn)))
    }

    fn call(&self, envelope: &Envelope) -> Call {
        let (chat, topic) = (envelope.chat.id().unwrap_or_default(), envelope.topic);
        let (message, place) = match envelope.parcel.clone() {
            Parcel::File(document) => return Call::Upload { chat, topic, document },
            Parcel::LookUp(need) => return Call::LookUp { chat, need },
            Parcel::Note(message, place) => (message, place),
            // The tapped copy of the board may have been replaced by a newer one since.
            Parcel::Board { game, message, place: Place::Over(tapped), .. } => {
                let newest = self.board.as_ref().filter(|board| board.game == game);
                (message, Place::Over(newest.map(|board| board.message).or(tapped)))
            }
            Parcel::Board { message, place, .. } => (message, place),
        };
        match place {
            Place::Bottom => Call::Send { chat, topic, message },
            Place::Over(id) => Call::Edit { chat: envelope.chat.clone(), id, message },
        }
    }

    pub(super) fn finished(
        &mut self,
        row: i64,
        result: Result<Receipt, Failure>,
        now: Time,
        actions: &mut Actions,
    ) {
        let mut item = match std::mem::replace(&mut self.state, State::Recording(row)) {
            State::Sending(item) if item.row == row => item,
            // From before the lease changed hands.
            other => return self.state = other,
        };
        let effect = match result {
            Ok(receipt) => self.delivered(&item, receipt, now, actions),
            Err(_) if self.key.look_ups => Effect::Learned(Fact::Unknown),
            Err(Failure::Wait(wait)) => return self.retry(item, now + wait, actions),
            Err(Failure::Passing) => {
                // It may have arrived, with only the answer lost.
                self.pace.spend(now);
                let wait = self.backoff;
                self.backoff = (2 * wait).min(SLOWEST_RETRY);
                return self.retry(item, now + wait, actions);
            }
            Err(Failure::Gone) if item.move_to_bottom() => {
                self.board.take_if(|board| Some(board.game.as_str()) == item.game());
                return self.retry(item, now, actions);
            }
            Err(Failure::Upgraded(supergroup)) => {
                self.waiting.clear();
                Effect::Upgraded(supergroup)
            }
            Err(Failure::Shut) => {
                let dropped = std::mem::take(&mut self.waiting);
                actions
                    .settlements
                    .extend(dropped.iter().map(|item| self.settlement(item.row, Effect::None)));
                Effect::None
            }
            Err(Failure::Gone | Failure::Refused) => Effect::None,
        };
        self.backoff = FIRST_RETRY;
        actions.hurry |=
            !self.waiting.is_empty() || matches!(effect, Effect::Learned(_) | Effect::Upgraded(_));
        actions.settlements.push(self.settlement(row, effect));
    }

    fn delivered(&mut self, item: &Item, receipt: Receipt, now: Time, actions: &mut Actions) -> Effect {
        self.pace.spend(now);
        if item.game().is_some() {
            self.board_moved_at = now;
        }
        match (receipt, item.game()) {
            (Receipt::Learned(fact), _) => Effect::Learned(fact),
            (Receipt::Posted(message), Some(game)) => {
                let posted = PostedBoard { game: game.to_owned(), message };
                let replaced = self.board.replace(posted.clone()).filter(|old| old.game == game);
                if let (Some(old), Some(chat)) = (replaced, self.key.chat.id()) {
                    actions
                        .dispatches
                        .push(Dispatch { ticket: None, call: Call::Remove { chat, id: old.message } });
                }
                Effect::BoardPosted(posted)
            }
            _ => Effect::None,
        }
    }

    /// What came in meanwhile may merge with the item, so the queue is built again behind it.
    fn retry(&mut self, item: Item, at: Time, actions: &mut Actions) {
        (self.state, self.held_until) = (State::Idle, at);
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
