//! The DashMap of chats: the store's bounded hot cache.
//!
//! A batch takes its chats out, and they come back only once it has committed. Each use checks the stored
//! version, so an entry that another replica has overtaken never decides anything.

use dashmap::DashMap;

use super::state::ChatState;
use crate::play::{ChatKey, Span, Time};

pub(super) const CAPACITY: usize = 1_024;
const IDLE_AFTER: Span = Span::minutes(10);
const SWEEP_EVERY: Span = Span::minutes(1);

pub(super) struct Cached {
    pub(super) version: i64,
    pub(super) state: Box<ChatState>,
}

#[derive(Default)]
pub(super) struct Cache {
    /// Each with when it was last used.
    chats: DashMap<ChatKey, (Time, Cached)>,
    swept_at: Time,
}

impl Cache {
    pub(super) fn take(&self, key: &ChatKey) -> Option<Cached> {
        self.chats.remove(key).map(|(_, (_, cached))| cached)
    }

    pub(super) fn put(&self, key: ChatKey, cached: Cached, now: Time) {
        self.chats.insert(key, (now, cached));
    }

    /// Drops idle chats, and the less recent half when there are too many.
    pub(super) fn evict(&mut self, now: Time) {
        if self.len() <= CAPACITY && self.swept_at.left_of(SWEEP_EVERY, now).is_some() {
            return;
        }
        let mut uses: Vec<Time> = self.chats.iter().map(|entry| entry.0).collect();
        let crowded_out =
            (uses.len() > CAPACITY).then(|| *uses.select_nth_unstable_by(CAPACITY / 2, |a, b| b.cmp(a)).1);
        self.chats.retain(|_, (used_at, _)| {
            Some(*used_at) > crowded_out && used_at.left_of(IDLE_AFTER, now).is_some()
        });
        self.swept_at = now;
    }

    pub(super) fn len(&self) -> usize {
        self.chats.len()
    }
}
