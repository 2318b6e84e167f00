//! What the running bot knows of its own state: its health and its metrics.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

use crate::engine::Status;

const ENDINGS: [(Status, &str); 3] =
    [(Status::Won, "won"), (Status::Hanged, "hanged"), (Status::GaveUp, "gave_up")];

pub(crate) struct Vitals {
    pub(crate) store: Health,
    pub(crate) stream: Health,
    pub(crate) sending: Health,
    pub(crate) metrics: Metrics,
}

impl Vitals {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self {
            store: Health::new("the store", Duration::from_secs(5)),
            stream: Health::new("the update stream", Duration::from_secs(90)),
            sending: Health::new("sending to the Bot API", Duration::MAX),
            metrics: Metrics::new()?,
        })
    }

    /// What is wrong, if anything.
    pub(crate) fn problem(&self) -> Option<String> {
        [&self.store, &self.stream, &self.sending]
            .into_iter()
            .find(|health| !health.is_good())
            .map(|health| format!("{} is failing", health.part))
    }
}

/// Of a part that must work, and say so regularly: one that hangs is as bad as one that fails.
pub(crate) struct Health {
    part: &'static str,
    silent_at_most: Duration,
    /// `None` since it last failed.
    worked_at: Mutex<Option<Instant>>,
}

impl Health {
    fn new(part: &'static str, silent_at_most: Duration) -> Self {
        Self { part, silent_at_most, worked_at: Mutex::new(Some(Instant::now())) }
    }

    /// Only a change is logged, so an outage is two lines however long it lasts.
    pub(crate) fn works(&self) {
        if self.lock().replace(Instant::now()).is_none() {
            log::info!("{} works again", self.part);
        }
    }

    pub(crate) fn fails(&self, why: &str) {
        if self.lock().take().is_some() {
            log::error!("{} is failing, and will be tried again: {why}", self.part);
        }
    }

    pub(crate) fn is_good(&self) -> bool {
        self.lock().is_some_and(|at| at.elapsed() < self.silent_at_most)
    }

    fn lock(&self) -> std::sync::MutexGuard<'_, Option<Instant>> {
        self.worked_at.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

pub(crate) struct Metrics {
    registry: Registry,
    pub(crate) updates: IntCounter,
    pub(crate) repeated_updates: IntCounter,
    pub(crate) skipped_updates: IntCounter,
    pub(crate) update_seconds: Histogram,
    pub(crate) games_started: IntCounter,
    games_ended: IntCounterVec,
    pub(crate) api_errors: IntCounter,
    pub(crate) api_floods: IntCounter,
    pub(crate) api_seconds: Histogram,
    pub(crate) outbox_depth: IntGauge,
    pub(crate) cached_chats: IntGauge,
}

impl Metrics {
    fn new() -> Result<Self> {
        let registry = Registry::new_custom(Some("hangman".to_owned()), None)?;
        let counter = |name: &str, help: &str| register(&registry, IntCounter::new(name, help)?);
        let gauge = |name: &str, help: &str| register(&registry, IntGauge::new(name, help)?);
        let histogram = |name: &str, help: &str| {
            register(&registry, Histogram::with_opts(HistogramOpts::new(name, help))?)
        };
        let games_ended =
            IntCounterVec::new(Opts::new("games_ended_total", "Games ended, by result."), &["result"])?;
        for (_, result) in ENDINGS {
            games_ended.with_label_values(&[result]).reset();
        }
        Ok(Self {
            updates: counter("updates_total", "Updates received, repeats apart.")?,
            repeated_updates: counter(
                "updates_repeated_total",
                "Updates that came again and were not applied again.",
            )?,
            skipped_updates: counter(
                "updates_skipped_total",
                "Updates that could not be parsed or handled.",
            )?,
            update_seconds: histogram("update_latency_seconds", "From an update's arrival to its commit.")?,
            games_started: counter("games_started_total", "Games started.")?,
            games_ended: register(&registry, games_ended)?,
            api_errors: counter("api_errors_total", "Bot API calls that failed, 429s included.")?,
            api_floods: counter("api_429_total", "Bot API calls refused by flood control.")?,
            api_seconds: histogram("api_latency_seconds", "Time that sends, edits and answers took.")?,
            outbox_depth: gauge("outbox_depth", "Replies waiting to be sent by this process.")?,
            cached_chats: gauge("cached_chats", "Chats held in memory.")?,
            registry,
        })
    }

    pub(crate) fn game_ended(&self, status: Status) {
        for (_, result) in ENDINGS.iter().filter(|(ending, _)| *ending == status) {
            self.games_ended.with_label_values(&[result]).inc();
        }
    }

    pub(crate) fn text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

fn register<M: Collector + Clone + 'static>(registry: &Registry, metric: M) -> Result<M> {
    registry.register(Box::new(metric.clone()))?;
    Ok(metric)
}
