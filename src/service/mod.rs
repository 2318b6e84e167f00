//! Load, decide, commit. An update's id, the chat's new state and its replies are stored together.

mod across_chats;
mod batch;
mod cache;
mod replies;
mod writer;

use anyhow::Result;
use rand::rngs::ChaCha12Rng;

use batch::Batch;
use cache::Cache;
pub(crate) use writer::{Intake, Writer};

use crate::engine::Status;
use crate::outbox::{Call, Delivery, Settlement};
use crate::play::{self, Event, HOUR, Halt, SECOND, Time, Turn};
use crate::store::{Lease, Store};

const PRUNE_EVERY: Time = HOUR;
/// Scrubbing rewrites the file, so a run of `/forget`s shares one.
const SCRUB_AT_MOST_EVERY: Time = 10 * SECOND;
const LOOK_FOR_ERASURES_EVERY: Time = SECOND;

#[derive(Clone, Debug)]
pub(crate) enum Job {
    Update { id: i64, event: Event },
    Settle(Settlement),
}

/// What a commit counted.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) updates: u64,
    pub(crate) repeats: u64,
    pub(crate) faults: u64,
    pub(crate) games_started: u64,
    pub(crate) games_ended: Vec<Status>,
}

/// What decides an event, apart from the chat and the time.
struct Rules {
    decide: fn(&mut Turn) -> Result<(), Halt>,
    bot_name: String,
    rng: ChaCha12Rng,
}

pub(crate) struct Service {
    store: Store,
    cache: Cache,
    rules: Rules,
    /// The last outbox row handed to the outbox.
    handed_over: i64,
    prune_at: Time,
    scrub_at: Time,
}

impl Service {
    pub(crate) fn new(store: Store, bot_name: &str, rng: ChaCha12Rng) -> Self {
        Self {
            store,
            cache: Cache::default(),
            rules: Rules { decide: play::decide, bot_name: bot_name.to_owned(), rng },
            handed_over: 0,
            prune_at: 0,
            scrub_at: 0,
        }
    }

    /// One transaction for all the jobs. After an error, give the same jobs again: they are harmless
    /// to repeat, even if the commit went through and only its answer was lost.
    pub(crate) fn commit(&mut self, jobs: &[Job], now: Time) -> Result<(Delivery, Tally)> {
        let (delivery, tally) = self.store.transaction(|store| {
            if now >= self.prune_at {
                store.prune(now)?;
            }
            let mut batch = Batch::new(store, &self.cache, &mut self.rules, now);
            jobs.iter().try_for_each(|job| batch.run(job))?;
            let (answers, tally) = batch.finish();
            Ok((hand_over(store, jobs, answers, self.handed_over)?, tally))
        })?;
        self.handed_over = match (delivery.queued.last(), delivery.lease) {
            (Some(last), _) => last.id,
            (None, Lease::Kept) => self.handed_over,
            (None, _) => 0,
        };
        if now >= self.prune_at {
            self.prune_at = now + PRUNE_EVERY;
        }
        Ok((delivery, tally))
    }

    /// Between commits, after their replies are on their way.
    pub(crate) fn tidy(&mut self, now: Time) {
        self.cache.evict(now);
        if now >= self.scrub_at {
            self.scrub_at = now + if self.scrub() { SCRUB_AT_MOST_EVERY } else { LOOK_FOR_ERASURES_EVERY };
        }
    }

    fn scrub(&mut self) -> bool {
        self.store.scrub().unwrap_or_else(|error| {
            log::warn!("could not clear the store's files after /forget, and will try again: {error}");
            true
        })
    }

    pub(crate) fn close(mut self) -> Store {
        self.scrub();
        if let Err(error) = self.store.release_lease() {
            log::warn!("could not hand over the lease, so it will run out instead: {error}");
        }
        self.store
    }
}

/// What is sent is read back from the store, whichever replica queued it.
fn hand_over(store: &mut Store, jobs: &[Job], answers: Vec<Call>, handed_over: i64) -> Result<Delivery> {
    let lease = store.lease()?;
    let queued = match lease {
        Lease::Kept => store.queued_after(handed_over)?,
        Lease::Gained => store.queued_after(0)?,
        Lease::Elsewhere if jobs.is_empty() => Vec::new(),
        Lease::Elsewhere => store.announce().map(|()| Vec::new())?,
    };
    let ticket = |job: &Job| match job {
        Job::Settle(settlement) => Some(settlement.ticket.clone()),
        Job::Update { .. } => None,
    };
    Ok(Delivery { lease, queued, recorded: jobs.iter().filter_map(ticket).collect(), answers })
}

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
