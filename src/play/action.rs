//! What a key does, and its callback data. The data is untrusted, and keys outlive releases: add, never change.

use std::fmt;

use super::{PersonId, Setting};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A move in the game with this id.
    Play(String, Move),
    New,
    Choose(Setting),
    Set(Setting, String),
    /// Joins the class that has this link.
    Join(String),
    /// Manages the list with this id.
    List(String, ListAction),
    Forget(PersonId),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Letter(char),
    Hint,
    GiveUp,
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ListAction {
    Open,
    /// By its place in `ALPHABETS`.
    Alphabet(usize),
    Replace,
    Revoke,
    /// A page of them.
    Pupils(usize),
    /// By their seat in this class, so that no key holds a pupil's id.
    AskToRemove(String),
    Remove(String),
    AskToDelete,
    Delete,
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(game, Move::Letter(letter)) => write!(out, "g {game} {letter}"),
            Self::Play(game, Move::Hint) => write!(out, "g {game} hint"),
            Self::Play(game, Move::GiveUp) => write!(out, "g {game} giveup"),
            Self::Play(game, Move::Next) => write!(out, "g {game} next"),
            Self::New => write!(out, "new"),
            Self::Choose(setting) => write!(out, "set {}", setting.name()),
            Self::Set(setting, value) => write!(out, "set {} {value}", setting.name()),
            Self::Join(link) => write!(out, "join {link}"),
            Self::List(list, action) => write!(out, "list {list} {action}"),
            Self::Forget(person) => write!(out, "forget {person}"),
            Self::Cancel => write!(out, "cancel"),
        }
    }
}

impl fmt::Display for ListAction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open => write!(out, "open"),
            Self::Alphabet(place) => write!(out, "alphabet {place}"),
            Self::Replace => write!(out, "replace"),
            Self::Revoke => write!(out, "revoke"),
            Self::Pupils(page) => write!(out, "pupils {page}"),
            Self::AskToRemove(seat) => write!(out, "remove? {seat}"),
            Self::Remove(seat) => write!(out, "remove {seat}"),
            Self::AskToDelete => write!(out, "delete?"),
            Self::Delete => write!(out, "delete"),
        }
    }
}

impl Action {
    pub(crate) fn parse(data: &str) -> Option<Self> {
        Some(match *data.split(' ').collect::<Vec<_>>() {
            ["g", game, "hint"] => Self::Play(game.to_owned(), Move::Hint),
            ["g", game, "giveup"] => Self::Play(game.to_owned(), Move::GiveUp),
            ["g", game, "next"] => Self::Play(game.to_owned(), Move::Next),
            ["g", game, letter] => Self::Play(game.to_owned(), Move::Letter(letter.parse().ok()?)),
            ["new"] => Self::New,
            ["set", setting] => Self::Choose(setting.parse().ok()?),
            ["set", setting, value] => Self::Set(setting.parse().ok()?, value.to_owned()),
            ["join", link] => Self::Join(link.to_owned()),
            ["list", list, ref rest @ ..] => Self::List(list.to_owned(), ListAction::parse(rest)?),
            ["forget", person] => Self::Forget(person.parse().ok()?),
            ["cancel"] => Self::Cancel,
            _ => return None,
        })
    }
}

impl ListAction {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["open"] => Self::Open,
            ["alphabet", place] => Self::Alphabet(place.parse().ok()?),
            ["replace"] => Self::Replace,
            ["revoke"] => Self::Revoke,
            ["pupils", page] => Self::Pupils(page.parse().ok()?),
            ["remove?", seat] => Self::AskToRemove(seat.to_owned()),
            ["remove", seat] => Self::Remove(seat.to_owned()),
            ["delete?"] => Self::AskToDelete,
            ["delete"] => Self::Delete,
            _ => return None,
        })
    }
}
