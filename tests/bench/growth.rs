//! What stays as cheap when there is far more of something.

use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::crowd::{Crowd, GUESSES, print_runs};
use crate::meter::{cpu_microseconds, median, peak_mib, print_ratio, quiet, timed};
use crate::school::{self, ALL_PLAYED, TEACHER};
use crate::stores::{Engine, Installation, filled};
use crate::support::api::{Api, Fault};
use crate::support::chat::{ADMIN, Chat};
use crate::support::process::Bot;
use crate::support::until_true;

pub fn chats() {
    let many = Crowd { chats: 20_000, ..Crowd::HASTY }.against_the_bot(|bot| bot);
    let few = Crowd::HASTY.against_the_bot(|bot| bot);
    print_runs("20,000 chats, to 2,000", &[many], &[few]);
}

pub fn rankings() {
    print_ratio("CPU µs of /top with 100,000 players", cost_of_top(100_000), "with 100", cost_of_top(100));
}

fn cost_of_top(players: i64) -> f64 {
    const FILL: &str = "INSERT INTO scores (chat, period, person, name, points)
        SELECT -1, period, n, 'Player ' || n, n * 7919 % 5000
        FROM numbers, (SELECT 0 AS period UNION SELECT (unixepoch() / 86400 + 3) / 7)";
    const REQUESTS: u32 = 2_000;
    let api = Api::start();
    let bot = filled(quiet(&api), FILL, players).started();
    let mut group = Chat::group(&api, -1, ADMIN, "Ann");
    let cpu_before = cpu_microseconds(bot.pid());
    for _ in 0..REQUESTS {
        api.world().shown.clear();
        group.ask("/top", "Player");
    }
    (cpu_microseconds(bot.pid()) - cpu_before) / f64::from(REQUESTS)
}

pub fn league() {
    print_ratio(
        "CPU µs of a result in a league of 2,000",
        cost_of_a_result(2_000),
        "of 200",
        cost_of_a_result(200),
    );
}

/// One player plays the daily word, and adds the result to the league.
fn cost_of_a_result(members: i64) -> f64 {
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
    let cpu_before = cpu_microseconds(bot.pid());
    for person in 100..100 + PLAYERS {
        let mut private = Chat::private(&api, person);
        private.ask("/daily", "Word:");
        private.ask("/giveup", "Try it");
        let answered = toasts(&api);
        Chat::group(&api, -1, person, "Bob").tap("Add my result");
        until_true("the toast", || toasts(&api) > answered);
    }
    (cpu_microseconds(bot.pid()) - cpu_before) / PLAYERS as f64
}

fn toasts(api: &Api) -> usize {
    api.world().requests.iter().filter(|request| request.method == "answercallbackquery").count()
}

pub fn race() {
    print_ratio(
        "CPU µs of a tap in a race of 200",
        cost_of_a_racers_tap(200),
        "of 20",
        cost_of_a_racers_tap(20),
    );
}

/// The same number of taps is spread over more or fewer groups.
fn cost_of_a_racers_tap(players: i64) -> f64 {
    const EVERYONE: i64 = 2_000;
    let api = Api::start();
    let bot = quiet(&api).started();
    let start = |id: i64| {
        let mut group = Chat::group(&api, -id, ADMIN, "Ann");
        group.ask("/match 300s", "Race");
        group.tap("Start");
        group.sees("Word 1/");
        GUESSES.map(|letter| group.key(letter))
    };
    let boards: Vec<_> = (1..=EVERYONE / players).map(start).collect();
    let cpu_before = cpu_microseconds(bot.pid());
    for letter in 0..GUESSES.len() {
        let answered = toasts(&api);
        for (keys, id) in boards.iter().zip(1..) {
            for player in 0..players {
                Chat::group(&api, -id, 100 + player, "Bob").tap_key(keys[letter].clone());
            }
        }
        until_true("the toasts", || toasts(&api) >= answered + EVERYONE as usize);
    }
    (cpu_microseconds(bot.pid()) - cpu_before) / (EVERYONE as f64 * GUESSES.len() as f64)
}

