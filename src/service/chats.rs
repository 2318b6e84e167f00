//! The chats of one batch: loaded together, changed in memory, and saved together.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;

use super::cache::{Cache, Cached};
use super::state::ChatState;
use crate::play::{ChatKey, PersonId, Time};
use crate::store::{ChatRow, FoundChat, QueueSize, Snapshot, Store, Wanted};

enum Content {
    Missing,
    Unreadable,
    AsStored(Cached),
    Changed(Box<ChatState>),
}

struct Slot {
    content: Content,
    queue: QueueSize,
    /// The people whom the store knows this chat to mention.
    mentions: BTreeSet<PersonId>,
}

impl Slot {
    fn state(&self) -> Option<&ChatState> {
        match &self.content {
            Content::Missing | Content::Unreadable => None,
            Content::AsStored(Cached { state, .. }) | Content::Changed(state) => Some(state),
        }
    }
}

#[derive(Default)]
pub(super) struct Chats {
    slots: HashMap<ChatKey, Slot>,
}

impl Chats {
    /// It takes one round trip, for these chats and all else that is `wanted`.
    pub(super) fn load(
        &mut self,
        store: &mut Store,
        cache: &Cache,
        keys: &[ChatKey],
        mut wanted: Wanted,
    ) -> Result<Snapshot<Box<ChatState>>> {
        let mut cached = HashMap::new();
        for key in keys.iter().filter(|key| !self.is_loaded(key)) {
            let known = cache.take(key);
            wanted.chats.insert(key.clone(), known.as_ref().map(|known| known.version));
            if let Some(known) = known {
                cached.insert(key, known);
            }
        }
        let mut snapshot = store.snapshot(&wanted)?;
        for FoundChat { key, row, queue } in snapshot.chats.drain(..) {
            let content = match row {
                ChatRow::Missing => Content::Missing,
                ChatRow::Unreadable => Content::Unreadable,
                ChatRow::Unchanged => cached.remove(&key).map_or(Content::Missing, Content::AsStored),
                ChatRow::Changed { version, state } => Content::AsStored(Cached { version, state }),
            };
            let mut slot = Slot { content, queue, mentions: BTreeSet::new() };
            if let Some(state) = slot.state() {
                slot.mentions = state.mentions(&key);
            }
            self.slots.insert(key, slot);
        }
        Ok(snapshot)
    }

    pub(super) fn is_loaded(&self, key: &ChatKey) -> bool {
        self.slots.contains_key(key)
    }

    pub(super) fn exists(&self, key: &ChatKey) -> bool {
        self.slots.get(key).is_some_and(|slot| slot.state().is_some())
    }

    pub(super) fn is_unreadable(&self, key: &ChatKey) -> bool {
        self.slots.get(key).is_some_and(|slot| matches!(slot.content, Content::Unreadable))
    }

    pub(super) fn keys(&self) -> Vec<ChatKey> {
        self.slots.keys().cloned().collect()
    }

    /// Gives a copy to change, for [`Self::put`].
    pub(super) fn state(&self, key: &ChatKey) -> Option<Box<ChatState>> {
        Some(Box::new(self.slots.get(key)?.state()?.clone()))
    }

    /// A new mention is written at once, so that an erasure later in the batch finds it.
    pub(super) fn put(&mut self, store: &mut Store, key: &ChatKey, state: Box<ChatState>) {
        let slot = self.slots.get_mut(key).expect("a chat is loaded before it is changed");
        if slot.state() == Some(&state) {
            return;
        }
        let mentions = state.mentions(key);
        for person in mentions.difference(&slot.mentions) {
            store.add_mention(key, *person);
        }
        slot.mentions = mentions;
        slot.content = Content::Changed(state);
    }

    /// A chat that this batch has not loaded counts as having nothing queued.
    pub(super) fn queue(&self, key: &ChatKey) -> QueueSize {
        self.slots.get(key).map(|slot| slot.queue).unwrap_or_default()
    }

    pub(super) fn queue_mut(&mut self, key: &ChatKey) -> Option<&mut QueueSize> {
        self.slots.get_mut(key).map(|slot| &mut slot.queue)
    }

    pub(super) fn delete(&mut self, store: &mut Store, key: &ChatKey) {
        store.delete_chat(key);
        let slot = Slot { content: Content::Missing, queue: self.queue(key), mentions: BTreeSet::new() };
        self.slots.insert(key.clone(), slot);
    }

    /// Writes those that have changed. Returns all, for the cache.
    pub(super) fn save(self, store: &mut Store, now: Time) -> Result<HashMap<ChatKey, Cached>> {
        let mut saved = HashMap::with_capacity(self.slots.len());
        for (key, slot) in self.slots {
            let cached = match slot.content {
                Content::Missing | Content::Unreadable => continue,
                Content::AsStored(cached) => cached,
                Content::Changed(state) => Cached { version: store.save_chat(&key, &state, now)?, state },
            };
            saved.insert(key, cached);
        }
        Ok(saved)
    }
}
