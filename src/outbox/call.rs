//! What the outbox asks of a transport, what it may hear back, and what it has the store record.

use super::{Envelope, Parcel};
use crate::play::{ChatKey, Fact, Need, Time};
use crate::render::{Document, InlineResult, Message};
use crate::store::PostedBoard;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    Send {
        chat: i64,
        topic: Option<i32>,
        message: Message,
    },
    Edit {
        chat: ChatKey,
        id: Option<i32>,
        message: Message,
    },
    Upload {
        chat: i64,
        topic: Option<i32>,
        document: Document,
    },
    /// Deletes a board that a newer one has replaced.
    Remove {
        chat: i64,
        id: i32,
    },
    Toast {
        query: String,
        text: String,
    },
    Inline {
        query: String,
        result: InlineResult,
    },
    LookUp {
        chat: i64,
        need: Need,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Receipt {
    Done,
    Posted(i32),
    Learned(Fact),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Flood control: not before this long.
    Wait(Time),
    /// The network or the server: try again.
    Passing,
    /// The message to edit is gone.
    Gone,
    /// The forum topic is closed or deleted.
    TopicGone,
    /// The group has become this supergroup.
    Upgraded(i64),
    /// We were blocked or removed: nothing for this chat can arrive.
    Shut,
    /// This call will never work.
    Refused,
}

/// Look-ups have a lane of their own, so that they do not wait behind paced messages.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LaneKey {
    pub(crate) chat: ChatKey,
    pub(super) look_ups: bool,
}

impl LaneKey {
    pub(super) fn of(envelope: &Envelope) -> Self {
        Self { chat: envelope.chat.clone(), look_ups: matches!(envelope.parcel, Parcel::LookUp(_)) }
    }
}

/// Names one queued row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub(crate) lane: LaneKey,
    pub(crate) row: i64,
}

pub(crate) struct Dispatch {
    /// `None` when nothing depends on the outcome.
    pub(crate) ticket: Option<Ticket>,
    pub(crate) call: Call,
}

/// A row that is done with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settlement {
    pub(crate) ticket: Ticket,
    pub(crate) effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    None,
    BoardPosted(PostedBoard),
    BoardFinished,
    Learned(Fact),
    /// This row and all the others of its chat are to follow the group there.
    Upgraded(i64),
}
