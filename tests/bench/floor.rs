//! The bot beside the one in `tests/bench/floor/`, which stores nothing.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::Pid;

use crate::crowd::{Crowd, Figures, print_runs};
use crate::support::api::{Api, TOKEN};
use crate::support::until_true;

const RUNS: usize = 3;
/// By then every board that a typed guess has replaced is deleted.
const BOARDS_GO_WITHIN: Duration = Duration::from_secs(62);

pub fn compare() {
    let floor = build();
    run_in_turns("taps after thought", Crowd::THINKING, &floor);
    run_in_turns("typed after thought", Crowd { types: true, ..Crowd::THINKING }, &floor);
    run_in_turns("taps with no pause", Crowd::HASTY, &floor);
}

/// The floor leaves its old boards standing, and so has nothing to do meanwhile.
pub fn compare_while_deleting() {
    let crowd = Crowd { types: true, aftermath: BOARDS_GO_WITHIN, ..Crowd::THINKING };
    run_in_turns("typed after thought, until the old boards are deleted", crowd, &build());
}

fn run_in_turns(name: &str, crowd: Crowd, floor: &Path) {
    let mut runs = Vec::new();
    let mut bases = Vec::new();
    for _ in 0..RUNS {
        runs.push(crowd.against_the_bot(|bot| bot));
        bases.push(against_the_floor(crowd, floor));
    }
    print_runs(name, &runs, &bases);
}

fn build() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let target = root.join("target/floor");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--locked", "--quiet", "--target-dir"]).arg(&target);
    assert!(cargo.current_dir(root.join("tests/bench/floor")).status().unwrap().success());
    target.join("release/baseline")
}

/// The process ends when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn against_the_floor(crowd: Crowd, floor: &Path) -> Figures {
    let api = Api::start();
    let mut command = Command::new(floor);
    command.env_clear().env("TELOXIDE_TOKEN", TOKEN).env("TELOXIDE_API_URL", &api.url);
    let running = Running(command.stdin(Stdio::null()).spawn().unwrap());
    until_true("the floor polls", || !api.requests("getupdates").is_empty());
    crowd.against(&api, Pid::from_child(&running.0))
}
