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
use teloxide::types::{Me, Update, UpdateKind};
use teloxide::update_listeners::StatefulListener;
use teloxide::{Bot, dptree};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot::{self, error::RecvError};

use super::{events, wire};
use crate::outbox::Call;
use crate::play::UpdateId;
use crate::service::{Confirmation, Job, WriterHandle};
use crate::vitals::Vitals;

/// Where both listeners put their updates.
#[derive(Clone)]
pub(super) struct UpdateSink {
    updates: UnboundedSender<(Update, Sidecar)>,
    pub(super) vitals: Arc<Vitals>,
}

/// Travels beside an update, since the dispatcher carries nothing else.
struct Sidecar {
    confirmation: Confirmation,
    ends_batch: bool,
}

impl UpdateSink {
    /// `true` once all of them may be confirmed.
    pub(super) async fn store_all(&self, raw: impl Iterator<Item = &str>) -> bool {
        let updates: Vec<Update> = raw.filter_map(|raw| self.parse(raw)).collect();
        let (count, began) = (updates.len(), Instant::now());
        let submit = |(update, number): (Update, usize)| self.submit(update, None, number == count);
        for stored in updates.into_iter().zip(1..).map(submit).collect::<Vec<_>>() {
            if stored.await.is_err() {
                return false;
            }
            self.vitals.metrics.update_seconds.observe(began.elapsed().as_secs_f64());
        }
        true
    }

    /// `Ok` once it may be confirmed. A tap's toast is then the caller's to send.
    pub(super) async fn store_one(&self, raw: &str) -> Result<Option<Call>, RecvError> {
        let Some(update) = self.parse(raw) else { return Ok(None) };
        let tap = match &update.kind {
            UpdateKind::CallbackQuery(tap) => Some(tap.id.0.clone()),
            _ => None,
        };
        let _timer = self.vitals.metrics.update_seconds.start_timer();
        self.submit(update, tap, true).await
    }

    /// One that cannot be parsed is done with.
    fn parse(&self, raw: &str) -> Option<Update> {
        let update = wire::parse(raw);
        self.vitals.metrics.skipped_updates.inc_by(update.is_none().into());
        update
    }

    fn submit(
        &self,
        update: Update,
        takes_toast: Option<String>,
        ends_batch: bool,
    ) -> oneshot::Receiver<Option<Call>> {
        let (stored, receiver) = oneshot::channel();
        self.updates
            .send((update, Sidecar { confirmation: Confirmation { stored, takes_toast }, ends_batch }))
            .ok();
        receiver
    }
}

type SharedFeed = Arc<tokio::sync::Mutex<Feed>>;

struct Feed {
    updates: UnboundedReceiver<(Update, Sidecar)>,
    sidecars: mpsc::Sender<Sidecar>,
}

struct Handler {
    writer: WriterHandle,
    /// In the order of the updates.
    sidecars: Mutex<mpsc::Receiver<Sidecar>>,
}

/// The future runs the dispatcher, and ends only with a fault.
pub(super) fn start(
    bot: Bot,
    writer: WriterHandle,
    vitals: Arc<Vitals>,
) -> (UpdateSink, impl Future<Output = anyhow::Error>) {
    let ((sink, updates), (sidecars, in_order)) = (unbounded_channel(), mpsc::channel());
    let handler = Arc::new(Handler { writer, sidecars: Mutex::new(in_order) });
    let run = async move {
        let feed = Arc::new(tokio::sync::Mutex::new(Feed { updates, sidecars }));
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
    (UpdateSink { updates: sink, vitals }, run)
}

fn stream(feed: &mut SharedFeed) -> impl Stream<Item = Result<Update, Infallible>> + Send + '_ {
    futures::stream::unfold(&*feed, |shared| async move {
        let mut feed = shared.lock().await;
        let (update, sidecar) = feed.updates.recv().await?;
        feed.sidecars.send(sidecar).ok()?;
        Some((Ok(update), shared))
    })
}

/// The dispatcher is dropped instead: what it holds is unconfirmed, so nothing is lost.
fn never_stopped(_: &mut SharedFeed) -> StopToken {
    mk_stop_token().0
}

async fn handle(update: Update, me: Me, handler: Arc<Handler>) -> Result<(), Infallible> {
    let Some(sidecar) = handler.sidecars.lock().ok().and_then(|sidecars| sidecars.try_recv().ok()) else {
        return Ok(());
    };
    let id = UpdateId(update.id.0.into());
    // A panic here would otherwise take the dispatcher down at the next update.
    match catch_unwind(AssertUnwindSafe(|| events::event(update, me.id))).ok().flatten() {
        Some(event) => handler.writer.submit(Job::Update { id, event }, Some(sidecar.confirmation)),
        None => sidecar.confirmation.stored.send(None).unwrap_or_default(),
    }
    if sidecar.ends_batch {
        handler.writer.hurry();
    }
    Ok(())
}
