//! One chat's queue. A reply goes out only when the one before it is recorded as sent, so a crash
//! repeats one message at most.

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::call::{Actions, Dispatch, Effect, Failure, LaneKey, Receipt, Ticket};
use super::item::Item;
use super::pace::Pace;
use super::parcel::Parcel;
use super::retry::{self, CRASHES_FORGIVEN, MOST_FAILURES};
use super::traffic::Readiness;
use crate::play::{BoardKind, Span, Time};
use crate::store::{PostedBoard, RowId};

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
    failures_in_a_row: u32,
}

enum State {
    Idle,
    /// It waits for its turn in the traffic.
    InLine,
    /// A file is made only once its try is recorded, in case that takes the bot down.
    RecordingTry(Box<Item>),
    Sending(Box<Item>),
    Previewing(RowId),
    Recording(RowId),
}

pub(super) enum Next {
    Ready(Readiness),
    At(Time),
    Busy,
    /// Nothing is left to remember.
    Close,
}

/// What a lane has done with its turn.
pub(super) enum Started {
    Message,
    File,
    Nothing,
}

/// The item that can go first.
#[derive(Clone, Copy)]
struct Due {
    at: Time,
    place: usize,
}

impl Lane {
    pub(super) fn new(key: LaneKey, pace: Pace, board: Option<PostedBoard>) -> Self {
        Self {
            key,
            // A backlog is thousands of lanes with one reply each.
            waiting: VecDeque::with_capacity(1),
            state: State::Idle,
            board,
            board_moved_at: Time::default(),
            pace,
            held_until: Time::default(),
            failures_in_a_row: 0,
        }
    }

    pub(super) fn push(&mut self, item: Item, actions: &mut Actions) {
        actions.hurry |= matches!(self.state, State::Recording(_));
        if item.crashes > CRASHES_FORGIVEN {
            log::error!("dropped a file for chat {}: it was under way at two crashes", self.key.chat);
            actions.settle_at_once(self.ticket(item.row), Effect::FileLost);
        } else {
            self.merge(item, actions);
        }
    }

    fn merge(&mut self, mut item: Item, actions: &mut Actions) {
        if let Some(old) = self.waiting.iter_mut().find(|old| item.supersedes(old)) {
            let old = replace(old, item);
            return actions.settle(self.ticket(old.row), Effect::None);
        }
        let Some(place) = self.board_replaced_by(&item) else { return self.waiting.push_back(item) };
        let old = self.waiting.remove(place).expect("the place of a waiting board");
        actions.settle(self.ticket(old.row), Effect::None);
        if !item.is_board_edit() {
            return self.waiting.push_back(item);
        }
        // An edit answers no message, so it takes the older board's turn, and its way to the chat.
        if !old.is_board_edit() {
            item.move_to_bottom();
            item.envelope.topic = old.envelope.topic;
        }
        self.waiting.insert(place, item);
    }

    fn board_replaced_by(&self, item: &Item) -> Option<usize> {
        let place = self.waiting.iter().rposition(|waiting| waiting.game().is_some())?;
        let last = &self.waiting[place];
        if last.is_board(BoardKind::Replaceable) && last.game() == item.game() { Some(place) } else { None }
    }

    /// What is under way is changed too, since it may have to be sent again.
    pub(super) fn revise(&mut self, row: RowId, parcel: &Parcel) {
        if let Some(item) = self.waiting.iter_mut().find(|item| item.row == row) {
            item.revise(parcel.clone());
        }
        if let State::RecordingTry(item) | State::Sending(item) = &mut self.state
            && item.row == row
        {
            item.revise(parcel.clone());
        }
    }

    pub(super) fn next(&mut self, now: Time) -> Next {
        if !matches!(self.state, State::Idle) {
            return Next::Busy;
        }
        let Some(due) = self.first_due() else {
            return if self.pace.rested_at() > now { Next::At(self.pace.rested_at()) } else { Next::Close };
        };
        let ready_at = due.at.max(self.held_until);
        if ready_at > now {
            return Next::At(ready_at);
        }
        self.state = State::InLine;
        Next::Ready(if self.waiting[due.place].is_file() {
            Readiness::File
        } else if self.failures_in_a_row > 0 {
            Readiness::Retry
        } else {
            Readiness::Fresh
        })
    }

