//! The jobs of one transaction.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use rand::RngExt;

use super::cache::{Cache, Held};
use super::replies::{self, Rendered};
use super::{Job, Rules, Tally};
use crate::outbox::{Call, Effect, Envelope, Parcel, Settlement};
use crate::play::{Chat, ChatKey, Decision, Event, Fact, Halt, Input, PersonId, Time, Turn, phrase};
use crate::store::{Store, Unavailable};

/// Past this many queued replies and waiting events, a chat's input is refused.
pub(super) const MAX_QUEUED: usize = 100;

pub(super) struct Batch<'a> {
    pub(super) store: &'a mut Store,
    pub(super) cache: &'a Cache,
    rules: &'a mut Rules,
    pub(super) now: Time,
    answers: Vec<Call>,
    tally: Tally,
    to_forget: Vec<PersonId>,
}

impl<'a> Batch<'a> {
    pub(super) fn new(store: &'a mut Store, cache: &'a Cache, rules: &'a mut Rules, now: Time) -> Self {
        Self { store, cache, rules, now, answers: Vec::new(), tally: Tally::default(), to_forget: Vec::new() }
    }

    pub(super) fn finish(self) -> (Vec<Call>, Tally) {
        (self.answers, self.tally)
    }

    pub(super) fn run(&mut self, job: &Job) -> Result<()> {
        let done = match job {
            Job::Update { id, event } => self.update(*id, event),
            Job::Settle(settlement) => self.settle(settlement),
        };
        done.or_else(|fault| self.survive(fault))?;
        while let Some(person) = self.to_forget.pop() {
            self.forget(person)?;
        }
        Ok(())
    }

    /// A fault costs its own job alone, unless it is the store's: then nothing may be confirmed.
    pub(super) fn survive(&mut self, fault: anyhow::Error) -> Result<()> {
        if fault.is::<Unavailable>() {
            return Err(fault);
        }
        log::error!("an update was skipped: {fault:#}");
        self.tally.faults += 1;
        Ok(())
    }

    fn update(&mut self, id: i64, event: &Event) -> Result<()> {
        if !event.input.is_addressed(event.chat.is_private(), &self.rules.bot_name) {
            self.tally.updates += 1;
            return Ok(());
        }
        let is_new = self.store.note_update(id, self.now)?;
        *if is_new { &mut self.tally.updates } else { &mut self.tally.repeats } += 1;
        match (&event.input, event.chat.id()) {
            (Input::Upgraded(supergroup), Some(group)) if is_new => self.upgrade(group, *supergroup),
            _ if is_new && !self.store.is_blocked(&event.chat, event.from.id)? => self.receive(event),
            _ => {
                self.answers.extend(replies::silence(event));
                Ok(())
            }
        }
    }

    fn receive(&mut self, event: &Event) -> Result<()> {
        let mut blank: Option<Held> = None;
        let stored = self.cache.load(self.store, &event.chat, self.now)?;
        let mut held = stored.unwrap_or_else(|| {
            blank.insert(Held::new(Chat::new(event.lang, self.rules.rng.random()))).clone()
        });
        // A query queues nothing and changes no chat, so it waits for nothing.
        if matches!(event.input, Input::InlineQuery { .. }) {
            return self.decide(&mut held.chat, event, None).map(drop);
        }
        if self.admits(&mut held, event)? {
            let must_wait = !held.waiting.is_empty() && !event.input.may_overtake();
            if must_wait || !self.decide(&mut held.chat, event, None)? {
                held.waiting.push_back(event.clone());
            }
        }
        // A stray key, as in a group that has since been upgraded, must not leave a chat behind.
        if matches!(event.input, Input::Tap { .. }) && blank.is_some_and(|blank| blank == held) {
            return Ok(());
        }
        self.cache.save(self.store, &event.chat, held, self.now)
    }

