//! The chat that a page is about.

use crate::play::{ChatKey, PersonId, RaceLink, RoomCode, Sight, View};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    /// The visitor's private chat.
    Own,
    /// A group, for as long as this match is on.
    Race(RaceLink),
    Room(RoomCode),
}

impl Place {
    /// Anyone can write any name, so it proves nothing by itself.
    pub(super) fn named(name: &str) -> Self {
        if let Some(race) = RaceLink::parse(name) {
            return Self::Race(race);
        }
        RoomCode::parse(name).map_or(Self::Own, Self::Room)
    }

    pub(super) fn chat(&self, person: PersonId) -> ChatKey {
        match self {
            Self::Own => person.into(),
            Self::Race(race) => ChatKey::Chat(race.group),
            Self::Room(code) => ChatKey::Chat(code.chat()),
        }
    }

    /// Of a group, a visitor may see only the race whose link they have. A room tells its own from strangers.
    pub(super) fn screened(&self, sight: Sight) -> Sight {
        let Self::Race(link) = self else { return sight };
        match &sight.view {
            View::Race(race) if race.id == link.id => sight,
            _ => Sight::default(),
        }
    }
}
