//! Every word that a player reads: the drawing, the console and phone layouts, and the locales.

mod board;
mod document;
mod drawings;
mod gradebook;
mod html;
mod keyboard;
mod locale;
mod message;

pub(crate) use board::{console_board, console_drawing};
pub(crate) use document::{Document, document};
pub(crate) use html::without_markup;
pub(crate) use keyboard::{Button, Style, Target};
pub(crate) use locale::{text, texts_once};
pub(crate) use message::{InlineResult, Message, board, inline, note, toast};

#[cfg(test)]
mod tests;
