//! One transaction, in two round trips: lock and load, then write, claim and commit.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Service;
use super::batch::{Batch, Moment, Output};
use super::chats::Chats;
use super::job::Job;
use crate::outbox::Envelope;
use crate::play::{ChatKey, Span, Time};
use crate::store::{Handover, Locks, Store, Wanted};

/// Further jobs wait for the next commit once deciding has taken this long, and as long as loading did.
const DECIDES_WITHIN: Duration = Duration::from_millis(25);
/// A commit brings back the timers that are due within this, which is more than the writer ever sleeps.
const ALARMS_AHEAD: Span = Span::seconds(2);

/// How a transaction is tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Approach {
    pub(super) locks_whole_store: bool,
    /// Its one job has failed for good.
    pub(super) gives_up: bool,
}

pub(super) struct Stored {
    pub(super) output: Output,
    pub(super) handover: Handover<Envelope>,
}

impl Service {
    /// `done` counts the jobs that were decided, also when it fails.
    pub(super) fn transact(
        &mut self,
        jobs: &[Job],
        moment: Moment,
        how: Approach,
        done: &mut usize,
    ) -> Result<Stored> {
        let mut wanted = Wanted::default();
        let addressed = jobs.iter().filter(|job| !job.is_idle_talk(&self.rules.bot_name));
        let keys: BTreeSet<&ChatKey> =
            addressed.filter_map(|job| job.wants(&mut wanted, moment.now)).collect();
        let keys: Vec<ChatKey> = keys.into_iter().cloned().collect();
        let locks = if how.locks_whole_store { Locks::WholeStore } else { Locks::Chats(&keys) };
        let Self { store, cache, rules, committed_at, .. } = self;
        store.transaction(locks, |store| {
            let (began, mut chats) = (Instant::now(), Chats::default());
            let snapshot = chats.load(store, cache, &keys, wanted)?;
            let deadline = Instant::now() + began.elapsed() + DECIDES_WITHIN;
            follow_the_clock(store, moment, *committed_at)?;
            let (timers, to_forget, output) = (HashMap::new(), Vec::new(), Output::default());
            let mut batch = Batch { store, cache, rules, moment, chats, snapshot, timers, to_forget, output };
            for job in jobs {
                if how.gives_up {
                    batch.give_up(job)?
                } else {
                    batch.run(job)?
                }
                *done += 1;
                if Instant::now() > deadline {
                    break;
                }
            }
            let output = batch.finish()?;
            Ok(Stored { handover: hand_over(store, moment, output.has_queued)?, output })
        })
    }
}

/// The sender fires the timers, so it brings them forward when its clock has been set back.
fn follow_the_clock(store: &mut Store, Moment { now, claim }: Moment, committed_at: Time) -> Result<()> {
    let Some(claim) = claim else { return Ok(()) };
    let latest = if claim.is_first() { store.last_timer_set_at()? } else { committed_at };
    if latest > now + Span::CLOCK_SKEW {
        store.bring_timers_forward(latest - now);
    }
    Ok(())
}

fn hand_over(
    store: &mut Store,
    Moment { now, claim }: Moment,
    has_queued: bool,
) -> Result<Handover<Envelope>> {
    if let Some(claim) = claim {
        return store.commit_and_claim(claim, now + ALARMS_AHEAD);
    }
    if has_queued {
        store.announce();
    }
    Ok(Handover { queued: Vec::new(), alarms: Vec::new() })
}
