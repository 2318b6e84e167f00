//! The offline transport: it keeps each chat's messages, and writes down every call as a transcript.

use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use crate::outbox::{Call, Failure, FileRequest, OwnBoardCall, OwnBoardOutcome, OwnBoardStep, Receipt};
use crate::play::{ChatId, ChatKey, Fact, MessageId, PersonId, Time};
use crate::render::{self, Button, InlineResult, Message, Target};
use crate::service::worker;
use crate::store::{Member, RowId, Store};

/// A message in a group that only one member sees.
struct Ephemeral {
    viewer: Member,
    message: Message,
}

#[derive(Default)]
pub(super) struct Screens {
    /// By id, oldest first. An inline message has none.
    pub(super) messages: HashMap<ChatKey, Vec<(Option<MessageId>, Message)>>,
    /// These are numbered along with the other messages.
    ephemeral: BTreeMap<MessageId, Ephemeral>,
    last_id: i32,
    pub(super) titles: HashMap<ChatKey, String>,
    pub(super) admins: Vec<(ChatId, PersonId)>,
    /// The file last sent to the bot.
    pub(super) file: Vec<u8>,
    /// The file last sent by the bot.
    pub(super) document: Option<Vec<u8>>,
    /// The last inline result, which is not yet posted.
    pub(super) offer: Option<Message>,
    /// The payload of the last start link shown.
    pub(super) link: Option<String>,
    pub(super) transcript: String,
}

impl Screens {
    pub(super) fn perform(&mut self, store: &mut Store, call: Call, now: Time) -> Result<Receipt, Failure> {
        match call {
            Call::Send { chat, message, .. } => {
                self.last_id += 1;
                self.post(ChatKey::Chat(chat), Some(MessageId(self.last_id)), message);
                return Ok(Receipt::Posted(MessageId(self.last_id)));
            }
            Call::Edit { chat, id, message } => {
                let mut messages = self.messages.get_mut(&chat).into_iter().flatten();
                messages.find(|(known, _)| *known == id).ok_or(Failure::MessageGone)?.1 = message.clone();
                self.show(&chat, id, "edited", &message);
            }
            Call::Remove { chat, ids } => {
                let messages = self.messages.entry(ChatKey::Chat(chat)).or_default();
                messages.retain(|(known, _)| known.is_none_or(|known| !ids.contains(&known)));
                for id in ids {
                    self.write(&format!("(#{id} deleted)"), "");
                }
            }
            Call::Speak { utterance, .. } => {
                self.write(&format!("(voice, {}: {})", utterance.language, utterance.text), "");
            }
            Call::Upload { row, request, .. } => {
                self.receive_file(store, row, &request).map_err(|error| worker::failure(&error))?
            }
            Call::Toast { text, .. } if text.is_empty() => {}
            Call::Toast { text, stays, .. } => {
                let kind = if stays { "alert" } else { "toast" };
                self.write(&format!("({kind}: {})", text.replace('\n', " / ")), "");
            }
            Call::Inline { result: InlineResult::Refusal(why), .. } => {
                self.write(&format!("(no inline result: {why})"), "")
            }
            Call::Inline { result: InlineResult::Offer { title, message, .. }, .. } => {
                self.write(&format!("(inline result: {title})"), "");
                self.offer = Some(message);
            }
            Call::CheckAdmin { chat, person } => {
                return Ok(Receipt::Learned(Fact::IsAdmin(self.admins.contains(&(chat, person)))));
            }
            Call::Work(task) => {
                return worker::run_task(store, &task, Some(&self.file), now)
                    .map_err(|error| worker::failure(&error));
            }
        }
        Ok(Receipt::Done)
    }

    pub(super) fn perform_for_one(&mut self, OwnBoardCall { viewer, step }: OwnBoardCall) -> OwnBoardOutcome {
        let title =
            format!("{} in {}", self.title(&viewer.person.into()), self.title(&ChatKey::Chat(viewer.group)));
        match step {
            OwnBoardStep::Send { message, .. } => {
                self.last_id += 1;
                let id = MessageId(self.last_id);
                self.print(&format!("({title} #{id}, new)"), &message);
                self.ephemeral.insert(id, Ephemeral { viewer, message });
                return OwnBoardOutcome::Sent(id);
            }
            OwnBoardStep::Edit { id, message } => {
                self.print(&format!("({title} #{id}, edited)"), &message);
                self.ephemeral.insert(id, Ephemeral { viewer, message });
            }
            OwnBoardStep::Remove { id } => {
                self.write(&format!("({title} #{id}, deleted)"), "");
                self.ephemeral.remove(&id);
            }
        }
        OwnBoardOutcome::Done
    }

