//! The DashMap of chats: the store's bounded hot cache.
//!
//! A batch takes its chats out, and they come back only once it has committed. Each use checks the stored
//! version, so an entry that another replica has overtaken never decides anything.

use std::cmp::Reverse;

use dashmap::DashMap;

use super::state::ChatState;
use crate::play::{ChatKey, Span, Time};
use crate::store::Version;

pub(super) const CAPACITY: usize = 1_024;
/// A chat in which more text than this waits is read from the store each time, so that the cache stays small.
const MOST_WAITING_BYTES: usize = 8 << 10;
const IDLE_AFTER: Span = Span::minutes(10);
const SWEEP_EVERY: Span = Span::minutes(1);

pub(super) struct Cached {
    pub(super) version: Version,
    pub(super) state: Box<ChatState>,
}

struct Entry {
    cached: Cached,
    used_at: Time,
}

#[derive(Default)]
pub(super) struct Cache {
    chats: DashMap<ChatKey, Entry>,
    swept_at: Time,
}

impl Cache {
    pub(super) fn take(&self, key: &ChatKey) -> Option<Cached> {
        let (_, entry) = self.chats.remove(key)?;
        Some(entry.cached)
    }

    pub(super) fn put(&self, key: ChatKey, cached: Cached, now: Time) {
        if cached.state.waiting_bytes() <= MOST_WAITING_BYTES {
            self.chats.insert(key, Entry { cached, used_at: now });
        }
    }

    /// Drops idle chats, and the less recent half when there are too many.
    pub(super) fn evict(&mut self, now: Time) {
        if self.len() > CAPACITY {
            let mut uses: Vec<Time> = self.chats.iter().map(|entry| entry.used_at).collect();
            uses.sort_unstable_by_key(|used_at| Reverse(*used_at));
            let crowded_out = uses[CAPACITY / 2];
            self.chats.retain(|_, entry| entry.used_at > crowded_out);
        }
        if self.swept_at.left_of(SWEEP_EVERY, now).is_none() {
            self.chats.retain(|_, entry| entry.used_at.left_of(IDLE_AFTER, now).is_some());
            self.swept_at = now;
        }
    }

    pub(super) fn len(&self) -> usize {
        self.chats.len()
    }
}
