//! What goes out, before `render` gives it words and a shape.

use serde::{Deserialize, Serialize};

use super::action::{Action, BoardKey};
use super::attachment::Attachment;
use super::command::Command;
use super::ids::{ChatId, GameId, MessageId};
use super::look_up::ReportRequest;
use super::phrase::{Phrase, phrase};
use super::setting::Drawing;
use crate::engine::View;
use crate::words::Lang;

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Note(Note, Place),
    /// Nobody has just asked for it, so it goes out behind all replies.
    News(Note),
    /// A group's daily table. `Input::TablePosted` follows. `true` if it is news.
    Table(Note, bool),
    /// For another chat, in its language.
    Tell(ChatId, Lang, Note),
    Board(Board, Place),
    File(Attachment),
    /// Has a report written and sent, with no event waiting for it.
    Report(ReportRequest),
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
    /// A link, which only Telegram acts on.
    Link(Phrase),
    /// Lets the player send a link and some lines to any chat.
    Share(Phrase, Vec<Phrase>),
}

impl Key {
    pub(crate) fn new(label: Phrase, action: Action) -> Self {
        Self { label, target: KeyTarget::Action(action) }
    }

    /// Runs the command, and leaves the tapped message as it is.
    pub(crate) fn run(command: Command) -> Self {
        Self::new(phrase!("key-command", name = command.name()), Action::Run(command))
    }

    /// Turns the tapped message into the command's page.
    pub(crate) fn page(command: Command) -> Self {
        Self::new(phrase!("key-command", name = command.name()), Action::Page(command))
    }

    pub(crate) fn share(link: Phrase, lines: Vec<Phrase>) -> Self {
        Self { label: phrase!("key-share"), target: KeyTarget::Share(link, lines) }
    }

    pub(crate) fn back(to: Action) -> Self {
        Self::new(phrase!("key-back"), to)
    }

    /// To the pages beside this one, which count from 0.
    pub(crate) fn pages(page: usize, count: usize, to: impl Fn(usize) -> Action) -> Vec<Self> {
        let before = page.checked_sub(1).map(|page| Self::new(phrase!("key-previous"), to(page)));
        before
            .into_iter()
            .chain((page + 1 < count).then(|| Self::new(phrase!("key-more"), to(page + 1))))
            .collect()
    }

    pub(crate) fn cancel() -> Self {
        Self::new(phrase!("key-cancel"), Action::Cancel)
    }

    pub(crate) fn of_game(label: Phrase, game: &GameId, key: BoardKey) -> Self {
        Self::new(label, Action::Play(game.clone(), key))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) game: GameId,
    pub(crate) view: View,
    /// Without one, the block holds the slots alone.
    pub(crate) drawing: Option<Drawing>,
    pub(crate) letters: Letters,
    pub(crate) above: Phrase,
    pub(crate) below: Vec<Phrase>,
    /// The keys under the letters, or in their place once the game is over.
    pub(crate) keys: Vec<Vec<Key>>,
    pub(crate) kind: BoardKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Letters {
    /// A key for each, while the game runs.
    Keys,
    None,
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
    pub(crate) fn new(line: Phrase, view: Option<View>) -> Self {
        Self { line, view, kind: ToastKind::Brief }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum InlineAnswer {
    Offer { title: Phrase, board: Box<Board> },
    Refusal(Phrase),
}
