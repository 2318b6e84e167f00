//! The release binary under load, as ratios within one run: `cargo bench --bench load [PART…]`. Linux only.
//!
//! The parts are in `main`. `postgres` and `replicas` need `HANGMAN_TEST_POSTGRES`.

mod page;
#[path = "../support/mod.rs"]
mod support;
#[path = "../web/visitor.rs"]
mod visitor;

use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use support::api::{Api, Fault, Request};
use support::chat::{ADMIN, Chat};
use support::process::Bot;
use support::{distance, postgres};

const AT_ONCE: i64 = 100;
const DISTANCE: Duration = Duration::from_millis(10);
const TAPS: [&str; 5] = ["Q", "Z", "X", "J", "V"];
const COLUMNS: [&str; 4] = ["CPU µs/update", "updates/s", "tap p50 ms", "peak MiB"];

fn quiet(api: &Arc<Api>) -> Bot {
    Bot::new(api).with("RUST_LOG", "info")
}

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

/// Of the threads that are alive, to the nanosecond.
fn cpu_seconds(bot: &Bot) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{}/task", bot.pid().as_raw_nonzero())).unwrap();
    let stats =
        threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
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
    let bot = set_up(quiet(&api)).started();
    api.world().latency = Duration::from_millis(50);
    let cpu = cpu_seconds(&bot);
    let began = Instant::now();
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
fn rankings() {
    const FILL: &str =
        "WITH RECURSIVE people (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM people WHERE id < ?1)
        INSERT INTO scores SELECT -?1, period, id, 'Player ' || id, id * 7919 % 5000
        FROM people, (SELECT 0 AS period UNION SELECT (unixepoch() / 86400 + 3) / 7)";
    const REQUESTS: u32 = 2_000;
    let api = Api::start();
    let bot = quiet(&api).started();
    let [few, many] = [100, 100_000].map(|players| {
        rusqlite::Connection::open(bot.database()).unwrap().execute(FILL, [players]).unwrap();
        let mut group = Chat::group(&api, -players, ADMIN, "Ann");
        let cpu = cpu_seconds(&bot);
        for _ in 0..REQUESTS {
            api.world().shown.clear();
            group.ask("/top", "Player");
        }
        (cpu_seconds(&bot) - cpu) / f64::from(REQUESTS) * 1e6
    });
    println!("/top            CPU µs with 100 players {few:.0}, with 100,000 {many:.0} ({:.2}×)", many / few);
}

/// The bot's CPU in microseconds for one player who plays the daily word and adds the result to a league of this size.
fn league_result(members: i64) -> f64 {
    const FILLS: [&str; 3] = [
        "INSERT INTO league_members (chat, person) SELECT -1, 1000000 + n FROM numbers",
        r#"INSERT INTO daily_tables (chat, day, person, name, result, points)
            SELECT -1, unixepoch() / 86400, 1000000 + n, 'Player ' || n,
                '{"day":' || (unixepoch() / 86400) || ',"lang":"en","won":true,"guesses":[false]}', 6 FROM numbers"#,
        "INSERT INTO league_weeks (chat, week, person, name, points)
            SELECT -1, (unixepoch() / 86400 + 3) / 7, 1000000 + n, 'Player ' || n, 1 + n % 42 FROM numbers",
    ];
    const PLAYERS: i64 = 200;
    let api = Api::start();
    let mut bot = quiet(&api);
    for fill in FILLS {
        bot = filled(bot, fill, members);
    }
    let bot = bot.started();
    Chat::group(&api, -1, ADMIN, "Ann").ask("/daily", "Player");
    let cpu = cpu_seconds(&bot);
    for person in 100..100 + PLAYERS {
        let mut private = Chat::private(&api, person);
        private.ask("/daily", "Word:");
        private.ask("/giveup", "Try it");
        let answered = api.requests("answercallbackquery").len();
        Chat::group(&api, -1, person, "Bob").tap("Add my result");
        support::until("the toast", || (api.requests("answercallbackquery").len() > answered).then_some(()));
    }
    (cpu_seconds(&bot) - cpu) / PLAYERS as f64 * 1e6
}

fn league() {
    let [few, many] = [200, 2_000].map(league_result);
    println!(
        "league          CPU µs a result with 200 members {few:.0}, with 2,000 {many:.0} ({:.2}×)",
        many / few
    );
}

/// With this many rows put into its SQLite store by `fill`, and stopped.
fn filled(mut bot: Bot, fill: &str, rows: i64) -> Bot {
    bot.start();
    bot.stop(Signal::TERM);
    let numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)";
    rusqlite::Connection::open(bot.database())
        .unwrap()
        .execute(&format!("{numbers} {fill}"), [rows])
        .unwrap();
    bot
}

fn with_timers(bot: Bot, count: i64) -> Bot {
    const FILL: &str = r#"INSERT INTO timers
        SELECT n, '{"RetireBoard":1}', (unixepoch() + 3600 + n) * 1000, unixepoch() * 1000 FROM numbers"#;
    filled(bot, FILL, count)
}

