//! What comes in. An event may be stored while its chat waits for a look-up.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Deal;
use crate::engine::Alphabet;
use crate::words::Lang;
use crate::words::import::{Refusal, WordList};

/// Milliseconds since 1970, UTC.
pub(crate) type Time = i64;
/// Negative for a group or channel that speaks in its own name.
pub(crate) type PersonId = i64;

const MAX_NAME: usize = 64;

/// Where a game lives.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum ChatKey {
    /// A private chat has its person's id, and a group a negative one.
    Chat(i64),
    /// A message posted through `@bot`.
    Inline(String),
}

impl ChatKey {
    pub(crate) fn is_private(&self) -> bool {
        matches!(self, Self::Chat(id) if *id > 0)
    }

    pub(crate) fn id(&self) -> Option<i64> {
        match self {
            Self::Chat(id) => Some(*id),
            Self::Inline(_) => None,
        }
    }
}

impl fmt::Display for ChatKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chat(id) => write!(out, "{id}"),
            Self::Inline(id) => write!(out, "i{id}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    pub(crate) name: String,
}

impl Person {
    /// Drops the characters that would let a name break its line or turn the text after it around.
    pub(crate) fn new(id: PersonId, name: &str) -> Self {
        let disturbs =
            |c: &char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        Self { id, name: name.chars().filter(|c| !disturbs(c)).take(MAX_NAME).collect() }
    }

    pub(crate) fn is_anonymous(&self) -> bool {
        self.id < 0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(crate) chat: ChatKey,
    pub(crate) from: Person,
    /// The language of the person's Telegram app.
    pub(crate) lang: Lang,
    pub(crate) topic: Option<i32>,
    pub(crate) input: Input,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Input {
    Text {
        text: String,
        replies_to_board: bool,
    },
    Tap {
        query: String,
        data: String,
        message: Option<i32>,
    },
    Upload(Upload),
    /// `@bot …` being typed anywhere. Its chat is the person's private one, which has their settings.
    InlineQuery {
        query: String,
        text: String,
    },
    /// The group has become the supergroup with this id.
    Upgraded(i64),
    /// Starts a given game. Only a session can ask for this.
    Deal(Deal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upload {
    pub(crate) file_id: String,
    pub(crate) name: String,
    pub(crate) caption: String,
    pub(crate) size: Option<usize>,
}

/// Something that only Telegram knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Need {
    IsAdmin(PersonId),
    List { file_id: String, usual: Alphabet },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    IsAdmin(bool),
    List(Result<WordList, Refusal>),
    /// The look-up failed or took too long.
    Unknown,
}
