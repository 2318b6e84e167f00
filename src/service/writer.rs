//! The one thread that commits. It takes whatever is waiting, and keeps at it while the store fails.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::upkeep::UpkeepThread;
use super::{Committed, Job, PageAnswer, PageJob, Service, Tally};
use crate::outbox::{Call, Delivery, Sender};
use crate::play::{ChatKey, Time};
use crate::store::Alarm;
use crate::vitals::Vitals;

/// With nothing to do, a commit still proves the store, and finds other replicas' replies and timers.
const TICK: Duration = Duration::from_secs(1);
/// How long a job that nobody waits for is held back, to share a commit with later ones. It is more than a poll takes.
const LINGER: Duration = Duration::from_millis(100);
/// Timers that fall due within this share a commit.
const TIMERS_LATE_BY: Duration = Duration::from_millis(40);
const RETRY_AFTER: Duration = Duration::from_millis(250);
/// Each job's chat is locked and loaded, even if the commit then has no time for it.
const LARGEST_BATCH: usize = 500;

/// It fires after an update's commit, and is dropped if there will be none.
pub(crate) struct Confirmation {
    pub(crate) stored: oneshot::Sender<Option<Call>>,
    /// The id of a tap whose toast the listener will send itself.
    pub(crate) takes_toast: Option<String>,
}

/// What a commit has for the outbox, and when that commit ended.
pub(crate) struct TimedDelivery {
    pub(crate) delivery: Delivery,
    pub(crate) at: Instant,
}

/// Whoever waits for a job's commit.
enum Waiter {
    Listener(Confirmation),
    Page(oneshot::Sender<PageAnswer>),
}

enum Request {
    Job { job: Box<Job>, waiter: Option<Waiter> },
    Hurry,
}

/// The way in to the writer.
#[derive(Clone)]
pub(crate) struct WriterHandle {
    requests: mpsc::Sender<Request>,
    /// A writer that lingers hears this, and not each request.
    bell: mpsc::SyncSender<()>,
}

impl WriterHandle {
    pub(crate) fn submit(&self, job: Job, confirmation: Option<Confirmation>) {
        self.requests
            .send(Request::Job { job: Box::new(job), waiter: confirmation.map(Waiter::Listener) })
            .ok();
    }

    /// The answer comes after the commit, which is made at once.
    pub(crate) fn submit_from_page(&self, job: PageJob) -> oneshot::Receiver<PageAnswer> {
        let (answer, answered) = oneshot::channel();
        self.requests
            .send(Request::Job {
                job: Box::new(Job::Page(Box::new(job))),
                waiter: Some(Waiter::Page(answer)),
            })
            .ok();
        self.hurry();
        answered
    }

    /// Commits now rather than after the linger.
    pub(crate) fn hurry(&self) {
        self.requests.send(Request::Hurry).ok();
        self.bell.try_send(()).ok();
    }
}

pub(crate) struct Writer {
    pub(crate) handle: WriterHandle,
    stopping: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

pub(crate) struct Spawned {
    pub(crate) writer: Writer,
    pub(crate) deliveries: UnboundedReceiver<TimedDelivery>,
}

impl Writer {
    pub(crate) fn spawn(mut service: Service, vitals: Arc<Vitals>) -> Spawned {
        let (requests, inbox) = mpsc::channel();
        let (deliveries, delivered) = unbounded_channel();
        let stopping = Arc::new(AtomicBool::new(false));
        let (bell, rings) = mpsc::sync_channel(1);
        let handle = WriterHandle { requests, bell };
        let own_handle = handle.clone();
        let own_stopping = stopping.clone();
        let thread = thread::spawn(move || {
            service.store.on_news(move || own_handle.hurry());
            let work = Work {
                upkeep: UpkeepThread::spawn(service.store.connector(), vitals.clone()),
                service,
                inbox,
                rings,
                jobs: Vec::new(),
                waiters: Vec::new(),
                alarms: Vec::new(),
                deliveries,
                vitals,
                stopping: own_stopping,
            };
            work.run();
        });
        Spawned { writer: Self { handle, stopping, thread }, deliveries: delivered }
    }

    /// Stores what is waiting and closes the store. A store that hangs is left: it is safe as it stands.
    pub(crate) fn stop(self, deadline: Instant) {
        self.stopping.store(true, Ordering::Relaxed);
        self.handle.hurry();
        while !self.thread.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

struct Work {
    service: Service,
    upkeep: UpkeepThread,
    inbox: mpsc::Receiver<Request>,
    rings: mpsc::Receiver<()>,
    /// The jobs that are not yet committed.
    jobs: Vec<Job>,
    /// There is one for each job, in the same order.
    waiters: Vec<Option<Waiter>>,
    alarms: Vec<Alarm>,
    deliveries: UnboundedSender<TimedDelivery>,
    vitals: Arc<Vitals>,
    stopping: Arc<AtomicBool>,
}

impl Work {
    /// The first commit is empty: it hands over what was waiting from before the start.
    fn run(mut self) {
        loop {
            if !self.commit() {
                // The updates are unconfirmed, so Telegram still has them.
                if self.is_stopping() {
                    return;
                }
                thread::sleep(RETRY_AFTER);
                self.take_waiting();
                continue;
            }
            self.gather();
            if self.is_stopping() && self.jobs.is_empty() {
                let store = self.service.close();
                self.upkeep.finish();
                drop(store);
                return;
            }
        }
    }

    fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::Relaxed)
    }

