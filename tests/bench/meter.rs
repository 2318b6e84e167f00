//! Waits, and what a process has used.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::process::Bot;

/// Each call to the Bot API takes this long, and so does a request from a page.
pub const LATENCY: Duration = Duration::from_millis(50);

/// A bot that logs as it would in production.
pub fn quiet(api: &Arc<Api>) -> Bot {
    Bot::new(api).with("RUST_LOG", "info")
}

pub fn milliseconds(wait: Duration) -> f64 {
    wait.as_secs_f64() * 1e3
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Returns the milliseconds from `act` until the chat shows what is `wanted`.
#[track_caller]
pub fn timed<T>(chat: &mut Chat, wanted: &str, act: impl FnOnce(&mut Chat) -> T) -> f64 {
    let began = Instant::now();
    act(chat);
    chat.sees(wanted);
    milliseconds(began.elapsed())
}

/// It counts the threads that are alive, to the nanosecond.
pub fn cpu_microseconds(process: Pid) -> f64 {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{}/task", process.as_raw_nonzero())).unwrap().flatten() {
        if let Ok(statistics) = fs::read_to_string(thread.path().join("schedstat")) {
            nanoseconds += first_number(&statistics);
        }
    }
    nanoseconds / 1e3
}

pub fn peak_mib(process: Pid) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.as_raw_nonzero())).unwrap();
    let (_, kibibytes) = status.split_once("VmHWM:").unwrap();
    first_number(kibibytes) / 1024.0
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

/// Prints one line: a figure, the one that it is held against, and their ratio.
pub fn print_ratio(what: &str, figure: f64, against: &str, base: f64) {
    println!("{what}: {figure:.0}, against {base:.0} {against} ({:.2}×)", figure / base);
}