    fn receive_file(&mut self, store: &mut Store, row: RowId, request: &FileRequest) -> anyhow::Result<()> {
        let mut file = worker::make_file(store, row, request)?;
        let mut bytes = Vec::new();
        file.content.read_to_end(&mut bytes)?;
        // A workbook is no text, and is shown by its name alone.
        let text = str::from_utf8(&bytes).unwrap_or_default();
        self.write(&format!("(file {})", file.name), text.trim_start_matches('\u{feff}'));
        self.document = Some(bytes);
        Ok(())
    }

    pub(super) fn post(&mut self, chat: ChatKey, id: Option<MessageId>, message: Message) {
        self.show(&chat, id, "new", &message);
        self.messages.entry(chat).or_default().push((id, message));
    }

    /// The newest key with this label that `person` sees, or the one under message `on`. A mark or a count may be left out.
    pub(super) fn key(
        &self,
        chat: &ChatKey,
        person: PersonId,
        label: &str,
        on: Option<MessageId>,
    ) -> Option<(Option<MessageId>, Target)> {
        let is_it = |Button { label: shown, .. }: &Button| {
            let uncounted = shown.rsplit_once(" (").map_or(shown.as_str(), |(name, _)| name);
            let forms = [shown.as_str(), uncounted, shown.trim_start_matches(['✓', '✗', '✕', ' '])];
            forms.iter().any(|form| form.to_lowercase() == label.to_lowercase())
        };
        let find = |id: Option<MessageId>, message: &Message| {
            Some((id, message.keyboard().into_iter().flatten().find(is_it)?.target?))
        };
        let for_everyone = self.newest_first(chat, on).find_map(|(id, message)| find(*id, message));
        let for_them = self
            .ephemeral
            .iter()
            .rev()
            .filter(|(_, own)| own.viewer.person == person && Some(own.viewer.group) == chat.id())
            .filter(|(id, _)| on.is_none() || on == Some(**id))
            .find_map(|(id, own)| find(Some(*id), &own.message));
        for_everyone.into_iter().chain(for_them).max_by_key(|(id, _)| *id)
    }

    /// The data of the first key under the newest board, or under message `on`.
    pub(super) fn first_key(&self, chat: &ChatKey, on: Option<MessageId>) -> Option<String> {
        let (_, quoted) = self
            .newest_first(chat, on)
            .find(|(_, message)| on.is_some() || message.html.contains("<pre>"))?;
        quoted.keyboard().into_iter().flatten().next()?.data().map(str::to_owned)
    }

    fn newest_first(
        &self,
        chat: &ChatKey,
        on: Option<MessageId>,
    ) -> impl Iterator<Item = &(Option<MessageId>, Message)> {
        self.messages.get(chat).into_iter().flatten().rev().filter(move |(id, _)| on.is_none() || *id == on)
    }

    fn show(&mut self, chat: &ChatKey, id: Option<MessageId>, what: &str, message: &Message) {
        let number = id.map(|id| format!(" #{id}")).unwrap_or_default();
        self.print(&format!("({}{number}, {what})", self.title(chat)), message);
    }

    fn title(&self, chat: &ChatKey) -> &str {
        self.titles.get(chat).map_or("", String::as_str)
    }

    fn print(&mut self, heading: &str, message: &Message) {
        let mut body = render::without_markup(&message.html);
        if let Some((_, rest)) = body.split_once("?start=").or(body.split_once("?startgroup=")) {
            self.link = rest.split_whitespace().next().map(str::to_owned);
        }
        for row in message.keyboard() {
            body += &format!(
                "\n{}",
                row.iter().map(|key| format!("[{}]", key.label)).collect::<Vec<String>>().join(" ")
            );
        }
        self.write(heading, &body);
    }

    pub(super) fn write(&mut self, heading: &str, body: &str) {
        self.transcript.extend([heading, "\n"]);
        for line in body.lines() {
            self.transcript.extend([format!("| {line}").trim_end(), "\n"]);
        }
    }
}
