//! What the outbox asks of a transport, what it may hear back, and what it has the store record.

use super::parcel::{Envelope, Parcel};
use crate::play::{ChatId, ChatKey, Fact, MessageId, Need, Span, TopicId};
use crate::render::{Document, InlineResult, Message};
use crate::store::{PostedBoard, RowId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    Send { chat: ChatId, topic: Option<TopicId>, message: Message },
    Edit { chat: ChatKey, id: Option<MessageId>, message: Message },
    Upload { chat: ChatId, topic: Option<TopicId>, document: Document },
    Remove { chat: ChatId, ids: Vec<MessageId> },
    Toast { query: String, text: String, stays: bool },
    Inline { query: String, result: InlineResult },
    LookUp { chat: ChatId, need: Need },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Receipt {
    Done,
    Posted(MessageId),
    Learned(Fact),
    /// A report, ready to be queued.
    Written(Vec<Parcel>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Flood control: not before this long.
    Wait(Span),
    /// The network or the server: try again.
    Temporary,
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
            Parcel::Table { is_news: false, .. } => Queue::Messages,
            Parcel::Remove(_) => Queue::Removals,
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
    /// `None` when nothing depends on the outcome.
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
    Written(Vec<Parcel>),
    /// As `Written`, where no event waits.
    Summary(Vec<Parcel>),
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
