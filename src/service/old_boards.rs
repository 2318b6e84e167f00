//! When a board that has been posted anew is deleted.

use super::batch::Batch;
use crate::play::{ChatKey, MessageId, Span, Time, Timer};

/// Telegram passes on a reply to a deleted message as plain talk, which in a group is no guess.
const ANSWERABLE_FOR: Span = Span::minutes(1);
/// Private chats are woken on whole seconds, so that many share a commit.
const BEAT: Span = Span::seconds(1);

impl Batch<'_> {
    pub(super) fn retire_later(&mut self, chat: &ChatKey, board: MessageId) {
        let timer = Timer::RetireBoard(board);
        let mut due = self.moment.now + ANSWERABLE_FOR;
        if joins_the_first(chat, &timer) {
            due = Time(due.0 - due.0.rem_euclid(BEAT.0));
        }
        self.timers.entry(chat.clone()).or_default().insert(timer, due);
    }
}

/// In private any text is a guess, so there the old boards all go when the first is due, in one call.
pub(super) fn joins_the_first(chat: &ChatKey, timer: &Timer) -> bool {
    chat.is_private() && matches!(timer, Timer::RetireBoard(_))
}
