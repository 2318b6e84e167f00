//! One chat's allowance of sends and edits: a short burst, then evenly spaced.

use super::call::{LaneKey, Queue};
use crate::play::{Span, Time};

#[derive(Clone, Copy)]
pub(super) struct Pace {
    interval: Span,
    burst: i64,
    /// When the whole burst is available again.
    rested_at: Time,
}

impl Pace {
    pub(super) fn of(lane: &LaneKey, paced: bool) -> Self {
        let (interval, burst) = match lane.chat.is_private() {
            _ if !paced || !matches!(lane.queue, Queue::Messages | Queue::News) => (0, 1),
            // The limit is about one a second, in bursts of up to ten.
            true => (1_050, 8),
            // The limit is 20 a minute. This is 19 at most, which leaves one for news or a restart.
            false => (4_000, 4),
        };
        Self { interval: Span(interval), burst, rested_at: Time(0) }
    }

    /// For a chat that another process was sending to until now: one reply at once, then evenly.
    pub(super) fn taken_over(self, now: Time) -> Self {
        Self { rested_at: now + self.interval * (self.burst - 2).max(0), ..self }
    }

    /// When one more may go, and still leave `reserve` for others.
    pub(super) fn ready_at(&self, reserve: i64) -> Time {
        self.rested_at - self.interval * (self.burst - 1 - reserve).max(0)
    }

    /// Called when the answer is back, which is never earlier than Telegram counted it.
    pub(super) fn spend(&mut self, now: Time) {
        self.rested_at = self.rested_at.max(now) + self.interval;
    }

    pub(super) fn rested_at(&self) -> Time {
        self.rested_at
    }
}
