//! When a board that has been posted anew is deleted.

use crate::play::{ChatKey, Span, Time, Timer};

/// Telegram passes on a reply to a deleted message as plain talk, which in a group is no guess.
const ANSWERABLE_FOR: Span = Span::minutes(1);
/// Private chats are woken on whole seconds, so that many share a commit.
const BEAT: Span = Span::seconds(1);

/// When the board goes that was replaced just now.
pub(super) fn due(chat: &ChatKey, now: Time) -> Time {
    let due = now + ANSWERABLE_FOR;
    if chat.is_private() { Time(due.0 - due.0.rem_euclid(BEAT.0)) } else { due }
}

/// In private any text is a guess, so there the old boards all go when the first is due, in one call.
pub(super) fn joins_the_first(chat: &ChatKey, timer: &Timer) -> bool {
    chat.is_private() && matches!(timer, Timer::RetireBoard(_))
}
