//! Every word that a player reads: the drawing, the console and phone layouts, and the locales.

mod board;
mod document;
mod drawings;
mod file_name;
mod gradebook;
mod html;
mod keyboard;
mod locale;
mod message;
mod scene;
mod spoken;
mod toast;

pub(crate) use board::{console_board, console_drawing};
pub(crate) use document::document;
pub(crate) use gradebook::{Grade, mark_wording, percent};
pub(crate) use html::without_markup;
pub(crate) use keyboard::{Button, Colour, PageEntry, Target, key_url, share_link};
pub(crate) use locale::{text, text_with, texts_once};
pub(crate) use message::{InlineResult, Message, note};
pub(crate) use scene::{board, inline, own_board};
pub(crate) use spoken::slots as spoken_slots;
pub(crate) use toast::toast;

#[cfg(test)]
pub(crate) fn english_source() -> &'static str {
    locale::source(crate::words::Lang::En)
}

#[cfg(test)]
mod tests;
