//! Crashes, failed commits, repeated updates, 429s and lost answers on a paused clock, against a run with none.

use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::outbox::{Call, Dispatch, Failure, Receipt};
use crate::play::MessageId;
use crate::render::Message;
use crate::store::testing::{NextOutage, Outage};

const CHATS: [i64; 4] = [1, 2, 3, -4];
const STEP: Span = Span(200);

/// Wrong words cost a life each time, so an update that is lost or applied twice changes a result.
/// What is no command is a key to tap.
fn script(rng: &mut ChaCha12Rng) -> VecDeque<(i64, &'static str)> {
    let lines =
        "/new,/new,/guess zzzzzz,/guess qqqqqq,/guess e,/giveup,/score,/misses 3,/misses 5,T,A,X,Next word";
    let lines: Vec<&str> = lines.split(',').collect();
    let setup =
        CHATS.iter().flat_map(|chat| ["/pack classic", "/length 6", "/seed 7"].map(|line| (*chat, line)));
    setup.chain((0..200).map(|_| (*CHATS.choose(rng).unwrap(), *lines.choose(rng).unwrap()))).collect()
}

/// What outlives a crash.
#[derive(Default)]
struct Telegram {
    unconfirmed: VecDeque<Job>,
    /// The results and notes that each chat has been shown.
    shown: BTreeMap<i64, Vec<String>>,
    newest_board: BTreeMap<i64, (MessageId, Message)>,
    /// A send may have arrived without our recording it, so its row may come once more.
    arrived: Vec<RowId>,
    /// The outbox rows that have deleted each message.
    deleted_by: BTreeMap<MessageId, Vec<RowId>>,
    taps: usize,
}

impl Telegram {
    fn show(&mut self, chat: i64, id: MessageId, message: Message, row: RowId) {
        let is_repeat = self.arrived.contains(&row);
        self.arrived.push(row);
        if message.letters.is_none() && !is_repeat {
            self.shown.entry(chat).or_default().push(message.html.clone());
        }
        if message.html.contains("<pre>") {
            self.newest_board.insert(chat, (id, message));
        }
    }

    fn tap(&mut self, chat: i64, label: &str) -> Option<Input> {
        let (id, board) = self.newest_board.get(&chat)?;
        let data = board.keyboard().concat().into_iter().find(|key| key.label == label)?.data()?.to_owned();
        self.taps += 1;
        Some(Input::Tap { query: String::new(), data, message: Some(*id) })
    }
}

