//! The order, merging, pacing and retries of what is sent.
//!
//! This is a state machine with no I/O or clock. A driver gives it what the store has committed and
//! what became of each call, and carries out the [`Actions`] that it asks for.

mod call;
mod item;
mod lane;
mod look_ups;
mod pace;
mod parcel;
mod traffic;

use std::collections::{BTreeSet, HashMap};

use call::Queue;
pub(crate) use call::{Actions, Call, Dispatch, Effect, Failure, LaneKey, Receipt, Settlement, Ticket};
use lane::{Lane, Next};
use look_ups::LookUps;
use pace::Pace;
pub(crate) use parcel::{Envelope, Parcel};
use traffic::Traffic;

use crate::play::{Span, Time};
use crate::store::Queued;

/// Whether this process sends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sender {
    /// From this commit on. What we remember of the outbox is stale.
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
    /// The settlements that are now stored.
    pub(crate) recorded: Vec<Ticket>,
    /// Toasts and inline answers: not stored, paced or ordered.
    pub(crate) answers: Vec<Call>,
}

#[derive(Default)]
pub(crate) struct Outbox {
    paced: bool,
    lanes: HashMap<LaneKey, Lane>,
    look_ups: LookUps,
    traffic: Traffic,
    /// When to look at a lane again. A needless look does no harm.
    alarms: BTreeSet<(Time, LaneKey)>,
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
        if delivery.sender != Sender::Stays {
            (self.lanes, self.look_ups, self.traffic) = Default::default();
            self.inherits_until = at + Span::minutes(1);
        }
        self.send_until = at + delivery.may_send_for;
        for Ticket { lane: key, row } in delivery.recorded {
            if let Some(lane) = self.lanes.get_mut(&key) {
                lane.recorded(row);
                self.alarms.insert((Time(0), key));
            } else {
                self.look_ups.recorded(row, &mut self.actions);
            }
        }
        for queued in delivery.queued {
            let was_playing = queued.board.is_some()
                && queued.envelope.as_ref().is_some_and(|sent| !sent.chat.is_private());
            let is_inherited = delivery.sender == Sender::Became || was_playing && at < self.inherits_until;
            self.push(queued, is_inherited.then_some(at));
        }
    }

    fn push(&mut self, Queued { id, envelope, board, tries }: Queued<Envelope>, taken_over_at: Option<Time>) {
        let Some(envelope) = envelope else { return };
        let key = LaneKey::of(&envelope);
        if let Parcel::LookUp(need) = envelope.parcel {
            return self.look_ups.push(Ticket { lane: key, row: id }, need, tries, &mut self.actions);
        }
        let pace = Pace::of(&key, self.paced);
        let pace = taken_over_at.map_or(pace, |at| pace.taken_over(at));
        let lane = self.lanes.entry(key.clone()).or_insert_with(|| Lane::new(key.clone(), pace, board));
        lane.push(id, envelope, &mut self.actions);
        self.alarms.insert((Time(0), key));
    }

    pub(crate) fn finished(
        &mut self,
        Ticket { lane: key, row }: Ticket,
        result: Result<Receipt, Failure>,
        now: Time,
    ) {
        if key.queue == Queue::LookUps {
            return self.look_ups.finished(row, result, &mut self.actions);
        }
        self.traffic.ended(&key, result != Err(Failure::Temporary));
        if let Some(lane) = self.lanes.get_mut(&key) {
            lane.finished(row, result, now, &mut self.actions);
            if !self.traffic.is_down() && lane.has_begun_to_fail() {
                log::warn!("sends to chat {} keep failing, and will be tried until they work", key.chat);
            }
            self.alarms.insert((Time(0), key));
        }
    }

    /// Everything that is to be done now.
    pub(crate) fn actions(&mut self, now: Time) -> Actions {
        if self.may_send(now) {
            self.line_up(now);
            self.send(now);
            self.look_ups.begin(&mut self.actions);
        }
        // Toasts leave with the boards, but just behind them.
        self.actions.dispatches.append(&mut self.answers);
        std::mem::take(&mut self.actions)
    }

    fn line_up(&mut self, now: Time) {
        while self.alarms.first().is_some_and(|(at, _)| *at <= now) {
            let Some((_, key)) = self.alarms.pop_first() else { break };
            match self.lanes.get_mut(&key).map(|lane| lane.next(now)) {
                Some(Next::Ready { has_failed }) => self.traffic.line_up(key, has_failed, self.paced),
                Some(Next::At(later)) => drop(self.alarms.insert((later, key))),
                Some(Next::Close) => drop(self.lanes.remove(&key)),
                Some(Next::Busy) | None => {}
            }
        }
    }

    fn send(&mut self, now: Time) {
        while let Some(key) = self.traffic.next(now) {
            match self.lanes.get_mut(&key).and_then(|lane| lane.send(now)) {
                Some(dispatch) => {
                    self.traffic.sent();
                    self.actions.dispatches.push(dispatch);
                }
                None => drop(self.alarms.insert((now, key))),
            }
        }
    }

    /// Not while the lease is in doubt: the next commit will tell.
    fn may_send(&self, now: Time) -> bool {
        now < self.send_until && !self.closed
    }

    pub(crate) fn next_alarm(&self, now: Time) -> Option<Time> {
        let alarms = self.alarms.first().map(|(at, _)| *at).into_iter().chain(self.traffic.next_alarm());
        alarms.min().filter(|_| self.may_send(now))
    }

    /// Starts no further send. What waits stays in the store for the next start.
    pub(crate) fn close(&mut self) {
        self.closed = true;
        self.look_ups.close(&mut self.actions);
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
