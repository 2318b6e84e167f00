//! The bot with no network: the real service and outbox, people to play, and a clock that waits for them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use super::screens::Screens;
use crate::input::read_file;
use crate::outbox::Outbox;
use crate::play::{ChatKey, Event, Input, Person, Time, Upload};
use crate::service::{Job, Service};
use crate::store::Store;
use crate::words::Lang;
use crate::words::import::Limits;

pub(super) const HELP: &str = "\
Type what you would send the bot, such as /start; \\n makes a line break. Lines that start with ! act:
  !tap [#N] LABEL    tap the newest key with this label, or the one under message N
  !as NAME           be this person, in the same group or in their own private chat
  !language CODE     this person's Telegram language
  !private           go to their private chat
  !group [NAME]      go to a group; whoever goes there first is its admin
  !reply TEXT        reply to the board, in a group
  !inline [TEXT]     type @bot TEXT somewhere, post the result and go there
  !open [PAYLOAD]    open the last link shown, here
  !upload FILE       send a file
  !wait 10s          let time pass: 10s, 5m, 24h
  !restart           restart the bot
  !seed N, !clock TIME, !deal JSON    fix the randomness, the time, or the next game
  !quit";
const BOT_NAME: &str = "hangman_bot";
/// 2026-01-05 12:00 UTC, a Monday.
const DEFAULT_CLOCK: Time = 1_767_614_400_000;

pub(super) struct Stage {
    /// `None` only during a restart.
    service: Option<Service>,
    outbox: Outbox,
    screens: Screens,
    people: Vec<(String, Lang)>,
    actor: usize,
    /// `None` is the actor's private chat.
    place: Option<ChatKey>,
    now: Time,
    seed: u64,
    updates: i64,
    /// Where `!upload` looks for files.
    folder: PathBuf,
}

impl Stage {
    pub(super) fn new(store: Store, folder: &Path) -> Self {
        let mut stage = Self {
            service: Some(Service::new(store, BOT_NAME, ChaCha12Rng::seed_from_u64(0))),
            outbox: Outbox::new(false),
            screens: Screens::default(),
            people: Vec::new(),
            actor: 0,
            place: None,
            now: DEFAULT_CLOCK,
            seed: 0,
            updates: 0,
            folder: folder.to_owned(),
        };
        stage.act_as("Ann");
        stage
    }

    /// Returns what the line makes appear. A mistake in it is shown there too.
    pub(super) fn perform(&mut self, line: &str) -> String {
        let done = match line.trim().strip_prefix('!') {
            Some(direction) => {
                let (verb, rest) = direction.split_once(' ').unwrap_or((direction, ""));
                self.direct(verb, rest.trim())
            }
            None => self.say(line, false),
        };
        if let Err(mistake) = done {
            self.screens.write(&format!("(cannot: {mistake:#})"), "");
        }
        std::mem::take(&mut self.screens.transcript)
    }

    fn direct(&mut self, verb: &str, rest: &str) -> Result<()> {
        match verb {
            "tap" => self.tap(rest)?,
            "as" if !rest.is_empty() => self.act_as(rest),
            "language" => self.people[self.actor].1 = Lang::from_tag(rest).unwrap_or_default(),
            "private" => self.place = None,
            "group" => self.enter_group(rest),
            "reply" => self.say(rest, self.screens.has_board(&self.chat()))?,
            "inline" => self.post_inline(rest)?,
            "open" => {
                let payload =
                    Some(rest.to_owned()).filter(|given| !given.is_empty()).or(self.screens.link.clone());
                self.say(&format!("/start {}", payload.context("no link has been shown")?), false)?;
            }
            "upload" => self.upload(Path::new(rest))?,
            "wait" => {
                self.now +=
                    Time::try_from(rest.parse::<SignedDuration>()?.abs().as_millis())?.min(Time::MAX >> 20)
            }
            "clock" => self.now = rest.parse::<Timestamp>()?.as_millisecond(),
            "seed" => {
                self.seed = rest.parse()?;
                self.restart();
            }
            "restart" => self.restart(),
            "deal" => self.send(self.chat(), Input::Deal(serde_json::from_str(rest)?))?,
            "help" => self.screens.write("(help)", HELP),
            _ => bail!("!help lists what can follow a !"),
        }
        Ok(())
    }

    fn person(&self) -> Person {
        Person::new(self.actor as i64 + 1, &self.people[self.actor].0)
    }

    fn chat(&self) -> ChatKey {
        self.place.clone().unwrap_or(ChatKey::Chat(self.person().id))
    }

    fn act_as(&mut self, name: &str) {
        self.actor = self.people.iter().position(|(known, _)| known == name).unwrap_or(self.people.len());
        if self.actor == self.people.len() {
            self.people.push((name.to_owned(), Lang::En));
            self.screens.titles.insert(ChatKey::Chat(self.person().id), name.to_owned());
        }
    }

    fn enter_group(&mut self, name: &str) {
        let title = format!("group {name}").trim_end().to_owned();
        let known =
            self.screens.titles.iter().find(|(_, known)| **known == title).map(|(chat, _)| chat.clone());
        self.place = Some(known.unwrap_or_else(|| {
            let id = -(self.screens.titles.len() as i64);
            self.screens.admins.push((id, self.person().id));
            self.screens.titles.insert(ChatKey::Chat(id), title);
            ChatKey::Chat(id)
        }));
    }

    fn say(&mut self, text: &str, replies_to_board: bool) -> Result<()> {
        ensure!(self.chat().id().is_some(), "an inline game takes only taps; !private leaves it");
        let text = text.replace("\\n", "\n");
        self.send(self.chat(), Input::Text { text, replies_to_board })
    }

    fn tap(&mut self, key: &str) -> Result<()> {
        let numbered = key.strip_prefix('#').and_then(|rest| rest.split_once(' '));
        let (on, label) = numbered.map_or((None, key), |(number, label)| (number.parse().ok(), label));
        let (message, data) = self
            .screens
            .key(&self.chat(), label, on)
            .with_context(|| format!("there is no key {label:?} here"))?;
        self.send(self.chat(), Input::Tap { query: String::new(), data, message })
    }

    fn post_inline(&mut self, text: &str) -> Result<()> {
        self.send(
            ChatKey::Chat(self.person().id),
            Input::InlineQuery { query: String::new(), text: text.to_owned() },
        )?;
        if let Some(message) = self.screens.offer.take() {
            let chat = ChatKey::Inline(self.updates.to_string());
            self.screens.titles.insert(chat.clone(), "inline".to_owned());
            self.screens.post(chat.clone(), None, message);
            self.place = Some(chat);
        }
        Ok(())
    }

    fn upload(&mut self, path: &Path) -> Result<()> {
        self.screens.file = read_file(&self.folder.join(path), Limits::BOT.bytes())
            .with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let size = Some(self.screens.file.len());
        self.send(
            self.chat(),
            Input::Upload(Upload { file_id: String::new(), name, caption: String::new(), size }),
        )
    }

    /// Only the store is carried over.
    fn restart(&mut self) {
        let mut rng = ChaCha12Rng::seed_from_u64(self.seed);
        rng.set_stream(self.updates as u64);
        self.service = self.service.take().map(|old| Service::new(old.close(), BOT_NAME, rng));
        self.outbox = Outbox::new(false);
    }

    /// Runs the event, and all that it causes, to the end.
    fn send(&mut self, chat: ChatKey, input: Input) -> Result<()> {
        let event = Event { chat, from: self.person(), lang: self.people[self.actor].1, topic: None, input };
        let service = self.service.as_mut().context("the bot is restarting")?;
        self.updates += 1;
        let mut jobs = vec![Job::Update { id: self.updates, event }];
        while !jobs.is_empty() {
            let (delivery, tally) = service.commit(&std::mem::take(&mut jobs), self.now)?;
            ensure!(tally.faults == 0, "the bot failed on this line");
            self.outbox.accept(delivery, self.now);
            loop {
                let actions = self.outbox.actions(self.now);
                jobs.extend(actions.settlements.into_iter().map(Job::Settle));
                if actions.dispatches.is_empty() {
                    break;
                }
                for dispatch in actions.dispatches {
                    let outcome = self.screens.perform(dispatch.call);
                    dispatch
                        .ticket
                        .into_iter()
                        .for_each(|ticket| self.outbox.finished(ticket, outcome.clone(), self.now));
                }
            }
        }
        Ok(())
    }
}
