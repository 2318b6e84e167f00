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
        if !paced || matches!(lane.queue, Queue::Removals | Queue::LookUps) {
            Self::rested(Span::ZERO, 1)
        } else if lane.queue == Queue::Voices {
            // These take what the messages leave of a burst.
            Self::rested(Span::seconds(2), 2)
        } else if lane.chat.is_private() {
            // The limit is about one a second, in bursts of up to ten.
            Self::rested(Span(1_050), 8)
        } else {
            // The limit is 20 a minute. This is 19 at most, which leaves one for news or a restart.
            Self::rested(Span::seconds(4), 4)
        }
    }

    fn rested(interval: Span, burst: i64) -> Self {
        Self { interval, burst, rested_at: Time::default() }
    }

    /// A chat that another process was sending to until now gets one reply at once, and the rest evenly.
    pub(super) fn taken_over(self, now: Time) -> Self {
        Self { rested_at: now + self.interval * (self.burst - 2).max(0), ..self }
    }

    /// When one more may go, and still leave `reserve` for others.
    pub(super) fn ready_at(&self, reserve: i64) -> Time {
        self.rested_at - self.interval * (self.burst - 1 - reserve).max(0)
    }

    /// It is called when the answer is back, which is never earlier than Telegram counted it.
    pub(super) fn spend(&mut self, now: Time) {
        self.rested_at = self.rested_at.max(now) + self.interval;
    }

    pub(super) fn rested_at(&self) -> Time {
        self.rested_at
    }
}
