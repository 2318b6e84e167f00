//! An event's way through its chat: past the quota, behind any look-up, to its decision.

use anyhow::Result;
use rand::RngExt;

use super::batch::Batch;
use super::replies::{self, Rendered};
use super::rules::{Applied, Occasion};
use super::state::ChatState;
use crate::outbox::{Envelope, Parcel};
use crate::play::{Chat, ChatKey, Decision, Event, Fact, Halt, Input, Need, Note, Place, Reply, phrase};
use crate::store::InlineGame;
use crate::words::Lang;

pub(super) enum Outcome {
    Decided,
    /// It has been decided in part, and is to be decided once more.
    ComesAgain,
    /// Whoever sent the event has been told why.
    Refused,
    Needs(Need),
}

impl Batch<'_> {
    pub(super) fn receive(&mut self, event: &Event) -> Result<()> {
        if self.chats.is_unreadable(&event.chat) {
            return self.start_afresh(event);
        }
        let Some(mut state) = self.chats.state(&event.chat) else { return self.receive_in_a_new_chat(event) };
        self.pass_on(&mut state, event)?;
        if !is_a_query(event) {
            self.chats.put(self.store, &event.chat, state);
        }
        Ok(())
    }

    fn receive_in_a_new_chat(&mut self, event: &Event) -> Result<()> {
        let is_inline = event.chat.id().is_none();
        if is_inline && !self.admits_an_inline_game(event)? {
            return Ok(());
        }
        let blank = ChatState::new(Chat::new(event.lang, self.rng.random()));
        let mut state = Box::new(blank.clone());
        self.pass_on(&mut state, event)?;
        // A stray key, as in a group that has since been upgraded, must not leave a chat behind.
        let is_stray = matches!(event.input, Input::Tap { .. }) && *state == blank;
        if is_stray || is_a_query(event) {
            return Ok(());
        }
        if is_inline {
            let game = InlineGame { chat: event.chat.clone(), begun_at: self.moment.now };
            self.store.note_inline_game(&game, event.from.id);
        }
        self.chats.put(self.store, &event.chat, state);
        Ok(())
    }

    fn pass_on(&mut self, state: &mut ChatState, event: &Event) -> Result<()> {
        if is_a_query(event) {
            self.decide(&mut state.chat, Occasion::new(event, self.moment.now))?;
            return Ok(());
        }
        if self.chats.queue(&event.chat).rows == 0 {
            // Any look-up that events still wait for has been lost, and is asked again.
            self.resume(state, None)?;
        }
        if !self.admits(state, event)? {
            return Ok(());
        }
        if state.waiting.is_empty() || event.input.may_overtake() {
            return self.decide_or_wait(state, event);
        }
        state.waiting.push_back(event.clone());
        Ok(())
    }

    /// It is for what nobody wrote. That passes the events that wait, and is nothing to a chat that is gone.
    pub(super) fn happen(&mut self, chat: &ChatKey, input: Input) -> Result<()> {
        let Some(mut state) = self.chats.state(chat) else { return Ok(()) };
        self.decide_or_wait(&mut state, &Event::unprompted(chat.clone(), input))?;
        self.chats.put(self.store, chat, state);
        Ok(())
    }

    pub(super) fn put_aside(&mut self, chat: &ChatKey) {
        log::error!("chat {chat} cannot be read: it is kept in the table `damaged`, and starts afresh");
        self.store.keep_aside(chat, self.moment.now);
        self.delete_chat(chat);
        self.output.tally.faults += 1;
    }

    fn start_afresh(&mut self, event: &Event) -> Result<()> {
        self.put_aside(&event.chat);
        // A toast is too easy to miss for this, but an inline message has nothing else.
        let news = Note::from(phrase!("chat-restarted"));
        if event.chat.id().is_none() {
            return self.refuse(event, event.lang, news);
        }
        self.send(event, replies::render(event, event.topic, event.lang, &[Reply::Note(news, Place::Bottom)]))
    }

    /// A chat has one look-up at a time. An event that needs another asks for it when its turn comes.
    fn decide_or_wait(&mut self, state: &mut ChatState, event: &Event) -> Result<()> {
        let occasion =
            Occasion { overtakes: !state.waiting.is_empty(), ..Occasion::new(event, self.moment.now) };
        match self.decide(&mut state.chat, occasion)? {
            Outcome::Needs(need) => {
                if state.waiting.is_empty() {
                    self.look_up(event, need)?;
                }
                state.waiting.push_back(event.clone());
            }
            Outcome::ComesAgain => self.decide_or_wait(state, event)?,
            Outcome::Decided | Outcome::Refused => {}
        }
        Ok(())
    }

    /// Runs the waiting events, until one of them needs a look-up again. The fact is for the first.
    pub(super) fn resume(&mut self, state: &mut ChatState, mut fact: Option<&Fact>) -> Result<()> {
        while let Some(event) = state.waiting.front() {
            let occasion = Occasion { fact: fact.take(), ..Occasion::new(event, self.moment.now) };
            match self.decide(&mut state.chat, occasion)? {
                Outcome::Needs(need) => return self.look_up(event, need),
                Outcome::ComesAgain => {}
                Outcome::Decided | Outcome::Refused => {
                    state.waiting.pop_front();
                }
            }
        }
        Ok(())
    }

    fn look_up(&mut self, event: &Event, need: Need) -> Result<()> {
        let envelope = Envelope { chat: event.chat.clone(), topic: None, parcel: Parcel::LookUp(need) };
        self.enqueue(&envelope, event.from.id)
    }

    pub(super) fn decide(&mut self, chat: &mut Chat, occasion: Occasion) -> Result<Outcome> {
        let event = occasion.event;
        match self.apply(chat, occasion) {
            Ok(applied) => {
                let outcome =
                    if applied.decision.comes_again { Outcome::ComesAgain } else { Outcome::Decided };
                self.take_in(event, applied.decision)?;
                self.send(event, applied.rendered)?;
                Ok(outcome)
            }
            Err(Halt::Refused(why)) => {
                self.refuse(event, chat.lang(), why)?;
                Ok(Outcome::Refused)
            }
            Err(Halt::Needs(need)) => Ok(Outcome::Needs(need)),
            Err(Halt::Failed(fault)) => Err(fault),
        }
    }

    pub(super) fn apply(&mut self, chat: &mut Chat, occasion: Occasion) -> Result<Applied, Halt> {
        match self.rehearsed.remove(&occasion.event.chat) {
            Some(mut rng) => self.store.following_forecast(&occasion.event.chat, |store| {
                self.rules.apply(store, &mut rng, chat, occasion)
            }),
            None => self.rules.apply(self.store, self.rng, chat, occasion),
        }
    }

    pub(super) fn take_in(&mut self, event: &Event, decision: Decision) -> Result<()> {
        self.output.tally.games_started += decision.games_started;
        self.output.tally.games_ended.extend(decision.games_ended);
        for new in decision.timers {
            self.timers.entry(new.chat).or_default().insert(new.timer, new.due);
        }
        for traces in self.store.take_erased() {
            self.erase_from_queue(traces, &event.from)?;
        }
        if decision.closes_chat {
            self.closed.push(event.chat.clone());
        }
        if decision.forget_sender {
            self.erased.push(event.from.id);
        }
        Ok(())
    }

    pub(super) fn refuse(&mut self, event: &Event, lang: Lang, why: Note) -> Result<()> {
        let refusal = event.input.refuse(why);
        self.send(event, replies::render(event, event.topic, lang, refusal.as_slice()))
    }

    pub(super) fn send(&mut self, event: &Event, rendered: Rendered) -> Result<()> {
        self.answer(rendered.answer);
        self.output.own_boards.extend(rendered.own_boards);
        for envelope in &rendered.envelopes {
            // News answers no input, so refusing input would not bound it.
            if matches!(envelope.parcel, Parcel::News(_)) && self.is_queue_full(&envelope.chat) {
                continue;
            }
            self.enqueue(envelope, event.from.id)?;
        }
        Ok(())
    }
}

/// A query queues nothing and changes no chat, so it waits for nothing.
fn is_a_query(event: &Event) -> bool {
    matches!(event.input, Input::InlineQuery { .. })
}
