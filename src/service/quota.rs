//! The bounds on what one chat can queue, and on the inline games that one person can make the bot keep.

use anyhow::Result;

use super::batch::Batch;
use super::state::ChatState;
use crate::play::{ChatKey, Event, Input, Span, phrase};

/// Past this many queued replies and waiting events, a chat's input is refused.
pub(super) const MAX_QUEUED: usize = 100;
/// Its input is refused too once those take this many bytes.
pub(super) const MAX_QUEUED_BYTES: usize = 256 << 10;
pub(super) const MAX_INLINE_GAMES: usize = 500;
/// By then a game's offer has expired, so no tap can start its word afresh once the game is deleted.
const INLINE_GAME_IS_OLD: Span = Span::days(1);

impl Batch<'_> {
    pub(super) fn is_queue_full(&self, chat: &ChatKey) -> bool {
        let queue = self.chats.queue(chat);
        queue.rows >= MAX_QUEUED || queue.bytes >= MAX_QUEUED_BYTES
    }

    /// Refuses the event if its chat has too much queued.
    pub(super) fn admits(&mut self, state: &mut ChatState, event: &Event) -> Result<bool> {
        let queue = self.chats.queue(&event.chat);
        let queued = queue.rows + state.waiting.len();
        let bytes = queue.bytes + state.waiting_bytes();
        if queued < MAX_QUEUED && bytes < MAX_QUEUED_BYTES {
            // The queue has to drain well first, or every free place would earn another notice.
            if queued <= MAX_QUEUED / 2 && bytes <= MAX_QUEUED_BYTES / 2 {
                state.flood = Default::default();
            }
            return Ok(true);
        }
        if !state.flood.is_logged {
            state.flood.is_logged = true;
            log::warn!(
                "chat {} is flooding, with {queued} replies and {} KiB queued: account {} is refused",
                event.chat,
                bytes >> 10,
                event.from.id
            );
        }
        // A toast is not queued, so every tap gets one.
        let is_tap = matches!(event.input, Input::Tap { .. });
        if is_tap || !state.flood.is_told {
            state.flood.is_told |= !is_tap;
            self.refuse(event, state.chat.lang(), phrase!("flooded").into())?;
        }
        Ok(false)
    }

    /// Makes room for the inline game that this tap begins, or refuses it.
    pub(super) fn admits_an_inline_game(&mut self, event: &Event) -> Result<bool> {
        let Some(oldest) = self.store.inline_game_after(event.from.id, MAX_INLINE_GAMES - 1)? else {
            return Ok(true);
        };
        if oldest.begun_at.left_of(INLINE_GAME_IS_OLD, self.moment.now).is_some() {
            let why = phrase!("too-many-inline-games", limit = MAX_INLINE_GAMES);
            self.refuse(event, event.lang, why.into())?;
            return Ok(false);
        }
        self.store.need_whole_store();
        self.delete_chat(&oldest.chat);
        Ok(true)
    }
}
