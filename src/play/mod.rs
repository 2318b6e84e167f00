//! What an event does to a chat.
//!
//! Nothing here opens a file or a socket, reads a clock, or words a message. The time and the randomness come
//! in with the [`Context`], rows outside the chat go through [`records`], and what has to be found out elsewhere is
//! asked for by stopping with [`Halt::Needs`].

mod activities;
mod chat;
mod classes;
mod learning;
mod lists;
mod modes;
mod names;
mod pages;
mod profile;
mod protocol;
pub(crate) mod records;
mod reports;
mod round;
mod route;
mod sight;
pub(crate) mod stored;
mod tasks;
mod together;
mod turn;

pub(crate) use chat::{Chat, Context};
pub(crate) use lists::remarks::{list_remarks, refusal};
#[cfg(test)]
pub(crate) use profile::values;
pub(crate) use profile::{Circumstances, Settings, parse_seed};
pub(crate) use protocol::*;
pub(crate) use round::sentences::{clue_of, ending, hint, lesson, opening, praise, sentence};
pub(crate) use sight::{Awaited, Sight, View, Viewpoint};
pub(crate) use tasks::{TaskOutcome, file_content, full_content, run_task};
pub(crate) use turn::{Decision, Halt};

#[cfg(test)]
mod tests;
