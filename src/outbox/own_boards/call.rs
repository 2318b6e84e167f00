//! What is asked of a transport for a racer's own board, and what it may answer.

use crate::play::{GameId, MessageId, OwnBoardCause, TopicId};
use crate::render::Message;
use crate::store::Member;

/// What a racer is to see now.
#[derive(Clone, Debug)]
pub(crate) struct OwnBoard {
    pub(crate) viewer: Member,
    pub(crate) topic: Option<TopicId>,
    pub(crate) game: GameId,
    pub(crate) message: Message,
    pub(crate) cause: OwnBoardCause,
}

#[derive(Debug, PartialEq)]
pub(crate) struct OwnBoardCall {
    pub(crate) viewer: Member,
    pub(crate) step: OwnBoardStep,
}

/// The ids are those of ephemeral messages, which are apart from the chat's.
#[derive(Debug, PartialEq)]
pub(crate) enum OwnBoardStep {
    /// The transport must not show `message` before it knows that only the viewer will see it.
    Send {
        topic: Option<TopicId>,
        query: String,
        message: Message,
    },
    Edit {
        id: MessageId,
        message: Message,
    },
    Remove {
        id: MessageId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OwnBoardOutcome {
    Sent(MessageId),
    Done,
    /// The board has vanished, as it may at any time.
    Gone,
    /// The server is too old to know such messages.
    PostedToEveryone,
    Refused,
    /// The network has failed, or the tap was too old. The next one may well work.
    Missed,
}
