//! What a key does, and its callback data. The data is untrusted, and keys outlive releases: add, never change.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::ids::{ChatKey, GameId, ListId, PersonId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Play(GameId, BoardKey),
    New,
    Choose(Setting),
    Set(Setting, String),
    /// Joins the class that has this link.
    Join(String),
    List(ListId, ListAction),
    Forget(PersonId),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardKey {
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

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Setting {
    Pack,
    Topic,
    Level,
    Length,
    Misses,
    Lang,
    TimeZone,
    Seed,
    Challenges,
}

impl Setting {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it decides which word is dealt, or by what rules.
    pub(crate) fn shapes_the_word(self) -> bool {
        match self {
            Self::Pack | Self::Topic | Self::Level | Self::Length | Self::Misses | Self::Seed => true,
            Self::Lang | Self::TimeZone | Self::Challenges => false,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(game, BoardKey::Letter(letter)) => write!(out, "g {game} {letter}"),
            Self::Play(game, BoardKey::Hint) => write!(out, "g {game} hint"),
            Self::Play(game, BoardKey::GiveUp) => write!(out, "g {game} giveup"),
            Self::Play(game, BoardKey::Next) => write!(out, "g {game} next"),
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
    /// Whether we ever put such a key in such a chat.
    pub(crate) fn belongs_in(&self, chat: &ChatKey) -> bool {
        match self {
            Self::Play(_, BoardKey::Letter(_) | BoardKey::Hint | BoardKey::GiveUp) => true,
            Self::Play(_, BoardKey::Next) | Self::New | Self::Choose(_) | Self::Set(..) | Self::Forget(_) => {
                chat.id().is_some()
            }
            Self::Join(_) | Self::List(..) | Self::Cancel => chat.is_private(),
        }
    }

    pub(crate) fn parse(data: &str) -> Option<Self> {
        Some(match *data.split(' ').collect::<Vec<_>>() {
            ["g", game, "hint"] => Self::Play(GameId(game.to_owned()), BoardKey::Hint),
            ["g", game, "giveup"] => Self::Play(GameId(game.to_owned()), BoardKey::GiveUp),
            ["g", game, "next"] => Self::Play(GameId(game.to_owned()), BoardKey::Next),
            ["g", game, letter] => {
                Self::Play(GameId(game.to_owned()), BoardKey::Letter(letter.parse().ok()?))
            }
            ["new"] => Self::New,
            ["set", setting] => Self::Choose(setting.parse().ok()?),
            ["set", setting, value] => Self::Set(setting.parse().ok()?, value.to_owned()),
            ["join", link] => Self::Join(link.to_owned()),
            ["list", list, ref rest @ ..] => Self::List(ListId(list.to_owned()), ListAction::parse(rest)?),
            ["forget", person] => Self::Forget(PersonId(person.parse().ok()?)),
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
