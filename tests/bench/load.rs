//! The release binary under load, as ratios within one run: `cargo bench --bench load [PART…]`. Linux only.
//!
//! The parts that use PostgreSQL need `HANGMAN_TEST_POSTGRES`. See `docs/performance.md`.

mod bystander;
mod crowd;
mod features;
mod floor;
mod growth;
mod meter;
mod page;
mod school;
mod stores;
#[path = "../support/mod.rs"]
mod support;
#[path = "../web/visitor.rs"]
mod visitor;

const PARTS: [(&str, fn()); 22] = [
    ("floor", floor::compare),
    ("features", features::time_all),
    ("console", features::time_the_console),
    ("page", page::taps),
    ("room", page::rooms),
    ("idle", page::idle),
    ("chats", growth::chats),
    ("rankings", growth::rankings),
    ("league", growth::league),
    ("race", growth::race),
    ("timers", growth::timers),
    ("start", growth::start),
    ("backlog", growth::backlog),
    ("report", growth::report),
    ("class", bystander::class),
    ("sweep", bystander::sweep),
    ("preview", bystander::preview),
    ("respell", bystander::respell),
    ("exam", bystander::exam),
    ("postgres", stores::postgres),
    ("replicas", stores::replicas),
    ("deleting", floor::compare_while_deleting),
];

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for part in &asked {
        assert!(PARTS.iter().any(|(name, _)| name == part), "there is no part called {part}");
    }
    for (name, run) in PARTS {
        if asked.is_empty() || asked.iter().any(|part| part == name) {
            run();
        }
    }
}
