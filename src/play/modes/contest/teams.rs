//! Which team takes a word, and which the match. A team is as good as its best, so no newcomer can harm it.

use std::cmp::{Ordering, Reverse};

use super::Match;
use super::seating::members;
use super::standings::Score;
use crate::play::protocol::Team;
use crate::play::records::Player;

/// A team's scores, the best first. The points are compared one by one, and the times only if they are all equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Showing {
    points: Vec<i64>,
    spare_times: Vec<i64>,
}

impl Showing {
    fn of(scores: impl Iterator<Item = Score>) -> Self {
        let mut scores: Vec<Score> = scores.filter(|score| score.points > 0).collect();
        scores.sort_by_key(|score| Reverse(*score));
        Self {
            points: scores.iter().map(|score| score.points).collect(),
            spare_times: scores.iter().map(|score| score.spare_time).collect(),
        }
    }
}

/// Returns `None` for a dead heat.
fn better_team(players: &[Player], score: impl Fn(&Player) -> Option<Score>) -> Option<Team> {
    let foxes = Showing::of(members(players, Team::Foxes).filter_map(&score));
    let owls = Showing::of(members(players, Team::Owls).filter_map(&score));
    Team::ahead(foxes.cmp(&owls))
}

impl Team {
    /// `foxes` is how the Foxes compare with the Owls.
    fn ahead(foxes: Ordering) -> Option<Self> {
        match foxes {
            Ordering::Greater => Some(Self::Foxes),
            Ordering::Less => Some(Self::Owls),
            Ordering::Equal => None,
        }
    }
}

impl Match {
    pub(super) fn team_of_the_word(&self, players: &[Player]) -> Option<Team> {
        better_team(players, |player| {
            let result = player.result(self.word.number)?;
            Some(Score { points: result.points, spare_time: result.spare_time })
        })
    }

    /// The team with more words leads. With as many, the players' totals are compared as a word's results are.
    pub(super) fn leading_team(&self, players: &[Player]) -> Option<Team> {
        let words_won = self.words_won.unwrap_or_default();
        let by_words = words_won.of(Team::Foxes).cmp(&words_won.of(Team::Owls));
        Team::ahead(by_words).or_else(|| better_team(players, |player| Some(Score::of(player))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::protocol::{Person, PersonId};

    /// The players take the seats in order, so every other one is a Fox.
    fn better(points: &[i64]) -> Option<Team> {
        let player = |(seat, points): (u32, &i64)| Player {
            points: *points,
            spare_time: seat.into(),
            ..Player::new(Person::new(PersonId(seat.into()), "X"), seat)
        };
        let players: Vec<Player> = (0..).zip(points).map(player).collect();
        better_team(&players, |player| Some(Score::of(player)))
    }

    #[test]
    fn the_best_result_decides_then_the_next_best_and_then_time() {
        assert_eq!(better(&[12, 10, 0, 10]), Some(Team::Foxes));
        assert_eq!(better(&[12, 12, 10, 8]), Some(Team::Foxes));
        assert_eq!(better(&[12, 12, 10, 10]), Some(Team::Owls));
        assert_eq!(better(&[0, -1]), None);
    }

    #[test]
    fn a_newcomer_never_harms_their_team() {
        for newcomer in -2..=12 {
            assert_eq!(better(&[8, 6, newcomer]), Some(Team::Foxes));
            assert_eq!(better(&[6, 6, 0, newcomer]), Some(Team::Owls));
        }
    }
}
