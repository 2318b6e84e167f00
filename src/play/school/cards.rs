//! Which words come back for review, and when.

use crate::play::protocol::{Deal, Phrase, STANDARD_MISSES, Span, phrase};
use crate::play::records::Card;
use crate::play::round::Round;
use crate::play::turn::{Done, Turn};

/// The days to wait after each review that is passed. One more pass, and the word is learned.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];
const AFTER_A_FAILED_REVIEW: Span = Span::minutes(10);

/// A group's loss is nobody's in particular.
pub(in crate::play) fn note_loss(turn: &mut Turn, round: &Round) -> Done {
    if turn.is_private() && !round.is_won() {
        let deal = Deal { misses: STANDARD_MISSES, evil: false, ..round.play.deal() };
        turn.records.put_card(turn.sender().id, &Card { deal, passed: 0, due: turn.now })?;
    }
    Ok(())
}

/// After a review. Returns what to tell the player.
pub(in crate::play) fn reschedule(turn: &mut Turn, round: &Round, passed_before: i64) -> Done<Phrase> {
    let (person, deal) = (turn.sender().id, round.play.deal());
    let (passed, wait, verdict) = match INTERVALS.get(passed_before as usize) {
        _ if !round.is_won() => (0, AFTER_A_FAILED_REVIEW, phrase!("review-failed")),
        Some(days) => (passed_before + 1, Span::days(*days), phrase!("review-passed", days = *days)),
        None => {
            turn.records.drop_card(person, &deal.word);
            return Ok(phrase!("review-learned"));
        }
    };
    turn.records.put_card(person, &Card { deal, passed, due: turn.now + wait })?;
    Ok(verdict)
}
