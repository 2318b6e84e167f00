//! Many private chats at once. Each starts a game and makes five guesses, waiting for the board after each.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::Pid;

use crate::meter::{self, LATENCY, quiet, timed};
use crate::support::api::Api;
use crate::support::chat::Chat;
use crate::support::process::Bot;

pub const GUESSES: [&str; 5] = ["Q", "Z", "X", "J", "V"];

#[derive(Clone, Copy)]
pub struct Crowd {
    pub chats: i64,
    pub at_once: i64,
    pub types: bool,
    /// Before each move a player pauses for a random time with this mean.
    pub thinks: Duration,
    /// The CPU is counted for this long after the last board too.
    pub aftermath: Duration,
}

pub struct Figures {
    pub cpu_microseconds: f64,
    pub updates_a_second: f64,
    pub wait_milliseconds: f64,
    pub peak_mib: f64,
}

impl Crowd {
    /// These players tap the instant that they see a board.
    pub const HASTY: Self =
        Self { chats: 2_000, at_once: 100, types: false, thinks: Duration::ZERO, aftermath: Duration::ZERO };
    pub const THINKING: Self = Self { at_once: 200, thinks: Duration::from_millis(500), ..Self::HASTY };

    pub fn against_the_bot(self, set_up: impl FnOnce(Bot) -> Bot) -> Figures {
        let api = Api::start();
        let bot = set_up(quiet(&api)).started();
        self.against(&api, bot.pid())
    }

    pub fn against(self, api: &Arc<Api>, process: Pid) -> Figures {
        api.world().latency = LATENCY;
        // The calls that a bot makes at its start are not counted.
        thread::sleep(Duration::from_secs(1));
        let cpu_before = meter::cpu_microseconds(process);
        let began = Instant::now();
        let waits = thread::scope(|scope| {
            let players: Vec<_> =
                (1..=self.at_once).map(|first| scope.spawn(move || self.play(api, first))).collect();
            players.into_iter().flat_map(|player| player.join().unwrap()).collect()
        });
        let took = began.elapsed();
        thread::sleep(self.aftermath);
        let updates = self.chats as f64 * (1 + GUESSES.len()) as f64;
        Figures {
            cpu_microseconds: (meter::cpu_microseconds(process) - cpu_before) / updates,
            updates_a_second: updates / took.as_secs_f64(),
            wait_milliseconds: meter::median(waits),
            peak_mib: meter::peak_mib(process),
        }
    }

    /// Plays one chat after another, from the `first` on. Returns the wait after each guess.
    fn play(self, api: &Arc<Api>, first: i64) -> Vec<f64> {
        let mut rng = ChaCha12Rng::seed_from_u64(first.cast_unsigned());
        let mut think = || thread::sleep(self.thinks.mul_f64(rng.random_range(0.0..2.0)));
        let mut waits = Vec::new();
        for id in (first..=self.chats).step_by(self.at_once as usize) {
            let mut chat = Chat::private(api, id);
            think();
            chat.ask("/new", "Word:");
            for letter in GUESSES {
                think();
                let guess = |chat: &mut Chat| if self.types { chat.say(letter) } else { chat.tap(letter) };
                waits.push(timed(&mut chat, "Word:", guess));
            }
            api.world().messages.remove(&id.to_string());
        }
        waits
    }
}

/// Each column is the median of the runs, and so is each ratio of a run to its base.
pub fn print_runs(name: &str, runs: &[Figures], bases: &[Figures]) {
    let column = |heading: &str, of: fn(&Figures) -> f64| {
        let figure = meter::median(runs.iter().map(of).collect());
        let ratio = meter::median(runs.iter().zip(bases).map(|(run, base)| of(run) / of(base)).collect());
        format!("{heading} {figure:.0} ({ratio:.2}×)")
    };
    let columns = [
        column("CPU µs an update", |run| run.cpu_microseconds),
        column("wait ms", |run| run.wait_milliseconds),
        column("updates a second", |run| run.updates_a_second),
        column("peak MiB", |run| run.peak_mib),
    ];
    println!("{name}: {}", columns.join(", "));
}
