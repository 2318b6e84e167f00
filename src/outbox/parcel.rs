//! A reply as it is stored while it waits. Queued replies survive an upgrade, so this is a stored format.

use serde::{Deserialize, Serialize};

use crate::play::{Attachment, BoardKind, ChatKey, GameId, MessageId, Need, Place, TopicId, Utterance};
use crate::render::Message;
use crate::words::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Envelope {
    pub(crate) chat: ChatKey,
    pub(crate) topic: Option<TopicId>,
    pub(crate) parcel: Parcel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Parcel {
    Note(Message, Place),
    /// A note that nobody has just asked for.
    News(Message),
    /// A note whose id its chat is told.
    Table {
        message: Message,
        is_news: bool,
    },
    /// An edit that nobody has asked for. It is dropped if its message is gone.
    Refresh {
        message: Message,
        over: MessageId,
    },
    Board {
        game: GameId,
        kind: BoardKind,
        message: Message,
        place: Place,
    },
    File(FileRequest),
    /// The apology is sent instead if the text cannot be spoken.
    Voice {
        utterance: Utterance,
        apology: Message,
    },
    Remove(Vec<MessageId>),
    /// What an event waits for. It is queued like a reply, so it too survives a crash.
    LookUp(Need),
    /// It stands in place of a reply to someone who has since erased their data.
    Withdrawn,
}

/// A file is made only when its turn comes, so what waits is just the request for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FileRequest {
    Make {
        lang: Lang,
        attachment: Attachment,
    },
    /// The store keeps its bytes under the row's id, because an older format had queued it whole.
    Kept,
}

impl FileRequest {
    pub(crate) fn is_kept(&self) -> bool {
        *self == Self::Kept
    }

    /// Whether making it reads all the cells of an upload.
    pub(crate) fn holds_cells(&self) -> bool {
        matches!(self, Self::Make { attachment: Attachment::Remarks { .. }, .. })
    }
}

impl Parcel {
    pub(crate) fn place_mut(&mut self) -> Option<&mut Place> {
        match self {
            Self::Note(_, place) | Self::Board { place, .. } => Some(place),
            Self::News(_) | Self::Table { .. } | Self::Refresh { .. } => None,
            Self::File(_) | Self::Voice { .. } | Self::Remove(_) | Self::LookUp(_) | Self::Withdrawn => None,
        }
    }

    pub(crate) fn message_mut(&mut self) -> Option<&mut Message> {
        match self {
            Self::Note(message, _) | Self::News(message) | Self::Refresh { message, .. } => Some(message),
            Self::Table { message, .. } | Self::Board { message, .. } => Some(message),
            Self::File(_) | Self::Voice { .. } | Self::Remove(_) | Self::LookUp(_) | Self::Withdrawn => None,
        }
    }
}
