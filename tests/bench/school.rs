//! Teachers, lists and classes, made as people make them.

use std::ops::Range;
use std::sync::Arc;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::until;

pub const TEACHER: i64 = 10;
/// Every pupil has played every word of all their homework, and a third of the answers were wrong.
pub const ALL_PLAYED: &str =
    "INSERT INTO results (work, person, word, wins, losses, misses, at, mark, typed, done_at)
    SELECT homework.id, person, word, 1, 0, place % 3, 0, place % 3, '', 1
    FROM homework JOIN pupils USING (class) JOIN entries USING (list) WHERE true ON CONFLICT DO NOTHING";

/// The same `count` always gives the same words.
pub fn words(count: usize) -> Vec<String> {
    let mut rng = ChaCha12Rng::seed_from_u64(count as u64);
    (0..count).map(|_| (0..8).map(|_| rng.random_range('a'..='z')).collect()).collect()
}

pub fn with_clues(words: &[String]) -> Vec<u8> {
    let lines = words.iter().enumerate().map(|(place, word)| format!("{word}\tclue {place}\n"));
    lines.collect::<String>().into_bytes()
}

/// Waits for each key in turn, taps it, and waits for whatever the chat shows next.
#[track_caller]
pub fn press(chat: &mut Chat, labels: &[&str]) {
    for label in labels {
        let key = until(label, || chat.find_key(label));
        chat.tap_key(key);
        chat.sees("");
    }
}

/// The chat then shows the list's preview.
pub fn make_list(teacher: &mut Chat, name: &str, words: &[String]) {
    teacher.upload(&format!("{name}.txt"), &with_clues(words), None);
    teacher.sees("?start=");
}

/// Makes the class 7B, and returns the payload of its link.
pub fn make_class(teacher: &mut Chat) -> String {
    let page = teacher.ask("/class 7B", "?start=");
    let (_, link) = page.split_once("?start=").unwrap();
    link.split_whitespace().next().unwrap().to_owned()
}

pub fn enrol(api: &Arc<Api>, payload: &str, people: Range<i64>) -> Vec<Chat> {
    let mut pupils: Vec<Chat> = people.map(|id| Chat::group(api, id, id, &format!("Pupil {id}"))).collect();
    for pupil in &mut pupils {
        pupil.say(&format!("/start {payload}"));
    }
    for pupil in &mut pupils {
        pupil.sees("invites");
        pupil.tap("Join");
    }
    for pupil in &pupils {
        pupil.sees("joined");
    }
    pupils
}

/// Sets the list for 7B, as homework of this `kind` that is due in so many `days`.
pub fn assign(teacher: &mut Chat, list: &str, kind: &str, days: i64) {
    let today = jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date();
    teacher.ask("/lists", "");
    press(teacher, &[list, "Assign", "7B", kind]);
    teacher.ask(&(today + jiff::Span::new().days(days)).to_string(), "is set");
}

/// Sets the list as practice so many `times`, each with another deadline.
pub fn assign_often(teacher: &mut Chat, list: &str, times: i64) {
    for days in 2..2 + times {
        assign(teacher, list, "Practice", days);
    }
}
