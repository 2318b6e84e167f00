//! What a guess earns.

use super::Round;
use crate::engine::Outcome;
use crate::play::records::Period;
use crate::play::turn::Turn;

const FINISH_BONUS: i64 = 2;
const MISS_COST: i64 = 1;

/// A point for each letter revealed, so whoever finishes gets only the last letters and the bonus.
pub(super) fn award(turn: &mut Turn, round: &Round, outcome: &Outcome, hidden_before: usize) {
    if !round.earns_points || turn.profile.settings.seeded || turn.sender().is_anonymous() {
        return;
    }
    let points = match outcome {
        _ if round.is_won() => hidden_before as i64 + FINISH_BONUS,
        _ if outcome.is_miss() => -MISS_COST,
        _ => (hidden_before - round.play.game.hidden()) as i64,
    };
    if turn.is_private() {
        turn.profile.score.points = (turn.profile.score.points + points).max(0);
    } else if let Some(group) = turn.event.chat.id() {
        for period in [Period::AllTime, Period::Week(turn.today().week())] {
            turn.records.add_points(group, period, turn.sender(), points);
        }
    }
}
