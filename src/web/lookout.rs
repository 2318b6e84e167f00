//! The thread that reads for open pages. It asks the store, so it sees what any replica has committed.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::{oneshot, watch};

use super::access::Visit;
use super::refusal::Refusal;
use super::screens;
use crate::play::Sight;
use crate::service::{Glance, Onlooker, Spectator};
use crate::store::{Connector, Version};

/// One query asks about all open pages. With none open, the store is not asked at all.
const LOOKS_EVERY: Duration = Duration::from_millis(250);
const LOOK_WITHIN: Duration = Duration::from_secs(8);

pub(super) struct Lookout {
    requests: mpsc::Sender<Request>,
}

enum Request {
    Look(Look),
    Watch(Watcher),
}

struct Look {
    visit: Visit,
    answer: oneshot::Sender<Result<Sight, Refusal>>,
}

struct Watcher {
    visit: Visit,
    stamps: watch::Sender<String>,
    /// Their screen stays the same until the chat has another version than this.
    holds_for: Option<Version>,
}

impl Lookout {
    pub(super) fn spawn(store: Connector) -> Self {
        let (requests, inbox) = mpsc::channel();
        let work = Work { onlooker: Onlooker::new(store), looks: Vec::new(), watchers: Vec::new() };
        std::thread::spawn(move || work.run(&inbox));
        Self { requests }
    }

    pub(super) async fn look(&self, visit: &Visit) -> Result<Sight, Refusal> {
        let (answer, answered) = oneshot::channel();
        self.requests.send(Request::Look(Look { visit: visit.clone(), answer })).ok();
        match tokio::time::timeout(LOOK_WITHIN, answered).await {
            Ok(Ok(seen)) => seen,
            Ok(Err(_)) | Err(_) => Err(Refusal::Unavailable),
        }
    }

    /// The first stamp comes at the next look, and another whenever the visitor's screen changes.
    pub(super) fn watch(&self, visit: Visit) -> watch::Receiver<String> {
        let (stamps, received) = watch::channel(String::new());
        self.requests.send(Request::Watch(Watcher { visit, stamps, holds_for: None })).ok();
        received
    }
}

struct Work {
    onlooker: Onlooker,
    looks: Vec<Look>,
    watchers: Vec<Watcher>,
}

impl Work {
    fn run(mut self, inbox: &mpsc::Receiver<Request>) {
        let mut next_round = Instant::now();
        loop {
            let wait = if self.watchers.is_empty() {
                Duration::MAX
            } else {
                next_round.saturating_duration_since(Instant::now())
            };
            match inbox.recv_timeout(wait) {
                Ok(request) => self.take(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            for request in inbox.try_iter() {
                self.take(request);
            }
            let mut outcome = self.answer_looks();
            if outcome.is_ok() && Instant::now() >= next_round {
                outcome = self.tell_watchers();
            }
            if Instant::now() >= next_round {
                next_round = Instant::now() + LOOKS_EVERY;
            }
            // The writer reports an outage. The looks have been dropped, so their pages try again.
            if let Err(error) = outcome {
                log::debug!("cannot read for the open pages: {error:#}");
            }
        }
    }

    fn take(&mut self, request: Request) {
        match request {
            Request::Look(look) => self.looks.push(look),
            Request::Watch(watcher) => self.watchers.push(watcher),
        }
    }

    fn answer_looks(&mut self) -> Result<()> {
        let looks = std::mem::take(&mut self.looks);
        if looks.is_empty() {
            return Ok(());
        }
        let mut glance = self.onlooker.glance(looks.iter().map(|look| spectator(&look.visit)))?;
        for look in looks {
            look.answer.send(see(&mut glance, &look.visit)?).ok();
        }
        Ok(())
    }

    fn tell_watchers(&mut self) -> Result<()> {
        self.watchers.retain(|watcher| !watcher.stamps.is_closed());
        self.onlooker.keep_only(self.watchers.iter().map(|watcher| &watcher.visit.chat));
        if self.watchers.is_empty() {
            return Ok(());
        }
        let mut glance =
            self.onlooker.glance(self.watchers.iter().map(|watcher| spectator(&watcher.visit)))?;
        for watcher in &mut self.watchers {
            watcher.follow(&mut glance)?;
        }
        Ok(())
    }
}

impl Watcher {
    fn follow(&mut self, glance: &mut Glance) -> Result<()> {
        let version = glance.version(&self.visit.chat);
        if version.is_some() && version == self.holds_for {
            return Ok(());
        }
        self.holds_for = version;
        let stamp = match see(glance, &self.visit)? {
            Ok(sight) => {
                if sight.view.shows_progress() {
                    self.holds_for = None;
                }
                screens::stamp(&self.visit, &sight)
            }
            Err(why) => format!("{why:?}"),
        };
        if *self.stamps.borrow() != stamp {
            self.stamps.send_replace(stamp);
        }
        Ok(())
    }
}

fn spectator(visit: &Visit) -> Spectator<'_> {
    Spectator { chat: &visit.chat, person: visit.person.id }
}

fn see(glance: &mut Glance, visit: &Visit) -> Result<Result<Sight, Refusal>> {
    if glance.is_blocked(spectator(visit)) {
        return Ok(Err(Refusal::Blocked));
    }
    Ok(Ok(visit.place.screened(glance.sight(spectator(visit), Timestamp::now().into())?)))
}
