//! What the service is given to do, and what it counts.

use super::page_job::PageJob;
use crate::engine::Status;
use crate::outbox::{Effect, Settlement, Ticket};
use crate::play::{ChatKey, Event, Input, Time, UpdateId};
use crate::store::{Durability, Member, Wanted};

/// Any job is harmless to repeat, even if its commit went through and only the answer was lost.
#[derive(Clone, Debug)]
pub(crate) enum Job {
    Update {
        id: UpdateId,
        event: Event,
    },
    Page(Box<PageJob>),
    Settle(Settlement),
    /// Fires the chat's timers that are due, if another replica has not.
    Wake(ChatKey),
}

impl Job {
    /// A commit that only records what has been sent confirms nothing, so it need not wait for the disk.
    pub(super) fn durability_of(jobs: &[Self]) -> Durability {
        let only_records = |job: &Self| {
            matches!(
                job,
                Self::Settle(Settlement {
                    effect: Effect::None | Effect::Tries(_) | Effect::Board { .. },
                    ..
                })
            )
        };
        if jobs.iter().all(only_records) { Durability::Deferred } else { Durability::Synced }
    }

    pub(super) fn ticket(&self) -> Option<Ticket> {
        match self {
            Self::Settle(settlement) => Some(settlement.ticket.clone()),
            Self::Update { .. } | Self::Page(_) | Self::Wake(_) => None,
        }
    }

    /// Talk that is not for us leaves no trace, not even its id.
    pub(super) fn is_idle_talk(&self, bot_name: &str) -> bool {
        matches!(self, Self::Update { event, .. } if !event.input.is_addressed(event.chat.is_private(), bot_name))
    }

    /// Noting where a private chat's board stands is half of all jobs while people type, and needs no state.
    pub(super) fn reads_its_chat(&self) -> bool {
        match self {
            Self::Settle(Settlement { ticket, effect: Effect::Board { .. } }) => {
                !ticket.lane.chat.is_private()
            }
            _ => true,
        }
    }

    /// Adds what it reads to `wanted`, and returns the chat that it may change.
    pub(super) fn wants(&self, wanted: &mut Wanted, now: Time) -> Option<&ChatKey> {
        match self {
            Self::Update { id, event } => Some(event_wants(*id, event, wanted)),
            Self::Page(job) => Some(event_wants(job.id, &job.event, wanted)),
            Self::Settle(Settlement { effect: Effect::None | Effect::Tries(_), .. }) => None,
            Self::Settle(Settlement { ticket, .. }) => {
                wanted.outbox_rows.push(ticket.row);
                Some(&ticket.lane.chat)
            }
            Self::Wake(chat) => {
                wanted.woken.insert(chat.clone(), now);
                Some(chat)
            }
        }
    }
}

fn event_wants<'a>(id: UpdateId, event: &'a Event, wanted: &mut Wanted) -> &'a ChatKey {
    wanted.updates.push(id);
    wanted.senders.insert(event.from.id.0);
    if let Some(chat) = event.chat.id() {
        wanted.senders.insert(chat.0);
        if !event.chat.is_private() && matches!(event.input, Input::Tap { .. }) {
            wanted.tappers.push(Member { group: chat, person: event.from.id });
        }
    }
    &event.chat
}

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) updates: u64,
    pub(crate) repeats: u64,
    pub(crate) faults: u64,
    pub(crate) games_started: u64,
    pub(crate) games_ended: Vec<Status>,
}