fn timers() {
    let [one, many] = [1, 100_000].map(|count| load(2_000, |bot| with_timers(bot, count)));
    report("100,000 timers", many, one);
    let api = Api::start();
    let bots = [1, 100_000].map(|count| with_timers(quiet(&api), count).started());
    std::thread::sleep(Duration::from_secs(3));
    let before = bots.each_ref().map(cpu_seconds);
    std::thread::sleep(Duration::from_secs(20));
    let [one, many] = [0, 1].map(|bot| (cpu_seconds(&bots[bot]) - before[bot]) / 20.0 * 1e6);
    println!("idle            CPU µs/s with 1 timer {one:.0}, with 100,000 {many:.0} ({:.2}×)", many / one);
}

/// From the start to the first reply.
fn start() {
    const FILL: &str =
        "INSERT INTO chats SELECT 1000 + n, 1, unixepoch() * 1000, printf('%900d', n) FROM numbers";
    let api = Api::start();
    let [small, large] = [1, 1_100_000].map(|chats| {
        let mut bot = filled(quiet(&api), FILL, chats);
        let mut chat = Chat::private(&api, 10);
        let restart = |_: u8| {
            let wait = timed(&mut chat, "Won 0", |chat| (chat.say("/score"), bot.start()).0);
            bot.stop(Signal::TERM);
            wait
        };
        median((0..9).map(restart).collect())
    });
    println!(
        "start           ms with an empty store {small:.0}, with 1 GB {large:.0} ({:.2}×)",
        large / small
    );
}

