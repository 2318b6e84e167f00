//! Which replica sends. The lease is kept on a thread and a connection of its own, so no commit can outlast it.
//!
//! No two clocks are compared. The holder changes its row every second, and another replica takes over once it
//! has watched that row stand still for longer than the holder trusts its last renewal.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::address::Address;
use super::connection::Connection;
use crate::store::Lease;
use crate::store::statement::{Statement, values};

const RENEW_EVERY: Duration = Duration::from_secs(1);
const RUNS_OUT_AFTER: Duration = Duration::from_secs(9);
/// A replica whose writer has hung for this long sends nothing, so it lets the lease go.
const WRITER_SILENT_AT_MOST: Duration = Duration::from_secs(30);
const FIRST_ANSWER_WITHIN: Duration = Duration::from_secs(10);

/// The row of a released lease has this holder, which is no replica's number.
const NO_HOLDER: i64 = 0;

/// Takes or renews the lease for replica `$1`. `$2` is [`NO_HOLDER`]. `$3` says whether the lease has run out,
/// standing still at the `expires` of `$4`. `$5` says whether we are starting, when a holder with no connection
/// is this very replica before its restart.
const RENEW: &str = "INSERT INTO lease (id, holder, expires, term)
    VALUES (1, $1, CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) + 10000, 1)
    ON CONFLICT (id) DO UPDATE SET holder = $1, expires = excluded.expires,
        term = lease.term + CASE WHEN lease.holder = $1 THEN 0 ELSE 1 END
    WHERE lease.holder IN ($1, $2)
        OR (CAST($3 AS BIGINT) = 1 AND lease.expires = $4)
        OR (CAST($5 AS BIGINT) = 1
            AND NOT EXISTS (SELECT 1 FROM pg_stat_activity WHERE application_name = 'hangman ' || lease.holder))";

pub(super) fn release(connection: &Connection, replica: i64) -> Result<()> {
    connection
        .script(&format!("UPDATE lease SET holder = {NO_HOLDER} WHERE holder = {replica}; NOTIFY hangman"))
}

/// The keeper's thread ends soon after it is dropped.
pub(super) struct Keeper(Arc<Mutex<Shared>>);

struct Shared {
    lease: Option<Lease>,
    asked_at: Instant,
    wake: Option<Box<dyn Fn() + Send>>,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Keeper {
    /// Waits for the first answer, so that the first commit can hand over what was waiting.
    pub(super) fn start(address: Address, replica: i64) -> Self {
        let shared = Arc::new(Mutex::new(Shared { lease: None, asked_at: Instant::now(), wake: None }));
        let (starting, started) = mpsc::channel();
        let watch = Watch { shared: Arc::downgrade(&shared), replica, starting: Some(starting), seen: None };
        std::thread::spawn(move || watch.run(&address));
        started.recv_timeout(FIRST_ANSWER_WITHIN).ok();
        Self(shared)
    }

    pub(super) fn lease(&self) -> Option<Lease> {
        let mut shared = lock(&self.0);
        shared.asked_at = Instant::now();
        shared.lease
    }

    pub(super) fn on_news(&self, wake: Box<dyn Fn() + Send>) {
        lock(&self.0).wake = Some(wake);
    }

    /// Lets a renewal that is under way finish, so that none follows the release.
    pub(super) fn stop(self) {
        let shared = Arc::downgrade(&self.0);
        let deadline = Instant::now() + RENEW_EVERY;
        drop(self);
        while shared.strong_count() > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

struct Watch {
    shared: Weak<Mutex<Shared>>,
    replica: i64,
    /// This is dropped after the first answer.
    starting: Option<mpsc::Sender<()>>,
    seen: Option<Sighting>,
}

/// The lease's `expires`, and since when we have seen it unchanged.
#[derive(Clone, Copy)]
struct Sighting {
    expires: i64,
    since: Instant,
}

impl Watch {
    fn run(mut self, address: &Address) {
        while self.shared.strong_count() > 0 {
            if let Err(error) = Connection::configured(address).and_then(|connection| self.keep(connection)) {
                log::debug!("cannot look after the lease: {error}");
                // After an outage the holder gets its full time to come back.
                self.seen = None;
                self.starting = None;
                std::thread::sleep(RENEW_EVERY / 2);
            }
        }
    }

    fn keep(&mut self, mut connection: Connection) -> Result<()> {
        connection.script("LISTEN hangman")?;
        let mut renewed_at: Option<Instant> = None;
        while let Some(shared) = self.shared.upgrade() {
            let held = lock(&shared).lease;
            let is_due = held.is_none() || renewed_at.is_none_or(|at| at.elapsed() >= RENEW_EVERY);
            if is_due && lock(&shared).asked_at.elapsed() < WRITER_SILENT_AT_MOST {
                renewed_at = Some(Instant::now());
                let lease = self.renew(&mut connection)?;
                lock(&shared).lease = lease;
                self.starting = None;
                if lease.map(|lease| lease.term) != held.map(|held| held.term) {
                    wake(&shared);
                }
            }
            drop(shared);
            let has_news = connection.await_notification(RENEW_EVERY);
            if has_news
                && held.is_some()
                && let Some(shared) = self.shared.upgrade()
            {
                wake(&shared);
            }
        }
        Ok(())
    }

    fn renew(&mut self, connection: &mut Connection) -> Result<Option<Lease>> {
        let has_run_out = self.seen.is_some_and(|seen| seen.since.elapsed() >= RUNS_OUT_AFTER);
        let seen_expires = self.seen.map(|seen| seen.expires).unwrap_or_default();
        let is_starting = self.starting.is_some();
        let until = Instant::now() + Lease::TRUSTED_FOR;
        let answers = connection.run(&[
            Statement::new(RENEW, values![self.replica, NO_HOLDER, has_run_out, seen_expires, is_starting]),
            Statement::new("SELECT holder, expires, term FROM lease", values![]),
        ])?;
        let mut row = answers.into_iter().flatten().next().context("no answer about the lease")?;
        let holder = row.int()?;
        let expires = row.int()?;
        let term = row.int()?;
        if self.seen.is_none_or(|seen| seen.expires != expires) {
            self.seen = Some(Sighting { expires, since: Instant::now() });
        }
        Ok(if holder == self.replica { Some(Lease { term, until }) } else { None })
    }
}

fn wake(shared: &Mutex<Shared>) {
    if let Some(wake) = &lock(shared).wake {
        wake();
    }
}
