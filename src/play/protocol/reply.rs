//! What goes out, before `render` gives it words and a shape.

use serde::{Deserialize, Serialize};

use super::attachment::Attachment;
use super::ids::{ChatId, MessageId};
use super::look_up::ReportRequest;
use super::note::Note;
use super::phrase::Phrase;
use super::scene::{Face, Scene};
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
    File(Attachment),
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

#[derive(Clone, Debug)]
pub(crate) struct Toast {
    pub(crate) line: Phrase,
    /// Adds the word so far and the lives left.
    pub(crate) face: Option<Face>,
    pub(crate) kind: ToastKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ToastKind {
    Brief,
    /// With the misses, for a board that only its player sees.
    OwnBoard,
    /// The same, and it stays until it is dismissed.
    Alert,
}

impl Toast {
    pub(crate) fn new(line: Phrase, face: Option<Face>) -> Self {
        Self { line, face, kind: ToastKind::Brief }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum InlineAnswer {
    Offer { title: Phrase, scene: Box<Scene> },
    Refusal(Phrase),
}
