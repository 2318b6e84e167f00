//! Seeded random walks over commands, taps, waits and restarts, and what must hold all the way.

use std::collections::HashMap;
use std::path::Path;

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::stage::Stage;
use crate::play::{Action, BoardKey, ChatKey, GameId, Input};
use crate::render::{Button, Message, Target, without_markup};
use crate::store::Store;

const STEPS: usize = 400;
const LINES: &str = "/new|/new|/start|/daily|/review|/stop|/stop|/hint|/clue|/giveup|/settings|/level evil|/level any\
    |/misses 3|/pack es|/pack en|/score|/menu|/guessme|/stats|/drawing flower|/remind 19:00|/guess e|/guess q|!reply a|!wait 20s|!wait 5m|!wait 25h|!restart";
const PLACES: [&str; 5] = ["!private", "!private", "!group", "!as Ann", "!as Bob"];
const DEAD_KEY: [&str; 2] = ["no longer works", "That game is over"];

/// A game as its players have seen it.
struct Seen {
    chat: ChatKey,
    lives: usize,
    /// The key of a letter that has been tried, so that tapping it changes nothing.
    tried_key: Option<String>,
    /// Every text and key of its running boards.
    shown: String,
    is_over: bool,
}

struct Walk {
    stage: Stage,
    rng: ChaCha12Rng,
    links: Vec<String>,
    games: HashMap<GameId, Seen>,
    messages: HashMap<ChatKey, Vec<Message>>,
    typed: Vec<String>,
}

impl Walk {
    fn new(seed: u64) -> Self {
        let mut walk = Self {
            stage: Stage::new(Store::in_memory().unwrap(), Path::new("")),
            rng: ChaCha12Rng::seed_from_u64(seed),
            links: Vec::new(),
            games: HashMap::new(),
            messages: HashMap::new(),
            typed: Vec::new(),
        };
        walk.perform(&format!("!seed {seed}"));
        walk.perform("!as Teacher");
        for line in
            ["/list A\\nquokka - a\\nnumbat - b", "/list B\\ndugong", "/challenge okapi", "/challenge tapir"]
        {
            walk.perform(line);
            walk.links.extend(walk.stage.bot.screens.link.clone());
        }
        walk.perform("!as Ann");
        walk
    }

    #[track_caller]
    fn require(&self, holds: bool, what: &str) {
        assert!(holds, "{what}, after:\n> {}", self.typed.join("\n> "));
    }

    fn perform(&mut self, line: &str) -> String {
        self.typed.push(line.to_owned());
        let shown = self.stage.perform(line);
        self.require(!shown.contains("(cannot"), &shown);
        for (chat, messages) in self.stage.bot.screens.messages.clone() {
            let messages: Vec<Message> = messages.into_iter().map(|(_, message)| message).collect();
            let before = self.messages.insert(chat.clone(), messages.clone()).unwrap_or_default();
            messages
                .iter()
                .filter(|message| !before.contains(message))
                .for_each(|new| self.look_at(&chat, new));
        }
        shown
    }

    fn look_at(&mut self, chat: &ChatKey, message: &Message) {
        let (keys, text) = (message.keyboard().concat(), without_markup(&message.html));
        let first = keys.first().and_then(|key| Action::parse(key.data()?));
        let Some(Action::Play(game, key @ (BoardKey::Letter(_) | BoardKey::Next))) = first else { return };
        let lives = text.split("wrong guesses left: ").nth(1).unwrap().split_whitespace().next();
        let tried = keys.iter().find(|Button(label, ..)| label.starts_with(['✓', '✗']));
        let mut now = Seen {
            chat: chat.clone(),
            lives: lives.unwrap().parse().unwrap(),
            tried_key: tried.and_then(|key| key.data().map(str::to_owned)),
            shown: format!("{text}{keys:?}"),
            is_over: key == BoardKey::Next,
        };
        if let Some(before) = self.games.remove(&game) {
            self.require(now.lives <= before.lives && !before.is_over, "a word gained lives");
            self.require(!now.is_over || !gives_away(&before.shown, &text), "a secret showed early");
            now.shown += &before.shown;
        }
        self.games.insert(game, now);
    }

    fn step(&mut self) {
        let line = match self.rng.random_range(0..10) {
            0 => (*PLACES.choose(&mut self.rng).unwrap()).to_owned(),
            1 => format!("!open {}", self.links.choose(&mut self.rng).unwrap()),
            2..=5 => (*LINES.split('|').collect::<Vec<_>>().choose(&mut self.rng).unwrap()).to_owned(),
            _ => return self.tap_a_key_of_the_newest_message(),
        };
        self.perform(&line);
    }

    fn tap_a_key_of_the_newest_message(&mut self) {
        let newest = self.messages.get(&self.stage.chat()).and_then(|messages| messages.last());
        let rows = newest.map(Message::keyboard).unwrap_or_default();
        let key = rows.choose(&mut self.rng).and_then(|row| row.choose(&mut self.rng));
        // The invariants are read from English screens.
        let Some(Button(label, Some(Target::Data(data)), _)) = key else { return };
        if data.starts_with("set lang") {
            return;
        }
        let shown = self.perform(&format!("!tap {label}"));
        self.require(!shown.is_empty() && !DEAD_KEY.iter().any(|dead| shown.contains(dead)), "a key is dead");
    }

    /// Returns how many there are.
    fn begun_words_are_still_there(&mut self) -> usize {
        let running = self.games.values().filter(|game| !game.is_over && game.chat == self.stage.chat());
        let keys: Vec<String> = running.filter_map(|game| game.tried_key.clone()).collect();
        for data in &keys {
            let tap = Input::Tap { query: String::new(), data: data.clone(), message: None };
            self.stage.send(self.stage.chat(), tap).unwrap();
            let toast = std::mem::take(&mut self.stage.bot.screens.transcript);
            self.require(toast.contains("already") || toast.contains("is waiting"), "a running word is lost");
        }
        keys.len()
    }
}

/// Unless it is one of the interface's own words.
fn gives_away(shown: &str, last_board: &str) -> bool {
    let after = ["the word was ", "You got it: "].iter().find_map(|start| last_board.split(start).nth(1));
    let secret = after.unwrap().split(['.', ',']).next().unwrap();
    let is_ours = include_str!("../render/locales/en.ftl").to_lowercase().contains(secret);
    !is_ours && shown.split(|c: char| !c.is_alphabetic()).any(|word| word == secret)
}

#[test]
fn no_word_is_lost_or_gains_lives_no_secret_shows_and_every_key_works() {
    let (mut most_at_once, mut ended) = (0, 0);
    for seed in 0..12 {
        let mut walk = Walk::new(seed);
        for step in 0..STEPS {
            walk.step();
            if step % 20 == 0 {
                most_at_once = most_at_once.max(walk.begun_words_are_still_there());
            }
        }
        ended += walk.games.values().filter(|game| game.is_over).count();
    }
    assert!(most_at_once >= 3 && ended > 100, "the walks are too tame: {most_at_once}, {ended}");
}
