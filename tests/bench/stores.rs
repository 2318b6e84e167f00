//! The two databases: filling them, and what PostgreSQL costs.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::crowd::{Crowd, print_runs};
use crate::meter::{print_ratio, quiet};
use crate::support::api::Api;
use crate::support::chat::{ADMIN, Chat};
use crate::support::process::Bot;
use crate::support::{distance, postgres};

const DISTANCE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub enum Engine {
    Sqlite,
    /// The server is 10 ms away.
    Postgres,
}

/// A running bot, and a way to its store.
pub struct Installation {
    pub api: Arc<Api>,
    pub bot: Bot,
    postgres_url: Option<String>,
}

impl Installation {
    pub fn start(engine: Engine, set_up: impl FnOnce(Bot) -> Bot) -> Self {
        let api = Api::start();
        let mut bot = set_up(quiet(&api));
        let mut postgres_url = None;
        if let Engine::Postgres = engine {
            let url = postgres::database();
            bot = bot.with("HANGMAN_DATABASE", &distance::away(&url, DISTANCE));
            postgres_url = Some(url);
        }
        Self { api, bot: bot.started(), postgres_url }
    }

    pub fn execute(&self, sql: &str) {
        match &self.postgres_url {
            Some(url) => {
                let mut client = ::postgres::Client::connect(url, ::postgres::NoTls).unwrap();
                client.batch_execute(&format!("{sql}; ANALYZE")).unwrap();
            }
            None => rusqlite::Connection::open(self.bot.database()).unwrap().execute_batch(sql).unwrap(),
        }
    }
}

/// Returns the bot stopped, once `fill` has run on its SQLite store with a table `numbers` of this many `rows`.
pub fn filled(mut bot: Bot, fill: &str, rows: i64) -> Bot {
    const NUMBERS: &str =
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)";
    bot.start();
    bot.stop(Signal::TERM);
    let store = rusqlite::Connection::open(bot.database()).unwrap();
    store.execute(&format!("{NUMBERS} {fill}"), [rows]).unwrap();
    bot
}

pub fn postgres() {
    let on = |url: String| [Crowd::HASTY.against_the_bot(|bot| bot.with("HANGMAN_DATABASE", &url))];
    let sqlite = [Crowd::HASTY.against_the_bot(|bot| bot)];
    let local = on(postgres::database());
    let distant = on(distance::away(&postgres::database(), DISTANCE));
    print_runs("a local PostgreSQL, to SQLite", &local, &sqlite);
    print_runs("PostgreSQL 10 ms away, to a local one", &distant, &local);
}

pub fn replicas() {
    print_ratio("updates a second with two replicas", rankings_through(2), "with one", rankings_through(1));
}

/// Returns the updates a second while 40 groups keep asking for their rankings, from a distant database.
fn rankings_through(replicas: usize) -> f64 {
    const GROUPS: i64 = 40;
    const REQUESTS: i64 = 20;
    let api = Api::start();
    let url = distance::away(&postgres::database(), DISTANCE);
    let replica = |_: usize| quiet(&api).with_webhook().with("HANGMAN_DATABASE", &url).started();
    let bots: Vec<Bot> = (0..replicas).map(replica).collect();
    let began = Instant::now();
    thread::scope(|scope| {
        for (id, bot) in (1..=GROUPS).zip(bots.iter().cycle()) {
            let mut group = Chat::group(&api, -id, ADMIN, "Ann");
            scope.spawn(move || {
                for _ in 0..REQUESTS {
                    bot.deliver(&group.say("/top"));
                    group.sees("No points");
                }
            });
        }
    });
    (GROUPS * REQUESTS) as f64 / began.elapsed().as_secs_f64()
}
