//! A chat with the events that wait in it, and its row's JSON.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::play::stored::{Format1Chat, StoredChat, StoredEvent};
use crate::play::{Chat, ChatId, ChatKey, Event, Input, Person, PersonId, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredState", try_from = "StoredState")]
pub(super) struct ChatState {
    pub(super) chat: Chat,
    /// The first of these has asked for a look-up; the rest keep their order behind it.
    pub(super) waiting: VecDeque<Event>,
    pub(super) flood: Flood,
    pub(super) upgraded_from: Option<ChatId>,
}

/// What has been done about the chat's input being refused. Each is done once in a flood.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Flood {
    pub(super) is_told: bool,
    pub(super) is_logged: bool,
}

impl ChatState {
    pub(super) fn new(chat: Chat) -> Self {
        Self { chat, waiting: VecDeque::new(), flood: Flood::default(), upgraded_from: None }
    }

    /// The size of what was typed in the events that wait.
    pub(super) fn waiting_bytes(&self) -> usize {
        let typed = |event: &Event| match &event.input {
            Input::Text { text, .. } => text.len(),
            _ => 0,
        };
        self.waiting.iter().map(typed).sum()
    }

    /// The first waiting event stays, nameless, to take the answer to its look-up.
    pub(super) fn forget(&mut self, person: PersonId) {
        self.chat.forget(person);
        let Some(mut first) = self.waiting.pop_front() else { return };
        if first.from.id == person {
            first.from = Person::NOBODY;
        }
        self.waiting.retain(|event| event.from.id != person);
        self.waiting.push_front(first);
        for event in &mut self.waiting {
            if let Input::Text { quoted, .. } = &mut event.input
                && quoted.as_ref().is_some_and(|quoted| quoted.id == person)
            {
                *quoted = None;
            }
        }
    }

    /// Everyone whose id or name is in it, but the owner of a private chat.
    pub(super) fn mentions(&self, key: &ChatKey) -> BTreeSet<PersonId> {
        let mut people = self.chat.people();
        for event in &self.waiting {
            people.insert(event.from.id);
            if let Input::Text { quoted: Some(quoted), .. } = &event.input {
                people.insert(quoted.id);
            }
        }
        people.retain(|person| *person != Person::NOBODY.id && Some(person.own_chat()) != key.id());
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
    flood_logged: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    upgraded_from: Option<ChatId>,
}

impl From<ChatState> for StoredState {
    fn from(state: ChatState) -> Self {
        Self {
            format_1: None,
            format_2: Some(state.chat.into()),
            waiting: state.waiting.into_iter().filter_map(StoredEvent::of).collect(),
            flooded: state.flood.is_told,
            flood_logged: state.flood.is_logged,
            upgraded_from: state.upgraded_from,
        }
    }
}

impl TryFrom<StoredState> for ChatState {
    type Error = &'static str;

    fn try_from(stored: StoredState) -> Result<Self, Self::Error> {
        let chat = stored.format_2.map(Chat::from).or(stored.format_1.map(Chat::from));
        Ok(Self {
            chat: chat.ok_or("no chat of a known format")?,
            waiting: stored.waiting.into_iter().map(Event::from).collect(),
            flood: Flood { is_told: stored.flooded, is_logged: stored.flood_logged },
            upgraded_from: stored.upgraded_from,
        })
    }
}
