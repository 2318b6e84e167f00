//! The order, merging, pacing and retries of what is sent.
//!
//! This is a state machine with no I/O or clock. A driver gives it what the store has committed and
//! what became of each call, and carries out the [`Actions`] that it asks for.

mod call;
mod item;
mod lane;
mod look_ups;
mod own_boards;
mod pace;
mod parcel;
mod retry;
mod traffic;

use std::collections::{BTreeSet, HashMap};

use call::Queue;
pub(crate) use call::{Actions, Call, Dispatch, Effect, Failure, LaneKey, Receipt, Settlement, Ticket};
use item::Item;
use lane::{Lane, Next, Started};
use look_ups::LookUps;
use own_boards::OwnBoards;
pub(crate) use own_boards::{OwnBoard, OwnBoardCall, OwnBoardOutcome, OwnBoardStep};
use pace::Pace;
pub(crate) use parcel::{Envelope, FileRequest, Parcel};
use traffic::Traffic;

use crate::play::{ChatId, ChatKey, Span, Time};
use crate::store::{Member, Queued};

/// Whether this process sends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sender {
    /// It sends from this commit on. What we remember of the outbox is stale.
    Became,
    Stays,
    Elsewhere,
}

/// What one commit has for the outbox.
pub(crate) struct Delivery {
    pub(crate) sender: Sender,
    /// How long after the commit the lease is sure to be ours.
    pub(crate) may_send_for: Span,
    pub(crate) queued: Vec<Queued<Envelope>>,
    /// Rows that an erasure has changed. The outbox may hold them already, or not at all.
    pub(crate) revised: Vec<Queued<Envelope>>,
    /// The settlements that are now stored.
    pub(crate) recorded: Vec<Ticket>,
    /// Toasts and inline answers, which are not stored, paced or ordered.
    pub(crate) answers: Vec<Call>,
    pub(crate) own_boards: Vec<OwnBoard>,
}

/// When a lane is to be looked at.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    at: Time,
    lane: LaneKey,
}

#[derive(Default)]
pub(crate) struct Outbox {
    paced: bool,
    lanes: HashMap<LaneKey, Lane>,
    look_ups: LookUps,
    own_boards: OwnBoards,
    traffic: Traffic,
    /// A needless look does no harm.
    looks: BTreeSet<Look>,
    send_until: Time,
    /// Until then, what another process sent still counts towards a group's limit.
    inherits_until: Time,
    closed: bool,
    answers: Vec<Dispatch>,
    actions: Actions,
}

impl Outbox {
    pub(crate) fn new(paced: bool) -> Self {
        Self { paced, ..Self::default() }
    }

    /// `at` is when the commit ended.
    pub(crate) fn accept(&mut self, delivery: Delivery, at: Time) {
        self.answers.extend(delivery.answers.into_iter().map(|call| Dispatch { ticket: None, call }));
        for board in delivery.own_boards {
            self.own_boards.push(board, at);
        }
        if delivery.sender != Sender::Stays {
            self.lanes = HashMap::new();
            self.look_ups = LookUps::default();
            self.traffic = Traffic::default();
            self.inherits_until = at + Span::minutes(1);
        }
        self.send_until = at + delivery.may_send_for;
        for revised in delivery.revised {
            self.revise(revised);
        }
        for ticket in delivery.recorded {
            self.recorded(ticket);
        }
        for queued in delivery.queued {
            let is_for_a_group = queued.envelope.as_ref().is_some_and(|sent| !sent.chat.is_private());
            let was_playing = is_for_a_group && queued.board.is_some() && at < self.inherits_until;
            let is_inherited = delivery.sender == Sender::Became || was_playing;
            self.push(queued, if is_inherited { Some(at) } else { None });
        }
    }

    fn revise(&mut self, revised: Queued<Envelope>) {
        let Some(envelope) = revised.envelope else { return };
        for queue in [Queue::Messages, Queue::News, Queue::Voices] {
            if let Some(lane) = self.lanes.get_mut(&LaneKey { chat: envelope.chat.clone(), queue }) {
                lane.revise(revised.id, &envelope.parcel);
            }
        }
        if envelope.parcel == Parcel::Withdrawn {
            self.look_ups.withdraw(revised.id, &mut self.actions);
        }
    }

    fn recorded(&mut self, ticket: Ticket) {
        let Some(lane) = self.lanes.get_mut(&ticket.lane) else {
            return self.look_ups.recorded(ticket.row, &mut self.actions);
        };
        let gives_up_its_turn = lane.recorded(ticket.row, &mut self.actions);
        if gives_up_its_turn {
            self.traffic.ended(&ticket.lane);
        }
        self.look_at_once(ticket.lane);
    }

    fn push(&mut self, queued: Queued<Envelope>, taken_over_at: Option<Time>) {
        let Some(envelope) = queued.envelope else { return };
        let key = LaneKey::of(&envelope);
        if let Parcel::LookUp(need) = envelope.parcel {
            let ticket = Ticket { lane: key, row: queued.id };
            return self.look_ups.push(ticket, need, queued.tries, &mut self.actions);
        }
        if let Parcel::Board { game, kind, .. } = &envelope.parcel
            && let Some(chat) = envelope.chat.id()
        {
            self.own_boards.follow(chat, game, *kind);
        }
        let mut pace = Pace::of(&key, self.paced);
        if let Some(at) = taken_over_at {
            pace = pace.taken_over(at);
        }
        let lane =
            self.lanes.entry(key.clone()).or_insert_with(|| Lane::new(key.clone(), pace, queued.board));
        lane.push(
            Item { row: queued.id, envelope, previewed: false, crashes: queued.tries },
            &mut self.actions,
        );
        self.look_at_once(key);
    }