    /// It is called at the lane's turn, after [`Next::Ready`]. What was ready may since have merged with something later.
    pub(super) fn start(&mut self, now: Time, actions: &mut Actions) -> Started {
        self.state = State::Idle;
        let Some(Due { place, .. }) = self.first_due().filter(|due| due.at <= now) else {
            return Started::Nothing;
        };
        if place > 0 && !self.waiting[place].is_board_edit() {
            return self.preview(place, actions);
        }
        let item = self.waiting.remove(place).expect("the place of a waiting item");
        if item.is_file() {
            actions.settle_at_once(self.ticket(item.row), Effect::Tries(item.crashes + 1));
            self.state = State::RecordingTry(Box::new(item));
            return Started::File;
        }
        self.send(item, actions)
    }

    fn preview(&mut self, place: usize, actions: &mut Actions) -> Started {
        self.waiting[place].previewed = true;
        let item = &self.waiting[place];
        let Some(call) = item.call(self.posted(item), true) else { return Started::Nothing };
        actions.dispatches.push(Dispatch { ticket: Some(self.ticket(item.row)), call });
        self.state = State::Previewing(item.row);
        Started::Message
    }

    fn send(&mut self, mut item: Item, actions: &mut Actions) -> Started {
        let Some(call) = item.call(self.posted(&item), false) else {
            actions.settle(self.ticket(item.row), Effect::None);
            return Started::Nothing;
        };
        actions.dispatches.push(Dispatch { ticket: Some(self.ticket(item.row)), call });
        item.previewed = false;
        self.state = State::Sending(Box::new(item));
        Started::Message
    }

    /// Other messages leave one send in reserve, so that the board can always move in time.
    fn first_due(&self) -> Option<Due> {
        let reserve = if self.waiting.front()?.game().is_some() { 0 } else { 1 };
        let in_turn = Due { at: self.pace.ready_at(reserve), place: 0 };
        if let Some(place) = self.waiting.iter().position(|item| item.game().is_some())
            && self.may_go_early(&self.waiting[place])
        {
            let at = self.pace.ready_at(0).max(self.board_moved_at + STILL_AT_MOST);
            if at < in_turn.at {
                return Some(Due { at, place });
            }
        }
        Some(in_turn)
    }

    /// A post keeps its place among the replies, but a group's old board can show it meanwhile.
    fn may_go_early(&self, item: &Item) -> bool {
        let has_preview = !self.key.chat.is_private()
            && item.is_board(BoardKind::Replaceable)
            && self.posted(item).is_some();
        item.is_board_edit() || (has_preview && !item.previewed)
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
        match replace(&mut self.state, State::Idle) {
            State::Sending(item) if item.row == row => match result {
                Ok(receipt) => {
                    let effect = self.delivered(&item, &receipt, now);
                    self.record(row, effect, actions);
                }
                Err(failure) => self.failed(*item, failure, now, actions),
            },
            // Any failure but a wait is left for the post itself to meet.
            State::Previewing(previewed) if previewed == row => {
                self.pace.spend(now);
                self.board_moved_at = now;
                if let Err(Failure::Wait(wait)) = result {
                    self.held_until = now + wait;
                }
            }
            // The call is from before the lease changed hands.
            other => self.state = other,
        }
    }

