//! Runs the upkeep on a thread and a connection of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jiff::Timestamp;

use super::Upkeep;
use crate::play::Time;
use crate::store::{Connector, Durability, Store};
use crate::vitals::Vitals;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A writer that waits for SQLite's lock asks for it several times within this.
const BETWEEN_SLICES: Duration = Duration::from_millis(2);

#[derive(Default)]
struct Flags {
    /// Only the replica that sends does the upkeep.
    is_sender: AtomicBool,
    is_stopping: AtomicBool,
}

pub(in crate::service) struct UpkeepThread {
    flags: Arc<Flags>,
    thread: JoinHandle<()>,
}

impl UpkeepThread {
    pub(in crate::service) fn spawn(connector: Connector, vitals: Arc<Vitals>) -> Self {
        let flags = Arc::new(Flags::default());
        let worker = Worker {
            connector: Arc::new(connector),
            store: None,
            flags: flags.clone(),
            vitals,
            upkeep: Upkeep::default(),
            started: Instant::now(),
            is_failing: false,
        };
        Self { flags, thread: thread::spawn(|| worker.run()) }
    }

    pub(in crate::service) fn set_sender(&self, is_sender: bool) {
        self.flags.is_sender.store(is_sender, Ordering::Relaxed);
    }

    /// Ends any sweep, and scrubs if that is due.
    pub(in crate::service) fn finish(self) {
        self.flags.is_stopping.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
        self.thread.join().ok();
    }
}

struct Worker {
    connector: Arc<Connector>,
    /// The connection is made when it is first needed, and tried again until that works.
    store: Option<Store>,
    flags: Arc<Flags>,
    vitals: Arc<Vitals>,
    upkeep: Upkeep,
    started: Instant,
    is_failing: bool,
}

impl Worker {
    fn run(mut self) {
        self.check_integrity();
        loop {
            thread::park_timeout(LOOK_EVERY);
            if self.flags.is_sender.load(Ordering::Relaxed) && !self.is_stopping() {
                let looked = self.look();
                self.report(looked);
            }
            if self.is_stopping() {
                break;
            }
        }
        if let Err(error) = self.last_scrub() {
            log::warn!("the store will be scrubbed at the next start: {error:#}");
        }
    }

    fn is_stopping(&self) -> bool {
        self.flags.is_stopping.load(Ordering::Relaxed)
    }

    /// The check reads the whole file, so it runs on a thread that a stop does not wait for.
    fn check_integrity(&self) {
        let connector = self.connector.clone();
        thread::spawn(move || {
            if let Err(error) = connector.connect().and_then(|mut store| store.check_integrity()) {
                log::error!("{error:#}");
            }
        });
    }

    /// A fault in scrubbing does not hold up the sweep, nor the other way round.
    fn look(&mut self) -> Result<()> {
        let store = connected(&mut self.store, &self.connector)?;
        let mut pause = || {
            thread::sleep(BETWEEN_SLICES);
            ensure!(!self.flags.is_stopping.load(Ordering::Relaxed), "the bot is stopping");
            Ok(())
        };
        let scrubbed = scrub_if_due(store, &mut pause);
        self.upkeep.vouched = self.vitals.telegram_time.latest().map(Time::from);
        self.upkeep.run(store, Timestamp::now().into(), self.started.elapsed().into(), &mut pause)?;
        scrubbed
    }

    fn last_scrub(&mut self) -> Result<()> {
        let store = connected(&mut self.store, &self.connector)?;
        scrub_if_due(store, &mut || Ok(()))
    }

    /// A run of failures is logged once.
    fn report(&mut self, looked: Result<()>) {
        let was_failing = self.is_failing;
        self.is_failing = looked.is_err();
        if let Err(error) = looked
            && !was_failing
            && !self.is_stopping()
        {
            log::warn!("the store's upkeep is unfinished, and will be tried again: {error:#}");
        }
    }
}

fn connected<'a>(slot: &'a mut Option<Store>, connector: &Connector) -> Result<&'a mut Store> {
    match slot {
        Some(store) => Ok(store),
        None => {
            let mut store = connector.connect()?;
            // Whatever a power cut undoes of the upkeep is simply done again.
            store.set_durability(Durability::Deferred)?;
            Ok(slot.insert(store))
        }
    }
}

fn scrub_if_due(store: &mut Store, pause: &mut dyn FnMut() -> Result<()>) -> Result<()> {
    if store.is_scrub_due()? {
        store.scrub(pause)?;
    }
    Ok(())
}