    /// Waits for the next commit's jobs.
    fn gather(&mut self) {
        let latest = Instant::now() + self.until_the_next_timer().min(TICK);
        if self.jobs.is_empty() && !self.is_stopping() {
            self.wait_for_jobs(latest);
        } else {
            self.take_waiting();
        }
        if !self.is_stopping() {
            self.take_due_alarms();
        }
    }

    fn until_the_next_timer(&self) -> Duration {
        match self.alarms.first() {
            Some(alarm) => Duration::from(alarm.due - now()) + TIMERS_LATE_BY,
            None => Duration::MAX,
        }
    }

    /// It lingers first, so a busy writer is woken once for a batch, however the batch's jobs trickle in.
    fn wait_for_jobs(&mut self, latest: Instant) {
        let time_left = || latest.saturating_duration_since(Instant::now());
        let is_urgent = self.linger(time_left());
        if is_urgent || !self.jobs.is_empty() {
            return;
        }
        let Ok(request) = self.inbox.recv_timeout(time_left()) else { return };
        if self.take(request) {
            self.take_waiting();
        } else {
            self.linger(time_left());
        }
    }

    /// Takes what comes until someone is in a hurry, and returns whether anyone is.
    fn linger(&mut self, at_most: Duration) -> bool {
        if self.take_waiting() {
            return true;
        }
        self.rings.recv_timeout(LINGER.min(at_most)).ok();
        self.take_waiting()
    }

    /// Returns `true` if the commit is not to wait.
    fn take(&mut self, request: Request) -> bool {
        let Request::Job { job, waiter } = request else { return true };
        self.jobs.push(*job);
        self.waiters.push(waiter);
        self.jobs.len() >= LARGEST_BATCH
    }

    fn take_waiting(&mut self) -> bool {
        // Any ring so far is for a request that is taken here.
        self.rings.try_recv().ok();
        let mut is_urgent = false;
        while self.jobs.len() < LARGEST_BATCH
            && let Ok(request) = self.inbox.try_recv()
        {
            is_urgent |= self.take(request);
        }
        is_urgent
    }

    fn take_due_alarms(&mut self) {
        let now = now();
        let mut due: BTreeSet<ChatKey> =
            self.alarms.drain(..).filter(|alarm| alarm.due <= now).map(|alarm| alarm.chat).collect();
        due.retain(|chat| !self.jobs.iter().any(|job| matches!(job, Job::Wake(waiting) if waiting == chat)));
        for chat in due {
            self.take(Request::Job { job: Box::new(Job::Wake(chat)), waiter: None });
        }
    }

    fn commit(&mut self) -> bool {
        self.service.replies_held = self.vitals.metrics.outbox_depth.get() as usize;
        let committed = self
            .service
            .store
            .set_durability(Job::durability_of(&self.jobs))
            .and_then(|()| self.service.commit(&self.jobs, now()));
        let Committed { jobs, mut delivery, alarms, tally, page_answers } = match committed {
            Ok(committed) => committed,
            Err(error) => {
                self.vitals.store.fails(&format!("{error:#}"));
                return false;
            }
        };
        self.vitals.store.works();
        self.count(&tally);
        self.upkeep.set_sender(delivery.sender != Sender::Elsewhere);
        self.alarms = alarms;
        self.jobs.drain(..jobs);
        let mut confirmed = Vec::new();
        let mut pages = Vec::new();
        for waiter in self.waiters.drain(..jobs).flatten() {
            match waiter {
                Waiter::Listener(confirmation) => {
                    let toast = confirmation.take_toast(&mut delivery.answers);
                    confirmed.push((confirmation, toast));
                }
                Waiter::Page(page) => pages.push(page),
            }
        }
        self.deliveries.send(TimedDelivery { delivery, at: Instant::now() }).ok();
        for (confirmation, toast) in confirmed {
            confirmation.stored.send(toast).ok();
        }
        for (page, answer) in pages.into_iter().zip(page_answers) {
            page.send(answer).ok();
        }
        true
    }

    fn count(&self, tally: &Tally) {
        let metrics = &self.vitals.metrics;
        metrics.updates.inc_by(tally.updates);
        metrics.repeated_updates.inc_by(tally.repeats);
        metrics.skipped_updates.inc_by(tally.faults);
        metrics.games_started.inc_by(tally.games_started);
        for status in &tally.games_ended {
            metrics.game_ended(*status);
        }
        metrics.cached_chats.set(self.service.cache.len() as i64);
    }
}

impl Confirmation {
    /// The toast stays with the others if the listener has given up waiting.
    fn take_toast(&self, answers: &mut Vec<Call>) -> Option<Call> {
        if self.stored.is_closed() {
            return None;
        }
        let tap = self.takes_toast.as_ref()?;
        let place =
            answers.iter().position(|answer| matches!(answer, Call::Toast { query, .. } if query == tap))?;
        Some(answers.remove(place))
    }
}

fn now() -> Time {
    Timestamp::now().into()
}
