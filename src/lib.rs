//! Hangman for Telegram and the console.
//!
//! The library offers the [`engine`], and [`run`], which is the `hangman` command.

#![warn(missing_docs, unreachable_pub)]
#![forbid(unsafe_code)]

mod cli;
mod console;
pub mod engine;
mod input;
mod ops;
mod outbox;
mod play;
mod render;
mod replay;
mod service;
mod simulator;
mod solver;
mod speech;
mod store;
mod telegram;
#[cfg(test)]
mod testing;
mod vitals;
mod web;
mod words;

pub use cli::run;
