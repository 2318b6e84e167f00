//! The names of the settings and of the drawings.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::phrase::{Phrase, phrase};

/// In the order of `/settings`.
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

impl Setting {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it decides which word is dealt, or how that is played.
    pub(crate) fn shapes_the_word(self) -> bool {
        !matches!(self, Self::Remind | Self::TimeZone | Self::Challenges)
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
}

impl Drawing {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Without the gallows, not even the game's name speaks of hanging.
    pub(crate) fn game_name(self) -> Phrase {
        if self == Self::Gallows { phrase!("name-hangman") } else { phrase!("name-gentle") }
    }
}
