//! Ids, each a type of its own. All are stored as the bare value.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::key_data::{KeyData, write_part};

macro_rules! ids {
    ($($(#[$about:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(pub(crate) $inner);

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(out)
            }
        }

        impl KeyData for $name {
            fn write(&self, out: &mut String) {
                write_part(out, self);
            }

            fn read(parts: &mut &[&str]) -> Option<Self> {
                parts.split_off_first()?.parse().ok().map(Self)
            }
        }
    )*};
}

ids! {
    /// Negative for a group or channel that speaks in its own name.
    #[derive(Copy)]
    PersonId(i64);
    /// A private chat has its person's id, and a group a negative one.
    #[derive(Copy)]
    ChatId(i64);
    /// Unique within its chat only.
    #[derive(Copy)]
    MessageId(i32);
    /// A forum's topic.
    #[derive(Copy)]
    TopicId(i32);
    #[derive(Copy)]
    UpdateId(i64);
    /// One word being played. Keys carry it, so it says nothing of the word.
    GameId(String);
    /// Stands for a player in the link that they share with their daily result.
    LinkId(String);
    ListId(String);
    /// The class behind a list's own link has the list's id.
    ClassId(String);
    /// A list that is set for a class. The one behind a list's own link has the list's id.
    WorkId(String);
}

impl ListId {
    pub(crate) fn own_class(&self) -> ClassId {
        ClassId(self.0.clone())
    }

    pub(crate) fn own_work(&self) -> WorkId {
        WorkId(self.0.clone())
    }
}

/// Telegram's ids have 52 bits at most. Those from here on, and their negatives, are for what it does not know.
const BEYOND_TELEGRAM: i64 = 1 << 60;

impl ChatId {
    /// The rooms' ids go down from this.
    pub(super) const FIRST_ROOM: Self = Self(-BEYOND_TELEGRAM);

    pub(crate) fn is_on_telegram(self) -> bool {
        self.0.unsigned_abs() < BEYOND_TELEGRAM.unsigned_abs()
    }
}

impl PersonId {
    /// Whoever runs `hangman web`.
    pub(crate) const LOCAL: Self = Self(BEYOND_TELEGRAM);

    pub(crate) fn guest(random: u64) -> Self {
        Self(Self::LOCAL.0 + 1 + random.cast_signed().rem_euclid(BEYOND_TELEGRAM))
    }

    pub(crate) fn is_a_guest(self) -> bool {
        self > Self::LOCAL
    }

    pub(crate) fn is_on_telegram(self) -> bool {
        (1..BEYOND_TELEGRAM).contains(&self.0)
    }

    pub(crate) fn own_chat(self) -> ChatId {
        ChatId(self.0)
    }
}

/// Where a game lives.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum ChatKey {
    Chat(ChatId),
    /// A message posted through `@bot`.
    Inline(String),
}

impl ChatKey {
    pub(crate) fn is_private(&self) -> bool {
        matches!(self, Self::Chat(ChatId(1..)))
    }

    pub(crate) fn is_a_room(&self) -> bool {
        matches!(self, Self::Chat(id) if *id <= ChatId::FIRST_ROOM)
    }

    pub(crate) fn id(&self) -> Option<ChatId> {
        match self {
            Self::Chat(id) => Some(*id),
            Self::Inline(_) => None,
        }
    }
}

impl From<PersonId> for ChatKey {
    fn from(person: PersonId) -> Self {
        Self::Chat(person.own_chat())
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

impl FromStr for ChatKey {
    type Err = ParseIntError;

    fn from_str(stored: &str) -> Result<Self, ParseIntError> {
        Ok(match stored.strip_prefix('i') {
            Some(inline) => Self::Inline(inline.to_owned()),
            None => Self::Chat(ChatId(stored.parse()?)),
        })
    }
}
