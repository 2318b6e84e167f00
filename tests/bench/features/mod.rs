//! Every feature through every interface that has it, as ratios to an ordinary tap on the same store.

mod console;
mod front;
mod scripts;

use std::thread;
use std::time::Duration;

pub use console::time_the_console;
use front::{Front, Page, Telegram};
use scripts::{FEATURES, Feature, ORDINARY_TAP, Who};

use crate::meter::{LATENCY, median};
use crate::page::with_the_page;
use crate::school::{self, ALL_PLAYED, TEACHER};
use crate::stores::{Engine, Installation};
use crate::support::chat::Chat;

/// Each round is played by another pupil, and a step's figure is the median of the rounds.
const ROUNDS: i64 = 3;
const FIRST_PUPIL: i64 = 100;
/// The first pupils, who are the ones that play, have all the words of the long list to review.
const REVIEW_WORDS: &str =
    "INSERT INTO reviews (person, word, source, due, stability, difficulty, times, at, deal)
    SELECT pupils.person, word, list, place, 86400000, 5000, 1, 0, ''
    FROM pupils, entries JOIN lists ON lists.id = list WHERE lists.name = 'Long' AND pupils.person < 110";

#[derive(Clone, Copy)]
struct Size {
    /// A list has this many, and so has a player's review.
    words: usize,
    pupils: i64,
}

const SMALL: Size = Size { words: 300, pupils: 40 };
const LARGE: Size = Size { words: 10 * SMALL.words, pupils: 10 * SMALL.pupils };

#[derive(Clone, Copy, PartialEq)]
enum Interface {
    Chat,
    Page,
}

/// The slowest step of a feature.
struct Slowest {
    milliseconds: f64,
    step: String,
}

/// There is one entry for each feature, which is `None` where the interface lacks it.
type Column = Vec<Option<Slowest>>;

pub fn time_all() {
    let mut columns = Vec::new();
    for engine in [Engine::Sqlite, Engine::Postgres] {
        let small = school(engine, SMALL);
        let large = school(engine, LARGE);
        for interface in [Interface::Chat, Interface::Page] {
            columns.push(time_column(&small, SMALL, interface));
            columns.push(time_column(&large, LARGE, interface));
        }
    }
    print_table(&columns);
}

fn school(engine: Engine, size: Size) -> Installation {
    let school = Installation::start(engine, |bot| with_the_page(bot.listening()));
    let mut teacher = Chat::private(&school.api, TEACHER);
    let link = school::make_class(&mut teacher);
    school::make_list(&mut teacher, "Long", &school::words(size.words));
    school::make_list(&mut teacher, "Week", &school::words(20));
    school::assign(&mut teacher, "Week", "Practice", 2);
    school::enrol(&school.api, &link, FIRST_PUPIL + 2 * ROUNDS..FIRST_PUPIL + size.pupils);
    school.execute(ALL_PLAYED);
    school::enrol(&school.api, &link, FIRST_PUPIL..FIRST_PUPIL + 2 * ROUNDS);
    school::make_list(&mut teacher, "Quiz", &school::words(21));
    school::assign(&mut teacher, "Quiz", "Test", 3);
    school::assign(&mut teacher, "Long", "Practice", 4);
    school.execute(REVIEW_WORDS);
    // The pupils are still being told.
    thread::sleep(Duration::from_secs(3));
    school.api.world().latency = LATENCY;
    school
}

fn time_column(school: &Installation, size: Size, interface: Interface) -> Column {
    let is_there = |feature: &Feature| interface == Interface::Chat || feature.who != Who::Group;
    let time =
        |feature| if is_there(feature) { Some(time_feature(school, size, interface, feature)) } else { None };
    FEATURES.iter().map(time).collect()
}

fn time_feature(school: &Installation, size: Size, interface: Interface, feature: &Feature) -> Slowest {
    eprintln!("timing {} with {} words", feature.name, size.words);
    let mut waits = vec![Vec::new(); feature.steps.len()];
    for round in 0..ROUNDS {
        let pupil = FIRST_PUPIL + round + if interface == Interface::Page { ROUNDS } else { 0 };
        let person = if feature.who == Who::Teacher { TEACHER } else { pupil };
        let chat = if feature.who == Who::Group { -person } else { person };
        let mut front: Box<dyn Front> = match interface {
            Interface::Chat => Box::new(Telegram::new(&school.api, chat, person)),
            Interface::Page => Box::new(Page::new(school, person)),
        };
        for (step, waits) in feature.steps.iter().zip(&mut waits) {
            waits.push(front.take(*step, size));
        }
    }
    let steps = feature.steps.iter().zip(waits);
    let steps = steps.map(|(step, waits)| Slowest { milliseconds: median(waits), step: format!("{step:?}") });
    steps.max_by(|one, other| one.milliseconds.total_cmp(&other.milliseconds)).unwrap()
}

fn print_table(columns: &[Column]) {
    let tap = |column: &Column| column[ORDINARY_TAP].as_ref().unwrap().milliseconds;
    println!("Each cell is small / ten times as large.");
    println!(
        "| Feature | Chat, SQLite | Page, SQLite | Chat, PostgreSQL | Page, PostgreSQL | Slowest step |"
    );
    println!("|---|---|---|---|---|---|");
    let taps: Vec<String> =
        columns.chunks(2).map(|sizes| format!("{:.0} / {:.0} ms", tap(&sizes[0]), tap(&sizes[1]))).collect();
    println!("| {} | {} | |", FEATURES[ORDINARY_TAP].name, taps.join(" | "));
    for (row, feature) in FEATURES.iter().enumerate().filter(|(row, _)| *row != ORDINARY_TAP) {
        let ratio = |column: &Column| Some(column[row].as_ref()?.milliseconds / tap(column));
        let cell = |sizes: &[Column]| match ratio(&sizes[0]).zip(ratio(&sizes[1])) {
            Some((small, large)) => format!("{small:.1} / {large:.1}"),
            None => String::new(),
        };
        let cells: Vec<String> = columns.chunks(2).map(cell).collect();
        let worst =
            columns.iter().max_by(|one, other| ratio(one).partial_cmp(&ratio(other)).unwrap()).unwrap();
        println!("| {} | {} | {} |", feature.name, cells.join(" | "), worst[row].as_ref().unwrap().step);
    }
}
