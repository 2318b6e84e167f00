//! The review words that are due, as last read. With them a last board can show its count without a query.

use serde::{Deserialize, Serialize};

use crate::play::protocol::{Span, Time};
use crate::words;

/// A teacher may delete a due word without this chat's knowing.
const TRUSTED_FOR: Span = Span::minutes(10);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct DueWords {
    fingerprints: Vec<u16>,
    /// This is `None` for a player who had no review words.
    stale_at: Option<Time>,
}

/// This is short enough to keep dozens of. Two words rarely share one.
pub(in crate::play) fn fingerprint(word: &str) -> u16 {
    (words::fingerprint(word) >> 16) as u16
}

impl DueWords {
    /// More than this many are counted as this many.
    pub(in crate::play) const MOST: usize = 50;
    pub(in crate::play) const UNKNOWN: Self = Self { fingerprints: Vec::new(), stale_at: Some(Time(0)) };

    /// `first` are the words that fall due first, each with when.
    pub(in crate::play) fn of(first: &[(String, Time)], now: Time, end_of_today: Time) -> Self {
        let mut known = Self::default();
        for (word, due) in first {
            if *due < end_of_today {
                known.fingerprints.push(fingerprint(word));
                known.expect(now + TRUSTED_FOR);
            }
            known.expect(end_of_today);
        }
        known
    }

    /// Returns `None` if the words have to be read again.
    pub(in crate::play) fn count(&self, now: Time) -> Option<usize> {
        if self.stale_at.is_some_and(|at| now >= at) { None } else { Some(self.fingerprints.len()) }
    }

    pub(in crate::play) fn add(&mut self, word: &str, now: Time) {
        if self.fingerprints.len() < Self::MOST && !self.fingerprints.contains(&fingerprint(word)) {
            self.fingerprints.push(fingerprint(word));
        }
        self.expect(now + TRUSTED_FOR);
    }

    /// The count may change at this time.
    pub(in crate::play) fn expect(&mut self, at: Time) {
        self.stale_at = Some(self.stale_at.map_or(at, |known| known.min(at)));
    }
}
