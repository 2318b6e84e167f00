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

/// Misses can cancel what a word has earned, but never what earlier words did. So a lasting total follows only the
/// part of a word's points that is above zero.
fn add(turn: &mut Turn, round: &mut Round, points: i64) {
    let part = round.part_of(turn.sender());
    let kept_before = part.points.max(0);
    part.points += points;
    let change = part.points.max(0) - kept_before;
    if round.earns_points && change != 0 {
        keep(turn, change);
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

/// The last board's line about points, or `None` if nobody has earned any.
pub(super) fn earned(turn: &Turn, round: &Round) -> Option<Phrase> {
    let is_kept = round.earns_points && !turn.profile.settings.seeded && turn.event.chat.id().is_some();
    if !is_kept {
        return None;
    }
    let mut earners: Vec<&Part> =
        round.parts.iter().filter(|part| part.points > 0 && !part.person.is_anonymous()).collect();
    earners.sort_by_key(|part| -part.points);
    let best = earners.first()?;
    if turn.is_private() {
        return Some(phrase!("points-earned", points = best.points, total = turn.profile.score.points));
    }
    let gains = earners.iter().map(|part| phrase!("gain", name = &part.person.name, points = part.points));
    Some(phrase!("points-shared", gains = Phrase::series(gains.take(NAMES_SHOWN))))
}
