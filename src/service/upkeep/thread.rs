//! Runs the upkeep on a connection of its own, giving way to the writer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jiff::Timestamp;

use super::Upkeep;
use crate::store::{Connector, Store};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// Longer than SQLite sleeps between its first tries for the lock.
const BETWEEN_SLICES: Duration = Duration::from_millis(20);
/// A scrub's last step cannot be interrupted, so a larger file waits for a longer quiet.
const QUIET_AT_LEAST: Duration = Duration::from_secs(1);
const QUIET_A_MEBIBYTE: Duration = Duration::from_millis(500);

struct Shared {
    /// Only the replica that sends does the upkeep.
    is_sender: bool,
    busy_at: Instant,
    is_stopping: bool,
    /// While a scrub runs.
    interrupt: Option<Box<dyn Fn() + Send + Sync>>,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(in crate::service) struct UpkeepThread {
    shared: Arc<Mutex<Shared>>,
    thread: JoinHandle<()>,
}

impl UpkeepThread {
    pub(in crate::service) fn spawn(connector: Connector) -> Self {
        let shared =
            Shared { is_sender: false, busy_at: Instant::now(), is_stopping: false, interrupt: None };
        let shared = Arc::new(Mutex::new(shared));
        let ours = shared.clone();
        let thread = thread::spawn(move || match connector.connect() {
            Ok(store) => {
                Work { store, shared: ours, upkeep: Upkeep::default(), started: Instant::now() }.run()
            }
            Err(error) => log::error!("old rows will not be deleted: {error:#}"),
        });
        Self { shared, thread }
    }

    pub(in crate::service) fn set_sender(&self, is_sender: bool) {
        lock(&self.shared).is_sender = is_sender;
    }

    /// Before a commit that someone waits for.
    pub(in crate::service) fn give_way(&self) {
        let mut shared = lock(&self.shared);
        shared.busy_at = Instant::now();
        shared.interrupt.iter().for_each(|interrupt| interrupt());
    }

    /// Ends any sweep, and scrubs if that is due.
    pub(in crate::service) fn finish(self) {
        lock(&self.shared).is_stopping = true;
        self.thread.thread().unpark();
        self.thread.join().ok();
    }
}

struct Work {
    store: Store,
    shared: Arc<Mutex<Shared>>,
    upkeep: Upkeep,
    started: Instant,
}

impl Work {
    fn run(mut self) {
        self.check_integrity();
        let mut wait = LOOK_EVERY;
        loop {
            thread::park_timeout(wait);
            if lock(&self.shared).is_stopping {
                break;
            }
            let looked = self.look();
            wait = if lock(&self.shared).is_stopping {
                Duration::ZERO
            } else if report(looked) {
                LOOK_EVERY
            } else {
                RETRY_AFTER
            };
        }
        report(self.last_scrub());
    }

    /// On a thread that a stop does not wait for, since it reads the whole file.
    fn check_integrity(&self) {
        let connector = self.store.connector();
        thread::spawn(move || {
            if let Err(error) = connector.connect().and_then(|mut store| store.check_integrity()) {
                log::error!("{error:#}");
            }
        });
    }

    fn look(&mut self) -> Result<()> {
        if !lock(&self.shared).is_sender {
            return Ok(());
        }
        let mut pause = || {
            thread::sleep(BETWEEN_SLICES);
            ensure!(!lock(&self.shared).is_stopping, "the bot is stopping");
            Ok(())
        };
        self.upkeep.run(
            &mut self.store,
            Timestamp::now().into(),
            self.started.elapsed().into(),
            &mut pause,
        )?;
        self.store.bytes_to_scrub()?.map_or(Ok(()), |bytes| self.scrub_if_quiet(bytes))
    }

    fn scrub_if_quiet(&mut self, bytes: u64) -> Result<()> {
        let quiet_since = {
            let mut shared = lock(&self.shared);
            // PostgreSQL and a very large file rewrite nothing, and need no quiet.
            if bytes > 0
                && shared.busy_at.elapsed() < QUIET_AT_LEAST + QUIET_A_MEBIBYTE * (bytes >> 20) as u32
            {
                return Ok(());
            }
            shared.interrupt = Some(self.store.interrupter());
            shared.busy_at
        };
        let scrubbed = self.store.scrub();
        let mut shared = lock(&self.shared);
        shared.interrupt = None;
        if shared.busy_at == quiet_since { scrubbed } else { Ok(()) }
    }

    fn last_scrub(&mut self) -> Result<()> {
        if self.store.bytes_to_scrub()?.is_none() {
            return Ok(());
        }
        self.store.tidy_lists(&mut || Ok(()))?;
        self.store.scrub()
    }
}

fn report(done: Result<()>) -> bool {
    done.inspect_err(|error| {
        log::warn!("the store's upkeep is unfinished, and will be tried again: {error:#}")
    })
    .is_ok()
}
