//! What only a group keeps: its admins' choices, its daily table, and a match that is being set up.

use serde::{Deserialize, Serialize};

use super::bench::Bench;
use crate::play::protocol::{
    ClockTime, Day, GameId, MatchRules, MessageId, PersonId, TeamTally, Time, TopicId,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::play) struct Group {
    pub(in crate::play) was_greeted: bool,
    pub(in crate::play) here: Option<Here>,
    pub(in crate::play) benched: Bench,
    /// The newest daily table.
    pub(in crate::play) table: Option<PostedTable>,
    pub(in crate::play) posting: Option<Posting>,
    pub(in crate::play) lobby: Option<Lobby>,
    pub(in crate::play) evening: Evening,
}

/// The one topic in which the bot plays. `None` is General.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Here {
    pub(in crate::play) topic: Option<TopicId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct PostedTable {
    pub(in crate::play) day: Day,
    pub(in crate::play) message: MessageId,
}

/// The daily table is posted every day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Posting {
    pub(in crate::play) at: ClockTime,
    pub(in crate::play) topic: Option<TopicId>,
    /// When it was asked for, or a result was last added.
    pub(in crate::play) wanted_on: Day,
}

/// A match and its rematches. Each player's own wins are in their row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Evening {
    pub(in crate::play) matches: u32,
    pub(in crate::play) team_wins: TeamTally,
    pub(in crate::play) last_ended_at: Option<Time>,
    /// Who was last sent the players' results. A player's erasure finds that message through this.
    pub(in crate::play) host: Option<PersonId>,
}

/// A match that is being set up. Its players are rows, as a running match's are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Lobby {
    pub(in crate::play) id: GameId,
    pub(in crate::play) rules: MatchRules,
    pub(in crate::play) starter: Option<PersonId>,
    pub(in crate::play) opened_at: Time,
    pub(in crate::play) seats: u32,
    /// The set-up message, which is known from the first tap.
    pub(in crate::play) message: Option<MessageId>,
}

impl Group {
    pub(in crate::play) fn people(&self) -> impl Iterator<Item = PersonId> {
        let starter = self.lobby.as_ref().and_then(|lobby| lobby.starter);
        self.benched.people().chain(starter).chain(self.evening.host)
    }

    pub(in crate::play) fn forget(&mut self, person: PersonId) {
        self.benched.remove(person);
        self.evening.host.take_if(|host| *host == person);
        if let Some(lobby) = &mut self.lobby {
            lobby.starter.take_if(|starter| *starter == person);
        }
    }
}
