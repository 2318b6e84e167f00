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

/// No further job is begun once deciding has taken this long, and as long as preparing for it did.
const DECIDES_FOR: Duration = Duration::from_millis(25);
/// A commit brings back the timers that are due within this, which is more than the writer ever sleeps.
const ALARMS_AHEAD: Span = Span::seconds(2);

/// While the sender holds this many replies, homework's timers wait in the store, where they take no memory.
pub(super) const CROWDED_OUTBOX: usize = 20_000;

/// How a transaction is tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Approach {
    pub(super) locks_whole_store: bool,
    pub(super) rehearsal: Rehearsal,
    /// A wake takes only its chat's first due timer, so that a fault is narrowed down to one.
    pub(super) takes_one_timer: bool,
    /// Its one job has failed for good.
    pub(super) gives_up: bool,
}

/// When a batch's jobs are rehearsed, so that their reads share round trips.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Rehearsal {
    /// Nothing is rehearsed until a job has had to wait for a read. So a batch of plain guesses is decided once.
    #[default]
    AfterARead,
    AtOnce,
    Never,
}

pub(super) struct Stored {
    pub(super) output: Output,
    /// Whether any decision had to read.
    pub(super) has_read: bool,
    /// It is `None` while another replica sends.
    pub(super) handover: Option<Handover<Envelope>>,
}

impl Service {
    /// `decided` counts the jobs that were decided, also when it fails.
    pub(super) fn transact(
        &mut self,
        jobs: &[Job],
        moment: Moment,
        approach: Approach,
        decided: &mut usize,
    ) -> Result<Stored> {
        let mut wanted = Wanted::default();
        let mut locked = BTreeSet::new();
        let mut loaded = BTreeSet::new();
        for job in jobs.iter().filter(|job| !job.is_idle_talk(&self.rules.bot_name)) {
            if let Some(chat) = job.wants(&mut wanted, moment.now) {
                locked.insert(chat);
                if job.reads_its_chat() {
                    loaded.insert(chat);
                }
            }
        }
        let locked: Vec<ChatKey> = locked.into_iter().cloned().collect();
        let loaded: Vec<ChatKey> = loaded.into_iter().cloned().collect();
        let locks = if approach.locks_whole_store { Locks::WholeStore } else { Locks::Chats(&locked) };
        self.store.transaction(locks, |store| {
            let began = Instant::now();
            let mut chats = Chats::default();
            let mut snapshot = chats.load(store, &self.cache, &loaded, wanted)?;
            if approach.takes_one_timer {
                for timers in snapshot.timers.values_mut() {
                    timers.truncate(1);
                }
            }
            follow_the_clock(store, moment, self.committed_at)?;
            let mut batch = Batch {
                store,
                cache: &self.cache,
                rules: &self.rules,
                rng: &mut self.rng,
                moment,
                locked: &locked,
                chats,
                snapshot,
                timers: HashMap::new(),
                rehearsed: HashMap::new(),
                erased: Vec::new(),
                closed: Vec::new(),
                output: Output::default(),
            };
            let round_trips = batch.store.round_trips;
            run_jobs(&mut batch, jobs, approach, began, decided)?;
            let has_read = batch.store.round_trips > round_trips;
            let output = batch.finish()?;
            let handover = hand_over(store, moment, output.has_queued)?;
            Ok(Stored { output, has_read, handover })
        })
    }
}

fn run_jobs(
    batch: &mut Batch,
    jobs: &[Job],
    approach: Approach,
    began: Instant,
    decided: &mut usize,
) -> Result<()> {
    let rehearsal = if batch.store.is_remote() { approach.rehearsal } else { Rehearsal::Never };
    let events = jobs.iter().filter(|job| !matches!(job, Job::Settle(_))).count();
    let mut may_rehearse = rehearsal != Rehearsal::Never;
    if rehearsal == Rehearsal::AtOnce && events > 1 {
        may_rehearse = false;
        batch.rehearse(jobs)?;
    }
    let mut deadline = deadline_after(began);
    let round_trips = batch.store.round_trips;
    for job in jobs {
        if approach.gives_up {
            batch.give_up(job)?;
        } else {
            batch.run(job)?;
        }
        *decided += 1;
        if may_rehearse && batch.store.round_trips > round_trips {
            may_rehearse = false;
            batch.rehearse(&jobs[*decided..])?;
            deadline = deadline_after(began);
        }
        if Instant::now() > deadline {
            break;
        }
    }
    Ok(())
}

fn deadline_after(preparing_began: Instant) -> Instant {
    Instant::now() + preparing_began.elapsed() + DECIDES_FOR
}

/// The sender fires the timers, so it brings them forward when its clock has been set back.
fn follow_the_clock(store: &mut Store, moment: Moment, committed_at: Time) -> Result<()> {
    let Some(claim) = moment.claim else { return Ok(()) };
    let latest = if claim.is_first() { store.last_timer_set_at()? } else { committed_at };
    if latest > moment.now + Span::CLOCK_SKEW {
        store.bring_timers_forward(latest - moment.now);
    }
    Ok(())
}

fn hand_over(store: &mut Store, moment: Moment, has_queued: bool) -> Result<Option<Handover<Envelope>>> {
    if let Some(claim) = moment.claim {
        let has_room = moment.replies_held < CROWDED_OUTBOX;
        return store.commit_and_claim(claim, moment.now + ALARMS_AHEAD, has_room).map(Some);
    }
    if has_queued {
        store.announce();
    }
    Ok(None)
}
