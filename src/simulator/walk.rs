//! Seeded random walks over commands, taps, waits and restarts, and what must hold all the way.

use std::collections::HashMap;
use std::path::Path;

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::stage::Stage;
use crate::play::{Action, BoardKey, ChatKey, GameId, Input};
use crate::render::{self, Button, Message, Target, without_markup};
use crate::store::Store;

const STEPS: usize = 400;
const LINES: &str = "/new|/new|/start|/daily|/review|/learn|/mywords|/stop|/stop|/hint|/clue|/giveup|/giveup|/settings|/level evil|/level any\
    |/misses 3|/pack es|/pack en|/score|/match 2 15s|/match 3 turns|/match 2 explain|/match 2 together teams|/lists|/classes|/homework|/menu|/guessme|/stats|/drawing flower|/remind 19:00|/guess e|/guess q|!reply a|!wait 20s|!wait 5m|!wait 25h|!restart";
const PLACES: [&str; 5] = ["!private", "!group", "!group", "!as Ann", "!as Bob"];
const DEAD_KEY: [&str; 2] = ["button no longer works", "That game is over"];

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
    match_boards: usize,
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
            match_boards: 0,
        };
        walk.perform(&format!("!seed {seed}"));
        walk.perform("!as Teacher");
        for line in [
            "/list A\\nquokka - a\\nnumbat - b",
            "/list B\\ndugong",
            "/challenge okapi",
            "/challenge tapir",
            "/class C",
        ] {
            walk.perform(line);
            walk.links.extend(walk.stage.bot.screens.link.clone());
        }
        for line in "/lists|!tap A|!tap Assign|!tap C|!tap Test|!tap In a week|!as Ann|/list Own\\nwombat - w\\ndingo - d".split('|') {
            walk.perform(line);
        }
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
            for message in &messages {
                if !before.contains(message) {
                    self.look_at(&chat, message);
                }
            }
        }
        shown
    }

    fn look_at(&mut self, chat: &ChatKey, message: &Message) {
        let keys = message.keyboard().concat();
        let text = without_markup(&message.html);
        let first = keys.first().and_then(|key| Action::parse(key.data()?));
        let Some(Action::Play(game, key @ (BoardKey::Letter(_) | BoardKey::Next))) = first else { return };
        // A race's board has no lives, and a match's word ends by itself.
        let lives = text.split("wrong guesses left: ").nth(1).unwrap_or("0").split_whitespace().next();
        let is_match = keys.iter().any(|key| key.label == "Join");
        let is_race = keys.iter().any(|key| key.label == "My board");
        let slots = text.split("Word: ").nth(1).unwrap().lines().next().unwrap();
        self.require(
            !is_race || !slots.contains(char::is_alphabetic) && !format!("{keys:?}").contains('✓'),
            "a race shows a letter",
        );
        if is_match {
            self.match_boards += 1;
        }
        let tried = keys.iter().find(|key| key.label.starts_with(['✓', '✗']));
        let mut now = Seen {
            chat: chat.clone(),
            lives: lives.unwrap().parse().unwrap(),
            tried_key: tried.filter(|_| !is_match).and_then(|key| key.data().map(str::to_owned)),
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
        // A lobby that the next line buries is seldom started.
        if line.starts_with("/match") {
            self.tap_a_key_of_the_newest_message();
        }
    }

    fn tap_a_key_of_the_newest_message(&mut self) {
        let newest = self.messages.get(&self.stage.chat()).and_then(|messages| messages.last());
        let rows = newest.map(Message::keyboard).unwrap_or_default();
        let start =
            rows.iter().flatten().find(|key| key.label == "Start").filter(|_| self.rng.random_bool(0.5));
        let key = start.or_else(|| rows.choose(&mut self.rng).and_then(|row| row.choose(&mut self.rng)));
        // The invariants are read from English screens with a drawing.
        let Some(Button { label, target: Some(Target::Data(data)), .. }) = key else { return };
        if data.starts_with("set lang") || data == "set drawing none" || data.starts_with("forget") {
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
            self.require(toast.contains('♥') || toast.contains("is waiting"), "a running word is lost");
        }
        keys.len()
    }
}

/// Unless it is one of the interface's own words.
fn gives_away(shown: &str, last_board: &str) -> bool {
    let after = ["the word was ", "You got it: "].iter().find_map(|start| last_board.split(start).nth(1));
    let secret = after.unwrap().split(['.', ',']).next().unwrap();
    let is_ours = render::english_source().to_lowercase().contains(secret);
    !is_ours && shown.split(|c: char| !c.is_alphabetic()).any(|word| word == secret)
}

#[test]
fn no_word_is_lost_or_gains_lives_no_secret_shows_and_every_key_works() {
    let mut most_at_once = 0;
    let mut ended = 0;
    let mut match_boards = 0;
    for seed in 0..std::env::var("HANGMAN_TEST_WALKS").map_or(12, |count| count.parse().unwrap()) {
        let mut walk = Walk::new(seed);
        for step in 0..STEPS {
            walk.step();
            if step % 20 == 0 {
                most_at_once = most_at_once.max(walk.begun_words_are_still_there());
            }
        }
        walk.perform("!group");
        walk.perform("!wait 3h");
        let shown = walk.perform("/new");
        walk.require(!shown.contains("[Join]") && shown.contains("Word: "), "a match outlived its players");
        match_boards += walk.match_boards;
        ended += walk.games.values().filter(|game| game.is_over).count();
    }
    assert!(
        most_at_once >= 3 && ended > 60 && match_boards > 40,
        "the walks are too tame: {most_at_once}, {ended}, {match_boards}"
    );
}
