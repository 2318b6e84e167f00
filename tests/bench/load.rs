//! The release binary under load, as ratios within one run: `cargo bench --bench load`. Linux only.
//!
//! With `HANGMAN_TEST_POSTGRES` set, it measures PostgreSQL too.

#[path = "../support/mod.rs"]
mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use support::api::Api;
use support::chat::{ADMIN, Chat};
use support::process::Bot;

const AT_ONCE: i64 = 100;
const TAPS: [&str; 5] = ["Q", "Z", "X", "J", "V"];
const COLUMNS: [&str; 4] = ["CPU µs/update", "updates/s", "tap p50 ms", "peak MiB"];

fn median(mut waits: Vec<Duration>) -> f64 {
    waits.sort();
    waits[waits.len() / 2].as_secs_f64() * 1e3
}

fn timed(chat: &mut Chat, wanted: &str, act: impl FnOnce(&mut Chat) -> serde_json::Value) -> Duration {
    let began = Instant::now();
    act(chat);
    chat.sees(wanted);
    began.elapsed()
}

fn process_file(bot: &Bot, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", bot.pid().as_raw_nonzero())).unwrap()
}

fn cpu_seconds(bot: &Bot) -> f64 {
    let ticks: f64 = process_file(bot, "stat")
        .split(' ')
        .skip(13)
        .take(2)
        .map(|field| field.parse::<f64>().unwrap())
        .sum();
    ticks / rustix::param::clock_ticks_per_second() as f64
}

fn peak_mib(bot: &Bot) -> f64 {
    let status = process_file(bot, "status");
    status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Each chat starts a game and taps five letters, waiting for the board each time.
fn play(api: &Arc<Api>, chats: impl Iterator<Item = i64>) -> Vec<Duration> {
    let game = |id: i64| {
        let mut chat = Chat::private(api, id);
        chat.ask("/new", "Word:");
        let waits = TAPS.map(|letter| timed(&mut chat, "Word:", |chat| chat.tap(letter)));
        api.world().messages.remove(&id.to_string());
        waits
    };
    chats.flat_map(game).collect()
}

fn load(chats: i64, set_up: impl FnOnce(Bot) -> Bot) -> [f64; 4] {
    let api = Api::start();
    let bot = set_up(Bot::new(&api).with("RUST_LOG", "info")).started();
    api.world().latency = Duration::from_millis(50);
    let (cpu, began) = (cpu_seconds(&bot), Instant::now());
    let waits = std::thread::scope(|scope| {
        let player = |first: i64| {
            let api = &api;
            scope.spawn(move || play(api, (first..=chats).step_by(AT_ONCE as usize)))
        };
        (1..=AT_ONCE)
            .map(player)
            .collect::<Vec<_>>()
            .into_iter()
            .flat_map(|player| player.join().unwrap())
            .collect()
    });
    let updates = (chats * 6) as f64;
    [
        (cpu_seconds(&bot) - cpu) / updates * 1e6,
        updates / began.elapsed().as_secs_f64(),
        median(waits),
        peak_mib(&bot),
    ]
}

/// The bot's CPU for one `/top`, in microseconds, in a group of 100 players and in one of 100,000.
fn rankings() -> [f64; 2] {
    const FILL: &str =
        "WITH RECURSIVE people (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM people WHERE id < ?1)
        INSERT INTO scores SELECT -?1, period, id, 'Player ' || id, id * 7919 % 5000
        FROM people, (SELECT 0 AS period UNION SELECT (unixepoch() / 86400 + 3) / 7)";
    const REQUESTS: u32 = 2_000;
    let api = Api::start();
    let bot = Bot::new(&api).with("RUST_LOG", "info").started();
    [100, 100_000].map(|players| {
        rusqlite::Connection::open(bot.database()).unwrap().execute(FILL, [players]).unwrap();
        let (mut group, cpu) = (Chat::group(&api, -players, ADMIN, "Ann"), cpu_seconds(&bot));
        for _ in 0..REQUESTS {
            api.world().shown.clear();
            group.ask("/top", "Player");
        }
        (cpu_seconds(&bot) - cpu) / f64::from(REQUESTS) * 1e6
    })
}

fn main() {
    let base = load(2_000, |bot| bot);
    let report = |name: &str, figures: [f64; 4]| {
        let cell = |at: usize| format!("{} {:.0} ({:.2}×)", COLUMNS[at], figures[at], figures[at] / base[at]);
        println!("{name:<14}{}", (0..COLUMNS.len()).map(cell).collect::<Vec<String>>().join("   "));
    };
    report("2,000 chats", base);
    report("20,000 chats", load(20_000, |bot| bot));
    if std::env::var_os("HANGMAN_TEST_POSTGRES").is_some() {
        report("PostgreSQL", load(2_000, |bot| bot.with("HANGMAN_DATABASE", &support::postgres::database())));
    }
    let [few, many] = rankings();
    println!("/top          CPU µs with 100 players {few:.0}, with 100,000 {many:.0} ({:.2}×)", many / few);
}
