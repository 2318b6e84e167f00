//! The service, the outbox and the worker on a paused clock, with calls that a test can make fail.

use std::collections::BTreeMap;
use std::io::Read;

use super::*;
use crate::outbox::{Call, Dispatch, Failure, Receipt};
use crate::play::{MessageId, Upload};
use crate::render::{self, Message};

pub(super) const TEACHER: i64 = 1;

pub(super) struct Rig {
    pub(super) service: Service,
    outbox: Outbox,
    pub(super) now: Time,
    updates: i64,
    /// What each call fails with, if anything.
    pub(super) fault: fn(&Call) -> Option<Failure>,
    /// The file that was last sent to the bot.
    pub(super) upload: Vec<u8>,
    /// Each chat's messages with keys, oldest first.
    messages: BTreeMap<i64, Vec<Message>>,
    /// The text of the messages and files that each chat has got and the test has not yet read.
    unread: BTreeMap<i64, String>,
    pub(super) toast: String,
}

pub(super) fn name_of(person: i64) -> String {
    format!("Person{person}x")
}

impl Rig {
    pub(super) fn new() -> Self {
        Self::on(Store::in_memory().unwrap())
    }

    pub(super) fn on(store: Store) -> Self {
        Self {
            service: service(store),
            outbox: Outbox::new(false),
            now: NOW,
            updates: 1_000,
            fault: |_| None,
            upload: Vec::new(),
            messages: BTreeMap::new(),
            unread: BTreeMap::new(),
            toast: String::new(),
        }
    }

    pub(super) fn job(&mut self, person: i64, chat: ChatKey, input: Input) -> Job {
        self.updates += 1;
        let from = Person::new(PersonId(person), &name_of(person));
        let event = Event { chat, from, lang: Lang::En, topic: None, input };
        Job::Update { id: UpdateId(self.updates), event }
    }

    pub(super) fn text(&mut self, person: i64, text: &str) -> Job {
        self.job(person, key(person), Input::Text { text: text.to_owned(), replies_to: None, quoted: None })
    }

    /// Makes a tap on the newest key whose label starts so.
    pub(super) fn key(&mut self, person: i64, label: &str) -> Job {
        let keys = self.messages[&person].iter().rev().flat_map(|message| message.keyboard().concat());
        let mut found = keys.filter(|key| key.label.starts_with(label));
        let data = found.next().unwrap_or_else(|| panic!("no key {label}")).data().unwrap().to_owned();
        self.job(person, key(person), Input::Tap { query: String::new(), data, message: Some(MessageId(1)) })
    }

    pub(super) fn file(&mut self, person: i64, name: &str, content: &str) -> Job {
        self.upload = content.into();
        let upload =
            Upload { file_id: String::new(), name: name.to_owned(), caption: String::new(), size: None };
        self.job(person, key(person), Input::Upload(upload))
    }

    pub(super) fn say(&mut self, person: i64, text: &str) -> String {
        let job = self.text(person, text);
        self.run(vec![job]);
        self.read(person)
    }

    pub(super) fn tap(&mut self, person: i64, labels: &[&str]) -> String {
        for label in labels {
            let job = self.key(person, label);
            self.run(vec![job]);
        }
        self.read(person)
    }

    pub(super) fn read(&mut self, chat: i64) -> String {
        self.unread.remove(&chat).unwrap_or_default()
    }

    /// Makes the class 7B, and returns the command that opens its link.
    pub(super) fn make_class(&mut self) -> String {
        opening(&self.say(TEACHER, "/class 7B"))
    }

    /// Sets a list of three words for a class of these pupils, to be done in a week.
    pub(super) fn set_homework(&mut self, pupils: &[i64], kind: &str) {
        let invitation = self.make_class();
        for pupil in pupils {
            self.say(*pupil, &invitation);
            self.tap(*pupil, &["Join"]);
        }
        self.say(TEACHER, "/list Fruit\nplum - purple\npear - green\nlemon - sour");
        self.tap(TEACHER, &["Assign", "7B", kind, "In a week"]);
    }

    pub(super) fn wait(&mut self, span: Span) {
        self.now = self.now + span;
        self.run(Vec::new());
    }

    /// Runs the jobs, and all that follows from them at this time.
    pub(super) fn run(&mut self, mut jobs: Vec<Job>) {
        loop {
            let committed = self.service.commit(&jobs, self.now).unwrap();
            jobs.drain(..committed.jobs);
            self.outbox.accept(committed.delivery, self.now);
            self.deliver(&mut jobs);
            if jobs.is_empty() {
                let due = committed.alarms.into_iter().filter(|alarm| alarm.due <= self.now);
                jobs.extend(due.map(|alarm| Job::Wake(alarm.chat)));
            }
            if jobs.is_empty() {
                return;
            }
        }
    }

    fn deliver(&mut self, jobs: &mut Vec<Job>) {
        loop {
            let actions = self.outbox.actions(self.now);
            jobs.extend(actions.settlements.into_iter().map(Job::Settle));
            if actions.dispatches.is_empty() {
                return;
            }
            for Dispatch { ticket, call } in actions.dispatches {
                let outcome = match (self.fault)(&call) {
                    Some(failure) => Err(failure),
                    None => self.perform(call).map_err(|error| worker::failure(&error)),
                };
                if let Some(ticket) = ticket {
                    self.outbox.finished(ticket, outcome, self.now);
                }
            }
        }
    }

    fn perform(&mut self, call: Call) -> Result<Receipt> {
        let store = &mut self.service.store;
        match call {
            Call::Send { chat, message, .. } => {
                self.show(chat.0, message);
                return Ok(Receipt::Posted(MessageId(1)));
            }
            Call::Edit { chat: ChatKey::Chat(chat), message, .. } => self.show(chat.0, message),
            Call::Upload { chat, row, request, .. } => {
                let mut file = worker::make_file(store, row, &request)?;
                let mut bytes = Vec::new();
                file.content.read_to_end(&mut bytes)?;
                let text = String::from_utf8(bytes).unwrap_or_default();
                *self.unread.entry(chat.0).or_default() += &format!("(file {})\n{text}", file.name);
            }
            Call::Work(task) => return worker::run_task(store, &task, Some(&self.upload), self.now),
            Call::Toast { text, .. } => self.toast = text,
            _ => {}
        }
        Ok(Receipt::Done)
    }

    fn show(&mut self, chat: i64, message: Message) {
        *self.unread.entry(chat).or_default() += &(render::without_markup(&message.html) + "\n");
        self.messages.entry(chat).or_default().push(message);
    }
}

/// Gives the command that opens the link in this text.
pub(super) fn opening(text: &str) -> String {
    let (_, rest) = text.rsplit_once("?start=").unwrap();
    format!("/start {}", rest.split_whitespace().next().unwrap())
}
