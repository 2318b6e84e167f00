//! The real binary, a stand-in Bot API on loopback, and people to chat through it.

// Each test and benchmark uses its own part of this.
#![allow(dead_code)]

pub mod api;
pub mod chat;
pub mod distance;
pub mod ephemeral;
pub mod limits;
pub mod piper;
pub mod postgres;
pub mod process;

use std::time::{Duration, Instant};

/// Waits until `is_so` holds.
#[track_caller]
pub fn until_true(what: &str, mut is_so: impl FnMut() -> bool) {
    until(what, || if is_so() { Some(()) } else { None });
}

/// Waits for something that should happen. The deadline only ends a failing test; it measures nothing.
#[track_caller]
pub fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(3));
    }
}
