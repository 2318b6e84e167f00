//! The offline transport: it keeps each chat's messages, and writes down every call as a transcript.

use std::collections::HashMap;

use crate::outbox::{Call, Failure, Receipt};
use crate::play::{ChatKey, Fact, Need, PersonId};
use crate::render::{self, Button, InlineResult, Message};
use crate::words::import::{self, Limits};

#[derive(Default)]
pub(super) struct Screens {
    /// By id, oldest first. An inline message has none.
    messages: HashMap<ChatKey, Vec<(Option<i32>, Message)>>,
    last_id: i32,
    pub(super) titles: HashMap<ChatKey, String>,
    pub(super) admins: Vec<(i64, PersonId)>,
    /// The file last sent to the bot.
    pub(super) file: Vec<u8>,
    /// The last inline result, which is not yet posted.
    pub(super) offer: Option<Message>,
    /// The payload of the last start link shown.
    pub(super) link: Option<String>,
    pub(super) transcript: String,
}

impl Screens {
    pub(super) fn perform(&mut self, call: Call) -> Result<Receipt, Failure> {
        match call {
            Call::Send { chat, message, .. } => {
                self.last_id += 1;
                self.post(ChatKey::Chat(chat), Some(self.last_id), message);
                return Ok(Receipt::Posted(self.last_id));
            }
            Call::Edit { chat, id, message } => {
                let mut messages = self.messages.get_mut(&chat).into_iter().flatten();
                messages.find(|(known, _)| *known == id).ok_or(Failure::Gone)?.1 = message.clone();
                self.show(&chat, id, "edited", &message);
            }
            Call::Remove { chat, id } => {
                self.messages.entry(ChatKey::Chat(chat)).or_default().retain(|(known, _)| *known != Some(id));
                self.write(&format!("(#{id} deleted)"), "");
            }
            Call::Upload { document, .. } => self
                .write(&format!("(file {})", document.name), document.content.trim_start_matches('\u{feff}')),
            Call::Toast { text, .. } if text.is_empty() => {}
            Call::Toast { text, .. } => self.write(&format!("(toast: {})", text.replace('\n', " / ")), ""),
            Call::Inline { result: InlineResult::Refusal(why), .. } => {
                self.write(&format!("(no inline result: {why})"), "")
            }
            Call::Inline { result: InlineResult::Offer { title, message, .. }, .. } => {
                self.write(&format!("(inline result: {title})"), "");
                self.offer = Some(message);
            }
            Call::LookUp { chat, need } => return Ok(Receipt::Learned(self.look_up(chat, &need))),
        }
        Ok(Receipt::Done)
    }

    fn look_up(&self, chat: i64, need: &Need) -> Fact {
        match need {
            Need::IsAdmin(person) => Fact::IsAdmin(self.admins.contains(&(chat, *person))),
            Need::List { usual, .. } => Fact::List(import::read(&self.file, *usual, Limits::BOT)),
        }
    }

    pub(super) fn post(&mut self, chat: ChatKey, id: Option<i32>, message: Message) {
        self.show(&chat, id, "new", &message);
        self.messages.entry(chat).or_default().push((id, message));
    }

    /// The newest key with this label, or the one under message `on`. A tried letter's mark may be left out.
    pub(super) fn key(&self, chat: &ChatKey, label: &str, on: Option<i32>) -> Option<(Option<i32>, String)> {
        let is_it = |Button(shown, _): &&Button| {
            [shown.as_str(), shown.trim_start_matches(['✓', '✗', '✕', ' '])]
                .iter()
                .any(|shown| shown.to_lowercase() == label.to_lowercase())
        };
        let mut newest_first =
            self.messages.get(chat)?.iter().rev().filter(|(id, _)| on.is_none() || *id == on);
        newest_first
            .find_map(|(id, message)| Some((*id, message.keys.iter().flatten().find(is_it)?.1.clone()?)))
    }

    pub(super) fn has_board(&self, chat: &ChatKey) -> bool {
        self.messages.get(chat).into_iter().flatten().any(|(_, message)| render::is_board(&message.html))
    }

    fn show(&mut self, chat: &ChatKey, id: Option<i32>, what: &str, message: &Message) {
        let mut body = render::without_markup(&message.html);
        if let Some((_, rest)) = body.split_once("?start=") {
            self.link = rest.split_whitespace().next().map(str::to_owned);
        }
        for row in &message.keys {
            body += &format!(
                "\n{}",
                row.iter().map(|Button(label, _)| format!("[{label}]")).collect::<Vec<String>>().join(" ")
            );
        }
        let (title, number) = (
            self.titles.get(chat).map_or("", String::as_str),
            id.map(|id| format!(" #{id}")).unwrap_or_default(),
        );
        self.write(&format!("({title}{number}, {what})"), &body);
    }

    pub(super) fn write(&mut self, heading: &str, body: &str) {
        self.transcript.extend([heading, "\n"]);
        for line in body.lines() {
            self.transcript.extend([format!("| {line}").trim_end(), "\n"]);
        }
    }
}
