//! A match's rules, and the keys that only groups have.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::ids::{GameId, ListId};
use super::key_data::{KeyData, key_data, one_part};

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum MatchStyle {
    /// Everyone has a hidden game of the same word.
    Race,
    Turns,
    Together,
    /// One player is shown the word, and talks the others to it.
    Explain,
}

impl MatchStyle {
    /// Whether each word starts with the next player's turn, to guess or to explain.
    pub(crate) fn goes_by_turns(self) -> bool {
        matches!(self, Self::Turns | Self::Explain)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchRules {
    pub(crate) words: u8,
    pub(crate) style: MatchStyle,
    /// The time for each word, which does not apply to `Turns`.
    pub(crate) seconds: u16,
    pub(crate) teams: bool,
    /// The words come from this list, in place of the chat's pack.
    pub(crate) list: Option<ListId>,
}

impl MatchRules {
    pub(crate) const WORDS: RangeInclusive<u8> = 2..=30;
    pub(crate) const SECONDS: RangeInclusive<u16> = 15..=300;
    pub(crate) const USUAL: Self =
        Self { words: 5, style: MatchStyle::Race, seconds: 60, teams: false, list: None };
}

one_part!(MatchStyle);

impl KeyData for MatchRules {
    fn write(&self, out: &mut String) {
        self.words.write(out);
        self.style.write(out);
        self.seconds.write(out);
        self.teams.write(out);
        self.list.write(out);
    }

    fn read(parts: &mut &[&str]) -> Option<Self> {
        Some(Self {
            words: KeyData::read(parts)?,
            style: KeyData::read(parts)?,
            seconds: KeyData::read(parts)?,
            teams: KeyData::read(parts)?,
            list: KeyData::read(parts)?,
        })
    }
}

key_data! {
    enum GroupAction {
        Lobby(id: GameId, key: LobbyKey) = "lobby",
        Rematch(rules: MatchRules) = "again",
        AddResult(day: i64) = "result",
        ResetRankings = "reset",
        Cancel = "cancel",
    }

    enum LobbyKey {
        Join = "join",
        Leave = "leave",
        Start = "start",
        /// One of the options of `/match`.
        Choose(option: String) = "set",
    }
}
