//! The one thread that writes. It commits whatever is waiting, and keeps at it while the store fails.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle, Thread};
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::{Job, Service, Tally};
use crate::outbox::Delivery;
use crate::vitals::Vitals;

/// With nothing to do, a commit still proves the store, renews the lease and finds other replicas' replies.
const TICK: Duration = Duration::from_secs(1);
/// How long a job that nobody waits for is held back, to share a commit with later ones.
const LINGER: Duration = Duration::from_millis(40);
const RETRY_AFTER: Duration = Duration::from_millis(250);
/// Keeps one commit short, since all chats wait for it.
const LARGEST_BATCH: usize = 500;

struct Request {
    job: Option<Job>,
    stored: Option<oneshot::Sender<()>>,
}

/// The way in to the writer.
#[derive(Clone)]
pub(crate) struct Intake {
    requests: mpsc::Sender<Request>,
    thread: Thread,
}

impl Intake {
    /// `stored` fires after the commit, and is dropped if there will be none.
    pub(crate) fn submit(&self, job: Job, stored: Option<oneshot::Sender<()>>) {
        self.requests.send(Request { job: Some(job), stored }).ok();
    }

    /// Commits now rather than after the linger.
    pub(crate) fn hurry(&self) {
        self.requests.send(Request { job: None, stored: None }).ok();
        self.thread.unpark();
    }
}

pub(crate) struct Writer {
    pub(crate) intake: Intake,
    stopping: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Writer {
    /// Each delivery comes with the moment at which its commit began.
    pub(crate) fn spawn(
        service: Service,
        vitals: Arc<Vitals>,
    ) -> (Self, UnboundedReceiver<(Delivery, Instant)>) {
        let ((requests, inbox), (deliveries, delivered)) = (mpsc::channel(), unbounded_channel());
        let stopping = Arc::new(AtomicBool::new(false));
        let work = Work { service, inbox, deliveries, vitals, stopping: stopping.clone() };
        let own_requests = requests.clone();
        let thread = thread::spawn(move || {
            let intake = Intake { requests: own_requests, thread: thread::current() };
            work.service.store.on_announcement(move || intake.hurry());
            work.run();
        });
        let intake = Intake { requests, thread: thread.thread().clone() };
        (Self { intake, stopping, thread }, delivered)
    }

    /// Stores what is waiting and closes the store. A store that hangs is left: it is safe as it stands.
    pub(crate) fn stop(self, patience: Duration) {
        self.stopping.store(true, Ordering::Relaxed);
        self.intake.hurry();
        let deadline = Instant::now() + patience;
        while !self.thread.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

struct Work {
    service: Service,
    inbox: mpsc::Receiver<Request>,
    deliveries: UnboundedSender<(Delivery, Instant)>,
    vitals: Arc<Vitals>,
    stopping: Arc<AtomicBool>,
}

impl Work {
    fn run(mut self) {
        // The first commit is empty: it hands over what was waiting from before the start.
        let mut requests: Vec<Request> = Vec::new();
        loop {
            let (jobs, waiters): (Vec<_>, Vec<_>) =
                requests.into_iter().map(|request| (request.job, request.stored)).unzip();
            if !self.commit_until_stored(&jobs.into_iter().flatten().collect::<Vec<Job>>()) {
                return;
            }
            waiters.into_iter().flatten().for_each(|waiter| waiter.send(()).unwrap_or_default());
            self.service.tidy(wall_clock());
            requests = self.gather();
            if self.is_stopping() && requests.iter().all(|request| request.job.is_none()) {
                return drop(self.service.close());
            }
        }
    }

    fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::Relaxed)
    }

    fn gather(&self) -> Vec<Request> {
        let first = self.inbox.recv_timeout(if self.is_stopping() { Duration::ZERO } else { TICK });
        let mut requests: Vec<Request> = first.into_iter().collect();
        let take_waiting = |requests: &mut Vec<Request>| {
            // Any wake-up so far is for a request that is taken here.
            thread::park_timeout(Duration::ZERO);
            requests.extend(self.inbox.try_iter().take(LARGEST_BATCH - requests.len()));
        };
        take_waiting(&mut requests);
        if (1..LARGEST_BATCH).contains(&requests.len())
            && requests.iter().all(|request| request.job.is_some())
        {
            thread::park_timeout(LINGER);
            take_waiting(&mut requests);
        }
        requests
    }

    /// `false` if we were told to stop first. The updates are unconfirmed, so Telegram still has them.
    fn commit_until_stored(&mut self, jobs: &[Job]) -> bool {
        loop {
            let began = Instant::now();
            match self.service.commit(jobs, wall_clock()) {
                Ok((delivery, tally)) => {
                    self.vitals.store.works();
                    self.count(&tally);
                    self.deliveries.send((delivery, began)).ok();
                    return true;
                }
                Err(error) => self.vitals.store.fails(&format!("{error:#}")),
            }
            if self.is_stopping() {
                return false;
            }
            thread::sleep(RETRY_AFTER);
        }
    }

    fn count(&self, tally: &Tally) {
        let metrics = &self.vitals.metrics;
        metrics.updates.inc_by(tally.updates);
        metrics.repeated_updates.inc_by(tally.repeats);
        metrics.skipped_updates.inc_by(tally.faults);
        metrics.games_started.inc_by(tally.games_started);
        tally.games_ended.iter().for_each(|status| metrics.game_ended(*status));
        metrics.cached_chats.set(self.service.cache.len() as i64);
    }
}

fn wall_clock() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
