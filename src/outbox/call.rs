//! What the outbox asks of a transport, what it may hear back, and what it has the store record.

use super::parcel::{Envelope, FileRequest, Parcel};
use crate::play::{ChatId, ChatKey, Fact, MessageId, Need, PersonId, Span, Task, TopicId, Utterance};
use crate::render::{InlineResult, Message};
use crate::store::{PostedBoard, RowId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    Send { chat: ChatId, topic: Option<TopicId>, message: Message },
    Edit { chat: ChatKey, id: Option<MessageId>, message: Message },
    Upload { chat: ChatId, topic: Option<TopicId>, row: RowId, request: FileRequest },
    Speak { chat: ChatId, utterance: Utterance, apology: Message },
    Remove { chat: ChatId, ids: Vec<MessageId> },
    Toast { query: String, text: String, stays: bool },
    Inline { query: String, result: InlineResult },
    CheckAdmin { chat: ChatId, person: PersonId },
    Work(Task),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Receipt {
    Done,
    Posted(MessageId),
    Learned(Fact),
    /// A task has written these, and they are ready to be queued.
    Written(Vec<Parcel>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Flood control allows no call for this long.
    Wait(Span),
    /// The network or the server has failed, and the call is to be tried again.
    Temporary,
    /// A worker could not reach the store, and the call is to be tried again.
    StoreUnavailable,
    /// The message to edit is gone.
    MessageGone,
    /// The forum topic is closed or deleted.
    TopicGone,
    /// The group has become this supergroup.
    Upgraded(ChatId),
    /// We were blocked or removed: nothing for this chat can arrive.
    ChatClosed,
    /// This call will never work.
    Refused,
}

/// A chat has a queue of each kind, so that only its messages are paced and kept in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Queue {
    Messages,
    /// Messages that nobody has just asked for.
    News,
    /// These may wait for the speech server.
    Voices,
    Removals,
    LookUps,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LaneKey {
    pub(crate) chat: ChatKey,
    pub(super) queue: Queue,
}

impl LaneKey {
    pub(super) fn of(envelope: &Envelope) -> Self {
        let queue = match envelope.parcel {
            Parcel::Note(..) | Parcel::Board { .. } | Parcel::File(_) => Queue::Messages,
            Parcel::News(_) | Parcel::Table { is_news: true, .. } => Queue::News,
            Parcel::Table { is_news: false, .. } | Parcel::Refresh { .. } => Queue::Messages,
            Parcel::Voice { .. } => Queue::Voices,
            Parcel::Remove(_) | Parcel::Withdrawn => Queue::Removals,
            Parcel::LookUp(_) => Queue::LookUps,
        };
        Self { chat: envelope.chat.clone(), queue }
    }
}

/// Names one queued row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub(crate) lane: LaneKey,
    pub(crate) row: RowId,
}

pub(crate) struct Dispatch {
    /// It is `None` when nothing depends on the outcome.
    pub(crate) ticket: Option<Ticket>,
    pub(crate) call: Call,
}

/// What the store is to record about a row. All but [`Effect::Tries`] are its end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settlement {
    pub(crate) ticket: Ticket,
    pub(crate) effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    None,
    /// The chat's unfinished board is now `standing`, and the message `replaced` is no longer needed.
    Board {
        standing: Option<PostedBoard>,
        replaced: Option<MessageId>,
    },
    Table(MessageId),
    Learned(Fact),
    Written {
        need: Need,
        parcels: Vec<Parcel>,
    },
    /// The event that waits for this look-up is to ask for it again.
    AskAgain,
    /// The file has failed for good, and its chat is to be told.
    FileLost,
    /// The same for a task that no event waits for.
    SummaryLost,
    /// This row and all the others of its chat are to follow the group there.
    Upgraded(ChatId),
    /// The bot has been blocked or removed there.
    Closed,
    /// Work on it has begun this often without an end.
    Tries(u8),
}

/// What the outbox wants done.
#[derive(Default)]
pub(crate) struct Actions {
    pub(crate) dispatches: Vec<Dispatch>,
    pub(crate) settlements: Vec<Settlement>,
    /// Someone is waiting for a settlement to be stored.
    pub(crate) hurry: bool,
}

impl Actions {
    pub(super) fn settle(&mut self, ticket: Ticket, effect: Effect) {
        self.settlements.push(Settlement { ticket, effect });
    }

    pub(super) fn settle_at_once(&mut self, ticket: Ticket, effect: Effect) {
        self.settle(ticket, effect);
        self.hurry = true;
    }
}