    fn look_at_once(&mut self, lane: LaneKey) {
        self.looks.insert(Look { at: Time::default(), lane });
    }

    pub(crate) fn finished(&mut self, ticket: Ticket, result: Result<Receipt, Failure>, now: Time) {
        let key = ticket.lane;
        if key.queue == Queue::LookUps {
            return self.look_ups.finished(ticket.row, result, now, &mut self.actions);
        }
        if let Err(Failure::Wait(_)) = result
            && let Some(chat) = key.chat.id()
        {
            self.own_boards.note_flood_wait(chat, now);
        }
        self.traffic.ended(&key);
        match result {
            Err(Failure::Temporary) => self.traffic.note_no_answer(&key),
            Err(Failure::StoreUnavailable) => {}
            _ => self.traffic.note_answer(),
        }
        if let Some(lane) = self.lanes.get_mut(&key) {
            lane.finished(ticket.row, result, now, &mut self.actions);
            if !self.traffic.is_down() && lane.has_begun_to_fail() {
                log::warn!("sends to chat {} keep failing, and will be tried until they work", key.chat);
            }
            self.look_at_once(key);
        }
    }

    /// Everything that is to be done now.
    pub(crate) fn actions(&mut self, now: Time) -> Actions {
        if self.may_send(now) {
            // A lane that had nothing to do with its turn is looked at again.
            loop {
                self.line_up(now);
                self.start_lanes(now);
                if !self.has_a_look_due(now) {
                    break;
                }
            }
            self.look_ups.begin(now, &mut self.actions);
        }
        // Toasts leave with the boards, but just behind them.
        self.actions.dispatches.append(&mut self.answers);
        std::mem::take(&mut self.actions)
    }

    /// The calls for racers' own boards that are to be made now, after those of [`Self::actions`]. Like toasts, they
    /// are made by whichever replica had the tap.
    pub(crate) fn own_board_calls(&mut self, now: Time) -> Vec<OwnBoardCall> {
        let is_sending = |group: ChatId| {
            let key = LaneKey { chat: ChatKey::Chat(group), queue: Queue::Messages };
            self.lanes.get(&key).is_some_and(|lane| lane.is_sending(now))
        };
        if self.closed { Vec::new() } else { self.own_boards.calls(now, is_sending) }
    }

    pub(crate) fn own_board_finished(&mut self, viewer: Member, outcome: OwnBoardOutcome, now: Time) {
        self.own_boards.finished(viewer, outcome, now);
    }

    fn has_a_look_due(&self, now: Time) -> bool {
        self.looks.first().is_some_and(|look| look.at <= now)
    }

    fn line_up(&mut self, now: Time) {
        while self.has_a_look_due(now)
            && let Some(Look { lane: key, .. }) = self.looks.pop_first()
        {
            let Some(lane) = self.lanes.get_mut(&key) else { continue };
            match lane.next(now) {
                Next::Ready(readiness) => self.traffic.line_up(key, readiness, self.paced),
                Next::At(later) => {
                    self.looks.insert(Look { at: later, lane: key });
                }
                Next::Close => {
                    self.lanes.remove(&key);
                }
                Next::Busy => {}
            }
        }
    }

    fn start_lanes(&mut self, now: Time) {
        while let Some(key) = self.traffic.next(now) {
            let Some(lane) = self.lanes.get_mut(&key) else { continue };
            match lane.start(now, &mut self.actions) {
                Started::Message => self.traffic.started_a_message(&key),
                Started::File => self.traffic.started_a_file(key),
                Started::Nothing => self.look_at_once(key),
            }
        }
    }

    /// Nothing is sent while the lease is in doubt: the next commit will tell.
    fn may_send(&self, now: Time) -> bool {
        now < self.send_until && !self.closed
    }

    pub(crate) fn next_alarm(&self, now: Time) -> Option<Time> {
        if !self.may_send(now) {
            return None;
        }
        let next_look = self.looks.first().map(|look| look.at);
        [next_look, self.traffic.next_alarm(), self.look_ups.next_alarm()].into_iter().flatten().min()
    }

    /// Starts no further send. What waits stays in the store for the next start.
    pub(crate) fn close(&mut self) {
        if self.closed {
            return;
        }
        self.closed = true;
        self.look_ups.close(&mut self.actions);
        for lane in self.lanes.values_mut() {
            lane.close(&mut self.actions);
        }
    }

    /// Whether any send is under way, or not yet recorded.
    pub(crate) fn is_busy(&self) -> bool {
        self.lanes.values().any(Lane::is_busy)
    }

    pub(crate) fn is_api_down(&self) -> bool {
        self.traffic.is_down()
    }

    pub(crate) fn depth(&self) -> usize {
        self.lanes.values().map(Lane::depth).sum::<usize>() + self.look_ups.len()
    }
}

#[cfg(test)]
mod tests;
