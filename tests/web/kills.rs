//! The page's long kill run: a game, lessons and a room go on through hundreds of `kill -9`.

use std::thread::{scope, sleep};
use std::time::Duration;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::api::Api;
use crate::support::postgres;
use crate::support::process::Bot;
use crate::visitor::Visitor;
use crate::{animal_in, hosting, with_the_page};

const KILLS: usize = 300;

/// Someone who knows their next move, and what must have come of the earlier ones.
trait Player {
    fn visitor(&mut self) -> &mut Visitor;
    /// Checks the screen, and gives the next move, if it is their turn.
    fn next_move(&mut self) -> Option<Value>;
    fn games_finished(&self) -> usize;
}

/// Each wrong word costs a life, so the last board tells whether each counted once.
struct Guesser {
    visitor: Visitor,
    moves: usize,
}

impl Guesser {
    const GAME: [&str; 6] = ["/new", "zzzzzzzz", "qqqqqqqq", "xxxxxxxx", "/giveup", "/score"];

    fn new(bot: &Bot) -> Self {
        let mut visitor = Visitor::from_telegram(&bot.address, 11);
        for setting in ["/pack classic", "/length 8", "/misses 12"] {
            visitor.write(setting);
        }
        Self { visitor, moves: 0 }
    }
}

impl Player for Guesser {
    fn visitor(&mut self) -> &mut Visitor {
        &mut self.visitor
    }

    fn next_move(&mut self) -> Option<Value> {
        let text = Self::GAME[self.moves % Self::GAME.len()];
        if text == "/giveup" {
            let said = self.visitor.open().field("said").unwrap();
            assert!(said.contains("left: 9"), "{said}");
        } else if text == "/new" {
            self.visitor.write("/score");
            let score = format!("Won 0, lost {}.", self.games_finished());
            assert!(self.visitor.text().contains(&score), "{}", self.visitor.text());
        }
        self.moves += 1;
        Some(json!({"text": text}))
    }

    fn games_finished(&self) -> usize {
        self.moves / Self::GAME.len()
    }
}

/// They read five cards, lose every game, and ask for five more.
struct Learner {
    visitor: Visitor,
    cards: usize,
    lessons: usize,
}

impl Learner {
    fn new(bot: &Bot) -> Self {
        let mut visitor = Visitor::from_telegram(&bot.address, 12);
        visitor.write("/learn");
        visitor.press("Deutsch");
        visitor.press("A1");
        Self { visitor, cards: 0, lessons: 0 }
    }
}

impl Player for Learner {
    fn visitor(&mut self) -> &mut Visitor {
        &mut self.visitor
    }

    fn next_move(&mut self) -> Option<Value> {
        let seen = self.visitor.look();
        if seen.contains("New word ") {
            assert!(seen.contains(&format!("New word {}/5", self.cards % 5 + 1)), "{seen}");
            self.cards += 1;
            return Some(json!({"key": self.visitor.key("Next")}));
        }
        if seen.contains("Give up") {
            return Some(json!({"text": "/giveup"}));
        }
        if self.visitor.received.contains(&format!("A1: {} of", 5 * (self.lessons + 1))) {
            self.lessons += 1;
            assert_eq!(self.cards, 5 * self.lessons);
            self.visitor.write("/learn");
            return Some(json!({"key": self.visitor.key("Five more")}));
        }
        Some(json!({"text": "/new"}))
    }

    fn games_finished(&self) -> usize {
        self.lessons
    }
}

/// A guest who misses twice at each word, and then finds it. Their host starts each game again.
struct Racer {
    visitor: Visitor,
    host: Visitor,
    /// The letters that are still to be tapped, the last first.
    letters: Vec<char>,
    word: &'static str,
    games: usize,
}

impl Racer {
    fn new(bot: &Bot, hosts_bot: &Bot) -> Self {
        let mut host = hosting(hosts_bot);
        let visitor = Visitor::guest(&bot.address, &host.place, "Pia");
        host.press("120s");
        host.press("Start");
        Self { visitor, host, letters: Vec::new(), word: "", games: 0 }
    }
}

impl Player for Racer {
    fn visitor(&mut self) -> &mut Visitor {
        &mut self.visitor
    }

    fn next_move(&mut self) -> Option<Value> {
        let seen = self.visitor.look();
        if let Some(letter) = self.letters.pop() {
            return Some(json!({"key": self.visitor.key(&letter.to_string())}));
        }
        let results = self.host.look();
        if results.contains("Close room") {
            // Each word has four lives left, and a list's clue shows from the start.
            assert!(results.contains("Pia✓ 2✓ 28"), "{results}");
            self.games += 1;
            self.word = "";
            self.host.press("Play again");
            self.host.press("Start");
        } else if animal_in(&seen) != self.word && !seen.contains(animal_in(&seen)) {
            self.word = animal_in(&seen);
            self.letters =
                format!("zq{}", self.word.replace("ee", "e")).to_uppercase().chars().rev().collect();
        }
        None
    }

    fn games_finished(&self) -> usize {
        self.games
    }
}

/// Each move is under way during a kill, and is then sent again, as the script would.
fn play_through_kills(bots: &mut [Bot]) {
    let mut rng = ChaCha12Rng::seed_from_u64(9);
    let last = bots.len() - 1;
    let mut players: [Box<dyn Player>; 3] = [
        Box::new(Guesser::new(&bots[0])),
        Box::new(Learner::new(&bots[last])),
        Box::new(Racer::new(&bots[0], &bots[last])),
    ];
    for step in 0..KILLS {
        let name = format!("move-{step}");
        let moves = players.each_mut().map(|player| player.next_move());
        let victim = &mut bots[rng.random_range(0..=last)];
        scope(|threads| {
            for (player, content) in players.iter_mut().zip(&moves) {
                let visitor = player.visitor();
                let name = &name;
                if let Some(content) = content {
                    threads.spawn(move || visitor.try_send("move", name, content.to_string().into()));
                }
            }
            sleep(Duration::from_micros(rng.random_range(0..2 << (step % 18))));
            victim.stop(Signal::KILL);
        });
        victim.start();
        for (player, content) in players.iter_mut().zip(&moves) {
            if let Some(content) = content {
                assert_eq!(player.visitor().send("move", &name, content.to_string().into()).status, 200);
            }
        }
        // A visitor may ask only ten times a second.
        sleep(Duration::from_millis(400));
    }
    let finished = players.map(|player| player.games_finished());
    println!("{KILLS} kills; games, lessons and races finished: {finished:?}");
    assert!(finished.iter().all(|count| *count >= 2), "{finished:?}");
}

#[test]
#[ignore = "takes minutes"]
fn on_sqlite() {
    let api = Api::start();
    play_through_kills(&mut [with_the_page(Bot::new(&api).listening()).started()]);
}

#[test]
#[ignore = "takes minutes, and needs PostgreSQL"]
fn on_two_replicas() {
    let api = Api::start();
    let url = postgres::database();
    let replica = || with_the_page(Bot::new(&api).with_webhook()).with("HANGMAN_DATABASE", &url).started();
    play_through_kills(&mut [replica(), replica()]);
}
