//! What an event does to a chat.
//!
//! Nothing here opens a file or a socket, or reads a clock. The time and the randomness come in with the
//! [`Turn`], rows outside the chat go through [`turn::Records`], and an answer that only Telegram has is asked
//! for by stopping with [`Halt::Needs`].

mod action;
mod board;
mod calendar;
mod challenge;
mod chat;
mod class;
mod command;
mod daily;
mod event;
mod fairness;
mod game;
mod inline;
mod lists;
mod phrase;
mod privacy;
mod rankings;
mod reply;
mod report;
mod review;
mod round;
mod route;
mod sentences;
mod settings;
mod settings_menu;
mod turn;
mod upload;

pub(crate) use action::{Action, Move};
pub(crate) use calendar::Day;
pub(crate) use challenge::{Challenge, Challenges};
pub(crate) use chat::Chat;
pub(crate) use class::{Attempt, Classes, Pupil};
pub(crate) use command::{Audience, Command};
pub(crate) use daily::Dailies;
pub(crate) use event::{ChatKey, Event, Fact, Input, Need, Person, PersonId, Time, Upload};
pub(crate) use lists::{ClassList, Lists};
pub(crate) use phrase::{Arg, Phrase, phrase};
pub(crate) use privacy::{Logged, Privacy, Step};
pub(crate) use rankings::{Period, Rankings, Standing};
pub(crate) use reply::{
    Attachment, Board, BoardKind, InlineAnswer, Key, KeyTarget, Note, Place, Reply, Toast,
};
pub(crate) use report::{MissedWord, Progress, Reports};
pub(crate) use review::{Card, Reviews};
pub(crate) use round::Deal;
pub(crate) use route::decide;
pub(crate) use sentences::{clue_of, ending, hint, lessons, list_remarks, opening, refusal, sentence};
pub(crate) use settings::{Setting, Settings, parse_seed};
pub(crate) use turn::{Decision, Halt, Turn};

pub(crate) const SECOND: Time = 1_000;
pub(crate) const MINUTE: Time = 60 * SECOND;
pub(crate) const HOUR: Time = 60 * MINUTE;
pub(crate) const DAY: Time = 24 * HOUR;

/// Rounded up, so that a player who waits that long has waited enough.
fn whole(unit: Time, wait: Time) -> i64 {
    (wait + unit - 1) / unit
}
