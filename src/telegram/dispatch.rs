//! teloxide's dispatcher, fed by a listener of our own that can tell when an update is stored.
//!
//! An update is parsed once, and waits under its id until the dispatcher brings that id to the handler. The
//! handler only turns it into an event and hands that to the writer, so it never waits. One worker is therefore
//! enough, and it keeps all updates in order, a group's upgrade included.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use dashmap::DashMap;
use futures::Stream;
use teloxide::dispatching::Dispatcher;
use teloxide::error_handlers::IgnoringErrorHandlerSafe;
use teloxide::stop::{StopToken, mk_stop_token};
use teloxide::types::{MaybeAnonymousUser, PollAnswer, PollId, Update, UpdateId, UpdateKind, User};
use teloxide::update_listeners::StatefulListener;
use teloxide::{Bot, dptree};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot::{self, error::RecvError};

use super::{events, wire};
use crate::outbox::Call;
use crate::play;
use crate::service::{Confirmation, Job, WriterHandle};
use crate::vitals::Vitals;

/// Telegram may deliver an update again before it has been handled, so one id can have several arrivals.
type Waiting = DashMap<UpdateId, Vec<Arrival>>;

struct Arrival {
    update: wire::Update,
    confirmation: Confirmation,
    ends_batch: bool,
}

/// Both listeners put their updates here.
#[derive(Clone)]
pub(super) struct UpdateSink {
    waiting: Arc<Waiting>,
    ids: UnboundedSender<UpdateId>,
    pub(super) vitals: Arc<Vitals>,
}

impl UpdateSink {
    /// Returns `Ok` once all of the updates may be confirmed.
    pub(super) async fn store_all(&self, batch: Vec<wire::Parsed>) -> Result<(), RecvError> {
        let began = Instant::now();
        let mut receipts = Vec::new();
        let mut updates = batch.into_iter().filter_map(|parsed| self.admit(parsed)).peekable();
        while let Some(update) = updates.next() {
            let (stored, receipt) = oneshot::channel();
            let confirmation = Confirmation { stored, takes_toast: None };
            self.submit(Arrival { update, confirmation, ends_batch: updates.peek().is_none() });
            receipts.push(receipt);
        }
        for receipt in receipts {
            receipt.await?;
            self.vitals.metrics.update_seconds.observe(began.elapsed().as_secs_f64());
        }
        Ok(())
    }

    /// Returns `Ok` once the update may be confirmed. A tap's toast is then the caller's to send.
    pub(super) async fn store_one(&self, raw: &str) -> Result<Option<Call>, RecvError> {
        let Some(update) = self.admit(wire::parse(raw)) else { return Ok(None) };
        let _timer = self.vitals.metrics.update_seconds.start_timer();
        let (stored, receipt) = oneshot::channel();
        let takes_toast = update.callback_query.as_ref().map(|tap| tap.id.clone());
        self.submit(Arrival { update, confirmation: Confirmation { stored, takes_toast }, ends_batch: true });
        receipt.await
    }

    /// An update that is of no use is counted, and may be confirmed at once.
    fn admit(&self, parsed: wire::Parsed) -> Option<wire::Update> {
        let update = match parsed {
            wire::Parsed::Known(update) => update,
            wire::Parsed::Strange { id } => {
                match id {
                    Some(id) => log::warn!("skipped update {id}: it is not of a known shape"),
                    None => log::warn!("skipped an update that has no id"),
                }
                self.vitals.metrics.skipped_updates.inc();
                return None;
            }
        };
        if let Some(message) = &update.message {
            self.vitals.telegram_time.note(message.date);
        }
        Some(update)
    }

    fn submit(&self, arrival: Arrival) {
        let id = UpdateId(arrival.update.update_id);
        self.waiting.entry(id).or_insert_with(|| Vec::with_capacity(1)).push(arrival);
        if self.ids.send(id).is_err() {
            self.waiting.remove(&id);
        }
    }
}

struct Handler {
    waiting: Arc<Waiting>,
    writer: WriterHandle,
    bot_id: i64,
}

/// The listener's state. It outlives a dispatcher that fails to start.
#[derive(Clone)]
struct Feed {
    ids: Arc<tokio::sync::Mutex<UnboundedReceiver<UpdateId>>>,
    bot_user: User,
}

/// The way from a listener to the writer.
pub(super) struct Intake {
    pub(super) sink: UpdateSink,
    handler: Handler,
    feed: Feed,
}

impl Intake {
    pub(super) fn new(bot_user: User, writer: WriterHandle, vitals: Arc<Vitals>) -> Self {
        let waiting = Arc::new(Waiting::new());
        let (sender, receiver) = unbounded_channel();
        Self {
            sink: UpdateSink { waiting: waiting.clone(), ids: sender, vitals },
            handler: Handler { waiting, writer, bot_id: bot_user.id.0.cast_signed() },
            feed: Feed { ids: Arc::new(receiver.into()), bot_user },
        }
    }

    /// Runs the dispatcher, which ends only with a fault.
    pub(super) async fn dispatch(self, bot: Bot) -> anyhow::Error {
        let mut dispatcher = Dispatcher::builder(bot, dptree::endpoint(handle))
            .dependencies(dptree::deps![Arc::new(self.handler)])
            .distribution_function(|_| Some(()))
            .worker_queue_size(128)
            .build();
        // The dispatcher begins with a `getMe` of its own, which may fail as any call may.
        loop {
            let listener = StatefulListener::new(self.feed.clone(), stream, never_stopped);
            if dispatcher.try_dispatch_with_listener(listener, IgnoringErrorHandlerSafe::new()).await.is_ok()
            {
                return anyhow!("the dispatcher has stopped");
            }
            log::warn!("the dispatcher could not reach the Bot API, and will try again");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

fn stream(feed: &mut Feed) -> impl Stream<Item = Result<Update, Infallible>> + Send + '_ {
    futures::stream::unfold(&*feed, |feed| async move {
        let id = feed.ids.lock().await.recv().await?;
        Some((Ok(carrier(id, &feed.bot_user)), feed))
    })
}

/// The dispatcher carries only teloxide's own updates, so the id travels in the plainest kind that it has.
fn carrier(id: UpdateId, bot_user: &User) -> Update {
    let voter = MaybeAnonymousUser::User(bot_user.clone());
    let nothing = PollAnswer { poll_id: PollId(String::new()), voter, option_ids: Vec::new() };
    Update { id, kind: UpdateKind::PollAnswer(nothing) }
}

/// The dispatcher is dropped instead. What it holds is unconfirmed, so nothing is lost.
fn never_stopped(_: &mut Feed) -> StopToken {
    let (token, _flag) = mk_stop_token();
    token
}

async fn handle(carrier: Update, handler: Arc<Handler>) -> Result<(), Infallible> {
    if let Some((_, arrivals)) = handler.waiting.remove(&carrier.id) {
        for arrival in arrivals {
            handler.pass_on(arrival);
        }
    }
    Ok(())
}

impl Handler {
    fn pass_on(&self, Arrival { update, confirmation, ends_batch }: Arrival) {
        let id = play::UpdateId(update.update_id.into());
        // A panic here would otherwise take the dispatcher down at the next update.
        match catch_unwind(AssertUnwindSafe(|| events::event(update, self.bot_id))) {
            Ok(Some(event)) => self.writer.submit(Job::Update { id, event }, Some(confirmation)),
            Ok(None) | Err(_) => {
                confirmation.stored.send(None).ok();
            }
        }
        if ends_batch {
            self.writer.hurry();
        }
    }
}
