//! A racer's own board: a message in the group that only they see.

use super::ids::{ChatId, MessageId, TopicId};
use super::key_data::KeyData;

/// Why a racer's own board is drawn. A new one can be sent only in answer to a tap, which `query` names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OwnBoardCause {
    /// They have tapped the group's message.
    Tap { query: String },
    /// They have tapped their own board, which has this id.
    TapOnIt { query: String, id: MessageId },
    /// They have tapped `My board`, so any board that they had may be out of sight.
    AskedFor { query: String },
    /// The clue has come.
    News,
}

impl OwnBoardCause {
    pub(crate) fn query(&self) -> Option<&str> {
        match self {
            Self::Tap { query } | Self::TapOnIt { query, .. } | Self::AskedFor { query } => Some(query),
            Self::News => None,
        }
    }
}

/// Where an own board stands. Its keys say so, as Telegram may not when they are tapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OwnBoardPlace {
    pub(crate) group: ChatId,
    pub(crate) topic: Option<TopicId>,
}

impl KeyData for OwnBoardPlace {
    fn write(&self, out: &mut String) {
        self.group.write(out);
        self.topic.write(out);
    }

    /// Key data can be forged, so it can never name someone's private chat.
    fn read(parts: &mut &[&str]) -> Option<Self> {
        let group = ChatId::read(parts).filter(|group| group.0 < 0)?;
        Some(Self { group, topic: KeyData::read(parts)? })
    }
}
