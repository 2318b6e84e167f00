//! Who leads after each word.

use super::{Match, seating};
use crate::play::protocol::{
    Contender, MatchRules, Person, PlayerPlace, Ranked, Standings, Team, TeamPlace, rank,
};
use crate::play::records::Player;

impl MatchRules {
    pub(super) fn contender(&self, person: &Person, seat: u32) -> Contender {
        let team = if self.teams { Some(Team::of_seat(seat)) } else { None };
        Contender { seat, name: person.name.clone(), team }
    }
}

/// Points come first, and time to spare breaks a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub(super) points: i64,
    pub(super) spare_time: i64,
}

impl Score {
    pub(super) fn of(player: &Player) -> Self {
        Self { points: player.points, spare_time: player.spare_time }
    }
}

/// Ranks the players who have not left.
pub(super) fn ranking(players: &[Player]) -> Vec<Ranked<&Player>> {
    rank(seating::seated(players).collect(), |player| Score::of(player))
}

impl Match {
    pub(super) fn standings(&self, players: &[Player]) -> Standings {
        let place = |Ranked { rank, entrant }: Ranked<&Player>| PlayerPlace {
            rank,
            who: self.rules.contender(&entrant.person, entrant.seat),
            points: entrant.points,
        };
        Standings {
            teams: self.team_places(players),
            players: ranking(players).into_iter().map(place).collect(),
        }
    }

    fn team_places(&self, players: &[Player]) -> Vec<TeamPlace> {
        let Some(words_won) = self.words_won.filter(|_| self.rules.teams) else { return Vec::new() };
        let leader = self.leading_team(players);
        let teams = rank(vec![Team::Foxes, Team::Owls], |team| Some(*team) == leader);
        let place = |Ranked { rank, entrant }: Ranked<Team>| TeamPlace {
            rank,
            team: entrant,
            words_won: words_won.of(entrant),
        };
        teams.into_iter().map(place).collect()
    }
}
