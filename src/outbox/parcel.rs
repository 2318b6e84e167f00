//! A reply as it is stored while it waits. Queued replies survive an upgrade, so this is a stored format.

use serde::{Deserialize, Serialize};

use crate::play::{BoardKind, ChatKey, GameId, MessageId, Need, Place, TopicId};
use crate::render::{Document, Message};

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
    Board {
        game: GameId,
        kind: BoardKind,
        message: Message,
        place: Place,
    },
    File(Document),
    Remove(Vec<MessageId>),
    /// What an event waits for. It is queued like a reply, so it too survives a crash.
    LookUp(Need),
}

impl Parcel {
    pub(crate) fn place_mut(&mut self) -> Option<&mut Place> {
        match self {
            Self::Note(_, place) | Self::Board { place, .. } => Some(place),
            Self::News(_) | Self::Table { .. } | Self::File(_) | Self::Remove(_) | Self::LookUp(_) => None,
        }
    }
}