pub fn timers() {
    let many = Crowd::HASTY.against_the_bot(|bot| with_timers(bot, 100_000));
    let one = Crowd::HASTY.against_the_bot(|bot| with_timers(bot, 1));
    print_runs("100,000 timers, to one", &[many], &[one]);
    print_ratio(
        "idle CPU µs a second with 100,000 timers",
        cost_of_idling(100_000),
        "with one",
        cost_of_idling(1),
    );
}

fn with_timers(bot: Bot, count: i64) -> Bot {
    const FILL: &str = r#"INSERT INTO timers (chat, timer, due, set_at)
        SELECT n, '{"RetireBoard":1}', (unixepoch() + 3600 + n) * 1000, unixepoch() * 1000 FROM numbers"#;
    filled(bot, FILL, count)
}

fn cost_of_idling(timers: i64) -> f64 {
    const IDLES_FOR: Duration = Duration::from_secs(15);
    let api = Api::start();
    let bot = with_timers(quiet(&api), timers).started();
    thread::sleep(Duration::from_secs(3));
    let cpu_before = cpu_microseconds(bot.pid());
    thread::sleep(IDLES_FOR);
    (cpu_microseconds(bot.pid()) - cpu_before) / IDLES_FOR.as_secs_f64()
}

pub fn start() {
    print_ratio(
        "ms to the first reply with a 1 GB store",
        first_reply(1_100_000),
        "with an empty one",
        first_reply(1),
    );
}

fn first_reply(chats: i64) -> f64 {
    const FILL: &str = "INSERT INTO chats (id, version, at, state)
        SELECT 1000 + n, 1, unixepoch() * 1000, printf('%900d', n) FROM numbers";
    let api = Api::start();
    let mut bot = filled(quiet(&api), FILL, chats);
    let mut chat = Chat::private(&api, 10);
    let mut waits = Vec::new();
    for _ in 0..9 {
        waits.push(timed(&mut chat, "Won 0", |chat| {
            chat.say("/score");
            bot.start();
        }));
        bot.stop(Signal::TERM);
    }
    median(waits)
}

/// 20,000 chats each wait for a board while the API answers 502.
pub fn backlog() {
    let api = Api::start();
    let bot = quiet(&api).started();
    api.fail(|method, _| {
        (method == "sendmessage").then_some(Fault::Refuse(502, "Bad Gateway", serde_json::Value::Null))
    });
    let mut chats: Vec<Chat> = (1..=20_000).map(|id| Chat::private(&api, id)).collect();
    for chat in &mut chats {
        chat.say("/new");
    }
    thread::sleep(Duration::from_secs(30));
    let calls = api.requests("sendmessage").len();
    let lines = bot.log().lines().count();
    api.recover();
    for chat in &chats {
        chat.sees("Word:");
    }
    println!("a backlog: {calls} calls and {lines} log lines in 30 s; peak MiB {:.0}", peak_mib(bot.pid()));
}

/// The class is at its limits of 500 pupils and 200 pieces of homework, and all of it is done.
pub fn report() {
    let mut school = Installation::start(Engine::Sqlite, |bot| bot);
    let mut teacher = Chat::private(&school.api, TEACHER);
    let link = school::make_class(&mut teacher);
    school::make_list(&mut teacher, "Week", &school::words(20));
    school::assign_often(&mut teacher, "Week", 200);
    school::enrol(&school.api, &link, 100..600);
    school.execute(ALL_PLAYED);
    school.bot.stop(Signal::TERM);
    school.bot.start();
    teacher.ask("/score", "Won 0");
    let before = peak_mib(school.bot.pid());
    teacher.say("/report 7B");
    until_true("both files", || school.api.requests("senddocument").len() >= 2);
    print_ratio("peak MiB after a full class's report", peak_mib(school.bot.pid()), "before it", before);
}
