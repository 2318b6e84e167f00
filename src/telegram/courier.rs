//! Drives the outbox with the real clock and network.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

use super::api::Api;
use super::transport;
use crate::outbox::{Call, Delivery, Dispatch, Failure, Outbox, Receipt, Ticket};
use crate::play::{SECOND, Time};
use crate::service::{Intake, Job};

/// Each call holds a socket, and many systems allow a process 1,024.
const CALLS_AT_ONCE: usize = 512;
/// After the signal to stop: how long new sends may start, and how long we wait for those under way.
const LAST_SENDS_START_WITHIN: Duration = Duration::from_secs(1);
const LAST_SENDS_END_WITHIN: Duration = Duration::from_secs(7);
/// An answer that cannot be given within a few seconds is of no use.
const ANSWER_WAITS_AT_MOST: Time = 5 * SECOND;

type Outcome = Result<Receipt, Failure>;

pub(super) struct Courier {
    api: Arc<Api>,
    intake: Intake,
    deliveries: UnboundedReceiver<(Delivery, Instant)>,
    outbox: Outbox,
    calls: JoinSet<(Option<Ticket>, Outcome)>,
    sockets: Arc<Semaphore>,
    started: Instant,
    measured_at: Time,
}

impl Courier {
    pub(super) fn new(
        api: Arc<Api>,
        intake: Intake,
        deliveries: UnboundedReceiver<(Delivery, Instant)>,
        paced: bool,
    ) -> Self {
        let (outbox, sockets) = (Outbox::new(paced), Arc::new(Semaphore::new(CALLS_AT_ONCE)));
        Self {
            api,
            intake,
            deliveries,
            outbox,
            calls: JoinSet::new(),
            sockets,
            started: Instant::now(),
            measured_at: 0,
        }
    }

    /// Returns only if the writer is gone.
    pub(super) async fn run(&mut self) {
        while self.step().await {}
    }

    /// Sends what is ready, and records it, so that the next start repeats nothing.
    pub(super) async fn finish(&mut self) {
        for patience in [LAST_SENDS_START_WITHIN, LAST_SENDS_END_WITHIN] {
            let drain = async {
                while !(self.calls.is_empty() && self.deliveries.is_empty() && !self.outbox.is_busy())
                    && self.step().await
                {}
            };
            tokio::time::timeout(patience, drain).await.ok();
            self.outbox.close();
        }
    }

    fn time(&self, instant: Instant) -> Time {
        instant.saturating_duration_since(self.started).as_millis() as Time
    }

    /// Safe to cancel: it awaits only before it changes anything.
    async fn step(&mut self) -> bool {
        let now = self.time(Instant::now());
        let alarm = self.outbox.next_alarm(now).map(|at| Duration::from_millis((at - now).max(0) as u64));
        tokio::select! {
            delivery = self.deliveries.recv() => match delivery {
                Some((delivery, began)) => self.outbox.accept(delivery, self.time(began)),
                None => return false,
            },
            Some(Ok((ticket, outcome))) = self.calls.join_next() => self.finished(ticket, outcome),
            () = async { tokio::time::sleep(alarm.unwrap_or_default()).await }, if alarm.is_some() => {}
        }
        self.act();
        true
    }

    fn finished(&mut self, ticket: Option<Ticket>, outcome: Outcome) {
        if let Some(ticket) = ticket {
            self.outbox.finished(ticket, outcome, self.time(Instant::now()));
        }
    }

    fn act(&mut self) {
        let now = self.time(Instant::now());
        let actions = self.outbox.actions(now);
        for settlement in actions.settlements {
            self.intake.submit(Job::Settle(settlement), None);
        }
        if actions.hurry {
            self.intake.hurry();
        }
        for Dispatch { ticket, call } in actions.dispatches {
            let (api, sockets) = (self.api.clone(), self.sockets.clone());
            self.calls.spawn(async move {
                let outcome = if ticket.is_some() {
                    timed(&api, &sockets, call).await
                } else {
                    twice(&api, &sockets, call).await
                };
                (ticket, outcome)
            });
        }
        // Counting walks every lane, so it is not done at every step.
        if now - self.measured_at >= SECOND / 4 {
            self.measured_at = now;
            self.api.vitals.metrics.outbox_depth.set(self.outbox.depth() as i64);
        }
    }
}

async fn timed(api: &Api, sockets: &Semaphore, call: Call) -> Outcome {
    let _socket = sockets.acquire().await;
    let _timer = api.vitals.metrics.api_seconds.start_timer();
    transport::perform(api, call).await
}

/// What is not stored gets one more try, and is then let go.
async fn twice(api: &Api, sockets: &Semaphore, call: Call) -> Outcome {
    let wait = match timed(api, sockets, call.clone()).await {
        Err(Failure::Passing) => SECOND / 2,
        Err(Failure::Wait(wait)) if wait <= ANSWER_WAITS_AT_MOST => wait,
        outcome => return outcome,
    };
    tokio::time::sleep(Duration::from_millis(wait as u64)).await;
    Box::pin(timed(api, sockets, call)).await
}
