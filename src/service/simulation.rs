//! Crashes, repeated updates, 429s and lost answers on a paused clock, against a run with none of them.

use std::collections::{BTreeMap, VecDeque};

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::tests::{said, service};
use super::{Job, Service};
use crate::outbox::{Call, Dispatch, Failure, Outbox, Receipt};
use crate::play::{Fact, Time};
use crate::store::Store;

const CHATS: [i64; 4] = [1, 2, 3, -4];
const STEP: Time = 200;

/// Wrong words cost a life each time, so an update that is lost or applied twice changes a result.
fn script(rng: &mut ChaCha12Rng) -> VecDeque<Job> {
    let lines = [
        "/new",
        "/new",
        "/guess zzzzzz",
        "/guess qqqqqq",
        "/guess e",
        "/guess t",
        "/giveup",
        "/score",
        "/misses 3",
        "/misses 5",
    ];
    let setup =
        CHATS.iter().flat_map(|chat| ["/pack classic", "/length 6", "/seed 7"].map(|line| (*chat, line)));
    let play =
        (0..200).map(|_| (CHATS[rng.random_range(0..CHATS.len())], lines[rng.random_range(0..lines.len())]));
    setup.chain(play).zip(1..).map(|((chat, line), id)| said(id, chat, line)).collect()
}

struct World {
    service: Service,
    outbox: Outbox,
    unconfirmed: VecDeque<Job>,
    settlements: Vec<Job>,
    in_flight: Vec<Dispatch>,
    /// The results and notes that each chat has been shown.
    shown: BTreeMap<i64, Vec<String>>,
    /// By chat: a send may have arrived without our recording it, so it may come once more.
    in_doubt: BTreeMap<i64, i64>,
    chance: ChaCha12Rng,
    fault_rate: f64,
    faults: usize,
    now: Time,
}

impl World {
    fn fault(&mut self) -> bool {
        let strikes = self.chance.random_bool(self.fault_rate);
        self.faults += usize::from(strikes);
        strikes
    }

    fn step(mut self) -> Self {
        self.now += STEP;
        let batch = self.unconfirmed.len().min(self.chance.random_range(0..4));
        let mut jobs = std::mem::take(&mut self.settlements);
        jobs.extend(self.unconfirmed.iter().take(batch).cloned());
        let (delivery, tally) = self.service.commit(&jobs, self.now).unwrap();
        assert_eq!(tally.faults, 0);
        if self.fault() {
            return self.crash();
        }
        self.outbox.accept(delivery, self.now);
        if !self.fault() {
            self.unconfirmed.drain(..batch);
        }
        for dispatch in std::mem::take(&mut self.in_flight) {
            self.answer(dispatch);
        }
        let actions = self.outbox.actions(self.now);
        self.settlements.extend(actions.settlements.into_iter().map(Job::Settle));
        self.in_flight = actions.dispatches;
        if self.fault() { self.crash() } else { self }
    }

    /// All but the store and Telegram is lost.
    fn crash(self) -> Self {
        let (settlements, in_flight) = (Vec::new(), Vec::new());
        Self {
            service: service(self.service.store),
            outbox: Outbox::new(true),
            settlements,
            in_flight,
            ..self
        }
    }

    fn answer(&mut self, Dispatch { ticket, call }: Dispatch) {
        let Some(ticket) = ticket else { return };
        let outcome = match call {
            Call::LookUp { .. } => Ok(Receipt::Learned(Fact::IsAdmin(true))),
            _ if self.fault() => Err(Failure::Wait(self.chance.random_range(1..20) * 1_000)),
            _ if self.fault() => Err(Failure::Passing),
            Call::Send { chat, message, .. } => {
                let is_repeat = self.in_doubt.insert(chat, ticket.row) == Some(ticket.row);
                if message.keys.len() <= 1 && !is_repeat {
                    self.shown.entry(chat).or_default().push(message.html);
                }
                if self.fault() { Err(Failure::Passing) } else { Ok(Receipt::Posted(ticket.row as i32)) }
            }
            _ => Ok(Receipt::Done),
        };
        self.outbox.finished(ticket, outcome, self.now);
    }
}

fn run(seed: u64, fault_rate: f64) -> World {
    let mut chance = ChaCha12Rng::seed_from_u64(seed);
    let mut world = World {
        service: service(Store::in_memory().unwrap()),
        outbox: Outbox::new(true),
        unconfirmed: script(&mut chance),
        settlements: Vec::new(),
        in_flight: Vec::new(),
        shown: BTreeMap::new(),
        in_doubt: BTreeMap::new(),
        chance,
        fault_rate,
        faults: 0,
        now: 0,
    };
    while !world.unconfirmed.is_empty()
        || !world.service.store.queued_after::<serde_json::Value>(0).unwrap().is_empty()
    {
        assert!(world.now < 20 * 60 * 1_000, "seed {seed} does not finish");
        world = world.step();
    }
    world
}

#[test]
fn faults_change_nothing_that_a_player_is_told() {
    for seed in 0..8 {
        let (calm, stormy) = (run(seed, 0.0), run(seed, 0.06));
        assert!(
            stormy.faults > 30 && calm.shown.values().flatten().any(|text| text.contains("the word was")),
            "seed {seed}"
        );
        assert_eq!(stormy.shown, calm.shown, "seed {seed}");
    }
}
