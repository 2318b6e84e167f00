//! The chats of one batch: loaded together, changed in memory, and saved together.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;

use super::cache::{Cache, Cached};
use super::state::ChatState;
use crate::play::{ChatKey, PersonId, Time};
use crate::store::{ChatRow, Snapshot, Store, Wanted};

#[derive(Default)]
pub(super) struct Slot {
    pub(super) state: Option<Box<ChatState>>,
    pub(super) is_unreadable: bool,
    /// Its rows in the outbox.
    pub(super) queued: usize,
    /// 0 once the state differs from the stored one.
    version: i64,
    stored_mentions: BTreeSet<PersonId>,
}

impl Slot {
    fn put(&mut self, state: Box<ChatState>) {
        if self.state.as_ref() != Some(&state) {
            (self.state, self.version) = (Some(state), 0);
        }
    }
}

#[derive(Default)]
pub(super) struct Chats(HashMap<ChatKey, Slot>);

impl Chats {
    /// One round trip, for these chats and all else that is `wanted`.
    pub(super) fn load(
        &mut self,
        store: &mut Store,
        cache: &Cache,
        keys: &[ChatKey],
        mut wanted: Wanted,
    ) -> Result<Snapshot<Box<ChatState>>> {
        let new = keys.iter().filter(|key| !self.0.contains_key(key));
        let mut cached: HashMap<&ChatKey, Option<Cached>> = new.map(|key| (key, cache.take(key))).collect();
        let known = |(key, cached): (&&ChatKey, &Option<Cached>)| {
            ((*key).clone(), cached.as_ref().map_or(0, |cached| cached.version))
        };
        wanted.chats = cached.iter().map(known).collect();
        let mut snapshot = store.snapshot(&wanted)?;
        for (key, row, queued) in snapshot.chats.drain(..) {
            let is_unreadable = matches!(row, ChatRow::Unreadable);
            let found = match row {
                ChatRow::Missing | ChatRow::Unreadable => None,
                ChatRow::Unchanged => cached.get_mut(&key).and_then(Option::take),
                ChatRow::Changed(version, state) => Some(Cached { version, state }),
            };
            let (version, state) = found.map_or((0, None), |found| (found.version, Some(found.state)));
            let stored_mentions = state.as_ref().map(|state| state.mentions(&key)).unwrap_or_default();
            self.0.insert(key, Slot { state, is_unreadable, queued, version, stored_mentions });
        }
        Ok(snapshot)
    }

    /// `None` for a chat that this batch has not loaded.
    pub(super) fn get(&mut self, key: &ChatKey) -> Option<&mut Slot> {
        self.0.get_mut(key)
    }

    pub(super) fn keys(&self) -> Vec<ChatKey> {
        self.0.keys().cloned().collect()
    }

    /// A copy to change, for [`Self::put`].
    pub(super) fn state(&self, key: &ChatKey) -> Option<Box<ChatState>> {
        self.0.get(key)?.state.clone()
    }

    pub(super) fn put(&mut self, key: &ChatKey, state: Box<ChatState>) {
        self.0.get_mut(key).expect("a chat is loaded before it is changed").put(state);
    }

    pub(super) fn queued(&self, key: &ChatKey) -> usize {
        self.0.get(key).map_or(0, |slot| slot.queued)
    }

    pub(super) fn delete(&mut self, store: &mut Store, key: &ChatKey) {
        store.delete_chat(key);
        self.0.insert(key.clone(), Slot { queued: self.queued(key), ..Slot::default() });
    }

    /// Writes those that have changed. Returns all, for the cache.
    pub(super) fn save(self, store: &mut Store, now: Time) -> Result<Vec<(ChatKey, Cached)>> {
        let mut saved = Vec::with_capacity(self.0.len());
        for (key, Slot { state, mut version, stored_mentions, .. }) in self.0 {
            let Some(state) = state else { continue };
            if version == 0 {
                store.change_mentions(&key, &stored_mentions, &state.mentions(&key));
                version = store.save_chat(&key, &state, now)?;
            }
            saved.push((key, Cached { version, state }));
        }
        Ok(saved)
    }
}
