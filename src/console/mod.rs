//! Everything that happens in a terminal: the game, the bot's conversation offline, and sessions.

mod export;
mod keys;
mod lines;
mod replay;
mod screens;
mod session;
mod stage;
mod table;
mod terminal;
mod word_file;

pub(crate) use export::export;
pub(crate) use keys::play_by_keys;
pub(crate) use lines::play_by_lines;
pub(crate) use replay::replay;
pub(crate) use session::chat;
#[cfg(test)]
pub(crate) use session::perform;
pub(crate) use table::Table;
pub(crate) use word_file::{print_list, read_list_to_play};