/// Updates a second, when 40 groups keep asking for their rankings, which are read from a distant database.
fn rankings_through(replicas: usize) -> f64 {
    const GROUPS: i64 = 40;
    const REQUESTS: i64 = 20;
    let api = Api::start();
    let url = distance::away(&postgres::database(), DISTANCE);
    let replica = |_: usize| quiet(&api).with_webhook().with("HANGMAN_DATABASE", &url).started();
    let bots = (0..replicas).map(replica).collect::<Vec<Bot>>();
    let began = Instant::now();
    std::thread::scope(|scope| {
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

fn replicas() {
    let [one, two] = [1, 2].map(rankings_through);
    println!("replicas        updates/s with one {one:.0}, with two {two:.0} ({:.2}×)", two / one);
}

/// The bot's CPU for one tap in a race, in microseconds. The same number of taps is spread over more or fewer groups.
fn race_tap(players: i64) -> f64 {
    const EVERYONE: i64 = 2_000;
    let api = Api::start();
    let bot = quiet(&api).started();
    let start = |id: i64| {
        let mut group = Chat::group(&api, -id, ADMIN, "Ann");
        group.ask("/match 300s", "Race");
        group.tap("Start");
        group.sees("Word 1/");
        TAPS.map(|letter| group.key(letter))
    };
    let boards: Vec<_> = (1..=EVERYONE / players).map(start).collect();
    let cpu = cpu_seconds(&bot);
    let mut answered = api.requests("answercallbackquery").len();
    for letter in 0..TAPS.len() {
        for (keys, id) in boards.iter().zip(1..) {
            for player in 0..players {
                Chat::group(&api, -id, 100 + player, "Bob").tap_key(keys[letter].clone());
            }
        }
        answered += EVERYONE as usize;
        let is_answer = |request: &&Request| request.method == "answercallbackquery";
        support::until("the toasts", || {
            (api.world().requests.iter().filter(is_answer).count() >= answered).then_some(())
        });
    }
    (cpu_seconds(&bot) - cpu) / (EVERYONE as f64 * TAPS.len() as f64) * 1e6
}

fn race() {
    let [few, many] = [20, 200].map(race_tap);
    println!(
        "race            CPU µs a tap with 20 players {few:.0}, with 200 {many:.0} ({:.2}×)",
        many / few
    );
}

/// A bystander's worst wait during `work`, over their usual one.
fn slowdown(api: &Arc<Api>, work: impl FnOnce() + Send) -> f64 {
    let mut people = 1_000_000 + api.world().id() * 1_000..;
    let mut wait =
        || timed(&mut Chat::private(api, people.next().unwrap()), "Won 0", |chat| chat.say("/score"));
    let usual = median((0..15).map(|_| wait()).collect());
    std::thread::scope(|scope| {
        let working = scope.spawn(work);
        let waits = std::iter::from_fn(|| (!working.is_finished()).then(&mut wait));
        waits.max().unwrap_or_default().as_secs_f64() * 1e3 / usual
    })
}

/// 500 pupils are told of a 400-word list, and then their teacher asks for ten full gradebooks.
fn class() {
    const PLAYED: &str =
        "INSERT INTO results SELECT homework.id, person, word, 1, 0, place % 3, 0, place % 3, '', 1
        FROM homework JOIN pupils USING (class) JOIN entries USING (list)";
    let api = Api::start();
    let bot = quiet(&api).with("HANGMAN_PACING", "on").started();
    let mut teacher = Chat::private(&api, 10);
    let link = teacher.ask("/class 7B", "?start=").rsplit('=').next().unwrap().to_owned();
    let join = |id: i64| {
        let mut pupil = Chat::private(&api, id);
        pupil.ask(&format!("/start {link}"), "invites");
        pupil.tap("Join");
        pupil
    };
    let pupils: Vec<Chat> = (100..600).map(join).collect();
    let words: String = (0..400u16)
        .map(|n| {
            format!("word{}{}\tclue {n}\n", (b'a' + (n / 20) as u8) as char, (b'a' + (n % 20) as u8) as char)
        })
        .collect();
    teacher.upload("words.txt", words.as_bytes(), None);
    for (wanted, key) in [("400 words", "Assign"), ("Which class", "7B"), ("typed once", "Practice")] {
        teacher.sees(wanted);
        teacher.tap(key);
    }
    teacher.sees("When is it due");
    api.world().latency = Duration::from_millis(50);
    let mut took = Duration::ZERO;
    let telling = slowdown(&api, || {
        let began = (teacher.tap("No deadline"), Instant::now()).1;
        for pupil in &pupils {
            pupil.sees("New homework");
        }
        took = began.elapsed();
    });
    rusqlite::Connection::open(bot.database()).unwrap().execute(PLAYED, []).unwrap();
    let reports = slowdown(&api, || {
        for _ in 0..10 {
            teacher.ask("/report", "first time");
        }
    });
    println!(
        "class           told at {:.0}/s; a bystander's worst wait {telling:.1}×, during ten gradebooks {reports:.1}×",
        500.0 / took.as_secs_f64()
    );
}

/// During the sweep of a million old moves, which begins soon after a start.
fn sweep() {
    const FILL: &str = "INSERT INTO moves (game, person, at, tapped, step) SELECT 'game', n % 5000, 0, 0, '\"Hint\"' FROM numbers";
    let api = Api::start();
    let bot = filled(quiet(&api), FILL, 1_000_000).started();
    let store = rusqlite::Connection::open(bot.database()).unwrap();
    api.world().latency = Duration::from_millis(50);
    let is_swept = move || {
        store.query_row("SELECT NOT EXISTS (SELECT 1 FROM moves)", [], |row| row.get::<_, bool>(0)).unwrap()
    };
    let ratio = slowdown(&api, move || {
        while !is_swept() {
            std::thread::sleep(Duration::from_millis(200));
        }
    });
    println!("sweep           a bystander's worst wait {ratio:.1}×");
}

/// 20,000 chats each wait for a board while the API answers 502.
fn backlog() {
    let api = Api::start();
    let bot = quiet(&api).started();
    api.fail(|method, _| {
        (method == "sendmessage").then_some(Fault::Refuse(502, "Bad Gateway", serde_json::Value::Null))
    });
    let mut chats: Vec<Chat> = (1..=20_000).map(|id| Chat::private(&api, id)).collect();
    for chat in &mut chats {
        chat.say("/new");
    }
    std::thread::sleep(Duration::from_secs(30));
    let calls = api.requests("sendmessage").len();
    let lines = bot.log().lines().count();
    api.recover();
    for chat in &chats {
        chat.sees("Word:");
    }
    println!("backlog         {calls} calls and {lines} log lines in 30 s; peak MiB {:.0}", peak_mib(&bot));
}

fn on_postgres() {
    let on = |url: String| load(2_000, |bot| bot.with("HANGMAN_DATABASE", &url));
    let sqlite = load(2_000, |bot| bot);
    let local = on(postgres::database());
    report("PostgreSQL", local, sqlite);
    report("10 ms away", on(distance::away(&postgres::database(), DISTANCE)), local);
}

fn report(name: &str, figures: [f64; 4], base: [f64; 4]) {
    let cell = |at: usize| format!("{} {:.0} ({:.2}×)", COLUMNS[at], figures[at], figures[at] / base[at]);
    println!("{name:<16}{}", (0..COLUMNS.len()).map(cell).collect::<Vec<String>>().join("   "));
}

fn main() {
    let parts: [(&str, fn()); 14] = [
        ("chats", || report("20,000 chats", load(20_000, |bot| bot), load(2_000, |bot| bot))),
        ("rankings", rankings),
        ("league", league),
        ("race", race),
        ("page", page::taps),
        ("room", page::rooms),
        ("idle", page::idle),
        ("class", class),
        ("sweep", sweep),
        ("timers", timers),
        ("start", start),
        ("backlog", backlog),
        ("postgres", on_postgres),
        ("replicas", replicas),
    ];
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (_, run) in parts.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|part| part == name))
    {
        run();
    }
}
