//! One event being decided: what it may read, and what it has decided so far.

mod admin;
mod look;
mod show;

use rand::RngExt;
use rand::rngs::ChaCha12Rng;

pub(super) use look::Look;
pub(crate) use look::Viewer;

use crate::engine::Status;
use crate::play::profile::Profile;
use crate::play::profile::values::Wording;
use crate::play::protocol::{
    ChatId, ChatKey, Day, Event, Fact, GameId, Input, LinkTo, MessageId, Need, Note, Person, PersonId,
    Phrase, Reply, Time, Timer, TopicId, Voices, phrase,
};
use crate::play::records::Records;
use crate::words::Lang;

/// Why deciding stopped short.
#[derive(Debug)]
pub(crate) enum Halt {
    /// The person cannot do that. They are told why, and nothing changes.
    Refused(Note),
    /// Find this out, then decide the event again from the start.
    Needs(Need),
    Failed(anyhow::Error),
}

impl From<anyhow::Error> for Halt {
    fn from(fault: anyhow::Error) -> Self {
        Self::Failed(fault)
    }
}

impl From<Phrase> for Halt {
    fn from(why: Phrase) -> Self {
        Self::Refused(why.into())
    }
}

pub(super) type Done<T = ()> = Result<T, Halt>;

#[derive(Debug)]
pub(crate) struct NewTimer {
    pub(crate) chat: ChatKey,
    pub(crate) timer: Timer,
    pub(crate) due: Time,
}

#[derive(Debug, Default)]
pub(crate) struct Decision {
    pub(crate) replies: Vec<Reply>,
    pub(crate) timers: Vec<NewTimer>,
    /// Where the replies go, if the event itself came from no topic.
    pub(crate) topic: Option<TopicId>,
    /// The metrics count the games.
    pub(crate) games_started: u64,
    pub(crate) games_ended: Vec<Status>,
    /// The sender's private chat is to be deleted, and their name taken out of the others.
    pub(crate) forget_sender: bool,
    /// The event's chat is to be deleted, with its timers.
    pub(crate) closes_chat: bool,
    /// What the event waited for has served to finish something earlier, so it is to be decided once more.
    pub(crate) comes_again: bool,
}

pub(super) struct Turn<'a> {
    pub(super) event: &'a Event,
    pub(super) profile: &'a mut Profile,
    pub(super) records: &'a mut dyn Records,
    pub(super) fact: Option<&'a Fact>,
    pub(super) now: Time,
    pub(super) rng: &'a mut ChaCha12Rng,
    pub(super) bot_name: &'a str,
    pub(super) wording: Wording,
    pub(super) voices: &'a Voices,
    /// The page whose key was tapped.
    pub(super) page: Option<MessageId>,
    pub(super) decision: Decision,
}

impl<'a> Turn<'a> {
    pub(super) fn sender(&self) -> &'a Person {
        &self.event.from
    }

    /// Whose private chat this is, also when a timer has woken it.
    pub(super) fn player(&self) -> PersonId {
        match self.event.chat.id() {
            Some(chat) if self.is_private() => PersonId(chat.0),
            _ => self.sender().id,
        }
    }

    /// Refuses an inline message, which is in no chat that we know.
    pub(super) fn group(&self) -> Done<ChatId> {
        Ok(self.event.chat.id().ok_or(phrase!("groups-only"))?)
    }

    pub(super) fn look(&mut self) -> Look<'_> {
        Look {
            chat: &self.event.chat,
            profile: self.profile,
            players: self.records,
            now: self.now,
            wording: self.wording,
        }
    }

    pub(super) fn is_private(&self) -> bool {
        self.event.chat.is_private()
    }

    pub(super) fn lang(&self) -> Lang {
        self.profile.settings.lang
    }

    pub(super) fn today(&self) -> Day {
        self.profile.settings.calendar.today(self.now)
    }

    /// The timer is stored with this event, and comes back once as [`Input::Timers`].
    pub(super) fn wake_at(&mut self, at: Time, timer: Timer) {
        self.decision.timers.push(NewTimer { chat: self.event.chat.clone(), timer, due: at });
    }

    /// Sets a timer in someone's private chat. They are then told in their own language, and at the pace of news.
    pub(super) fn wake_other(&mut self, person: PersonId, at: Time, timer: Timer) {
        self.decision.timers.push(NewTimer { chat: person.into(), timer, due: at });
    }

    pub(super) fn wake_group(&mut self, group: ChatId, at: Time, timer: Timer) {
        self.decision.timers.push(NewTimer { chat: ChatKey::Chat(group), timer, due: at });
    }

    /// Whether anyone has written or tapped.
    pub(super) fn is_prompted(&self) -> bool {
        *self.sender() != Person::NOBODY
    }

    /// Whether `typed` is this setting's value, in English or as the interface shows it.
    pub(super) fn is_word(&self, typed: &str, value: &str) -> bool {
        let shown = (self.wording)(self.lang(), &phrase!("value", name = value));
        let typed = typed.to_lowercase();
        typed == value || typed == shown
    }

    pub(super) fn is_tap(&self) -> bool {
        matches!(self.event.input, Input::Tap { .. })
    }

    /// Each character holds five bits. Ids are twelve or more long, as links are not to be guessed.
    pub(super) fn new_id(&mut self, length: usize) -> String {
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        (0..length).map(|_| char::from(DIGITS[self.rng.random_range(0..DIGITS.len())])).collect()
    }

    pub(super) fn new_game_id(&mut self) -> GameId {
        GameId(self.new_id(12))
    }

    pub(super) fn link(&self, to: LinkTo, payload: &str) -> Phrase {
        Phrase::Link { bot: self.bot_name.to_owned(), to, payload: payload.to_owned() }
    }
}