    fn delivered(&mut self, item: &Item, receipt: &Receipt, now: Time) -> Effect {
        self.pace.spend(now);
        if let Parcel::Table { .. } = item.envelope.parcel
            && let Receipt::Posted(message) = receipt
        {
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
        if item.is_board(BoardKind::Final) && self.posted(item).is_some() {
            self.board = None;
        }
        if self.board == before {
            return Effect::None;
        }
        Effect::Board { standing: self.board.clone(), replaced: replaced.map(|old| old.message) }
    }

    fn failed(&mut self, mut item: Item, failure: Failure, now: Time, actions: &mut Actions) {
        let lost = if item.is_file() { Effect::FileLost } else { Effect::None };
        let effect = match failure {
            Failure::Wait(wait) => return self.retry(item, now + wait, actions),
            Failure::Temporary | Failure::StoreUnavailable => {
                if item.is_file() && self.failures_in_a_row >= MOST_FAILURES {
                    return self.record(item.row, lost, actions);
                }
                // It may have arrived, with only the answer lost.
                self.pace.spend(now);
                let wait = retry::wait_after(self.failures_in_a_row);
                self.failures_in_a_row += 1;
                return self.retry(item, now + wait, actions);
            }
            Failure::MessageGone => {
                if item.move_to_bottom() {
                    if self.posted(&item).is_some() {
                        self.board = None;
                    }
                    return self.retry(item, now, actions);
                }
                lost
            }
            // The forum's General topic is better than losing a result.
            Failure::TopicGone if item.envelope.topic.is_some() => {
                item.envelope.topic = None;
                return self.retry(item, now, actions);
            }
            Failure::Upgraded(supergroup) => {
                self.waiting.clear();
                Effect::Upgraded(supergroup)
            }
            Failure::ChatClosed => {
                for dropped in take(&mut self.waiting) {
                    actions.settle(self.ticket(dropped.row), Effect::None);
                }
                Effect::Closed
            }
            Failure::TopicGone | Failure::Refused => lost,
        };
        self.record(item.row, effect, actions);
    }

    fn record(&mut self, row: RowId, effect: Effect, actions: &mut Actions) {
        self.state = State::Recording(row);
        self.failures_in_a_row = 0;
        actions.hurry |= !self.waiting.is_empty() || matches!(effect, Effect::Upgraded(_));
        actions.settle(self.ticket(row), effect);
    }

    /// What came in meanwhile may merge with the item, so the queue is built again behind it.
    fn retry(&mut self, item: Item, at: Time, actions: &mut Actions) {
        self.held_until = at;
        self.take_back_try(&item, actions);
        for later in replace(&mut self.waiting, VecDeque::from([item])) {
            self.merge(later, actions);
        }
    }

    fn take_back_try(&self, item: &Item, actions: &mut Actions) {
        if item.is_file() {
            actions.settle_at_once(self.ticket(item.row), Effect::Tries(item.crashes));
        }
    }

    /// Returns `true` if the lane had a turn in the traffic, and no longer needs it.
    pub(super) fn recorded(&mut self, row: RowId, actions: &mut Actions) -> bool {
        match replace(&mut self.state, State::Idle) {
            State::Recording(recording) if recording == row => {}
            State::RecordingTry(item) if item.row == row => {
                return matches!(self.send(*item, actions), Started::Nothing);
            }
            other => self.state = other,
        }
        false
    }

    /// A stop is no crash, so the try at a file is taken back.
    pub(super) fn close(&mut self, actions: &mut Actions) {
        if let State::RecordingTry(item) | State::Sending(item) = &self.state {
            self.take_back_try(item, actions);
        }
        if let State::RecordingTry(_) = self.state {
            self.state = State::Idle;
        }
    }

    /// It is `true` once in a run of failures.
    pub(super) fn has_begun_to_fail(&self) -> bool {
        self.failures_in_a_row == FAILURES_WORTH_A_WARNING
    }

    /// Whether a message is on its way, or waits for Telegram to take it.
    pub(super) fn is_sending(&self, now: Time) -> bool {
        matches!(self.state, State::InLine | State::Sending(_) | State::Previewing(_))
            || now < self.held_until
    }

    pub(super) fn is_busy(&self) -> bool {
        !matches!(self.state, State::Idle | State::InLine)
    }

    pub(super) fn depth(&self) -> usize {
        match self.state {
            State::RecordingTry(_) | State::Sending(_) => self.waiting.len() + 1,
            _ => self.waiting.len(),
        }
    }

    fn ticket(&self, row: RowId) -> Ticket {
        Ticket { lane: self.key.clone(), row }
    }
}
