//! Who leads in a match.

use serde::{Deserialize, Serialize};

use super::listing::first_and_more;
use super::phrase::{Phrase, phrase};

const MEDALS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Team {
    Foxes,
    Owls,
}

impl Team {
    /// Players take the teams by turns as they join, so the teams are of even size.
    pub(crate) fn of_seat(seat: u32) -> Self {
        if seat.is_multiple_of(2) { Self::Foxes } else { Self::Owls }
    }

    pub(crate) fn rival(self) -> Self {
        match self {
            Self::Foxes => Self::Owls,
            Self::Owls => Self::Foxes,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        phrase!("team", number = self as usize)
    }
}

/// How many words or matches each team has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TeamTally {
    foxes: u32,
    owls: u32,
}

impl TeamTally {
    pub(crate) fn of(self, team: Team) -> u32 {
        match team {
            Team::Foxes => self.foxes,
            Team::Owls => self.owls,
        }
    }

    pub(crate) fn add_one(&mut self, team: Team) {
        match team {
            Team::Foxes => self.foxes += 1,
            Team::Owls => self.owls += 1,
        }
    }
}

/// A player of a match, as the others know them.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub(crate) seat: u32,
    pub(crate) name: String,
    pub(crate) team: Option<Team>,
}

impl Contender {
    /// The name, with the team's sign.
    pub(crate) fn label(&self) -> Phrase {
        match self.team {
            Some(team) => phrase!("in-team", name = &self.name, number = team as usize),
            None => Phrase::from(&self.name),
        }
    }
}

/// Each list has its best first.
#[derive(Clone, Debug)]
pub(crate) struct Standings {
    pub(crate) teams: Vec<TeamPlace>,
    pub(crate) players: Vec<PlayerPlace>,
}

#[derive(Clone, Debug)]
pub(crate) struct TeamPlace {
    pub(crate) rank: usize,
    pub(crate) team: Team,
    pub(crate) words_won: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct PlayerPlace {
    pub(crate) rank: usize,
    pub(crate) who: Contender,
    pub(crate) points: i64,
}

impl Standings {
    /// Up to this many players are all named, wherever a match lists them.
    pub(crate) const PLAYERS_NAMED: usize = 20;

    pub(crate) fn lines(&self) -> Vec<Phrase> {
        self.lines_with(PlayerPlace::line)
    }

    pub(crate) fn podium(&self) -> Vec<Phrase> {
        self.lines_with(PlayerPlace::line_with_medal)
    }

    fn lines_with(&self, player_line: fn(&PlayerPlace) -> Phrase) -> Vec<Phrase> {
        let mut lines: Vec<Phrase> = self.teams.iter().map(TeamPlace::line).collect();
        if !lines.is_empty() {
            lines.push(Phrase::Blank);
        }
        lines.extend(first_and_more(self.players.iter().map(player_line), Self::PLAYERS_NAMED));
        lines
    }
}

impl TeamPlace {
    fn line(&self) -> Phrase {
        let words = phrase!("team-words", count = self.words_won);
        phrase!("top-line", rank = self.rank, name = self.team.name(), points = words)
    }
}

impl PlayerPlace {
    fn line(&self) -> Phrase {
        phrase!("top-line", rank = self.rank, name = self.who.label(), points = self.points)
    }

    fn line_with_medal(&self) -> Phrase {
        if self.rank > MEDALS || self.points == 0 {
            return self.line();
        }
        phrase!("podium-line", rank = self.rank, name = self.who.label(), points = self.points)
    }
}
