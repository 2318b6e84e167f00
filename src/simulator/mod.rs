//! The bot's conversation with no network: `hangman chat`, chat sessions, and `hangman export`.

mod bot;
mod export;
mod screens;
mod session;
mod stage;

pub(crate) use export::export;
pub(crate) use session::{chat, perform, unmet_expectations};

#[cfg(test)]
mod stored_matches;
#[cfg(test)]
mod walk;
