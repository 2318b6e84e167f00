//! The real service and outbox, with screens for a transport and a clock that moves only when it is told to.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use tokio::sync::watch;

use super::screens::Screens;
use crate::outbox::{Dispatch, Outbox};
use crate::play::{Event, Span, Time, UpdateId, Voices};
use crate::service::{Job, Service, Upkeep};
use crate::store::{Alarm, Store};

const BOT_NAME: &str = "hangman_bot";
/// 2026-01-05 12:00 UTC, a Monday.
const DEFAULT_CLOCK: Time = Time(1_767_614_400_000);
/// Keeps the clock within the calendar.
const LONGEST_WAIT: Span = Span::days(100 * 365);

pub(super) struct OfflineBot {
    /// `None` only during a restart.
    service: Option<Service>,
    outbox: Outbox,
    upkeep: Upkeep,
    voices: watch::Sender<Voices>,
    pub(super) screens: Screens,
    pub(super) now: Time,
    /// All that was waited, from 0. Unlike `now`, it cannot be set.
    uptime: Time,
    pub(super) seed: u64,
    pub(super) updates: i64,
}

impl OfflineBot {
    pub(super) fn new(store: Store) -> Self {
        Self {
            service: Some(Service::new(store, BOT_NAME, ChaCha12Rng::seed_from_u64(0))),
            outbox: Outbox::new(false),
            upkeep: Upkeep::default(),
            voices: watch::Sender::default(),
            screens: Screens::default(),
            now: DEFAULT_CLOCK,
            uptime: Time(0),
            seed: 0,
            updates: 0,
        }
    }

    /// Only the store is carried over.
    pub(super) fn restart(&mut self) {
        let mut rng = ChaCha12Rng::seed_from_u64(self.seed);
        rng.set_stream(self.updates as u64);
        self.service = self.service.take().map(|old| Service::new(old.close(), BOT_NAME, rng));
        self.outbox = Outbox::new(false);
        self.pass_on_voices();
    }

    /// The bot acts as if a speech server had a voice for each of these languages.
    pub(super) fn set_voices<'a>(&mut self, languages: impl Iterator<Item = &'a str>) {
        let by_language = languages.map(|language| (language.to_owned(), language.to_owned())).collect();
        self.voices.send_replace(Voices(Arc::new(by_language)));
        self.pass_on_voices();
    }

    fn pass_on_voices(&mut self) {
        if let Some(service) = &mut self.service {
            service.follow_voices(self.voices.subscribe());
        }
    }

    /// Runs the event, and all that it causes at once, to the end.
    pub(super) fn receive(&mut self, event: Event) -> Result<()> {
        self.updates += 1;
        self.run(vec![Job::Update { id: UpdateId(self.updates), event }])?;
        self.wait(Span::ZERO)
    }

    /// Each timer that falls due runs at its own time, in order.
    pub(super) fn wait(&mut self, span: Span) -> Result<()> {
        let until = self.now + span.min(LONGEST_WAIT);
        self.run(Vec::new())?;
        while let Some(Alarm { due, chat }) = self.store()?.alarms_until(until)?.into_iter().next() {
            self.pass_to(due.max(self.now));
            self.run(vec![Job::Wake(chat)])?;
        }
        self.pass_to(until);
        self.run(Vec::new())
    }

    fn pass_to(&mut self, time: Time) {
        (self.uptime, self.now) = (self.uptime + (time - self.now), time);
    }

    fn store(&mut self) -> Result<&mut Store> {
        Ok(&mut self.service.as_mut().context("the bot is restarting")?.store)
    }

    fn run(&mut self, mut jobs: Vec<Job>) -> Result<()> {
        let Self { service, outbox, upkeep, screens, now, uptime, .. } = self;
        let service = service.as_mut().context("the bot is restarting")?;
        let mut faults = 0;
        loop {
            let committed = service.commit(&jobs, *now)?;
            jobs.drain(..committed.jobs);
            faults += committed.tally.faults;
            outbox.accept(committed.delivery, *uptime);
            jobs.extend(deliver(outbox, screens, &mut service.store, *now, *uptime));
            if jobs.is_empty() {
                break;
            }
        }
        ensure!(faults == 0, "the bot failed on this line");
        upkeep.run(&mut service.store, *now, *uptime - Time(0), &mut || Ok(()))
    }
}

/// Makes every call that can be made, and returns what is to be recorded.
fn deliver(
    outbox: &mut Outbox,
    screens: &mut Screens,
    store: &mut Store,
    now: Time,
    uptime: Time,
) -> Vec<Job> {
    let mut jobs = Vec::new();
    loop {
        let actions = outbox.actions(uptime);
        jobs.extend(actions.settlements.into_iter().map(Job::Settle));
        let own_board_calls = outbox.own_board_calls(uptime);
        if actions.dispatches.is_empty() && own_board_calls.is_empty() {
            return jobs;
        }
        for Dispatch { ticket, call } in actions.dispatches {
            let outcome = screens.perform(store, call, now);
            if let Some(ticket) = ticket {
                outbox.finished(ticket, outcome, uptime);
            }
        }
        for call in own_board_calls {
            let viewer = call.viewer;
            outbox.own_board_finished(viewer, screens.perform_for_one(call), uptime);
        }
    }
}
