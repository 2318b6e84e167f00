//! What can be told from an input alone, before its chat is loaded.

use super::action::{Action, BoardKey};
use super::command::{self, Parsed};
use super::event::Input;
use super::ids::GameId;
use super::note::Note;
use super::own_board::OwnBoardPlace;
use super::reply::{InlineAnswer, Place, Reply, Toast};

impl Input {
    /// Whether this is for us at all. In a group, most talk is not.
    pub(crate) fn is_addressed(&self, private: bool, bot_name: &str) -> bool {
        match self {
            Self::Text { text, .. } if !private => match command::parse(text, bot_name) {
                Parsed::Plain(_) => self.answered_game().is_some(),
                parsed => parsed != Parsed::Unknown,
            },
            Self::Upload(_) | Self::Row(_) => private,
            Self::Added | Self::MemberLeft(_) => !private,
            _ => true,
        }
    }

    /// The game whose board this replies to. A last board has no letters, so "well done" is no guess.
    pub(crate) fn answered_game(&self) -> Option<GameId> {
        let Self::Text { replies_to: Some(first_key), .. } = self else { return None };
        match Action::parse(first_key)? {
            Action::Play(game, BoardKey::Letter(_)) => Some(game),
            _ => None,
        }
    }

    /// Whether it may pass events that wait for a look-up. A tap is to be answered at once, and a
    /// letter or a hint is right whenever it is played.
    pub(crate) fn may_overtake(&self) -> bool {
        let Self::Tap { data, .. } = self else {
            return matches!(self, Self::Added | Self::Removed | Self::MemberLeft(_));
        };
        matches!(
            Action::parse(data),
            Some(
                Action::Play(_, BoardKey::Letter(_) | BoardKey::Hint | BoardKey::Clue | BoardKey::Own { .. })
                    | Action::OwnLetter { .. }
            )
        )
    }

    /// Says no in the way that suits: a toast for a tap or a row, a message for a message. `None` if nobody asked.
    pub(crate) fn refuse(&self, mut why: Note) -> Option<Reply> {
        Some(match self {
            Self::Tap { .. } | Self::Row(_) => Reply::Toast(Toast::Notice(why.lines.swap_remove(0))),
            Self::InlineQuery { .. } => Reply::Inline(InlineAnswer::Refusal(why.lines.swap_remove(0))),
            Self::Text { .. } | Self::Upload(_) | Self::Deal(_) | Self::OpenRoom(_) => {
                Reply::Note(why, Place::Bottom)
            }
            Self::Upgraded(_) | Self::Added | Self::Removed | Self::Timers(_) => return None,
            Self::MemberLeft(_) | Self::BoardPosted(..) | Self::TablePosted(_) => {
                return None;
            }
        })
    }
}

impl OwnBoardPlace {
    /// Returns `None` unless this is the data of a key on a racer's own board.
    pub(crate) fn of_key(data: &str) -> Option<Self> {
        match Action::parse(data)? {
            Action::OwnLetter { place, .. } => Some(place),
            _ => None,
        }
    }
}
