//! Every word that a player reads: the drawing, the console and phone layouts, and the locales.

mod board;
mod gallows;
mod html;
mod locale;
mod message;

pub(crate) use board::{console_board, console_drawing};
pub(crate) use html::without_markup;
pub(crate) use locale::text;
pub(crate) use message::{Button, Document, InlineResult, Message, board, document, inline, note, toast};

#[cfg(test)]
mod tests;
