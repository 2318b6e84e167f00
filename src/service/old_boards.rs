//! When a board that has been posted anew is deleted.

use crate::play::protocol::{MessageId, Span, Time, Timer};
use crate::play::turn::Turn;

/// Telegram passes on a reply to a deleted message as plain talk, which in a group is no guess.
const ANSWERABLE_FOR: Span = Span::minutes(1);
const PRIVATE_BOARDS_GO_EVERY: Span = Span::seconds(30);

/// In private any text is a guess, so there the old boards go together, in one call.
pub(in crate::play) fn retire_later(turn: &mut Turn, message: MessageId) {
    let latest = turn.now + ANSWERABLE_FOR;
    let at = if turn.is_private() {
        // The player's id spreads the chats over the period, in whole seconds, so that many share a commit.
        let own_second =
            Span::seconds(turn.player().0.rem_euclid(PRIVATE_BOARDS_GO_EVERY.in_whole(Span::seconds(1))));
        Time(latest.0 - (latest - own_second).0.rem_euclid(PRIVATE_BOARDS_GO_EVERY.0))
    } else {
        latest
    };
    turn.wake_at(at, Timer::RetireBoard(message));
}
