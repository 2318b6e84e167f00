//! One event being decided: what it may read, and what it has decided so far.

use rand::RngExt;
use rand::rngs::ChaCha12Rng;

use super::{
    Challenges, Chat, Classes, Dailies, Event, Fact, Input, Lists, Need, Note, Person, Phrase, Place,
    Privacy, Rankings, Reply, Reports, Reviews, Time, Toast, phrase,
};
use crate::engine::Status;

/// The rows outside a chat. All that one event does to them is kept or undone together.
pub(crate) trait Records:
    Challenges + Classes + Dailies + Lists + Privacy + Rankings + Reports + Reviews
{
}

impl<T: Challenges + Classes + Dailies + Lists + Privacy + Rankings + Reports + Reviews> Records for T {}

/// Why deciding stopped short.
#[derive(Debug)]
pub(crate) enum Halt {
    /// The person cannot do that. They are told why, and nothing changes.
    Refused(Note),
    /// Ask Telegram, then decide the event again from the start.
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

#[derive(Debug, Default)]
pub(crate) struct Decision {
    pub(crate) replies: Vec<Reply>,
    /// For the metrics.
    pub(crate) games_started: u64,
    pub(crate) games_ended: Vec<Status>,
    /// The sender's private chat is to be deleted, and their name taken out of the others.
    pub(crate) forget_sender: bool,
}

pub(crate) struct Turn<'a> {
    pub(crate) event: &'a Event,
    pub(crate) chat: &'a mut Chat,
    pub(crate) records: &'a mut dyn Records,
    /// The answer to what this event needed.
    pub(crate) fact: Option<&'a Fact>,
    pub(crate) now: Time,
    pub(crate) rng: &'a mut ChaCha12Rng,
    pub(crate) bot_name: &'a str,
    pub(crate) decision: Decision,
}

impl<'a> Turn<'a> {
    pub(super) fn sender(&self) -> &'a Person {
        &self.event.from
    }

    pub(super) fn is_private(&self) -> bool {
        self.event.chat.is_private()
    }

    pub(super) fn is_tap(&self) -> bool {
        matches!(self.event.input, Input::Tap { .. })
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        self.decision.replies.push(reply);
    }

    pub(super) fn say(&mut self, note: impl Into<Note>) {
        self.reply(Reply::Note(note.into(), Place::Bottom));
    }

    /// Answers a command with a new message, and a menu's key by rewriting that menu.
    pub(super) fn answer(&mut self, note: impl Into<Note>) {
        match self.event.input {
            Input::Tap { message: Some(message), .. } => {
                self.reply(Reply::Note(note.into(), Place::Over(Some(message))))
            }
            _ => self.say(note),
        }
    }

    /// Does nothing unless the event is a tap.
    pub(super) fn toast(&mut self, line: Phrase) {
        if self.is_tap() {
            self.reply(Reply::Toast(Toast { line, view: None }));
        }
    }

    /// Beside a sentence in a group stands the name of whom it is about.
    pub(super) fn credit(&self, person: Option<&Person>, sentence: Phrase) -> Phrase {
        match person.filter(|_| !self.is_private()) {
            Some(person) => phrase!("named", name = &person.name, sentence = sentence),
            None => sentence,
        }
    }

    /// Sixty bits or more, as links are not to be guessed.
    pub(super) fn new_id(&mut self, length: usize) -> String {
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        (0..length).map(|_| char::from(DIGITS[self.rng.random_range(0..DIGITS.len())])).collect()
    }

    pub(super) fn link(&self, kind: &str, payload: &str) -> Phrase {
        Phrase::Link(format!("https://t.me/{}?{kind}={payload}", self.bot_name))
    }

    pub(super) fn sender_is_admin(&self) -> Done<bool> {
        let sender = self.sender();
        match (self.event.chat.id(), self.fact) {
            (None, _) => Ok(false),
            // One's own private chat, or an anonymous admin, who speaks as the group.
            (Some(chat), _) if chat == sender.id => Ok(true),
            _ if sender.is_anonymous() => Ok(false),
            (_, Some(Fact::IsAdmin(is_admin))) => Ok(*is_admin),
            (_, Some(_)) => Err(phrase!("admin-unknown").into()),
            (_, None) => Err(Halt::Needs(Need::IsAdmin(sender.id))),
        }
    }
}
