//! Drives the outbox with the real clock and network.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

use super::api::Api;
use super::look_up::LookUps;
use super::voice::Speaker;
use super::{ephemeral, transport};
use crate::outbox::{Call, Dispatch, Failure, Outbox, OwnBoardOutcome, Receipt, Ticket};
use crate::play::{Span, Time};
use crate::service::worker::Workers;
use crate::service::{Job, TimedDelivery, WriterHandle};
use crate::store::Member;

/// Each call holds a socket, and many systems allow a process 1,024.
const CALLS_AT_ONCE: usize = 512;
/// After the signal to stop: how long new sends may start, and how long we wait for those under way.
const LAST_SENDS_START_WITHIN: Duration = Duration::from_secs(1);
const LAST_SENDS_END_WITHIN: Duration = Duration::from_secs(7);
/// An answer that cannot be given within a few seconds is of no use.
const ANSWER_WAITS_AT_MOST: Span = Span::seconds(5);
const ANSWER_RETRIED_AFTER: Span = Span(500);
const MEASURE_EVERY: Span = Span(250);

type Outcome = Result<Receipt, Failure>;

pub(super) struct Courier {
    caller: Arc<Caller>,
    writer: WriterHandle,
    deliveries: UnboundedReceiver<TimedDelivery>,
    outbox: Outbox,
    calls: JoinSet<(Option<Ticket>, Outcome)>,
    own_board_calls: JoinSet<(Member, OwnBoardOutcome)>,
    started: Instant,
    measured_at: Time,
}

impl Courier {
    pub(super) fn new(
        api: Arc<Api>,
        workers: Arc<Workers>,
        speaker: Speaker,
        writer: WriterHandle,
        deliveries: UnboundedReceiver<TimedDelivery>,
        paced: bool,
    ) -> Self {
        let caller =
            Caller { api, look_ups: LookUps::new(workers), speaker, sockets: Semaphore::new(CALLS_AT_ONCE) };
        Self {
            caller: Arc::new(caller),
            writer,
            deliveries,
            outbox: Outbox::new(paced),
            calls: JoinSet::new(),
            own_board_calls: JoinSet::new(),
            started: Instant::now(),
            measured_at: Time(0),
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
            self.act();
        }
    }

    fn time(&self, instant: Instant) -> Time {
        Time(0) + instant.saturating_duration_since(self.started).into()
    }

    /// Safe to cancel: it awaits only before it changes anything.
    async fn step(&mut self) -> bool {
        let now = self.time(Instant::now());
        let alarm = self.outbox.next_alarm(now).map(|at| Duration::from(at - now));
        tokio::select! {
            delivery = self.deliveries.recv() => match delivery {
                Some(TimedDelivery { delivery, at }) => self.outbox.accept(delivery, self.time(at)),
                None => return false,
            },
            Some(Ok((ticket, outcome))) = self.calls.join_next() => self.finished(ticket, outcome),
            Some(Ok((viewer, outcome))) = self.own_board_calls.join_next() => {
                self.outbox.own_board_finished(viewer, outcome, self.time(Instant::now()));
            }
            () = async { tokio::time::sleep(alarm.unwrap_or_default()).await }, if alarm.is_some() => {}
        }
        // Answers come in bursts, and one look at the outbox serves them all.
        while let Some(Ok((ticket, outcome))) = self.calls.try_join_next() {
            self.finished(ticket, outcome);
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
            self.writer.submit(Job::Settle(settlement), None);
        }
        if actions.hurry {
            self.writer.hurry();
        }
        for Dispatch { ticket, call } in actions.dispatches {
            let caller = self.caller.clone();
            self.calls.spawn(async move {
                let outcome =
                    if ticket.is_some() { caller.once(call).await } else { caller.twice(call).await };
                (ticket, outcome)
            });
        }
        for call in self.outbox.own_board_calls(now) {
            let api = self.caller.api.clone();
            self.own_board_calls.spawn(async move { (call.viewer, ephemeral::perform(&api, call).await) });
        }
        self.measure(now);
    }

    /// Counting walks every lane, so it is not done at every step.
    fn measure(&mut self, now: Time) {
        let vitals = &self.caller.api.vitals;
        if now - self.measured_at < MEASURE_EVERY && vitals.sending.is_good() != self.outbox.is_api_down() {
            return;
        }
        let depth = self.outbox.depth();
        self.measured_at = now;
        vitals.metrics.outbox_depth.set(depth as i64);
        if self.outbox.is_api_down() {
            vitals
                .sending
                .fails(&format!("no chat's reply gets through; {depth} wait, and one is tried at a time"));
        } else {
            vitals.sending.works();
        }
    }
}

struct Caller {
    api: Arc<Api>,
    look_ups: LookUps,
    speaker: Speaker,
    sockets: Semaphore,
}

impl Caller {
    async fn once(&self, call: Call) -> Outcome {
        let _socket = self.sockets.acquire().await;
        let _timer = self.api.vitals.metrics.api_seconds.start_timer();
        transport::perform(&self.api, &self.look_ups, &self.speaker, call).await
    }

    /// What is not stored gets one more try, and is then let go.
    async fn twice(&self, call: Call) -> Outcome {
        let wait = match self.once(call.clone()).await {
            Err(Failure::Temporary) if self.api.vitals.sending.is_good() => ANSWER_RETRIED_AFTER,
            Err(Failure::Wait(wait)) if wait <= ANSWER_WAITS_AT_MOST => wait,
            outcome => return outcome,
        };
        tokio::time::sleep(wait.into()).await;
        Box::pin(self.once(call)).await
    }
}
