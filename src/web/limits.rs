//! How fast people may ask, how much they may send, and how much of theirs may be under way.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use serde::de::DeserializeOwned;

use super::refusal::Refusal;
use crate::play::PersonId;

/// This is room for a message of Telegram's greatest length, in any script.
pub(super) const MOVE_BYTES: usize = 16 << 10;
pub(super) const BODY_WITHIN: Duration = Duration::from_secs(10);
/// With more than this many people in a rate's table, those who have slowed down are dropped from it.
const RATES_KEPT: usize = 10_000;

pub(super) struct Limits {
    pub(super) requests: Rate<PersonId>,
    /// A whole school may share one address.
    pub(super) joins: Rate<IpAddr>,
    pub(super) wrong_codes: Rate<IpAddr>,
    pub(super) streams: Places,
    pub(super) moves: Places,
    /// Uploads, downloads and tasks, each of which holds memory or a connection to the store.
    pub(super) heavy_work: Places,
    pub(super) transfers: Places,
    pub(super) sounds: Places,
}

impl Limits {
    pub(super) fn new() -> Self {
        Self {
            requests: Rate::new(60, Duration::from_millis(100)),
            joins: Rate::new(600, Duration::from_millis(200)),
            wrong_codes: Rate::new(40, Duration::from_secs(2)),
            streams: Places::new(1_000, 6),
            moves: Places::new(500, 8),
            heavy_work: Places::new(3, 1),
            transfers: Places::new(8, 1),
            sounds: Places::new(40, 2),
        }
    }
}

/// Allows a burst, and after it one more at each interval.
pub(super) struct Rate<K> {
    burst: u32,
    interval: Duration,
    /// When each will have their whole burst again.
    rested_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Rate<K> {
    fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, rested_at: Mutex::default() }
    }

    /// Counts the request if it is allowed.
    pub(super) fn allows(&self, who: K) -> bool {
        self.allows_at(who, Instant::now())
    }

    /// Whether the next request would be refused. It counts none.
    pub(super) fn is_spent(&self, who: K) -> bool {
        let limit = Instant::now() + self.interval * (self.burst - 1);
        lock(&self.rested_at).get(&who).is_some_and(|rested_at| *rested_at > limit)
    }

    fn allows_at(&self, who: K, now: Instant) -> bool {
        let mut table = lock(&self.rested_at);
        if table.len() >= RATES_KEPT {
            table.retain(|_, rested_at| *rested_at > now);
        }
        let rested_at = table.entry(who).or_insert(now);
        let next = now.max(*rested_at) + self.interval;
        if next > now + self.interval * self.burst {
            return false;
        }
        *rested_at = next;
        true
    }
}

/// A number of places, of which one person can hold only a few.
pub(super) struct Places {
    in_all: usize,
    for_each: usize,
    holders: Arc<Mutex<Vec<PersonId>>>,
}

/// The place is free again when this is dropped.
pub(super) struct Held {
    person: PersonId,
    holders: Arc<Mutex<Vec<PersonId>>>,
}

impl Places {
    fn new(in_all: usize, for_each: usize) -> Self {
        Self { in_all, for_each, holders: Arc::default() }
    }

    pub(super) fn take(&self, person: PersonId) -> Result<Held, Refusal> {
        let mut holders = lock(&self.holders);
        let own = holders.iter().filter(|holder| **holder == person).count();
        if own >= self.for_each || holders.len() >= self.in_all {
            return Err(Refusal::Unavailable);
        }
        holders.push(person);
        Ok(Held { person, holders: self.holders.clone() })
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut holders = lock(&self.holders);
        if let Some(place) = holders.iter().position(|holder| *holder == self.person) {
            holders.swap_remove(place);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) async fn read_json<T: DeserializeOwned>(body: Body, most_bytes: usize) -> Result<T, Refusal> {
    let read = tokio::time::timeout(BODY_WITHIN, to_bytes(body, most_bytes)).await;
    let bytes = read.map_err(|_| Refusal::Unavailable)?.map_err(|_| Refusal::TooLarge)?;
    serde_json::from_slice(&bytes).map_err(|_| Refusal::Malformed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_allows_its_burst_and_then_one_at_each_interval() {
        let rate = Rate::new(3, Duration::from_secs(1));
        let start = Instant::now();
        let allowed = |who: char, seconds: u64| {
            (0..10).filter(|_| rate.allows_at(who, start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([allowed('a', 0), allowed('b', 0), allowed('a', 1), allowed('a', 60)], [3, 3, 1, 3]);
    }

    #[test]
    fn one_person_cannot_take_every_place() {
        let places = Places::new(2, 1);
        let first = places.take(PersonId(1)).unwrap();
        assert!(places.take(PersonId(1)).is_err());
        let _second = places.take(PersonId(2)).unwrap();
        assert!(places.take(PersonId(3)).is_err());
        drop(first);
        assert!(places.take(PersonId(3)).is_ok());
    }
}
