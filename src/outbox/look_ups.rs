//! What events wait for: admin checks, and tasks, with the guard against one that takes the bot down.
//!
//! Before a task begins, the try is recorded. One that is found again with a try recorded was under way at a crash:
//! it runs alone, so that a second crash is its own, and after that it is dropped.

use std::collections::{HashMap, VecDeque};

use super::call::{Actions, Call, Dispatch, Effect, Failure, Receipt, Ticket};
use super::retry::{self, CRASHES_FORGIVEN, MOST_FAILURES};
use crate::play::{Fact, Load, Need, Task, Time};
use crate::store::RowId;

fn at_once(load: Load) -> usize {
    match load {
        // Most of an upload's time is its download. The transport lets two of these hold their cells at a time.
        Load::List => 8,
        Load::Results => 2,
    }
}

struct Pending {
    ticket: Ticket,
    task: Task,
    crashes: u8,
    failures: u32,
    /// After a passing fault, it does not begin before this.
    held_until: Option<Time>,
    is_dispatched: bool,
}

#[derive(Default)]
pub(super) struct LookUps {
    admin_checks: HashMap<RowId, Ticket>,
    waiting: VecDeque<Pending>,
    begun: HashMap<RowId, Pending>,
    is_closed: bool,
}

impl LookUps {
    pub(super) fn push(&mut self, ticket: Ticket, need: Need, crashes: u8, actions: &mut Actions) {
        match need {
            Need::AskAgain => actions.settle_at_once(ticket, Effect::AskAgain),
            Need::IsAdmin(person) => match ticket.lane.chat.id() {
                Some(chat) => {
                    self.admin_checks.insert(ticket.row, ticket.clone());
                    let call = Call::CheckAdmin { chat, person };
                    actions.dispatches.push(Dispatch { ticket: Some(ticket), call });
                }
                None => actions.settle_at_once(ticket, Effect::Learned(Fact::Unknown)),
            },
            Need::Task(task) if crashes > CRASHES_FORGIVEN => {
                log::error!(
                    "dropped an upload or report of chat {}: it was under way at two crashes",
                    ticket.lane.chat
                );
                actions.settle_at_once(ticket, lost(&task, Fact::Dropped));
            }
            Need::Task(task) => self.waiting.push_back(Pending {
                ticket,
                task,
                crashes,
                failures: 0,
                held_until: None,
                is_dispatched: false,
            }),
        }
    }

    /// A task that has begun runs to its end, and the service then drops what it found.
    pub(super) fn withdraw(&mut self, row: RowId, actions: &mut Actions) {
        if let Some(place) = self.waiting.iter().position(|pending| pending.ticket.row == row)
            && let Some(pending) = self.waiting.remove(place)
        {
            actions.settle(pending.ticket, Effect::None);
        }
    }

    /// Records a try for all that have room to begin.
    pub(super) fn begin(&mut self, now: Time, actions: &mut Actions) {
        for pending in &mut self.waiting {
            if pending.held_until.is_some_and(|until| until <= now) {
                pending.held_until = None;
            }
        }
        while let Some(place) = self.next_with_room()
            && let Some(pending) = self.waiting.remove(place)
        {
            actions.settle_at_once(pending.ticket.clone(), Effect::Tries(pending.crashes + 1));
            self.begun.insert(pending.ticket.row, pending);
        }
    }

    fn next_with_room(&self) -> Option<usize> {
        let is_suspect = |pending: &Pending| pending.crashes > 0 && pending.held_until.is_none();
        if let Some(suspect) = self.waiting.iter().position(is_suspect) {
            return if self.begun.is_empty() { Some(suspect) } else { None };
        }
        if self.begun.values().any(is_suspect) {
            return None;
        }
        self.waiting.iter().position(|pending| pending.held_until.is_none() && self.has_room_for(pending))
    }

    /// A chat has one task at a time, so that it cannot take every place.
    fn has_room_for(&self, pending: &Pending) -> bool {
        let load = pending.task.load();
        let alike = self.begun.values().filter(|begun| begun.task.load() == load).count();
        alike < at_once(load) && self.begun.values().all(|begun| begun.ticket.lane != pending.ticket.lane)
    }

    pub(super) fn next_alarm(&self) -> Option<Time> {
        self.waiting.iter().filter_map(|pending| pending.held_until).min()
    }

    pub(super) fn recorded(&mut self, row: RowId, actions: &mut Actions) {
        if let Some(pending) = self.begun.get_mut(&row)
            && !pending.is_dispatched
            && !self.is_closed
        {
            pending.is_dispatched = true;
            let call = Call::Work(pending.task.clone());
            actions.dispatches.push(Dispatch { ticket: Some(pending.ticket.clone()), call });
        }
    }

    pub(super) fn finished(
        &mut self,
        row: RowId,
        result: Result<Receipt, Failure>,
        now: Time,
        actions: &mut Actions,
    ) {
        if let Some(ticket) = self.admin_checks.remove(&row) {
            let fact = if let Ok(Receipt::Learned(fact)) = result { fact } else { Fact::Unknown };
            return actions.settle_at_once(ticket, Effect::Learned(fact));
        }
        let Some(pending) = self.begun.remove(&row) else { return };
        let effect = match result {
            Ok(Receipt::Learned(fact)) if pending.task.is_awaited() => Effect::Learned(fact),
            Ok(Receipt::Written(parcels)) => Effect::Written { need: Need::Task(pending.task), parcels },
            Err(Failure::StoreUnavailable) if pending.failures < MOST_FAILURES => {
                return self.retry(pending, now, actions);
            }
            Ok(_) | Err(_) => lost(&pending.task, Fact::Unknown),
        };
        actions.settle_at_once(pending.ticket, effect);
    }

    fn retry(&mut self, mut pending: Pending, now: Time, actions: &mut Actions) {
        actions.settle_at_once(pending.ticket.clone(), Effect::Tries(pending.crashes));
        pending.held_until = Some(now + retry::wait_after(pending.failures));
        pending.failures += 1;
        pending.is_dispatched = false;
        self.waiting.push_front(pending);
    }

    /// A stop is no crash, so the tries under way are taken back.
    pub(super) fn close(&mut self, actions: &mut Actions) {
        self.is_closed = true;
        for pending in self.begun.values() {
            actions.settle_at_once(pending.ticket.clone(), Effect::Tries(pending.crashes));
        }
    }

    pub(super) fn len(&self) -> usize {
        self.admin_checks.len() + self.waiting.len() + self.begun.len()
    }
}

/// The event that waits for a task tells its sender `why`. With no such event, the service does.
fn lost(task: &Task, why: Fact) -> Effect {
    if task.is_awaited() { Effect::Learned(why) } else { Effect::SummaryLost }
}
