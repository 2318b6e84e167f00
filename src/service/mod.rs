//! Load, decide, commit. An update's id, the chat's new state, its timers and its replies are stored together.

mod batch;
mod cache;
mod chats;
mod commit;
mod erasure;
mod events;
mod give_up;
mod job;
mod old_boards;
mod onlooker;
mod page;
mod page_job;
mod quota;
mod redaction;
mod rehearsal;
mod replies;
mod rules;
mod settlements;
mod state;
mod timers;
mod upgrade;
mod upkeep;
pub(crate) mod worker;
mod writer;

use std::time::Instant;

use anyhow::Result;
use rand::rngs::ChaCha12Rng;
use tokio::sync::watch;

use batch::Moment;
use cache::Cache;
use commit::{Approach, Rehearsal, Stored};
pub(crate) use job::{Job, Tally};
pub(crate) use onlooker::{Glance, Onlooker, Spectator};
pub(crate) use page_job::{Errand, PageAnswer, PageJob};
use rules::Rules;
pub(crate) use upkeep::Upkeep;
pub(crate) use writer::{Confirmation, Spawned, TimedDelivery, Writer, WriterHandle};

use crate::outbox::{Delivery, Envelope, Sender};
use crate::play::{Chat, Span, Time, Voices};
use crate::store::{Alarm, Claim, Locks, NeedsWholeStore, Queued, Store, Unavailable, WrongForecast};

/// A job that fails this often in a transaction of its own has a lasting fault.
const TRIES_ALONE: u32 = 2;
/// A class answers at about the same time, so for this long after a read the next batch is likely to read too.
const READS_COME_TOGETHER: Span = Span::seconds(2);

pub(crate) struct Service {
    pub(crate) store: Store,
    /// How many replies the outbox has in memory, as far as its driver has said.
    replies_held: usize,
    cache: Cache,
    rules: Rules,
    rng: ChaCha12Rng,
    /// The claim for the next commit, while this process sends.
    claim: Option<Claim>,
    committed_at: Time,
    /// When a decision last had to read.
    read_at: Time,
}

pub(crate) struct Committed {
    /// How many of the jobs it took, from the first on.
    pub(crate) jobs: usize,
    pub(crate) delivery: Delivery,
    /// The next timers: each is a [`Job::Wake`] to give at its time.
    pub(crate) alarms: Vec<Alarm>,
    pub(crate) tally: Tally,
    /// There is one for each [`Job::Page`] that it took, in their order.
    pub(crate) page_answers: Vec<PageAnswer>,
}

impl Service {
    pub(crate) fn new(store: Store, bot_name: &str, rng: ChaCha12Rng) -> Self {
        let voices = watch::Sender::default().subscribe();
        let rules = Rules { decide: Chat::decide, bot_name: bot_name.to_owned(), voices };
        Self {
            store,
            replies_held: 0,
            cache: Cache::default(),
            rules,
            rng,
            claim: None,
            committed_at: Time::default(),
            read_at: Time::default(),
        }
    }

    /// Until this is called, no language can be spoken.
    pub(crate) fn follow_voices(&mut self, voices: watch::Receiver<Voices>) {
        self.rules.voices = voices;
    }

    /// Commits the first job and as many more as it can. After an error, give the same jobs again.
    ///
    /// A fault that lasts is narrowed down to its job, and costs that job alone.
    pub(crate) fn commit(&mut self, mut jobs: &[Job], now: Time) -> Result<Committed> {
        let moment = Moment { now, claim: self.claim()?, replies_held: self.replies_held };
        let mut approach = Approach::default();
        if self.read_at.left_of(READS_COME_TOGETHER, now).is_some() {
            approach.rehearsal = Rehearsal::AtOnce;
        }
        let mut tries_alone = 0;
        loop {
            let mut decided = 0;
            let drawn = self.rng.get_word_pos();
            let error = match self.transact(jobs, moment, approach, &mut decided) {
                Ok(stored) => return Ok(self.committed(&jobs[..decided], moment, stored)),
                Err(error) => error,
            };
            if error.is::<NeedsWholeStore>() {
                approach.locks_whole_store = true;
                // Nothing was stored, and a session is to play the same on either store.
                self.rng.set_word_pos(drawn);
            } else if error.is::<WrongForecast>() {
                approach.rehearsal = Rehearsal::Never;
            } else if jobs.is_empty() || approach.gives_up || error.is::<Unavailable>() {
                return Err(error);
            } else if jobs.len() > 1 {
                let likely_sound = if decided < jobs.len() { decided.max(1) } else { jobs.len() / 2 };
                jobs = &jobs[..likely_sound];
            } else {
                tries_alone += 1;
                approach.takes_one_timer = true;
                if tries_alone == TRIES_ALONE {
                    log::error!("an update was skipped, or a timer put off: {error:#}");
                    approach.gives_up = true;
                }
            }
        }
    }

    /// It is `None` while another replica sends.
    fn claim(&mut self) -> Result<Option<Claim>> {
        let Some(lease) = self.store.lease() else { return Ok(None) };
        if self.claim.is_some_and(|claim| claim.term == lease.term) {
            return Ok(self.claim);
        }
        let claim = self.store.first_claim(lease.term)?;
        // If the lease has run out meanwhile, the rows that we have looked at may be a later sender's.
        Ok(if Instant::now() < lease.until { Some(claim) } else { None })
    }

    fn committed(&mut self, jobs: &[Job], moment: Moment, stored: Stored) -> Committed {
        let Stored { output, has_read, handover } = stored;
        if has_read {
            self.read_at = moment.now;
        }
        self.committed_at = moment.now;
        for (key, cached) in output.chats {
            self.cache.put(key, cached, moment.now);
        }
        self.cache.evict(moment.now);
        let mut committed = Committed {
            jobs: jobs.len(),
            delivery: Delivery {
                sender: Sender::Elsewhere,
                may_send_for: Span::ZERO,
                queued: Vec::new(),
                revised: Vec::new(),
                recorded: jobs.iter().filter_map(Job::ticket).collect(),
                answers: output.answers,
                own_boards: output.own_boards,
            },
            alarms: Vec::new(),
            tally: output.tally,
            page_answers: output.page_answers,
        };
        self.claim = None;
        if let Some(handover) = handover {
            self.drop_unreadable(&handover.queued);
            self.claim = Some(handover.next_claim);
            committed.delivery.queued = handover.queued;
            committed.delivery.revised = handover.revised;
            committed.alarms = handover.alarms;
        }
        // The lease is asked for after the commit, so that however long that took, its replies can go.
        if let Some(claim) = moment.claim
            && let Some(lease) = self.store.lease()
            && claim.term == lease.term
        {
            committed.delivery.sender = if claim.is_first() { Sender::Became } else { Sender::Stays };
            committed.delivery.may_send_for = lease.until.saturating_duration_since(Instant::now()).into();
        }
        committed
    }

    /// If this fails, the next sender finds them again.
    fn drop_unreadable(&mut self, queued: &[Queued<Envelope>]) {
        let unreadable: Vec<_> = queued.iter().filter(|row| row.envelope.is_none()).collect();
        if unreadable.is_empty() {
            return;
        }
        log::error!("dropped {} queued replies that cannot be read", unreadable.len());
        let dequeue = |store: &mut Store| {
            for row in unreadable {
                store.dequeue(row.id);
            }
            Ok(())
        };
        self.store.transaction(Locks::Chats(&[]), dequeue).ok();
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
