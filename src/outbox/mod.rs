//! The order, merging, pacing and retries of what is sent.
//!
//! This is a state machine with no I/O or clock. A driver gives it what the store has committed and
//! what became of each call, and carries out the [`Actions`] that it asks for.

mod call;
mod item;
mod lane;
mod pace;
mod parcel;

use std::collections::{BTreeSet, HashMap};

pub(crate) use call::{Call, Dispatch, Effect, Failure, LaneKey, Receipt, Settlement, Ticket};
use lane::{Lane, Next};
use pace::Pace;
pub(crate) use parcel::{Envelope, Parcel};

use crate::play::{SECOND, Time};
use crate::store::{Lease, Queued};

/// After a commit began, how long the lease that it renewed is trusted.
const SEND_WITHIN: Time = 8 * SECOND;

/// What one commit has for the outbox.
pub(crate) struct Delivery {
    pub(crate) lease: Lease,
    pub(crate) queued: Vec<Queued<Envelope>>,
    /// The sends whose outcome is now stored.
    pub(crate) recorded: Vec<Ticket>,
    /// Toasts and inline answers: not stored, paced or ordered.
    pub(crate) answers: Vec<Call>,
}

#[derive(Default)]
pub(crate) struct Actions {
    pub(crate) dispatches: Vec<Dispatch>,
    pub(crate) settlements: Vec<Settlement>,
    /// Someone is waiting for a settlement to be stored.
    pub(crate) hurry: bool,
}

pub(crate) struct Outbox {
    paced: bool,
    lanes: HashMap<LaneKey, Lane>,
    /// When to look at a lane again. A needless look does no harm.
    alarms: BTreeSet<(Time, LaneKey)>,
    send_until: Time,
    closed: bool,
    answers: Vec<Dispatch>,
    actions: Actions,
}

impl Outbox {
    pub(crate) fn new(paced: bool) -> Self {
        Self {
            paced,
            lanes: HashMap::new(),
            alarms: BTreeSet::new(),
            send_until: 0,
            closed: false,
            answers: Vec::new(),
            actions: Actions::default(),
        }
    }

    /// `began` is when the commit did.
    pub(crate) fn accept(&mut self, delivery: Delivery, began: Time) {
        self.answers.extend(delivery.answers.into_iter().map(|call| Dispatch { ticket: None, call }));
        if delivery.lease != Lease::Kept {
            self.lanes.clear();
        }
        let is_backlog = delivery.lease != Lease::Kept || self.send_until == 0;
        self.send_until = began + SEND_WITHIN;
        for ticket in delivery.recorded {
            if let Some(lane) = self.lanes.get_mut(&ticket.lane) {
                lane.recorded(ticket.row);
                self.alarms.insert((0, ticket.lane));
            }
        }
        for queued in delivery.queued {
            let key = LaneKey::of(&queued.envelope);
            let pace = Pace::of(&key, self.paced);
            let pace = if is_backlog { pace.taken_over(began) } else { pace };
            let lane =
                self.lanes.entry(key.clone()).or_insert_with(|| Lane::new(key.clone(), pace, queued.board));
            lane.push(queued.id, queued.envelope, &mut self.actions);
            self.alarms.insert((0, key));
        }
    }

    pub(crate) fn finished(&mut self, ticket: Ticket, result: Result<Receipt, Failure>, now: Time) {
        if let Some(lane) = self.lanes.get_mut(&ticket.lane) {
            lane.finished(ticket.row, result, now, &mut self.actions);
            self.alarms.insert((0, ticket.lane));
        }
    }

    /// Everything that is to be done now.
    pub(crate) fn actions(&mut self, now: Time) -> Actions {
        while self.next_alarm(now).is_some_and(|at| at <= now) {
            let Some((_, key)) = self.alarms.pop_first() else { break };
            match self.lanes.get_mut(&key).map(|lane| lane.next(now)) {
                Some(Next::Send(dispatch)) => self.actions.dispatches.push(dispatch),
                Some(Next::At(later)) => drop(self.alarms.insert((later, key))),
                Some(Next::Close) => drop(self.lanes.remove(&key)),
                Some(Next::Busy) | None => {}
            }
        }
        // Toasts leave with the boards, but just behind them.
        self.actions.dispatches.append(&mut self.answers);
        std::mem::take(&mut self.actions)
    }

    /// `None` too while the lease is in doubt: the next commit will renew it.
    pub(crate) fn next_alarm(&self, now: Time) -> Option<Time> {
        self.alarms.first().map(|(at, _)| *at).filter(|_| now < self.send_until && !self.closed)
    }

    /// Starts no further send. What waits stays in the store for the next start.
    pub(crate) fn close(&mut self) {
        self.closed = true;
    }

    /// Whether any send is under way, or not yet recorded.
    pub(crate) fn is_busy(&self) -> bool {
        self.lanes.values().any(Lane::is_busy)
    }

    pub(crate) fn depth(&self) -> usize {
        self.lanes.values().map(Lane::depth).sum()
    }
}

#[cfg(test)]
mod tests;
