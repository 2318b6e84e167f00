//! The jobs of one transaction. After the first round trip they are decided in memory.

use std::collections::HashMap;

use anyhow::Result;

use super::cache::{Cache, Cached};
use super::chats::Chats;
use super::job::{Job, Tally};
use super::replies::{self, Rendered};
use super::rules::Rules;
use super::state::ChatState;
use crate::outbox::{Call, Effect, Envelope, Parcel, Settlement};
use crate::play::{ChatKey, Event, Fact, Input, PersonId, Time, Timer, UpdateId};
use crate::store::{Claim, RowId, Snapshot, Store};

/// What does not change during a transaction.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) now: Time,
    /// `None` while another replica sends.
    pub(super) claim: Option<Claim>,
}

pub(super) struct Batch<'a> {
    pub(super) store: &'a mut Store,
    pub(super) cache: &'a Cache,
    pub(super) rules: &'a mut Rules,
    pub(super) moment: Moment,
    pub(super) chats: Chats,
    pub(super) snapshot: Snapshot<Box<ChatState>>,
    /// Written last, so that one which is set twice is written once.
    pub(super) timers: HashMap<(ChatKey, Timer), Time>,
    pub(super) to_forget: Vec<PersonId>,
    pub(super) output: Output,
}

#[derive(Default)]
pub(super) struct Output {
    pub(super) answers: Vec<Call>,
    pub(super) tally: Tally,
    pub(super) has_queued: bool,
    pub(super) chats: Vec<(ChatKey, Cached)>,
}

impl Batch<'_> {
    pub(super) fn run(&mut self, job: &Job) -> Result<()> {
        match job {
            _ if job.is_idle_talk(&self.rules.bot_name) => self.output.tally.updates += 1,
            Job::Update { id, event } => self.update(*id, event)?,
            Job::Settle(settlement) => self.settle(settlement)?,
            Job::Wake(chat) => self.wake(chat)?,
        }
        while let Some(person) = self.to_forget.pop() {
            self.forget(person)?;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Output> {
        let now = self.moment.now;
        for ((chat, timer), due) in &self.timers {
            self.store.set_timer(chat, timer, *due, now)?;
        }
        Ok(Output { chats: self.chats.save(self.store, now)?, ..self.output })
    }

    /// `false` for a repeat.
    pub(super) fn note_update(&mut self, id: UpdateId) -> bool {
        let is_new = self.snapshot.seen.insert(id);
        if is_new {
            self.store.note_update(id, self.moment.now);
        }
        *if is_new { &mut self.output.tally.updates } else { &mut self.output.tally.repeats } += 1;
        is_new
    }

    fn update(&mut self, id: UpdateId, event: &Event) -> Result<()> {
        let (is_new, chat) = (self.note_update(id), event.chat.id());
        let is_blocked = chat
            .iter()
            .map(|chat| chat.0)
            .chain([event.from.id.0])
            .any(|id| self.snapshot.blocked.contains(&id));
        match (&event.input, chat) {
            (Input::Upgraded(supergroup), Some(group)) if is_new => self.upgrade(group, *supergroup),
            // It must not bring back the id of a chat that was erased.
            (Input::Removed, _) if is_new => self.happen(&event.chat, Input::Removed),
            _ if is_new && !is_blocked => self.receive(event),
            _ => {
                self.output.answers.extend(replies::silence(event));
                Ok(())
            }
        }
    }

    pub(super) fn take_due_timers(&mut self, chat: &ChatKey) -> Vec<Timer> {
        self.store.take_timers(chat, &self.snapshot.timers.remove(chat).unwrap_or_default())
    }

    fn wake(&mut self, chat: &ChatKey) -> Result<()> {
        let mut timers = self.take_due_timers(chat);
        // An earlier job of this batch may have moved one.
        timers.retain(|timer| !self.timers.contains_key(&(chat.clone(), timer.clone())));
        if timers.is_empty() { Ok(()) } else { self.happen(chat, Input::Timers(timers)) }
    }

    fn settle(&mut self, Settlement { ticket, effect }: &Settlement) -> Result<()> {
        let chat = &ticket.lane.chat;
        match (effect, chat.id()) {
            (Effect::Tries(tries), _) => self.store.note_tries(ticket.row, *tries),
            (Effect::Upgraded(supergroup), Some(group)) => self.upgrade(group, *supergroup)?,
            (Effect::None | Effect::Upgraded(_), _) => self.dequeue(chat, ticket.row),
            _ if !self.snapshot.still_queued.remove(&ticket.row) => {}
            (Effect::Board { standing, replaced }, _) => {
                self.dequeue(chat, ticket.row);
                // A board may go out just after `/forget`, and must not bring the chat's id back.
                match standing
                    .as_ref()
                    .filter(|_| self.chats.get(chat).is_some_and(|slot| slot.state.is_some()))
                {
                    Some(board) => self.store.note_board(chat, board),
                    None => self.store.forget_board(chat),
                }
                replaced.iter().try_for_each(|old| self.happen(chat, Input::BoardReplaced(*old)))?;
                if let Some(board) = standing.as_ref().filter(|_| !chat.is_private()) {
                    self.happen(chat, Input::BoardPosted(board.game.clone(), board.message))?;
                }
            }
            (Effect::Table(message), _) => {
                self.dequeue(chat, ticket.row);
                self.happen(chat, Input::TablePosted(*message))?
            }
            (Effect::Closed, _) => {
                self.dequeue(chat, ticket.row);
                self.happen(chat, Input::Removed)?
            }
            (Effect::Summary(parcels), _) => {
                self.dequeue(chat, ticket.row);
                let is_still_there = self.chats.get(chat).is_some_and(|slot| slot.state.is_some());
                for parcel in parcels.iter().filter(|_| is_still_there) {
                    self.enqueue(&Envelope { chat: chat.clone(), topic: None, parcel: parcel.clone() })?;
                }
            }
            (Effect::Learned(fact), _) => self.answer_look_up(chat, ticket.row, &[], fact)?,
            (Effect::Written(parcels), _) => {
                self.answer_look_up(chat, ticket.row, parcels, &Fact::ReportQueued)?
            }
        }
        Ok(())
    }

    fn answer_look_up(&mut self, chat: &ChatKey, row: RowId, parcels: &[Parcel], fact: &Fact) -> Result<()> {
        self.dequeue(chat, row);
        let Some(mut state) = self.chats.state(chat) else { return Ok(()) };
        let topic = state.waiting.front().and_then(|event| event.topic);
        for parcel in parcels {
            self.enqueue(&Envelope { chat: chat.clone(), topic, parcel: parcel.clone() })?;
        }
        self.resume(&mut state, Some(fact))?;
        self.chats.put(chat, state);
        Ok(())
    }

    pub(super) fn send(&mut self, rendered: Rendered) -> Result<()> {
        self.output.answers.extend(rendered.answer);
        rendered.envelopes.iter().try_for_each(|envelope| self.enqueue(envelope))
    }

    pub(super) fn enqueue(&mut self, envelope: &Envelope) -> Result<()> {
        self.output.has_queued = true;
        self.chats.get(&envelope.chat).into_iter().for_each(|slot| slot.queued += 1);
        self.store.enqueue(&envelope.chat, envelope, self.moment.claim)
    }

    pub(super) fn dequeue(&mut self, chat: &ChatKey, row: RowId) {
        self.chats.get(chat).into_iter().for_each(|slot| slot.queued = slot.queued.saturating_sub(1));
        self.store.dequeue(row);
    }
}
