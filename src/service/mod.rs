//! Load, decide, commit. An update's id, the chat's new state, its timers and its replies are stored together.

mod across_chats;
mod batch;
mod cache;
mod chats;
mod commit;
mod events;
mod give_up;
mod job;
mod replies;
mod rules;
mod state;
mod upkeep;
mod writer;

use std::time::Instant;

use anyhow::Result;
use rand::rngs::ChaCha12Rng;

use batch::Moment;
use cache::Cache;
use commit::{Approach, Stored};
pub(crate) use job::{Job, Tally};
pub(crate) use replies::write_report;
use rules::Rules;
pub(crate) use upkeep::Upkeep;
pub(crate) use writer::{Confirmation, Writer, WriterHandle};

use crate::outbox::{Delivery, Sender};
use crate::play::{Chat, ChatKey, Span, Time};
use crate::store::{Claim, Locks, NeedsWholeStore, RowId, Store, Unavailable};

/// A job may fail once through another replica's work, as when both draw the daily word.
const TRIES_ALONE: u32 = 2;

pub(crate) struct Service {
    pub(crate) store: Store,
    cache: Cache,
    rules: Rules,
    /// For the next commit, while this process sends.
    claim: Option<Claim>,
    committed_at: Time,
}

pub(crate) struct Committed {
    /// How many of the jobs it took, from the first on.
    pub(crate) jobs: usize,
    pub(crate) delivery: Delivery,
    /// The next timers: each is a [`Job::Wake`] to give at its time.
    pub(crate) alarms: Vec<(Time, ChatKey)>,
    pub(crate) tally: Tally,
}

impl Service {
    pub(crate) fn new(store: Store, bot_name: &str, rng: ChaCha12Rng) -> Self {
        let rules = Rules { decide: Chat::decide, bot_name: bot_name.to_owned(), rng };
        Self { store, cache: Cache::default(), rules, claim: None, committed_at: Time(0) }
    }

    /// Commits the first job and as many more as it can. After an error, give the same jobs again.
    ///
    /// A fault that lasts is narrowed down to its job, and costs that job alone.
    pub(crate) fn commit(&mut self, mut jobs: &[Job], now: Time) -> Result<Committed> {
        let (moment, mut how, mut tries_alone) =
            (Moment { now, claim: self.claim() }, Approach::default(), 0);
        loop {
            let (mut done, drawn) = (0, self.rules.rng.get_word_pos());
            let error = match self.transact(jobs, moment, how, &mut done) {
                Ok(stored) => return Ok(self.committed(&jobs[..done], moment, stored)),
                Err(error) => error,
            };
            match jobs.len() {
                _ if error.is::<NeedsWholeStore>() => {
                    how.locks_whole_store = true;
                    // Nothing was stored, and a session is to play the same on either store.
                    self.rules.rng.set_word_pos(drawn);
                }
                count if count == 0 || how.gives_up || error.is::<Unavailable>() => return Err(error),
                1 => tries_alone += 1,
                count => jobs = &jobs[..if done < count { done.max(1) } else { count / 2 }],
            }
            if tries_alone == TRIES_ALONE {
                log::error!("an update was skipped: {error:#}");
                how.gives_up = true;
            }
        }
    }

    fn claim(&mut self) -> Option<Claim> {
        let term = self.store.lease()?.term;
        Some(self.claim.filter(|claim| claim.term == term).unwrap_or(Claim::first(term)))
    }

    fn committed(&mut self, jobs: &[Job], moment: Moment, Stored { output, handover }: Stored) -> Committed {
        (self.claim, self.committed_at) = (moment.claim.map(Claim::next), moment.now);
        for (key, cached) in output.chats {
            self.cache.put(key, cached, moment.now);
        }
        self.cache.evict(moment.now);
        let unreadable = handover.queued.iter().filter(|queued| queued.envelope.is_none());
        self.drop_unreadable(&unreadable.map(|queued| queued.id).collect::<Vec<RowId>>());
        let ticket = |job: &Job| match job {
            Job::Settle(settlement) => Some(settlement.ticket.clone()),
            Job::Update { .. } | Job::Wake(_) => None,
        };
        let (sender, may_send_for) = self.right_to_send(moment.claim);
        let recorded = jobs.iter().filter_map(ticket).collect();
        let delivery =
            Delivery { sender, may_send_for, queued: handover.queued, recorded, answers: output.answers };
        Committed { jobs: jobs.len(), delivery, alarms: handover.alarms, tally: output.tally }
    }

    /// Asked after the commit, so that however long that took, its replies can go.
    fn right_to_send(&mut self, claim: Option<Claim>) -> (Sender, Span) {
        match claim.zip(self.store.lease()).filter(|(claim, lease)| claim.term == lease.term) {
            Some((claim, lease)) => {
                let left = lease.until.saturating_duration_since(Instant::now());
                (if claim.is_first() { Sender::Became } else { Sender::Stays }, left.into())
            }
            None => (Sender::Elsewhere, Span::ZERO),
        }
    }

    /// If this fails, the next sender finds them again.
    fn drop_unreadable(&mut self, rows: &[RowId]) {
        if !rows.is_empty() {
            log::error!("dropped {} queued replies that cannot be read", rows.len());
            let dequeue = |store: &mut Store| {
                rows.iter().for_each(|row| store.dequeue(*row));
                Ok(())
            };
            self.store.transaction(Locks::Chats(&[]), dequeue).ok();
        }
    }

    pub(crate) fn close(mut self) -> Store {
        if let Err(error) = self.store.release_lease() {
            log::warn!("could not hand over the lease, so it will run out instead: {error}");
        }
        self.store
    }
}

#[cfg(test)]
mod tests;
