//! Scenes and notes as HTML. `maud` escapes all text, and nothing here has an inline style or script.

mod board;
mod chart;
mod desk;
mod door;
mod frame;
mod icon;
mod keys;
mod note;
mod pen;
mod picture;
mod room;
mod word;
mod word_card;

pub(super) use board::{board, board_in_words};
pub(super) use desk::{gradebook, list_table};
pub(super) use door::{closed_door, door};
pub(super) use note::{NotePage, Offer, no_game, note_page};
pub(super) use pen::Pen;
pub(super) use room::{join_form, place_is_gone, race, room, room_in_words};
