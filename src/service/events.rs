//! An event's way through its chat: past the flood limit, behind any look-up, to its decision.

use anyhow::Result;

use super::batch::Batch;
use super::replies;
use super::state::ChatState;
use crate::outbox::{Envelope, Parcel};
use crate::play::{Chat, ChatKey, Decision, Event, Fact, Halt, Input, Note, Place, Reply, phrase};
use crate::words::Lang;

/// Past this many queued replies and waiting events, a chat's input is refused.
pub(super) const MAX_QUEUED: usize = 100;

impl Batch<'_> {
    pub(super) fn receive(&mut self, event: &Event) -> Result<()> {
        if self.chats.get(&event.chat).is_some_and(|slot| slot.is_unreadable) {
            return self.start_afresh(event);
        }
        let mut blank: Option<ChatState> = None;
        let stored = self.chats.state(&event.chat);
        let mut state = stored.unwrap_or_else(|| {
            Box::new(blank.insert(ChatState::new(self.rules.new_chat(event.lang))).clone())
        });
        // A query queues nothing and changes no chat, so it waits for nothing.
        if matches!(event.input, Input::InlineQuery { .. }) {
            return self.decide(&mut state.chat, event, None).map(drop);
        }
        if self.admits(&mut state, event)? {
            let must_wait = !state.waiting.is_empty() && !event.input.may_overtake();
            if must_wait || !self.decide(&mut state.chat, event, None)? {
                state.waiting.push_back(event.clone());
            }
        }
        // A stray key, as in a group that has since been upgraded, must not leave a chat behind.
        if !(matches!(event.input, Input::Tap { .. }) && blank.is_some_and(|blank| blank == *state)) {
            self.chats.put(&event.chat, state);
        }
        Ok(())
    }

    /// For what nobody wrote. It waits for no look-up, and is nothing to a chat that is gone.
    pub(super) fn happen(&mut self, chat: &ChatKey, input: Input) -> Result<()> {
        let Some(mut state) = self.chats.state(chat) else { return Ok(()) };
        self.decide(&mut state.chat, &Event::unprompted(chat.clone(), input), None)?;
        self.chats.put(chat, state);
        Ok(())
    }

    fn start_afresh(&mut self, event: &Event) -> Result<()> {
        log::error!(
            "chat {} cannot be read: it is kept in the table `damaged`, and starts afresh",
            event.chat
        );
        self.store.keep_aside(&event.chat, self.moment.now);
        self.delete_chat(&event.chat);
        self.output.tally.faults += 1;
        // A toast is too easy to miss for this, but an inline message has nothing else.
        let news = Note::from(phrase!("chat-restarted"));
        match event.chat.id() {
            Some(_) => self.send(replies::render(event, event.lang, &[Reply::Note(news, Place::Bottom)])),
            None => self.refuse(event, event.lang, news),
        }
    }

    pub(super) fn delete_chat(&mut self, chat: &ChatKey) {
        self.timers.retain(|(owner, _), _| owner != chat);
        self.chats.delete(self.store, chat);
    }

    fn admits(&mut self, state: &mut ChatState, event: &Event) -> Result<bool> {
        if self.chats.queued(&event.chat) == 0 {
            // Any look-up that events still wait for has been lost, and is asked again.
            self.resume(state, None)?;
        }
        let queued = self.chats.queued(&event.chat) + state.waiting.len();
        if queued < MAX_QUEUED {
            // Only when the queue has really drained, or every free place would earn another notice.
            state.flooded &= queued > MAX_QUEUED / 2;
            return Ok(true);
        }
        let is_tap = matches!(event.input, Input::Tap { .. });
        if is_tap || !std::mem::replace(&mut state.flooded, true) {
            log::log!(
                if is_tap { log::Level::Debug } else { log::Level::Warn },
                "chat {} is flooding",
                event.chat
            );
            self.refuse(event, state.chat.lang(), phrase!("flooded").into())?;
        }
        Ok(false)
    }

    /// Runs the waiting events, until one of them needs a look-up again.
    pub(super) fn resume(&mut self, state: &mut ChatState, mut fact: Option<&Fact>) -> Result<()> {
        while let Some(event) = state.waiting.front() {
            if !self.decide(&mut state.chat, event, fact.take())? {
                break;
            }
            state.waiting.pop_front();
        }
        Ok(())
    }

    /// `false` if the event has to wait for a look-up.
    fn decide(&mut self, chat: &mut Chat, event: &Event, fact: Option<&Fact>) -> Result<bool> {
        match self.rules.apply(self.store, chat, event, fact, self.moment.now) {
            Ok((rendered, decision)) => {
                self.take_in(event, decision);
                self.send(rendered).map(|()| true)
            }
            Err(Halt::Refused(why)) => self.refuse(event, chat.lang(), why).map(|()| true),
            Err(Halt::Needs(need)) => {
                let parcel = Parcel::LookUp(need);
                self.enqueue(&Envelope { chat: event.chat.clone(), topic: None, parcel }).map(|()| false)
            }
            Err(Halt::Failed(fault)) => Err(fault),
        }
    }

    fn take_in(&mut self, event: &Event, decision: Decision) {
        self.output.tally.games_started += decision.games_started;
        self.output.tally.games_ended.extend(decision.games_ended);
        self.timers.extend(decision.timers.into_iter().map(|(chat, timer, due)| ((chat, timer), due)));
        self.to_forget.extend(decision.forget_sender.then_some(event.from.id));
    }

    pub(super) fn refuse(&mut self, event: &Event, lang: Lang, why: Note) -> Result<()> {
        self.send(replies::render(event, lang, event.input.refuse(why).as_slice()))
    }
}
