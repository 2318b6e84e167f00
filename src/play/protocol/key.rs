//! A key under a note or a board, and what it leads to.

use super::action::{Action, BoardKey};
use super::command::Command;
use super::ids::GameId;
use super::phrase::{Phrase, phrase};
use super::room::LiveKey;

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
    Share {
        link: Phrase,
        lines: Vec<Phrase>,
    },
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
        Self { label: phrase!("key-share"), target: KeyTarget::Share { link, lines } }
    }

    pub(crate) fn back(to: Action) -> Self {
        Self::new(phrase!("key-back"), to)
    }

    pub(crate) fn live(key: LiveKey) -> Self {
        Self::new(phrase!("key-live"), Action::Live(key))
    }

    pub(crate) fn cancel() -> Self {
        Self::new(phrase!("key-cancel"), Action::Cancel)
    }

    pub(crate) fn of_game(label: Phrase, game: &GameId, key: BoardKey) -> Self {
        Self::new(label, Action::Play(game.clone(), key))
    }
}
