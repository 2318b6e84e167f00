//! A match and its rematches. The players' rows stay from one to the next, and count their wins.

use std::cmp::Reverse;

use crate::play::profile::Evening;
use crate::play::protocol::{MatchRules, Phrase, Span, Standings, Team, Timer, first_and_more, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

/// The players are forgotten this long after the last set-up or podium.
const LAPSES_AFTER: Span = Span::days(1);
/// A rematch after this long still has its players, but counts the wins from nothing.
const WINS_LAST: Span = Span::minutes(8 * 60);

pub(super) fn keep_going(turn: &mut Turn) {
    turn.wake_at(turn.now + LAPSES_AFTER, Timer::LobbyLapses);
}

pub(super) fn clear(turn: &mut Turn) -> Done {
    turn.profile.group.evening = Evening::default();
    turn.records.clear_players(turn.group()?);
    Ok(())
}

pub(super) fn count_match(turn: &mut Turn, winners: &[&Player], team: Option<Team>) -> Done {
    let group = turn.group()?;
    for &winner in winners {
        turn.records.put_player(group, &Player { wins: winner.wins + 1, ..winner.clone() })?;
    }
    let evening = &mut turn.profile.group.evening;
    evening.matches += 1;
    evening.last_ended_at = Some(turn.now);
    if let Some(team) = team {
        evening.team_wins.add_one(team);
    }
    keep_going(turn);
    Ok(())
}

/// Seats the last match's players again, with no points. Returns the first seat that nobody has.
pub(super) fn seat_again(turn: &mut Turn) -> Done<u32> {
    let group = turn.group()?;
    let last_ended_at = turn.profile.group.evening.last_ended_at;
    let is_same_evening = last_ended_at.is_some_and(|at| at.left_of(WINS_LAST, turn.now).is_some());
    if !is_same_evening {
        turn.profile.group.evening = Evening::default();
    }
    let mut seats = 0;
    for player in turn.records.players(group)? {
        seats = player.seat + 1;
        let fresh = Player {
            is_active: !player.has_left,
            has_left: player.has_left,
            wins: if is_same_evening { player.wins } else { 0 },
            ..Player::new(player.person, player.seat)
        };
        turn.records.put_player(group, &fresh)?;
    }
    Ok(seats)
}

/// Returns the line that counts the evening's wins, if there have been any.
pub(super) fn wins(turn: &mut Turn, rules: &MatchRules) -> Done<Option<Phrase>> {
    let evening = turn.profile.group.evening;
    let mut counts = Vec::new();
    if rules.teams && evening.team_wins != Default::default() {
        for team in [Team::Foxes, Team::Owls] {
            counts.push(phrase!("with-note", label = team.name(), note = evening.team_wins.of(team)));
        }
    } else if evening.matches > 0 {
        let mut winners = turn.records.players(turn.group()?)?;
        winners.retain(|player| player.wins > 0 && !player.has_left);
        winners.sort_by_key(|player| Reverse(player.wins));
        let count = |player: &Player| phrase!("with-note", label = &player.person.name, note = player.wins);
        counts = first_and_more(winners.iter().map(count), Standings::PLAYERS_NAMED);
    }
    if counts.is_empty() {
        return Ok(None);
    }
    Ok(Some(phrase!("evening-wins", wins = Phrase::Series(counts))))
}
