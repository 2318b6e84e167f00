//! Questions that events wait for, and the guard against one that takes the bot down.
//!
//! Before an upload is read or a report is written, the try is recorded. One that is found again with a try
//! recorded was under way at a crash: it runs alone, so that a second crash is its own, and after that it is dropped.

use std::collections::{HashMap, VecDeque};

use super::call::{Actions, Call, Dispatch, Effect, Failure, Receipt, Settlement, Ticket};
use crate::play::{Fact, Need};
use crate::store::RowId;

const CRASHES_FORGIVEN: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Upload,
    Report,
}

impl Work {
    fn of(need: &Need) -> Option<Self> {
        match need {
            Need::IsAdmin(_) => None,
            Need::List { .. } => Some(Self::Upload),
            Need::Report(_) => Some(Self::Report),
        }
    }

    fn at_once(self) -> usize {
        match self {
            // Most of an upload's time is its download. The transport reads two at a time.
            Self::Upload => 8,
            Self::Report => 2,
        }
    }
}

struct LookUp {
    ticket: Ticket,
    work: Option<Work>,
    tries: u8,
    is_awaited: bool,
    /// Taken when it is dispatched.
    call: Option<Call>,
}

#[derive(Default)]
pub(super) struct LookUps {
    waiting: VecDeque<LookUp>,
    begun: HashMap<RowId, LookUp>,
}

impl LookUps {
    pub(super) fn push(&mut self, ticket: Ticket, need: Need, tries: u8, actions: &mut Actions) {
        let is_awaited = need.is_awaited();
        let Some(chat) = ticket.lane.chat.id().filter(|_| tries <= CRASHES_FORGIVEN) else {
            log::error!(
                "dropped an upload or report of chat {}: it was under way at two crashes",
                ticket.lane.chat
            );
            return settle(
                ticket,
                if is_awaited { Effect::Learned(Fact::Dropped) } else { Effect::None },
                actions,
            );
        };
        let look_up = LookUp {
            ticket,
            work: Work::of(&need),
            tries,
            is_awaited,
            call: Some(Call::LookUp { chat, need }),
        };
        if look_up.work.is_some() {
            self.waiting.push_back(look_up);
        } else {
            let row = look_up.ticket.row;
            self.begun.insert(row, look_up);
            self.recorded(row, actions);
        }
    }

    /// Records a try for all that have room to begin.
    pub(super) fn begin(&mut self, actions: &mut Actions) {
        while let Some(look_up) = self.next_with_room().and_then(|place| self.waiting.remove(place)) {
            settle(look_up.ticket.clone(), Effect::Tries(look_up.tries + 1), actions);
            self.begun.insert(look_up.ticket.row, look_up);
        }
    }

    fn next_with_room(&self) -> Option<usize> {
        self.waiting.front()?;
        let working = || self.begun.values().filter(|begun| begun.work.is_some());
        if let Some(suspect) = self.waiting.iter().position(|waiting| waiting.tries > 0) {
            return working().next().is_none().then_some(suspect);
        }
        let has_room =
            |work: Work| working().filter(|begun| begun.work == Some(work)).count() < work.at_once();
        let is_suspect_running = working().any(|begun| begun.tries > 0);
        self.waiting.iter().position(|waiting| !is_suspect_running && waiting.work.is_some_and(has_room))
    }

    pub(super) fn recorded(&mut self, row: RowId, actions: &mut Actions) {
        let Some(LookUp { ticket, call, .. }) = self.begun.get_mut(&row) else { return };
        actions.dispatches.extend(call.take().map(|call| Dispatch { ticket: Some(ticket.clone()), call }));
    }

    pub(super) fn finished(&mut self, row: RowId, result: Result<Receipt, Failure>, actions: &mut Actions) {
        let Some(look_up) = self.begun.remove(&row) else { return };
        let effect = match result {
            Ok(Receipt::Written(parcels)) if !look_up.is_awaited => Effect::Summary(parcels),
            _ if !look_up.is_awaited => Effect::None,
            Ok(Receipt::Learned(fact)) => Effect::Learned(fact),
            Ok(Receipt::Written(parcels)) => Effect::Written(parcels),
            Ok(Receipt::Done | Receipt::Posted(_)) | Err(_) => Effect::Learned(Fact::Unknown),
        };
        settle(look_up.ticket, effect, actions);
    }

    /// A stop is no crash, so the tries under way are taken back.
    pub(super) fn close(&mut self, actions: &mut Actions) {
        for look_up in self.begun.values_mut().filter(|begun| begun.work.is_some()) {
            (look_up.work, look_up.call) = (None, None);
            settle(look_up.ticket.clone(), Effect::Tries(look_up.tries), actions);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len() + self.begun.len()
    }
}

fn settle(ticket: Ticket, effect: Effect, actions: &mut Actions) {
    actions.settlements.push(Settlement { ticket, effect });
    actions.hurry = true;
}
