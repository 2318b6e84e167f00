//! A chat with the events that wait in it, and its row's JSON.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::play::stored::{Format1Chat, StoredChat, StoredEvent};
use crate::play::{Chat, ChatId, ChatKey, Event, Person, PersonId, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredState", try_from = "StoredState")]
pub(super) struct ChatState {
    pub(super) chat: Chat,
    /// The first of these has asked for a look-up; the rest keep their order behind it.
    pub(super) waiting: VecDeque<Event>,
    /// The chat has been told that its input is refused.
    pub(super) flooded: bool,
    pub(super) upgraded_from: Option<ChatId>,
}

impl ChatState {
    pub(super) fn new(chat: Chat) -> Self {
        Self { chat, waiting: VecDeque::new(), flooded: false, upgraded_from: None }
    }

    /// The first waiting event stays, nameless, to take the answer to its look-up.
    pub(super) fn forget(&mut self, person: PersonId) {
        self.chat.forget(person);
        let mut place = 0..;
        self.waiting.retain(|event| place.next() == Some(0) || event.from.id != person);
        if let Some(first) = self.waiting.front_mut().filter(|first| first.from.id == person) {
            first.from = Person::NOBODY;
        }
    }

    /// Everyone whose id or name is in it, but the owner of a private chat.
    pub(super) fn mentions(&self, key: &ChatKey) -> BTreeSet<PersonId> {
        let mut people = self.chat.people();
        people.extend(self.waiting.iter().map(|event| event.from.id));
        people.retain(|person| Some(person.own_chat()) != key.id());
        people
    }
}

/// Each format keeps its chat under a name of its own.
#[derive(Serialize, Deserialize)]
struct StoredState {
    #[serde(rename = "chat", skip_serializing)]
    format_1: Option<Format1Chat>,
    #[serde(rename = "v2")]
    format_2: Option<StoredChat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<StoredEvent>,
    #[serde(default, skip_serializing_if = "is_default")]
    flooded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    upgraded_from: Option<ChatId>,
}

impl From<ChatState> for StoredState {
    fn from(ChatState { chat, waiting, flooded, upgraded_from }: ChatState) -> Self {
        let waiting = waiting.into_iter().filter_map(StoredEvent::of).collect();
        Self { format_1: None, format_2: Some(chat.into()), waiting, flooded, upgraded_from }
    }
}

impl TryFrom<StoredState> for ChatState {
    type Error = &'static str;

    fn try_from(stored: StoredState) -> Result<Self, Self::Error> {
        let StoredState { format_1, format_2, waiting, flooded, upgraded_from } = stored;
        let chat =
            format_2.map(Chat::from).or(format_1.map(Chat::from)).ok_or("no chat of a known format")?;
        Ok(Self { chat, waiting: waiting.into_iter().map(Event::from).collect(), flooded, upgraded_from })
    }
}
