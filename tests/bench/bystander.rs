//! How long someone else waits while the bot does heavy work.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crate::meter::{LATENCY, median, quiet, timed};
use crate::school::{self, ALL_PLAYED, TEACHER, press};
use crate::stores::{Engine, Installation, filled};
use crate::support::api::Api;
use crate::support::chat::Chat;

/// Prints a bystander's worst wait during `work`, over their usual one.
fn print_slowdown(during: &str, api: &Arc<Api>, work: impl FnOnce() + Send) {
    api.world().latency = LATENCY;
    // Each request comes from another person, so that no chat's pace holds it up.
    let mut person = 1_000_000 + api.world().id() * 1_000;
    let mut wait = || {
        person += 1;
        timed(&mut Chat::private(api, person), "Won 0", |chat| chat.say("/score"))
    };
    let usual = median((0..15).map(|_| wait()).collect());
    let mut worst: f64 = 0.0;
    thread::scope(|scope| {
        let working = scope.spawn(work);
        while !working.is_finished() {
            worst = worst.max(wait());
        }
    });
    println!("a bystander's worst wait {during}: {:.1}×", worst / usual);
}

/// 500 pupils are told of a 400-word list, and then their teacher asks for ten full gradebooks.
pub fn class() {
    let school = Installation::start(Engine::Sqlite, |bot| bot.with("HANGMAN_PACING", "on"));
    let mut teacher = Chat::private(&school.api, TEACHER);
    let pupils = school::enrol(&school.api, &school::make_class(&mut teacher), 100..600);
    school::make_list(&mut teacher, "Week", &school::words(400));
    press(&mut teacher, &["Assign", "7B", "Practice"]);
    print_slowdown("while 500 pupils are told", &school.api, || {
        let began = Instant::now();
        teacher.tap("No deadline");
        for pupil in &pupils {
            pupil.sees("New homework");
        }
        println!("pupils told a second: {:.0}", pupils.len() as f64 / began.elapsed().as_secs_f64());
    });
    school.execute(ALL_PLAYED);
    print_slowdown("during ten gradebooks", &school.api, || {
        for _ in 0..10 {
            teacher.ask("/report", "first time");
        }
    });
}

/// The sweep begins soon after a start.
pub fn sweep() {
    const FILL: &str = r#"INSERT INTO moves (game, person, at, tapped, step)
        SELECT 'game', n % 5000, 0, 0, '"Hint"' FROM numbers"#;
    let api = Api::start();
    let bot = filled(quiet(&api), FILL, 1_000_000).started();
    let store = rusqlite::Connection::open(bot.database()).unwrap();
    print_slowdown("while a million old moves are swept", &api, move || {
        while store.query_row("SELECT EXISTS (SELECT 1 FROM moves)", [], |row| row.get(0)).unwrap() {
            thread::sleep(Duration::from_millis(200));
        }
    });
}

/// Each tap has the whole list read again, the other way round.
pub fn preview() {
    let school = Installation::start(Engine::Sqlite, |bot| bot);
    let mut teacher = Chat::private(&school.api, TEACHER);
    let words = school::words(10_000);
    let table: String = words.chunks(2).map(|row| format!("{}\t{}\n", row[0], row[1])).collect();
    teacher.upload("Big.txt", table.as_bytes(), None);
    teacher.sees("?start=");
    print_slowdown("during 30 taps under the preview of 5,000 words", &school.api, || {
        press(&mut teacher, &["Swap"; 30]);
    });
}

/// 500 pupils have played the list's 100 words in 20 pieces of homework.
pub fn respell() {
    let school = Installation::start(Engine::Sqlite, |bot| bot);
    let mut teacher = Chat::private(&school.api, TEACHER);
    let link = school::make_class(&mut teacher);
    let words = school::words(100);
    school::make_list(&mut teacher, "Week", &words);
    school::assign_often(&mut teacher, "Week", 20);
    school::enrol(&school.api, &link, 100..600);
    school.execute(ALL_PLAYED);
    teacher.ask("/lists", "");
    press(&mut teacher, &["Week", "Replace words"]);
    let respelt: Vec<String> = words.iter().map(|word| format!("{word}s")).collect();
    teacher.upload("new.txt", &school::with_clues(&respelt), None);
    teacher.sees("");
    print_slowdown("while a list with a million results is respelt", &school.api, || {
        press(&mut teacher, &["Replace"]);
        thread::sleep(Duration::from_secs(3));
    });
}

pub fn exam() {
    let school = Installation::start(Engine::Postgres, |bot| bot);
    let mut teacher = Chat::private(&school.api, TEACHER);
    let mut pupils = school::enrol(&school.api, &school::make_class(&mut teacher), 100..130);
    school::make_list(&mut teacher, "Week", &school::words(20));
    school::assign(&mut teacher, "Week", "Test", 2);
    for pupil in &mut pupils {
        press(pupil, &["Start"]);
        pupil.sees("Word 1/20");
    }
    print_slowdown("while 30 pupils answer together, with PostgreSQL 10 ms away", &school.api, || {
        for word in 2..=10 {
            for pupil in &mut pupils {
                pupil.say("zzzzzzzz");
            }
            for pupil in &pupils {
                pupil.sees(&format!("Word {word}/20"));
            }
        }
    });
}
