//! The console game, and word lists from files.

mod keys;
mod lines;
mod sitting;
mod terminal;
mod word_file;

pub(crate) use keys::play_by_keys;
pub(crate) use lines::play_by_lines;
pub(crate) use sitting::Sitting;
pub(crate) use word_file::{print_list, read_list_to_play};
