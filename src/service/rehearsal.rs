//! Rehearses the jobs that are still to come, so that their reads share round trips. See `store/forecast.rs`.

use std::collections::HashSet;

use anyhow::Result;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::batch::Batch;
use super::job::Job;
use super::page_job::Errand;
use super::rules::Occasion;
use crate::play::{Chat, Event, Input};

/// This bounds the time for which later jobs wait.
const MOST_REHEARSED: usize = 100;
/// A decision with more reads than this makes the rest by itself.
const MOST_REHEARSALS: usize = 10;

/// One decision, with all that it starts from.
struct Part {
    event: Event,
    chat: Chat,
    /// It has its own randomness, so that what it draws does not depend on how far the others have got.
    seed: [u8; 32],
}

impl Batch<'_> {
    pub(super) fn rehearse(&mut self, jobs: &[Job]) -> Result<()> {
        let mut parts = self.parts(jobs);
        for _ in 0..MOST_REHEARSALS {
            if parts.is_empty() {
                break;
            }
            let has_new_reads = self.store.rehearse(|store| {
                for part in &parts {
                    let occasion = Occasion::new(&part.event, self.moment.now);
                    store.following_forecast(&part.event.chat, |store| {
                        self.rules.try_out(
                            store,
                            &mut ChaCha12Rng::from_seed(part.seed),
                            part.chat.clone(),
                            occasion,
                        );
                    });
                }
            })?;
            // Most decisions read nothing, and one rehearsal shows that.
            parts.retain(|part| self.store.has_forecast_for(&part.event.chat));
            if !has_new_reads {
                break;
            }
        }
        for part in parts {
            self.rehearsed.insert(part.event.chat, ChaCha12Rng::from_seed(part.seed));
        }
        Ok(())
    }

    /// Only a chat's first decision is rehearsed, as the next starts from wherever that one ends.
    fn parts(&mut self, jobs: &[Job]) -> Vec<Part> {
        let mut chats = HashSet::new();
        let mut parts = Vec::new();
        for job in jobs {
            let Some(event) = self.event_of(job) else { continue };
            if !chats.insert(event.chat.clone()) {
                continue;
            }
            let chat = match self.chats.state(&event.chat) {
                Some(state) if state.waiting.is_empty() => state.chat,
                Some(_) => continue,
                None => Chat::new(event.lang, 0),
            };
            parts.push(Part { event, chat, seed: self.rng.random() });
            if parts.len() == MOST_REHEARSED {
                break;
            }
        }
        parts
    }

    fn event_of(&self, job: &Job) -> Option<Event> {
        match job {
            _ if job.is_idle_talk(&self.rules.bot_name) => None,
            Job::Update { id, event } if self.snapshot.seen.contains(id) || self.is_blocked(event) => None,
            Job::Update { event, .. } => Some(event.clone()),
            Job::Wake(chat) => Some(Event::unprompted(chat.clone(), Input::Timers(self.due_timers(chat)))),
            Job::Page(job) if matches!(job.errand, Errand::Decide(None)) => Some(job.event.clone()),
            Job::Page(_) | Job::Settle(_) => None,
        }
    }
}