    fn admits(&mut self, held: &mut Held, event: &Event) -> Result<bool> {
        let in_outbox = self.store.queue_length(&event.chat)?;
        if in_outbox == 0 {
            // Any look-up that events still wait for has been lost, and is asked again.
            self.resume(held, None)?;
        }
        let queued = in_outbox + held.waiting.len();
        if queued < MAX_QUEUED {
            // Only when the queue has really drained, or every free place would earn another notice.
            held.flooded &= queued > MAX_QUEUED / 2;
            return Ok(true);
        }
        let is_tap = matches!(event.input, Input::Tap { .. });
        if is_tap || !std::mem::replace(&mut held.flooded, true) {
            let notice = event.input.refuse(phrase!("flooded").into());
            self.send(replies::render(event, held.chat.lang(), &[notice]))?;
            log::log!(
                if is_tap { log::Level::Debug } else { log::Level::Warn },
                "chat {} is flooding",
                event.chat
            );
        }
        Ok(false)
    }

    /// `false` if the event has to wait for a look-up. Unless it succeeds, it changes nothing.
    fn decide(&mut self, chat: &mut Chat, event: &Event, fact: Option<&Fact>) -> Result<bool> {
        let mut changed = chat.clone();
        let decided = self.store.attempt(|records| {
            let (Rules { decide, bot_name, rng }, decision) = (&mut *self.rules, Decision::default());
            let mut turn =
                Turn { event, chat: &mut changed, records, fact, now: self.now, rng, bot_name, decision };
            let handle = AssertUnwindSafe(move || {
                decide(&mut turn)?;
                Ok((replies::render(event, turn.chat.lang(), &turn.decision.replies), turn.decision))
            });
            catch_unwind(handle).unwrap_or_else(|_| Err(Halt::Failed(anyhow!("its handler broke down"))))
        })?;
        let rendered = match decided {
            Ok((rendered, decision)) => {
                *chat = changed;
                self.count(event, decision);
                rendered
            }
            Err(Halt::Refused(why)) => replies::render(event, chat.lang(), &[event.input.refuse(why)]),
            Err(Halt::Needs(need)) => {
                let envelope =
                    Envelope { chat: event.chat.clone(), topic: None, parcel: Parcel::LookUp(need) };
                return self.store.enqueue(&event.chat, &envelope).map(|()| false);
            }
            Err(Halt::Failed(fault)) => {
                self.survive(fault).map(|()| replies::render(event, chat.lang(), &[]))?
            }
        };
        self.send(rendered).map(|()| true)
    }

    fn count(&mut self, event: &Event, decision: Decision) {
        self.tally.games_started += decision.games_started;
        self.tally.games_ended.extend(decision.games_ended);
        self.to_forget.extend(decision.forget_sender.then_some(event.from.id));
    }

    fn send(&mut self, rendered: Rendered) -> Result<()> {
        self.answers.extend(rendered.answer);
        rendered.envelopes.iter().try_for_each(|envelope| self.store.enqueue(&envelope.chat, envelope))
    }

    fn settle(&mut self, Settlement { ticket, effect }: &Settlement) -> Result<()> {
        let chat = &ticket.lane.chat;
        match (effect, chat.id()) {
            (Effect::Upgraded(supergroup), Some(group)) => self.upgrade(group, *supergroup),
            _ if !self.store.dequeue(ticket.row)? => Ok(()),
            (Effect::BoardPosted(board), _) => self.store.note_board(chat, board),
            (Effect::BoardFinished, _) => self.store.forget_board(chat),
            (Effect::Learned(fact), _) => self.revise(chat, |batch, held| batch.resume(held, Some(fact))),
            _ => Ok(()),
        }
    }

    /// Runs the waiting events, until one of them needs a look-up again.
    pub(super) fn resume(&mut self, held: &mut Held, mut fact: Option<&Fact>) -> Result<()> {
        while let Some(event) = held.waiting.front() {
            if !self.decide(&mut held.chat, event, fact.take())? {
                break;
            }
            held.waiting.pop_front();
        }
        Ok(())
    }

    pub(super) fn revise(
        &mut self,
        key: &ChatKey,
        change: impl FnOnce(&mut Self, &mut Held) -> Result<()>,
    ) -> Result<()> {
        let Some(mut held) = self.cache.load(self.store, key, self.now)? else { return Ok(()) };
        change(self, &mut held)?;
        self.cache.save(self.store, key, held, self.now)
    }
}
