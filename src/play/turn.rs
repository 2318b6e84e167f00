//! One event being decided: what it may read, and what it has decided so far.

use rand::RngExt;
use rand::rngs::ChaCha12Rng;

use crate::engine::Status;
use crate::play::profile::values::Wording;
use crate::play::profile::{Profile, Question};
use crate::play::protocol::{
    Action, ChatId, ChatKey, Command, Day, Event, Fact, GameId, Input, Key, LinkTo, MessageId, Need, Note,
    Person, PersonId, Phrase, Place, Reply, Time, Timer, Toast, TopicId, phrase,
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

#[derive(Debug, Default)]
pub(crate) struct Decision {
    pub(crate) replies: Vec<Reply>,
    pub(crate) timers: Vec<(ChatKey, Timer, Time)>,
    /// Where they go, if the event itself came from no topic.
    pub(crate) topic: Option<TopicId>,
    /// For the metrics.
    pub(crate) games_started: u64,
    pub(crate) games_ended: Vec<Status>,
    /// The sender's private chat is to be deleted, and their name taken out of the others.
    pub(crate) forget_sender: bool,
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
        self.event.chat.id().filter(|_| self.is_private()).map_or(self.sender().id, |chat| PersonId(chat.0))
    }

    /// For what only groups are offered.
    pub(super) fn group(&self) -> ChatId {
        self.event.chat.id().unwrap_or(ChatId(0))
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
        self.decision.timers.push((self.event.chat.clone(), timer, at));
    }

    /// The same, for someone's private chat. They are then told in their own language, and at the pace of news.
    pub(super) fn wake_other(&mut self, person: PersonId, at: Time, timer: Timer) {
        self.decision.timers.push((person.into(), timer, at));
    }

    /// Whether anyone has written or tapped.
    pub(super) fn is_prompted(&self) -> bool {
        *self.sender() != Person::NOBODY
    }

    /// Whether `typed` is this setting's value, in English or as the interface shows it.
    pub(super) fn is_word(&self, typed: &str, value: &str) -> bool {
        let shown = (self.wording)(self.lang(), &phrase!("value", name = value));
        [value, &shown].contains(&typed.to_lowercase().as_str())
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

    /// Answers a command with a new message, and a page's key by rewriting that page.
    pub(super) fn answer(&mut self, note: impl Into<Note>) {
        let place = self.page.take().map_or(Place::Bottom, |page| Place::Over(Some(page)));
        self.reply(Reply::Note(note.into(), place));
    }

    /// An answer with a key that leads back to another command's page.
    pub(super) fn answer_below(&mut self, parent: Command, note: impl Into<Note>) {
        self.answer_with_back(Action::Page(parent), note);
    }

    pub(super) fn answer_with_back(&mut self, back: Action, note: impl Into<Note>) {
        self.answer(note.into().with_keys(1, [Key::back(back)]));
    }

    /// The next message is the answer.
    pub(super) fn ask(&mut self, question: Question, note: impl Into<Note>) {
        self.profile.question = Some(question);
        self.answer(note.into().with_keys(1, [Key::cancel()]));
    }

    /// The same for a question that is a page of the menu, and so has `Back`.
    pub(super) fn ask_below(&mut self, parent: Command, question: Question, note: impl Into<Note>) {
        let back = self.page.map(|_| Key::back(Action::Page(parent)));
        self.profile.question = Some(question);
        self.answer(note.into().with_keys(2, back.into_iter().chain([Key::cancel()])));
    }

    /// Does nothing unless the event is a tap.
    pub(super) fn toast(&mut self, line: Phrase) {
        if self.is_tap() {
            self.reply(Reply::Toast(Toast::new(line, None)));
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

    pub(super) fn new_game_id(&mut self) -> GameId {
        GameId(self.new_id(12))
    }

    pub(super) fn link(&self, to: LinkTo, payload: &str) -> Phrase {
        Phrase::Link { bot: self.bot_name.to_owned(), to, payload: payload.to_owned() }
    }

    pub(super) fn require_admin(&self) -> Done {
        if self.sender_is_admin()? { Ok(()) } else { Err(phrase!("admins-only").into()) }
    }

    pub(super) fn sender_is_admin(&self) -> Done<bool> {
        let sender = self.sender();
        match (self.event.chat.id(), self.fact) {
            (None, _) => Ok(false),
            // One's own private chat, or an anonymous admin, who speaks as the group.
            (Some(chat), _) if chat == sender.id.own_chat() => Ok(true),
            _ if sender.is_anonymous() => Ok(false),
            (_, Some(Fact::IsAdmin(is_admin))) => Ok(*is_admin),
            (_, Some(_)) => Err(phrase!("admin-unknown").into()),
            (_, None) => Err(Halt::Needs(Need::IsAdmin(sender.id))),
        }
    }
}
