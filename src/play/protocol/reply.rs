//! What goes out, before `render` gives it words and a shape.

use serde::{Deserialize, Serialize};

use super::attachment::Attachment;
use super::ids::{ChatId, MessageId, PersonId};
use super::look_up::ReportRequest;
use super::note::Note;
use super::own_board::OwnBoardCause;
use super::phrase::Phrase;
use super::room::{RoomCode, RoomWords};
use super::scene::{Face, Scene};
use super::setting::Drawing;
use super::speech::Utterance;
use crate::engine::Status;
use crate::words::Lang;

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Note(Note, Place),
    /// Nobody has just asked for this note, so it goes out behind all replies.
    News(Note),
    /// A group's daily table. `Input::TablePosted` follows it.
    DailyTable {
        note: Note,
        is_news: bool,
    },
    /// Rewrites a note of ours, unasked. If that message has been deleted, it stays deleted.
    Refresh {
        note: Note,
        message: MessageId,
    },
    /// A note for another chat, in that chat's language.
    Tell {
        chat: ChatId,
        lang: Lang,
        note: Note,
    },
    Board {
        scene: Box<Scene>,
        kind: BoardKind,
        place: Place,
    },
    /// A board that only this member of the group sees. It may never arrive.
    OwnBoard {
        person: PersonId,
        scene: Box<Scene>,
        cause: OwnBoardCause,
    },
    /// Has the page open this room, and take its visitor there.
    Room {
        code: RoomCode,
        words: RoomWords,
    },
    File(Attachment),
    /// A voice message with no caption. It waits for no other reply, and no other waits for it.
    Voice(Utterance),
    /// Has a report written and sent, with no event waiting for it.
    Report(ReportRequest),
    /// Deletes messages of ours.
    Remove(Vec<MessageId>),
    Toast(Toast),
    Inline(InlineAnswer),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BoardKind {
    /// While the board waits, a newer one of its game may take its place.
    #[serde(alias = "Passing")]
    Replaceable,
    /// The board carries a hint, which must not be replaced unseen.
    #[serde(alias = "Lasting")]
    WithHint,
    /// The board shows the result, and stays in the chat.
    Final,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Place {
    Bottom,
    /// Replaces the tapped message. An inline message has no id of this kind.
    Over(Option<MessageId>),
}

/// The answer to a tap. A phone shows one short line of it, for a second.
#[derive(Clone, Debug)]
pub(crate) enum Toast {
    /// This has to be read, so it becomes an alert if it is too long.
    Notice(Phrase),
    /// The chat shows this too, so it is left out if it is too long.
    Echo(Phrase),
    /// The slots and the lives after a guess, and then the sentence if there is room.
    Progress { face: Face, sentence: Phrase },
    /// A game that only its player sees, in an alert, with its misses.
    OwnGame { face: Face, sentence: Phrase },
}

impl Toast {
    pub(crate) fn after_a_move(scene: &Scene, sentence: Phrase) -> Self {
        let shows_a_picture = scene.drawing.is_some_and(|drawing| drawing != Drawing::InWords);
        match &scene.face {
            Some(face) if shows_a_picture && face.status != Status::GaveUp => {
                Self::Progress { face: face.clone(), sentence }
            }
            _ => Self::Echo(sentence),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum InlineAnswer {
    Offer { title: Phrase, scene: Box<Scene> },
    Refusal(Phrase),
}
