//! Waking a chat. What happens to one of its timers does not happen to the others.

use anyhow::Result;

use super::batch::Batch;
use super::events::Outcome;
use super::rules::Occasion;
use crate::play::{ChatKey, Event, Input, Span, Timer};

const FIRST_RETRY: Span = Span::seconds(1);
const SLOWEST_RETRY: Span = Span::hours(1);

impl Batch<'_> {
    /// The chat's due timers, but for those that an earlier job of this batch has moved.
    pub(super) fn due_timers(&self, chat: &ChatKey) -> Vec<Timer> {
        let Some(due) = self.snapshot.timers.get(chat) else { return Vec::new() };
        let is_moved = |timer: &Timer| self.timers.get(chat).is_some_and(|set| set.contains_key(timer));
        due.iter().flat_map(|stored| stored.read()).filter(|timer| !is_moved(timer)).collect()
    }

    pub(super) fn wake(&mut self, chat: &ChatKey) -> Result<()> {
        let timers = self.due_timers(chat);
        for stored in self.snapshot.timers.remove(chat).unwrap_or_default() {
            self.store.delete_timer(chat, &stored);
        }
        if timers.len() > 1 && self.wake_for_all(chat, &timers)? {
            return Ok(());
        }
        for timer in timers {
            self.happen(chat, Input::Timers(vec![timer]))?;
        }
        Ok(())
    }

    /// Returns `false`, with nothing done, if any of them is refused or has to wait.
    fn wake_for_all(&mut self, chat: &ChatKey, timers: &[Timer]) -> Result<bool> {
        let Some(mut state) = self.chats.state(chat) else { return Ok(true) };
        let event = Event::unprompted(chat.clone(), Input::Timers(timers.to_vec()));
        let outcome = self.decide(&mut state.chat, Occasion::new(&event, self.moment.now))?;
        self.chats.put(self.store, chat, state);
        Ok(matches!(outcome, Outcome::Decided))
    }

    /// A timer that fails is never dropped, or its reminders would end and its match would freeze.
    pub(super) fn postpone_timers(&mut self, chat: &ChatKey) {
        for timer in self.snapshot.timers.remove(chat).unwrap_or_default() {
            let wait = (FIRST_RETRY * (1 << timer.failures.clamp(0, 16))).min(SLOWEST_RETRY);
            self.store.postpone_timer(chat, &timer, self.moment.now + wait);
        }
    }
}
