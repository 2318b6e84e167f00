//! teloxide's dispatcher, fed by a listener of our own that can tell when an update is stored.
//!
//! The handler only turns an update into an event and hands it to the writer, so it never waits. One
//! worker is therefore enough, and it keeps all updates in order, a group's upgrade included.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use futures::Stream;
use teloxide::dispatching::Dispatcher;
use teloxide::error_handlers::IgnoringErrorHandlerSafe;
use teloxide::stop::{StopToken, mk_stop_token};
use teloxide::types::{Me, Update};
use teloxide::update_listeners::StatefulListener;
use teloxide::{Bot, dptree};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::{events, wire};
use crate::service::{Intake, Job};
use crate::vitals::Vitals;

type Receipt = oneshot::Sender<()>;

/// Where both listeners put their updates.
#[derive(Clone)]
pub(super) struct Inlet {
    updates: UnboundedSender<(Update, Promise)>,
    pub(super) vitals: Arc<Vitals>,
}

/// Travels beside an update, since the dispatcher carries nothing else.
struct Promise {
    stored: Receipt,
    ends_batch: bool,
}

impl Inlet {
    /// `true` once all of them may be confirmed. One that cannot be parsed is settled here.
    pub(super) async fn store(&self, raw: &[&str]) -> bool {
        let updates: Vec<Update> = raw.iter().filter_map(|raw| wire::parse(raw)).collect();
        let metrics = &self.vitals.metrics;
        metrics.skipped_updates.inc_by((raw.len() - updates.len()) as u64);
        let (count, began) = (updates.len(), Instant::now());
        let submit = |(place, update): (usize, Update)| {
            let (stored, receipt) = oneshot::channel();
            self.updates.send((update, Promise { stored, ends_batch: place + 1 == count })).ok();
            receipt
        };
        for receipt in updates.into_iter().enumerate().map(submit).collect::<Vec<_>>() {
            if receipt.await.is_err() {
                return false;
            }
            metrics.update_seconds.observe(began.elapsed().as_secs_f64());
        }
        true
    }
}

type SharedFeed = Arc<tokio::sync::Mutex<Feed>>;

struct Feed {
    updates: UnboundedReceiver<(Update, Promise)>,
    promises: mpsc::Sender<Promise>,
}

struct Handler {
    intake: Intake,
    /// In the order of the updates.
    promises: Mutex<mpsc::Receiver<Promise>>,
}

/// The future runs the dispatcher, and ends only with a fault.
pub(super) fn start(
    bot: Bot,
    intake: Intake,
    vitals: Arc<Vitals>,
) -> (Inlet, impl Future<Output = anyhow::Error>) {
    let ((inlet, updates), (promises, promised)) = (unbounded_channel(), mpsc::channel());
    let handler = Arc::new(Handler { intake, promises: Mutex::new(promised) });
    let run = async move {
        let feed = Arc::new(tokio::sync::Mutex::new(Feed { updates, promises }));
        let mut dispatcher = Dispatcher::builder(bot, dptree::endpoint(handle))
            .dependencies(dptree::deps![handler])
            .distribution_function(|_| Some(()))
            .worker_queue_size(128)
            .build();
        let listener = || StatefulListener::new(feed.clone(), stream, never_stopped);
        // It begins with a `getMe` of its own, which may fail as any call may.
        while dispatcher
            .try_dispatch_with_listener(listener(), IgnoringErrorHandlerSafe::new())
            .await
            .is_err()
        {
            log::warn!("the dispatcher could not reach the Bot API, and will try again");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        anyhow!("the dispatcher has stopped")
    };
    (Inlet { updates: inlet, vitals }, run)
}

fn stream(feed: &mut SharedFeed) -> impl Stream<Item = Result<Update, Infallible>> + Send + '_ {
    futures::stream::unfold(&*feed, |shared| async move {
        let mut feed = shared.lock().await;
        let (update, promise) = feed.updates.recv().await?;
        feed.promises.send(promise).ok()?;
        Some((Ok(update), shared))
    })
}

/// The dispatcher is dropped instead: what it holds is unconfirmed, so nothing is lost.
fn never_stopped(_: &mut SharedFeed) -> StopToken {
    mk_stop_token().0
}

async fn handle(update: Update, me: Me, handler: Arc<Handler>) -> Result<(), Infallible> {
    let Some(promise) = handler.promises.lock().ok().and_then(|promises| promises.try_recv().ok()) else {
        return Ok(());
    };
    let id = update.id.0.into();
    // A panic here would otherwise take the dispatcher down at the next update.
    match catch_unwind(AssertUnwindSafe(|| events::event(update, me.id))).ok().flatten() {
        Some(event) => handler.intake.submit(Job::Update { id, event }, Some(promise.stored)),
        None => promise.stored.send(()).unwrap_or_default(),
    }
    if promise.ends_batch {
        handler.intake.hurry();
    }
    Ok(())
}
