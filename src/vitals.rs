//! What the running bot knows of its own state: its health, its metrics, and the time at Telegram.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

use crate::engine::Status;

pub(crate) struct Vitals {
    pub(crate) store: Health,
    pub(crate) stream: Health,
    pub(crate) sending: Health,
    pub(crate) metrics: Metrics,
    pub(crate) telegram_time: TelegramTime,
}

impl Vitals {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self {
            store: Health::new("the store", Duration::from_secs(5)),
            stream: Health::new("the update stream", Duration::from_secs(90)),
            sending: Health::new("sending to the Bot API", Duration::MAX),
            metrics: Metrics::new()?,
            telegram_time: TelegramTime::default(),
        })
    }

    /// Says what is wrong, if anything is.
    pub(crate) fn problem(&self) -> Option<String> {
        [&self.store, &self.stream, &self.sending]
            .into_iter()
            .find(|health| !health.is_good())
            .map(|health| format!("{} is failing", health.part))
    }
}

/// The latest date that Telegram has put on anything. It tells a stop of the bot from a leap of our clock.
#[derive(Default)]
pub(crate) struct TelegramTime(Mutex<Option<Timestamp>>);

impl TelegramTime {
    pub(crate) fn note(&self, unix_seconds: i64) {
        let Ok(date) = Timestamp::from_second(unix_seconds) else { return };
        let mut latest = lock(&self.0);
        if latest.is_none_or(|latest| latest < date) {
            *latest = Some(date);
        }
    }

    pub(crate) fn latest(&self) -> Option<Timestamp> {
        *lock(&self.0)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A part must work and say so regularly, since one that hangs is as bad as one that fails.
pub(crate) struct Health {
    part: &'static str,
    silent_at_most: Duration,
    /// This is `None` while the part fails.
    worked_at: Mutex<Option<Instant>>,
}

impl Health {
    fn new(part: &'static str, silent_at_most: Duration) -> Self {
        Self { part, silent_at_most, worked_at: Mutex::new(Some(Instant::now())) }
    }

    /// Only a change is logged, so an outage is two lines however long it lasts.
    pub(crate) fn works(&self) {
        if lock(&self.worked_at).replace(Instant::now()).is_none() {
            log::info!("{} works again", self.part);
        }
    }

    pub(crate) fn fails(&self, why: &str) {
        if lock(&self.worked_at).take().is_some() {
            log::error!("{} is failing, and will be tried again: {why}", self.part);
        }
    }

    pub(crate) fn is_good(&self) -> bool {
        lock(&self.worked_at).is_some_and(|at| at.elapsed() < self.silent_at_most)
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
        for result in ["won", "hanged", "gave_up"] {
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
        let result = match status {
            Status::Won => "won",
            Status::Hanged => "hanged",
            Status::GaveUp => "gave_up",
            _ => return,
        };
        self.games_ended.with_label_values(&[result]).inc();
    }

    pub(crate) fn text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

fn register<M: Collector + Clone + 'static>(registry: &Registry, metric: M) -> Result<M> {
    registry.register(Box::new(metric.clone()))?;
    Ok(metric)
}
