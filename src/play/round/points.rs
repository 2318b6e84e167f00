//! What a guess earns.

use super::{Part, Round};
use crate::play::protocol::{Phrase, phrase};
use crate::play::records::Period;
use crate::play::turn::Turn;

const FINISH_BONUS: i64 = 2;
const MISS_COST: i64 = 1;
const NAMES_SHOWN: usize = 5;

/// Each letter revealed is a point, so whoever finishes gets only the last letters and the bonus.
pub(super) fn award(turn: &mut Turn, round: &mut Round, missed: bool, hidden_before: usize) {
    let points = if round.is_won() {
        hidden_before as i64 + FINISH_BONUS
    } else if missed {
        -MISS_COST
    } else {
        (hidden_before - round.puzzle.game.hidden()) as i64
    };
    // In company a miss costs after a hint too, or a hint would make spoiling free.
    let is_a_shared_miss = missed && !turn.is_private();
    if is_a_shared_miss || !round.part_of(turn.sender()).had_help {
        add(turn, round, points);
    }
}

/// Takes back what the sender has earned on this word, as they have asked for a hint or the clue.
pub(super) fn forfeit(turn: &mut Turn, round: &mut Round) {
    let part = round.part_of(turn.sender());
    part.had_help = true;
    let earned = part.points;
    if earned > 0 {
        add(turn, round, -earned);
    }
}

fn add(turn: &mut Turn, round: &mut Round, points: i64) {
    // A total never falls below zero, and the last board says what was really added to it.
    let points = if turn.is_private() { points.max(-turn.profile.score.points) } else { points };
    round.part_of(turn.sender()).points += points;
    if round.earns_points {
        keep(turn, points);
    }
}

/// Adds to the sender's lasting total in this chat.
pub(in crate::play) fn keep(turn: &mut Turn, points: i64) {
    if turn.profile.settings.seeded || turn.sender().is_anonymous() {
        return;
    }
    if turn.is_private() {
        turn.profile.score.points = (turn.profile.score.points + points).max(0);
    } else if let Some(group) = turn.event.chat.id() {
        for period in [Period::AllTime, Period::Week(turn.today().week())] {
            turn.records.add_points(group, period, turn.sender(), points);
        }
    }
}

/// The last board's line about points, if it has one.
pub(super) fn earned(turn: &Turn, round: &Round) -> Option<Phrase> {
    let is_seeded = turn.profile.settings.seeded;
    let counts = round.earns_points && !is_seeded && turn.event.chat.id().is_some();
    let mut earners: Vec<&Part> =
        round.parts.iter().filter(|part| counts && part.points > 0 && !part.person.is_anonymous()).collect();
    earners.sort_by_key(|part| -part.points);
    if !turn.is_private() {
        return shared_line(&earners);
    }
    if let Some(own) = earners.first() {
        Some(phrase!("points-earned", points = own.points, total = turn.profile.score.points))
    } else if !round.is_won() {
        None
    } else if counts && (round.hinted || round.clue_shown) {
        Some(phrase!("points-had-help"))
    } else if !counts && (round.setter.is_some() || is_seeded) {
        Some(phrase!("points-none"))
    } else {
        None
    }
}

fn shared_line(earners: &[&Part]) -> Option<Phrase> {
    if earners.is_empty() {
        return None;
    }
    let gains = earners.iter().map(|part| phrase!("gain", name = &part.person.name, points = part.points));
    Some(phrase!("points-shared", gains = Phrase::series(gains.take(NAMES_SHOWN))))
}
