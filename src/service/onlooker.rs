//! Draws what people see of their chats, on a connection of its own. It changes nothing.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::cache::Cached;
use super::state::ChatState;
use crate::play::records::{Player, Players};
use crate::play::{ChatId, ChatKey, PersonId, Sight, Time, Viewpoint};
use crate::render;
use crate::store::{ChatRow, Connector, Store, Version, Wanted};

pub(crate) struct Onlooker {
    connector: Connector,
    /// It is opened when it is first needed, and again after a fault.
    store: Option<Store>,
    chats: HashMap<ChatKey, Cached>,
}

#[derive(Clone, Copy)]
pub(crate) struct Spectator<'a> {
    pub(crate) chat: &'a ChatKey,
    pub(crate) person: PersonId,
}

/// The spectators' chats as they stand.
pub(crate) struct Glance<'a> {
    chats: &'a HashMap<ChatKey, Cached>,
    blocked: HashSet<i64>,
    rosters: Rosters<'a>,
}

impl Onlooker {
    pub(crate) fn new(connector: Connector) -> Self {
        Self { connector, store: None, chats: HashMap::new() }
    }

    /// It takes one round trip, in which only the chats that have changed are sent.
    pub(crate) fn glance<'a>(
        &mut self,
        spectators: impl Iterator<Item = Spectator<'a>>,
    ) -> Result<Glance<'_>> {
        let mut wanted = Wanted::default();
        for Spectator { chat, person } in spectators {
            wanted.chats.insert(chat.clone(), self.chats.get(chat).map(|known| known.version));
            wanted.senders.insert(person.0);
            if let Some(chat) = chat.id() {
                wanted.senders.insert(chat.0);
            }
        }
        let mut store = match self.store.take() {
            Some(store) => store,
            None => self.connector.connect()?,
        };
        let snapshot = store.snapshot::<Box<ChatState>>(&wanted)?;
        for found in snapshot.chats {
            match found.row {
                ChatRow::Unchanged => {}
                ChatRow::Changed { version, state } => {
                    self.chats.insert(found.key, Cached { version, state });
                }
                ChatRow::Missing | ChatRow::Unreadable => {
                    self.chats.remove(&found.key);
                }
            }
        }
        let rosters = Rosters { store: self.store.insert(store), read: HashMap::new() };
        Ok(Glance { chats: &self.chats, blocked: snapshot.blocked, rosters })
    }

    pub(crate) fn keep_only<'a>(&mut self, chats: impl Iterator<Item = &'a ChatKey>) {
        let kept: HashSet<&ChatKey> = chats.collect();
        self.chats.retain(|chat, _| kept.contains(chat));
    }
}

impl Glance<'_> {
    pub(crate) fn version(&self, chat: &ChatKey) -> Option<Version> {
        self.chats.get(chat).map(|known| known.version)
    }

    pub(crate) fn is_blocked(&self, Spectator { chat, person }: Spectator) -> bool {
        self.blocked.contains(&person.0) || chat.id().is_some_and(|chat| self.blocked.contains(&chat.0))
    }

    pub(crate) fn sight(&mut self, Spectator { chat, person }: Spectator, now: Time) -> Result<Sight> {
        let Some(known) = self.chats.get(chat) else { return Ok(Sight::default()) };
        known.state.chat.sight(Viewpoint {
            chat,
            person,
            players: &mut self.rosters,
            now,
            wording: render::text,
        })
    }
}

/// A match's players are read once for all who look at it.
struct Rosters<'a> {
    store: &'a mut Store,
    read: HashMap<ChatId, Vec<Player>>,
}

impl Rosters<'_> {
    fn of(&mut self, group: ChatId) -> Result<&[Player]> {
        if !self.read.contains_key(&group) {
            self.read.insert(group, self.store.players(group)?);
        }
        Ok(&self.read[&group])
    }
}

impl Players for Rosters<'_> {
    fn player(&mut self, group: ChatId, person: PersonId) -> Result<Option<Player>> {
        Ok(self.of(group)?.iter().find(|player| player.person.id == person).cloned())
    }

    fn players(&mut self, group: ChatId) -> Result<Vec<Player>> {
        Ok(self.of(group)?.to_vec())
    }

    fn next_player(&mut self, group: ChatId, seat: u32) -> Result<Option<Player>> {
        self.store.next_player(group, seat)
    }
}
