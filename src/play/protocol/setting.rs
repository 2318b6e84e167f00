//! The settings, each with its description, and the drawings.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::phrase::{Phrase, phrase};

/// The settings, in the order of `/settings`. A variant's name in lower case is its command.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Setting {
    Pack,
    Lang,
    Topic,
    Level,
    Length,
    Misses,
    Drawing,
    Remind,
    TimeZone,
    Seed,
    Challenges,
}

/// All that pages, commands and the console know about a setting. Its values are in `profile`.
pub(crate) struct Description {
    /// Its name, on its key and before its value.
    pub(crate) label: Phrase,
    /// What its page asks.
    pub(crate) prompt: Phrase,
    /// Its line in `/help all`.
    pub(crate) help: Phrase,
    /// The page that lists it, or `None` if it is a command only.
    pub(crate) shelf: Option<Shelf>,
    pub(crate) scope: Scope,
    pub(crate) effect: Effect,
    pub(crate) keys_per_row: usize,
}

/// A page of the settings.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shelf {
    /// The five settings that most people change.
    Front,
    More,
}

/// Where a setting exists.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// Every chat has it, and so has the console.
    Everywhere,
    Chats,
    PrivateChats,
    Groups,
}

/// What a change of a setting bears on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    /// It decides which word is dealt next, or how that is played.
    NextWord,
    /// It shows at once, and also decides which words can be dealt.
    Interface,
    /// It moves the reminder.
    Reminder,
    /// It moves the start of the day, and all that is timed by the clock.
    Calendar,
    /// It is read only when someone tries what it allows.
    Permission,
}

impl Setting {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn description(self) -> Description {
        match self {
            Self::Pack => Description {
                label: phrase!("setting-pack"),
                prompt: phrase!("setting-pack-prompt"),
                help: phrase!("setting-pack-help"),
                shelf: Some(Shelf::Front),
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 2,
            },
            Self::Lang => Description {
                label: phrase!("setting-lang"),
                prompt: phrase!("setting-lang-prompt"),
                help: phrase!("setting-lang-help"),
                shelf: Some(Shelf::Front),
                scope: Scope::Everywhere,
                effect: Effect::Interface,
                keys_per_row: 2,
            },
            Self::Topic => Description {
                label: phrase!("setting-topic"),
                prompt: phrase!("setting-topic-prompt"),
                help: phrase!("setting-topic-help"),
                shelf: Some(Shelf::Front),
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 3,
            },
            Self::Level => Description {
                label: phrase!("setting-level"),
                prompt: phrase!("setting-level-prompt"),
                help: phrase!("setting-level-help"),
                shelf: Some(Shelf::Front),
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 4,
            },
            Self::Length => Description {
                label: phrase!("setting-length"),
                prompt: phrase!("setting-length-prompt"),
                help: phrase!("setting-length-help"),
                shelf: Some(Shelf::More),
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 6,
            },
            Self::Misses => Description {
                label: phrase!("setting-misses"),
                prompt: phrase!("setting-misses-prompt"),
                help: phrase!("setting-misses-help"),
                shelf: Some(Shelf::More),
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 6,
            },
            Self::Drawing => Description {
                label: phrase!("setting-drawing"),
                prompt: phrase!("setting-drawing-prompt"),
                help: phrase!("setting-drawing-help"),
                shelf: Some(Shelf::Front),
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 2,
            },
            Self::Remind => Description {
                label: phrase!("setting-remind"),
                prompt: phrase!("setting-remind-prompt"),
                help: phrase!("setting-remind-help"),
                shelf: Some(Shelf::More),
                scope: Scope::PrivateChats,
                effect: Effect::Reminder,
                keys_per_row: 4,
            },
            Self::TimeZone => Description {
                label: phrase!("setting-timezone"),
                prompt: phrase!("setting-timezone-prompt"),
                help: phrase!("setting-timezone-help"),
                shelf: Some(Shelf::More),
                scope: Scope::Chats,
                effect: Effect::Calendar,
                keys_per_row: 2,
            },
            Self::Seed => Description {
                label: phrase!("setting-seed"),
                prompt: phrase!("setting-seed-prompt"),
                help: phrase!("setting-seed-help"),
                shelf: None,
                scope: Scope::Everywhere,
                effect: Effect::NextWord,
                keys_per_row: 3,
            },
            Self::Challenges => Description {
                label: phrase!("setting-challenges"),
                prompt: phrase!("setting-challenges-prompt"),
                help: phrase!("setting-challenges-help"),
                shelf: Some(Shelf::More),
                scope: Scope::Groups,
                effect: Effect::Permission,
                keys_per_row: 3,
            },
        }
    }

    pub(crate) fn works_in(self, private: bool) -> bool {
        match self.description().scope {
            Scope::Everywhere | Scope::Chats => true,
            Scope::PrivateChats => private,
            Scope::Groups => !private,
        }
    }

    pub(crate) fn works_in_the_console(self) -> bool {
        self.description().scope == Scope::Everywhere
    }

    /// Whether a word that was dealt before the change might not be dealt after it.
    pub(crate) fn shapes_the_word(self) -> bool {
        match self.description().effect {
            Effect::NextWord | Effect::Interface => true,
            Effect::Reminder | Effect::Calendar | Effect::Permission => false,
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Drawing {
    #[default]
    Gallows,
    Snowman,
    Flower,
    /// For screen readers there is no picture, and the word is told in words.
    #[serde(rename = "none")]
    #[strum(serialize = "none")]
    InWords,
}

impl Drawing {
    pub(crate) const PICTURES: &[Self] = &[Self::Gallows, Self::Snowman, Self::Flower];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Without the gallows, not even the game's name speaks of hanging.
    pub(crate) fn game_name(self) -> Phrase {
        if self == Self::Gallows { phrase!("name-hangman") } else { phrase!("name-gentle") }
    }
}
