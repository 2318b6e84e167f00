//! A match's rules, and the keys that only groups have.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::ids::{GameId, ListId};
use super::key_data::{key_data, one_part};

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Style {
    /// Everyone has a hidden game of the same word.
    Race,
    Turns,
    Together,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchRules {
    pub(crate) words: u8,
    pub(crate) style: Style,
    /// For each word. It does not apply to `Turns`.
    pub(crate) seconds: u16,
    pub(crate) teams: bool,
    /// In place of the chat's pack.
    pub(crate) list: Option<ListId>,
}

impl MatchRules {
    pub(crate) const WORDS: RangeInclusive<u8> = 2..=30;
    pub(crate) const SECONDS: RangeInclusive<u16> = 15..=300;
    pub(crate) const USUAL: Self =
        Self { words: 5, style: Style::Race, seconds: 60, teams: false, list: None };
}

one_part!(Style, i64);

key_data! {
    enum GroupAction {
        Lobby(id: GameId, key: LobbyKey) = "lobby",
        /// With the rules as they would be typed, and a list's id or else `-`.
        Rematch(words: u8, style: Style, seconds: u16, teams: bool, list: String) = "again",
        AddResult(day: i64) = "result",
        ResetRankings = "reset",
        Cancel = "cancel",
    }

    enum LobbyKey {
        Join = "join",
        Start = "start",
        /// One of the options of `/match`.
        Choose(option: String) = "set",
    }
}