struct World {
    service: Service,
    outbox: Outbox,
    /// Settlements and timers.
    own_jobs: Vec<Job>,
    in_flight: Vec<Dispatch>,
    script: VecDeque<(i64, &'static str)>,
    telegram: Telegram,
    outage: NextOutage,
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

    /// Commands come in a rush, but whoever taps has first seen all their replies.
    fn play(&mut self) {
        while let Some((chat, line)) = self.script.front().copied() {
            let id = self.script.len() as i64;
            if line.starts_with('/') {
                self.telegram.unconfirmed.push_back(said(id, chat, line));
            } else if self.telegram.unconfirmed.is_empty() && self.service.store.size("outbox") == 0 {
                let tap = self.telegram.tap(chat, line);
                self.telegram.unconfirmed.extend(tap.map(|tap| update(id, chat, tap)));
            } else {
                return;
            }
            self.script.pop_front();
        }
    }

    fn step(mut self) -> Self {
        self.now = self.now + STEP;
        self.play();
        let batch = self.telegram.unconfirmed.len().min(self.chance.random_range(0..4));
        let updates = self.telegram.unconfirmed.iter().take(batch);
        let jobs: Vec<Job> = self.own_jobs.iter().chain(updates).cloned().collect();
        let outage = [Outage::BeforeCommit, Outage::AfterCommit].into_iter().find(|_| self.fault());
        *self.outage.lock().unwrap() = outage;
        let Ok(committed) = self.service.commit(&jobs, self.now) else {
            assert!(outage.is_some());
            return self;
        };
        assert_eq!(committed.tally.faults, 0);
        if self.fault() {
            return self.crash();
        }
        self.confirm(committed);
        self.call();
        if self.fault() { self.crash() } else { self }
    }

    fn confirm(&mut self, Committed { jobs, delivery, alarms, .. }: Committed) {
        let own = self.own_jobs.drain(..jobs.min(self.own_jobs.len())).count();
        if !self.fault() {
            self.telegram.unconfirmed.drain(..jobs - own);
        }
        self.outbox.accept(delivery, self.now);
        self.own_jobs.extend(alarms.into_iter().map(|alarm| Job::Wake(alarm.chat)));
    }

    fn call(&mut self) {
        for dispatch in std::mem::take(&mut self.in_flight) {
            self.answer(dispatch);
        }
        let actions = self.outbox.actions(self.now);
        self.own_jobs.extend(actions.settlements.into_iter().map(Job::Settle));
        self.in_flight = actions.dispatches;
    }

    /// All but the store and Telegram is lost.
    fn crash(mut self) -> Self {
        let service = Service::new(self.service.store, "bot", ChaCha12Rng::from_rng(&mut self.chance));
        Self { service, outbox: Outbox::new(true), own_jobs: Vec::new(), in_flight: Vec::new(), ..self }
    }

    fn answer(&mut self, Dispatch { ticket, call }: Dispatch) {
        let Some(ticket) = ticket else { return };
        let outcome = match call {
            Call::CheckAdmin { .. } => Ok(Receipt::Learned(Fact::IsAdmin(true))),
            _ if self.fault() => Err(Failure::Wait(Span::seconds(self.chance.random_range(1..20)))),
            _ if self.fault() => Err(Failure::Temporary),
            call => Some(self.perform(call, ticket.row)).filter(|_| !self.fault()).ok_or(Failure::Temporary),
        };
        self.outbox.finished(ticket, outcome, self.now);
    }

    fn perform(&mut self, call: Call, row: RowId) -> Receipt {
        match call {
            Call::Send { chat, message, .. } => {
                self.telegram.show(chat.0, MessageId(row.0 as i32), message, row);
                return Receipt::Posted(MessageId(row.0 as i32));
            }
            Call::Edit { chat, id, message } => {
                self.telegram.show(chat.id().unwrap().0, id.unwrap(), message, row)
            }
            Call::Remove { ids, .. } => {
                for id in ids {
                    self.telegram.deleted_by.entry(id).or_default().push(row);
                }
            }
            other => panic!("{other:?}"),
        }
        Receipt::Done
    }

    fn is_done(&mut self) -> bool {
        let is_idle = self.script.is_empty() && self.telegram.unconfirmed.is_empty();
        is_idle && ["outbox", "timers"].map(|table| self.service.store.size(table)) == [0, 0]
    }
}

fn run(seed: u64, fault_rate: f64) -> World {
    let mut chance = ChaCha12Rng::seed_from_u64(seed);
    let outage = NextOutage::default();
    let mut world = World {
        service: service(Store::in_memory().unwrap().with_outages(outage.clone())),
        outbox: Outbox::new(true),
        own_jobs: Vec::new(),
        in_flight: Vec::new(),
        script: script(&mut chance),
        telegram: Telegram::default(),
        outage,
        chance,
        fault_rate,
        faults: 0,
        now: NOW,
    };
    while !world.is_done() {
        assert!(world.now < NOW + Span::hours(1), "seed {seed} does not finish");
        world = world.step();
    }
    world
}

#[test]
fn faults_change_nothing_that_a_player_is_told_and_fire_no_timer_twice() {
    for seed in 0..6 {
        let calm = run(seed, 0.0).telegram;
        let stormy = run(seed, 0.04);
        assert!(
            stormy.faults > 30 && calm.taps > 10 && !stormy.telegram.deleted_by.is_empty(),
            "seed {seed}"
        );
        assert!(calm.shown.values().flatten().any(|text| text.contains("the word was")), "seed {seed}");
        assert_eq!(stormy.telegram.shown, calm.shown, "seed {seed}");
        assert!(stormy.telegram.deleted_by.values().all(|rows| rows.iter().all(|row| *row == rows[0])));
    }
}
