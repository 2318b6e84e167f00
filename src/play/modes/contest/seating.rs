//! Taking and leaving a seat, which is the same in a set-up and in a running match.

use crate::play::protocol::{MatchRules, PersonId, Phrase, Team, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

pub(super) struct Seated {
    pub(super) player: Player,
    /// Whether they were not in play until now.
    pub(super) has_come_in: bool,
}

/// Gives the sender a place among the players. Whoever has left or was dropped gets their old one back, with their
/// points and their guesses. `seats` is the first seat that nobody has had.
pub(super) fn seat(turn: &mut Turn, rules: &MatchRules, seats: &mut u32) -> Done<Seated> {
    let group = turn.group()?;
    let person = turn.sender();
    if person.is_anonymous() {
        return Err(phrase!("match-anonymous").into());
    }
    let player = match turn.records.player(group, person.id)? {
        Some(player) if player.is_active => return Ok(Seated { player, has_come_in: false }),
        Some(player) => Player { is_active: true, has_left: false, ..player },
        None => {
            let team =
                if rules.teams { smaller_team(&turn.records.players(group)?) } else { Team::of_seat(*seats) };
            Player::new(person.clone(), take_seat(seats, team))
        }
    };
    // Whoever has joined is company, before their first guess too.
    turn.profile.fairness.note_active(person.id, turn.now);
    turn.records.put_player(group, &player)?;
    Ok(Seated { player, has_come_in: true })
}

fn take_seat(seats: &mut u32, team: Team) -> u32 {
    let seat = if Team::of_seat(*seats) == team { *seats } else { *seats + 1 };
    *seats = seat + 1;
    seat
}

/// Takes a player out. Their row stays, so that leaving and coming back gives no new lives.
pub(super) fn unseat(turn: &mut Turn, person: PersonId) -> Done {
    let group = turn.group()?;
    if let Some(player) = turn.records.player(group, person)?
        && !player.has_left
    {
        turn.records.put_player(group, &Player { is_active: false, has_left: true, ..player })?;
    }
    Ok(())
}

pub(super) fn require_seat(turn: &mut Turn) -> Done {
    match turn.records.player(turn.group()?, turn.sender().id)? {
        Some(player) if !player.has_left => Ok(()),
        _ => Err(phrase!("not-in-match").into()),
    }
}

/// Moves the latest to join the bigger team, until the teams differ by one player at most.
pub(super) fn even_out_teams(turn: &mut Turn, seats: &mut u32) -> Done {
    let group = turn.group()?;
    let players = turn.records.players(group)?;
    let smaller = smaller_team(&players);
    let surplus = members(&players, smaller.rival()).count() - members(&players, smaller).count();
    for player in members(&players, smaller.rival()).rev().take(surplus / 2) {
        turn.records.put_player(group, &Player { seat: take_seat(seats, smaller), ..player.clone() })?;
    }
    Ok(())
}

/// Everyone who has not left.
pub(super) fn seated(players: &[Player]) -> impl DoubleEndedIterator<Item = &Player> {
    players.iter().filter(|player| !player.has_left)
}

pub(super) fn members(players: &[Player], team: Team) -> impl DoubleEndedIterator<Item = &Player> {
    seated(players).filter(move |player| player.team() == team)
}

/// Of two teams of one size, this is the Foxes.
fn smaller_team(players: &[Player]) -> Team {
    let foxes = members(players, Team::Foxes).count();
    let owls = members(players, Team::Owls).count();
    if foxes <= owls { Team::Foxes } else { Team::Owls }
}

pub(super) fn greeting(rules: &MatchRules, player: &Player) -> Phrase {
    if rules.teams { phrase!("joined-team", team = player.team().name()) } else { phrase!("joined-match") }
}
