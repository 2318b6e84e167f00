//! The people of a session, and the directions that move them.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::{SignedDuration, Timestamp};

use super::bot::OfflineBot;
use crate::input::read_file;
use crate::play::{ChatId, ChatKey, Event, Input, MessageId, Person, PersonId, Upload};
use crate::render::Target;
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
  !reply [#N] TEXT   reply to the board, or to message N, in a group
  !reply @NAME TEXT  reply to this person, in a group
  !add               add the bot to this group
  !leave             leave this group
  !inline [TEXT]     type @bot TEXT somewhere, post the result and go there
  !open [PAYLOAD]    open the last link shown, here
  !upload FILE       send a file
  !save FILE         save the last file that the bot sent
  !wait 10s          let time pass, and timers run: 10s, 5m, 24h
  !restart           restart the bot
  !seed N, !clock TIME, !deal JSON    fix the randomness, the time, or the next game
  !quit";

pub(super) struct Stage {
    pub(super) bot: OfflineBot,
    people: Vec<(String, Lang)>,
    actor: usize,
    /// `None` is the actor's private chat.
    place: Option<ChatKey>,
    /// Where `!upload` looks for files.
    folder: PathBuf,
}

impl Stage {
    pub(super) fn new(store: Store, folder: &Path) -> Self {
        let mut stage = Self {
            bot: OfflineBot::new(store),
            people: Vec::new(),
            actor: 0,
            place: None,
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
            None => self.say(line, None),
        };
        if let Err(mistake) = done {
            self.bot.screens.write(&format!("(cannot: {mistake:#})"), "");
        }
        std::mem::take(&mut self.bot.screens.transcript)
    }

    fn direct(&mut self, verb: &str, rest: &str) -> Result<()> {
        match verb {
            "tap" => self.tap(rest)?,
            "as" if !rest.is_empty() => self.act_as(rest),
            "language" => self.people[self.actor].1 = Lang::from_tag(rest).unwrap_or_default(),
            "private" => self.place = None,
            "group" => self.enter_group(rest),
            "reply" => self.reply(rest)?,
            "add" => self.send(self.chat(), Input::Added)?,
            "leave" => self.send(self.chat(), Input::MemberLeft(self.person().id))?,
            "inline" => self.post_inline(rest)?,
            "open" => {
                let payload =
                    Some(rest.to_owned()).filter(|given| !given.is_empty()).or(self.bot.screens.link.clone());
                self.say(&format!("/start {}", payload.context("no link has been shown")?), None)?;
            }
            "upload" => self.upload(Path::new(rest))?,
            "save" => {
                let document = self.bot.screens.document.take().context("the bot has sent no file")?;
                File::create_new(self.folder.join(rest))?.write_all(&document)?;
            }
            "wait" => self.bot.wait(rest.parse::<SignedDuration>()?.unsigned_abs().into())?,
            "clock" => self.bot.now = rest.parse::<Timestamp>()?.into(),
            "seed" => {
                self.bot.seed = rest.parse()?;
                self.bot.restart();
            }
            "voices" => self.bot.set_voices(rest.split_whitespace()),
            "restart" => self.bot.restart(),
            "deal" => self.send(self.chat(), Input::Deal(serde_json::from_str(rest)?))?,
            "help" => self.bot.screens.write("(help)", HELP),
            _ => bail!("!help lists what can follow a !"),
        }
        Ok(())
    }

    fn person(&self) -> Person {
        Person::new(PersonId(self.actor as i64 + 1), &self.people[self.actor].0)
    }

    pub(super) fn chat(&self) -> ChatKey {
        self.place.clone().unwrap_or(self.person().id.into())
    }

    fn act_as(&mut self, name: &str) {
        self.actor = self.people.iter().position(|(known, _)| known == name).unwrap_or(self.people.len());
        if self.actor == self.people.len() {
            self.people.push((name.to_owned(), Lang::En));
            self.bot.screens.titles.insert(self.person().id.into(), name.to_owned());
        }
    }

    fn enter_group(&mut self, name: &str) {
        let title = format!("group {name}").trim_end().to_owned();
        let known =
            self.bot.screens.titles.iter().find(|(_, known)| **known == title).map(|(chat, _)| chat.clone());
        self.place = Some(known.unwrap_or_else(|| {
            let id = ChatId(-(self.bot.screens.titles.len() as i64));
            self.bot.screens.admins.push((id, self.person().id));
            self.bot.screens.titles.insert(ChatKey::Chat(id), title);
            ChatKey::Chat(id)
        }));
    }

    fn say(&mut self, text: &str, replies_to: Option<String>) -> Result<()> {
        ensure!(self.chat().id().is_some(), "an inline game takes only taps; !private leaves it");
        let text = text.replace("\\n", "\n");
        self.send(self.chat(), Input::Text { text, replies_to, quoted: None })
    }

    fn reply(&mut self, rest: &str) -> Result<()> {
        let addressed = |(number, (name, _)): (i64, &(String, Lang))| {
            let text = rest.strip_prefix(&format!("@{name} "))?.to_owned();
            Some(Input::Text { text, replies_to: None, quoted: Some(Person::new(PersonId(number), name)) })
        };
        if let Some(input) = (1..).zip(&self.people).find_map(addressed) {
            return self.send(self.chat(), input);
        }
        let (on, text) = numbered(rest);
        self.say(text, self.bot.screens.first_key(&self.chat(), on))
    }

    fn tap(&mut self, key: &str) -> Result<()> {
        let (on, label) = numbered(key);
        let (message, target) = self
            .bot
            .screens
            .key(&self.chat(), self.person().id, label, on)
            .with_context(|| format!("there is no key {label:?} here"))?;
        match target {
            Target::Data(data) => {
                self.send(self.chat(), Input::Tap { query: String::new(), data: data.into(), message })
            }
            Target::Url { url } => self.follow(&url),
            Target::Page { .. } | Target::WebApp { .. } => anyhow::bail!("the key {label:?} needs a browser"),
        }
    }

    /// A link to the bot is opened in private.
    fn follow(&mut self, url: &str) -> Result<()> {
        let Some((_, payload)) = url.split_once("?start=") else {
            self.bot.screens.write(&format!("(opens {url})"), "");
            return Ok(());
        };
        self.place = None;
        self.say(&format!("/start {payload}"), None)
    }

    fn post_inline(&mut self, text: &str) -> Result<()> {
        self.send(
            self.person().id.into(),
            Input::InlineQuery { query: String::new(), text: text.to_owned() },
        )?;
        if let Some(message) = self.bot.screens.offer.take() {
            let chat = ChatKey::Inline(self.bot.updates.to_string());
            self.bot.screens.titles.insert(chat.clone(), "inline".to_owned());
            self.bot.screens.post(chat.clone(), None, message);
            self.place = Some(chat);
        }
        Ok(())
    }

    fn upload(&mut self, path: &Path) -> Result<()> {
        self.bot.screens.file = read_file(&self.folder.join(path), Limits::BOT.file_bytes())
            .with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let size = Some(self.bot.screens.file.len());
        self.send(
            self.chat(),
            Input::Upload(Upload { file_id: String::new(), name, caption: String::new(), size }),
        )
    }

    pub(super) fn send(&mut self, chat: ChatKey, input: Input) -> Result<()> {
        self.bot.receive(Event {
            chat,
            from: self.person(),
            lang: self.people[self.actor].1,
            topic: None,
            input,
        })
    }
}

/// `#3 TEXT` is for message 3.
fn numbered(rest: &str) -> (Option<MessageId>, &str) {
    let parts = rest.strip_prefix('#').and_then(|rest| rest.split_once(' '));
    parts
        .and_then(|(number, text)| Some((Some(MessageId(number.parse().ok()?)), text)))
        .unwrap_or((None, rest))
}
