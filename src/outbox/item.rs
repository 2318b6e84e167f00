//! One reply in a lane.

use super::call::Call;
use super::parcel::{Envelope, Parcel};
use crate::play::{BoardKind, ChatId, GameId, MessageId, Place};
use crate::store::{PostedBoard, RowId};

pub(super) struct Item {
    pub(super) row: RowId,
    pub(super) envelope: Envelope,
    /// While it waits to be posted, the old board has been edited to show the same.
    pub(super) previewed: bool,
}

impl Item {
    pub(super) fn game(&self) -> Option<&GameId> {
        match &self.envelope.parcel {
            Parcel::Board { game, .. } => Some(game),
            _ => None,
        }
    }

    /// The message that it rewrites, if it is a page.
    pub(super) fn page(&self) -> Option<MessageId> {
        if let Parcel::Note(_, Place::Over(page)) = self.envelope.parcel { page } else { None }
    }

    pub(super) fn is_board(&self, wanted: BoardKind) -> bool {
        matches!(self.envelope.parcel, Parcel::Board { kind, .. } if kind == wanted)
    }

    pub(super) fn is_board_edit(&self) -> bool {
        matches!(self.envelope.parcel, Parcel::Board { place: Place::Over(_), .. })
    }

    /// `false` if it is at the bottom already, or is an inline message, which cannot be posted anew.
    pub(super) fn move_to_bottom(&mut self) -> bool {
        let place = self.envelope.parcel.place_mut().filter(|place| matches!(place, Place::Over(Some(_))));
        place.map(|place| *place = Place::Bottom).is_some()
    }

    /// `posted` is this game's board, which an edit goes to even if an older copy was tapped.
    pub(super) fn call(&self, posted: Option<&PostedBoard>, as_preview: bool) -> Call {
        let Envelope { chat: key, topic, parcel } = self.envelope.clone();
        let chat = key.id().unwrap_or(ChatId(0));
        let (message, place) = match parcel {
            Parcel::File(document) => return Call::Upload { chat, topic, document },
            Parcel::Remove(ids) => return Call::Remove { chat, ids },
            Parcel::LookUp(need) => return Call::LookUp { chat, need },
            Parcel::News(message) | Parcel::Table { message, .. } => (message, Place::Bottom),
            Parcel::Note(message, place) | Parcel::Board { message, place, .. } => (message, place),
        };
        let posted = posted.map(|board| board.message);
        match place {
            Place::Bottom if as_preview => Call::Edit { chat: key, id: posted, message },
            Place::Bottom => Call::Send { chat, topic, message },
            Place::Over(tapped) => Call::Edit { chat: key, id: posted.or(tapped), message },
        }
    }
}
