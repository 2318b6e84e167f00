//! The jobs of one transaction. After the first round trip they are decided in memory.

use std::collections::HashMap;

use anyhow::Result;
use rand::rngs::ChaCha12Rng;

use super::cache::{Cache, Cached};
use super::chats::Chats;
use super::job::{Job, Tally};
use super::old_boards;
use super::page_job::PageAnswer;
use super::replies;
use super::rules::Rules;
use super::state::ChatState;
use crate::outbox::{Call, Envelope, OwnBoard};
use crate::play::{ChatKey, Event, Input, PersonId, Time, Timer, UpdateId};
use crate::store::{Claim, RowId, Snapshot, Store, Wanted};

/// What does not change during a transaction.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) now: Time,
    /// It is `None` while another replica sends.
    pub(super) claim: Option<Claim>,
    pub(super) replies_held: usize,
}

pub(super) struct Batch<'a> {
    pub(super) store: &'a mut Store,
    pub(super) cache: &'a Cache,
    pub(super) rules: &'a Rules,
    pub(super) rng: &'a mut ChaCha12Rng,
    pub(super) moment: Moment,
    /// The chats whose locks the transaction holds, in order.
    pub(super) locked: &'a [ChatKey],
    pub(super) chats: Chats,
    pub(super) snapshot: Snapshot<Box<ChatState>>,
    /// Each chat's new timers are written last, so that one which is set twice is written once.
    pub(super) timers: HashMap<ChatKey, HashMap<Timer, Time>>,
    /// The chats whose next decision has been rehearsed, each with the randomness that the rehearsal had.
    pub(super) rehearsed: HashMap<ChatKey, ChaCha12Rng>,
    /// Those whom the running job has erased.
    pub(super) erased: Vec<PersonId>,
    /// The chats that the running job has closed.
    pub(super) closed: Vec<ChatKey>,
    pub(super) output: Output,
}

#[derive(Default)]
pub(super) struct Output {
    pub(super) answers: Vec<Call>,
    pub(super) page_answers: Vec<PageAnswer>,
    pub(super) own_boards: Vec<OwnBoard>,
    pub(super) tally: Tally,
    pub(super) has_queued: bool,
    pub(super) chats: HashMap<ChatKey, Cached>,
}

impl Batch<'_> {
    pub(super) fn run(&mut self, job: &Job) -> Result<()> {
        match job {
            _ if job.is_idle_talk(&self.rules.bot_name) => self.output.tally.updates += 1,
            Job::Update { id, event } => self.update(*id, event)?,
            Job::Page(job) => self.answer_page(job)?,
            Job::Settle(settlement) => self.settle(settlement)?,
            Job::Wake(chat) => self.wake(chat)?,
        }
        while let Some(chat) = self.closed.pop() {
            self.delete_chat(&chat);
        }
        while let Some(person) = self.erased.pop() {
            self.erase_from_chats(person)?;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Output> {
        let now = self.moment.now;
        for (chat, timers) in &self.timers {
            // Another replica may be taking that chat's timers, under a lock that we do not hold.
            if self.locked.binary_search(chat).is_err() {
                self.store.need_whole_store();
            }
            let mut bundle = Vec::new();
            for (timer, due) in timers {
                if old_boards::joins_the_first(chat, timer) {
                    bundle.push(timer);
                } else {
                    self.store.set_timer(chat, timer, *due, now)?;
                }
            }
            if let Some(first) = bundle.first() {
                self.store.bundle_timers(chat, &bundle, timers[*first], now)?;
            }
        }
        Ok(Output { chats: self.chats.save(self.store, now)?, ..self.output })
    }

    /// Returns `false` for a repeat.
    pub(super) fn note_update(&mut self, id: UpdateId) -> bool {
        let is_new = self.snapshot.seen.insert(id);
        if is_new {
            self.store.note_update(id, self.moment.now);
            self.output.tally.updates += 1;
        } else {
            self.output.tally.repeats += 1;
        }
        is_new
    }

    pub(super) fn is_blocked(&self, event: &Event) -> bool {
        let blocked = &self.snapshot.blocked;
        blocked.contains(&event.from.id.0) || event.chat.id().is_some_and(|chat| blocked.contains(&chat.0))
    }

    fn update(&mut self, id: UpdateId, event: &Event) -> Result<()> {
        if !self.note_update(id) {
            self.answer(replies::silence(event));
            return Ok(());
        }
        if let Input::Upgraded(supergroup) = event.input
            && let Some(group) = event.chat.id()
        {
            return self.upgrade(group, supergroup);
        }
        // It must not bring back the id of a chat that was erased.
        if event.input == Input::Removed {
            return self.happen(&event.chat, Input::Removed);
        }
        if self.is_blocked(event) {
            self.answer(replies::silence(event));
            return Ok(());
        }
        self.receive(event)
    }

    /// Loads chats that the batch did not lock, so the whole store has to be locked.
    pub(super) fn load(&mut self, keys: &[ChatKey]) -> Result<()> {
        self.store.need_whole_store();
        self.chats.load(self.store, self.cache, keys, Wanted::default())?;
        Ok(())
    }

    pub(super) fn delete_chat(&mut self, chat: &ChatKey) {
        self.timers.remove(chat);
        self.chats.delete(self.store, chat);
    }

    pub(super) fn answer(&mut self, answer: Option<Call>) {
        if let Some(answer) = answer {
            self.output.answers.push(answer);
        }
    }

    pub(super) fn enqueue(&mut self, envelope: &Envelope, caused_by: PersonId) -> Result<()> {
        // Whoever plays only in a browser has no chat to send to.
        if envelope.chat.id().is_some_and(|chat| !chat.is_on_telegram()) {
            return Ok(());
        }
        let bytes = self.store.enqueue(&envelope.chat, envelope, caused_by, self.moment.claim)?;
        self.output.has_queued = true;
        if let Some(queue) = self.chats.queue_mut(&envelope.chat) {
            queue.rows += 1;
            queue.bytes += bytes;
        }
        Ok(())
    }

    /// The row's bytes are not known here, so they count until the next batch.
    pub(super) fn dequeue(&mut self, chat: &ChatKey, row: RowId) {
        if let Some(queue) = self.chats.queue_mut(chat) {
            queue.rows = queue.rows.saturating_sub(1);
        }
        self.store.dequeue(row);
    }
}
