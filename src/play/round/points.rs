//! What a guess earns.

use super::Round;
use crate::play::protocol::{Phrase, phrase};
use crate::play::records::Period;
use crate::play::turn::Turn;

const FINISH_BONUS: i64 = 2;
const MISS_COST: i64 = 1;
const NAMES_SHOWN: usize = 5;

/// A point for each letter revealed, so whoever finishes gets only the last letters and the bonus.
pub(super) fn award(turn: &mut Turn, round: &mut Round, missed: bool, hidden_before: usize) {
    let points = match round.is_won() {
        true => hidden_before as i64 + FINISH_BONUS,
        false if missed => -MISS_COST,
        false => (hidden_before - round.play.game.hidden()) as i64,
    };
    // A miss costs after a hint too, or a hint would make spoiling free.
    if !round.part_of(turn.sender()).had_help || missed && !turn.is_private() {
        add(turn, round, points);
    }
}

/// For a hint or the clue.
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

/// For the last board.
pub(super) fn earned(turn: &Turn, round: &Round) -> Option<Phrase> {
    let counts = round.earns_points && !turn.profile.settings.seeded && turn.event.chat.id().is_some();
    let mut parts: Vec<_> =
        round.parts.iter().filter(|part| part.points > 0 && !part.person.is_anonymous()).collect();
    parts.sort_by_key(|part| -part.points);
    match (turn.is_private(), parts.first().filter(|_| counts)) {
        (true, Some(own)) => {
            Some(phrase!("points-earned", points = own.points, total = turn.profile.score.points))
        }
        (true, None) if !round.is_won() => None,
        (true, None) if counts => {
            Some(phrase!("points-had-help")).filter(|_| round.hinted || round.clue_shown)
        }
        (true, None) => {
            Some(phrase!("points-none")).filter(|_| round.setter.is_some() || turn.profile.settings.seeded)
        }
        (false, Some(_)) => {
            let gain = |part: &&super::Part| phrase!("gain", name = &part.person.name, points = part.points);
            Some(phrase!("points-shared", gains = Phrase::series(parts.iter().take(NAMES_SHOWN).map(gain))))
        }
        (false, None) => None,
    }
}
