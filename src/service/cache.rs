//! The DashMap of chats: the store's bounded hot cache.
//!
//! Each use checks the stored version, so an entry left by a failed commit, or overtaken by another
//! replica, never decides anything.

use std::collections::{BTreeSet, VecDeque};

use anyhow::Result;
use dashmap::DashMap;
use serde::{Deserialize, Serialize};

use crate::play::{Chat, ChatKey, Event, MINUTE, Person, PersonId, Time};
use crate::store::{Loaded, Store};

pub(super) const CAPACITY: usize = 1_024;
const IDLE_AFTER: Time = 10 * MINUTE;

/// A chat as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Held {
    pub(super) chat: Chat,
    /// The first of these has asked Telegram something; the rest keep their order behind it.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    pub(super) waiting: VecDeque<Event>,
    /// The chat has been told that its input is refused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) flooded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) upgraded_from: Option<i64>,
}

impl Held {
    pub(super) fn new(chat: Chat) -> Self {
        Self { chat, waiting: VecDeque::new(), flooded: false, upgraded_from: None }
    }

    /// The first waiting event stays, nameless, to take the answer to its look-up.
    pub(super) fn forget(&mut self, person: PersonId) {
        self.chat.forget(person);
        let mut place = 0..;
        self.waiting.retain(|event| place.next() == Some(0) || event.from.id != person);
        if let Some(first) = self.waiting.front_mut().filter(|first| first.from.id == person) {
            first.from = Person::new(0, "");
        }
    }

    fn strangers(&self, key: &ChatKey) -> BTreeSet<PersonId> {
        let mut people = self.chat.people();
        people.extend(self.waiting.iter().map(|event| event.from.id));
        people.retain(|person| Some(*person) != key.id());
        people
    }
}

struct Entry {
    version: i64,
    used_at: Time,
    held: Box<Held>,
}

#[derive(Default)]
pub(super) struct Cache {
    chats: DashMap<ChatKey, Entry>,
    swept_at: Time,
}

impl Cache {
    pub(super) fn load(&self, store: &mut Store, key: &ChatKey, now: Time) -> Result<Option<Held>> {
        let cached = self.chats.remove(key).map(|(_, entry)| entry);
        let entry = match store.load_chat(key, cached.as_ref().map(|entry| entry.version))? {
            Loaded::Missing => None,
            Loaded::Unchanged => cached.map(|entry| Entry { used_at: now, ..entry }),
            Loaded::Changed(version, held) => Some(Entry { version, used_at: now, held }),
        };
        Ok(entry.map(|entry| self.chats.entry(key.clone()).insert(entry).held.as_ref().clone()))
    }

    /// Follows a `load` of the same chat. Writes nothing if nothing has changed.
    pub(super) fn save(&self, store: &mut Store, key: &ChatKey, held: Held, now: Time) -> Result<()> {
        let before = match self.chats.get(key) {
            Some(entry) if *entry.held == held => return Ok(()),
            entry => entry.map(|entry| entry.held.strangers(key)).unwrap_or_default(),
        };
        store.change_mentions(key, &before, &held.strangers(key))?;
        let version = store.save_chat(key, &held, now)?;
        self.chats.insert(key.clone(), Entry { version, used_at: now, held: Box::new(held) });
        Ok(())
    }

    pub(super) fn delete(&self, store: &mut Store, key: &ChatKey) -> Result<()> {
        self.chats.remove(key);
        store.delete_chat(key)
    }

    /// Drops idle chats, and the less recent half when there are too many.
    pub(super) fn evict(&mut self, now: Time) {
        if self.len() <= CAPACITY && now - self.swept_at < MINUTE {
            return;
        }
        let mut uses: Vec<Time> = self.chats.iter().map(|entry| entry.used_at).collect();
        let crowded_out = if uses.len() > CAPACITY {
            *uses.select_nth_unstable_by(CAPACITY / 2, |a, b| b.cmp(a)).1
        } else {
            0
        };
        self.chats.retain(|_, entry| entry.used_at > crowded_out.max(now - IDLE_AFTER));
        self.swept_at = now;
    }

    pub(super) fn len(&self) -> usize {
        self.chats.len()
    }
}
