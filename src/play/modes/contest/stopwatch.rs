//! Time that counts only while the bot is up. It is read every two seconds, and a longer gap was an outage.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{Span, Time};

const READ_EVERY: Span = Span::seconds(2);
const LONGEST_GAP: Span = Span(3_500);
/// What a longer gap counts for, so that even an overloaded bot comes to an end.
const AN_OUTAGE: Span = Span(500);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    counted: i64,
    read_at: Time,
}

impl Stopwatch {
    pub(super) fn start(now: Time) -> Self {
        Self { counted: 0, read_at: now }
    }

    pub(super) fn elapsed(self, now: Time) -> Span {
        let gap = (now - self.read_at).max(Span::ZERO);
        let uptime = if gap <= LONGEST_GAP { gap } else { AN_OUTAGE };
        Span(self.counted + uptime.0)
    }

    pub(super) fn read(&mut self, now: Time) -> Span {
        *self = Self { counted: self.elapsed(now).0, read_at: now };
        Span(self.counted)
    }

    /// The time since the last reading does not count.
    pub(super) fn resume(&mut self, now: Time) {
        self.read_at = now;
    }

    /// When to read it next, so as not to pass `mark`.
    pub(super) fn next_reading(self, mark: Span) -> Time {
        self.read_at + (mark - Span(self.counted)).clamp(Span::ZERO, READ_EVERY)
    }
}
