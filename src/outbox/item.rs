//! One reply in a lane.

use super::call::Call;
use super::parcel::{Envelope, Parcel};
use crate::play::{BoardKind, GameId, Place};
use crate::store::{PostedBoard, RowId};

pub(super) struct Item {
    pub(super) row: RowId,
    pub(super) envelope: Envelope,
    /// While it waits to be posted, the old board has been edited to show the same.
    pub(super) previewed: bool,
    /// For a file, the number of crashes at which it was under way.
    pub(super) crashes: u8,
}

impl Item {
    pub(super) fn game(&self) -> Option<&GameId> {
        match &self.envelope.parcel {
            Parcel::Board { game, .. } => Some(game),
            _ => None,
        }
    }

    pub(super) fn is_file(&self) -> bool {
        matches!(self.envelope.parcel, Parcel::File(_))
    }

    /// Whether sending this makes an older item needless: it rewrites the same page, asks for the same file or sound, or is
    /// news of the same thing, as its keys show.
    pub(super) fn supersedes(&self, older: &Self) -> bool {
        match (&self.envelope.parcel, &older.envelope.parcel) {
            (Parcel::Note(_, Place::Over(Some(page))), Parcel::Note(_, Place::Over(Some(old)))) => {
                page == old
            }
            (Parcel::Refresh { over, .. }, Parcel::Refresh { over: old, .. }) => over == old,
            (Parcel::File(request), Parcel::File(old)) => request == old && !request.is_kept(),
            (Parcel::News(news), Parcel::News(old)) => !news.keys.is_empty() && news.keys == old.keys,
            (Parcel::Voice { utterance, .. }, Parcel::Voice { utterance: old, .. }) => utterance == old,
            _ => false,
        }
    }

    pub(super) fn is_board(&self, wanted: BoardKind) -> bool {
        matches!(self.envelope.parcel, Parcel::Board { kind, .. } if kind == wanted)
    }

    pub(super) fn is_board_edit(&self) -> bool {
        matches!(self.envelope.parcel, Parcel::Board { place: Place::Over(_), .. })
    }

    /// Returns `false` if it is at the bottom already, or is an inline message, which cannot be posted anew.
    pub(super) fn move_to_bottom(&mut self) -> bool {
        match self.envelope.parcel.place_mut() {
            Some(place @ Place::Over(Some(_))) => {
                *place = Place::Bottom;
                true
            }
            _ => false,
        }
    }

    /// Takes over what an erasure has changed. Its place stays, as a merge may have moved it.
    pub(super) fn revise(&mut self, mut revised: Parcel) {
        match (self.envelope.parcel.message_mut(), revised.message_mut()) {
            (Some(message), Some(revised)) => std::mem::swap(message, revised),
            _ => self.envelope.parcel = revised,
        }
    }

    /// `posted` is this game's board, which an edit goes to even if an older copy was tapped.
    /// There is no call for what was withdrawn, nor for a post to an inline message.
    pub(super) fn call(&self, posted: Option<&PostedBoard>, as_preview: bool) -> Option<Call> {
        let Envelope { chat, topic, parcel } = self.envelope.clone();
        let (message, place) = match parcel {
            Parcel::File(request) => {
                return Some(Call::Upload { chat: chat.id()?, topic, row: self.row, request });
            }
            Parcel::Voice { utterance, apology } => {
                return Some(Call::Speak { chat: chat.id()?, utterance, apology });
            }
            Parcel::Remove(ids) => return Some(Call::Remove { chat: chat.id()?, ids }),
            Parcel::LookUp(_) | Parcel::Withdrawn => return None,
            Parcel::News(message) | Parcel::Table { message, .. } => (message, Place::Bottom),
            Parcel::Refresh { message, over } => (message, Place::Over(Some(over))),
            Parcel::Note(message, place) | Parcel::Board { message, place, .. } => (message, place),
        };
        let posted = posted.map(|board| board.message);
        Some(match place {
            Place::Bottom if as_preview => Call::Edit { chat, id: posted, message },
            Place::Bottom => Call::Send { chat: chat.id()?, topic, message },
            Place::Over(tapped) => Call::Edit { chat, id: posted.or(tapped), message },
        })
    }
}
