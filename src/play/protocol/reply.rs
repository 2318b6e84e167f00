//! What goes out, before `render` gives it words and a shape.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::ids::{ChatId, GameId, MessageId};
use super::phrase::Phrase;
use crate::engine::View;
use crate::words::Lang;

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Note(Note, Place),
    /// For another chat, in its language.
    Tell(ChatId, Lang, Note),
    Board(Board, Place),
    File(Attachment),
    /// Deletes messages of ours.
    Remove(Vec<MessageId>),
    Toast(Toast),
    Inline(InlineAnswer),
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub(crate) lines: Vec<Phrase>,
    pub(crate) keys: Vec<Vec<Key>>,
}

impl Note {
    pub(crate) fn with_keys(mut self, per_row: usize, keys: impl IntoIterator<Item = Key>) -> Self {
        let keys: Vec<Key> = keys.into_iter().collect();
        self.keys.extend(keys.chunks(per_row).map(<[Key]>::to_vec));
        self
    }
}

impl From<Vec<Phrase>> for Note {
    fn from(lines: Vec<Phrase>) -> Self {
        Self { lines, keys: Vec::new() }
    }
}

impl From<Phrase> for Note {
    fn from(line: Phrase) -> Self {
        vec![line].into()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub(crate) label: Phrase,
    pub(crate) target: KeyTarget,
}

#[derive(Clone, Debug)]
pub(crate) enum KeyTarget {
    Action(Action),
    /// Puts `@bot` in the message box.
    InlineQuery,
}

impl Key {
    pub(crate) fn new(label: Phrase, action: Action) -> Self {
        Self { label, target: KeyTarget::Action(action) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) game: GameId,
    pub(crate) view: View,
    pub(crate) above: Phrase,
    pub(crate) below: Vec<Phrase>,
    /// The keys under the letters, or in their place once the game is over.
    pub(crate) keys: Vec<Key>,
    pub(crate) kind: BoardKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BoardKind {
    /// While it waits, a newer board of its game may take its place.
    #[serde(alias = "Passing")]
    Replaceable,
    /// It carries a hint, which must not be replaced unseen.
    #[serde(alias = "Lasting")]
    WithHint,
    /// The result, which also stays in the chat.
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
    pub(crate) view: Option<View>,
}

#[derive(Clone, Debug)]
pub(crate) enum Attachment {
    Csv { name: &'static str, rows: Vec<Vec<Phrase>> },
    Text { name: &'static str, lines: Vec<Phrase> },
}

#[derive(Clone, Debug)]
pub(crate) enum InlineAnswer {
    Offer { title: Phrase, board: Box<Board> },
    Refusal(Phrase),
}
