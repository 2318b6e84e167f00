//! What became of a queued row, and what follows from that in its chat.

use anyhow::Result;

use super::batch::Batch;
use super::{old_boards, replies};
use crate::outbox::{Effect, Envelope, Parcel, Settlement, Ticket};
use crate::play::{ChatKey, Fact, Input, MessageId, Need, Person, Phrase, Place, Timer, phrase};
use crate::store::PostedBoard;

impl Batch<'_> {
    pub(super) fn settle(&mut self, settlement: &Settlement) -> Result<()> {
        let Settlement { ticket, effect } = settlement;
        let chat = &ticket.lane.chat;
        if let Effect::Tries(tries) = effect {
            self.store.note_tries(ticket.row, *tries);
            return Ok(());
        }
        if let Effect::Upgraded(supergroup) = effect
            && let Some(group) = chat.id()
        {
            return self.upgrade(group, *supergroup);
        }
        // A settlement is given again if the answer to its commit was lost.
        let is_repeat = *effect != Effect::None && !self.snapshot.still_queued.remove(&ticket.row);
        if is_repeat {
            return Ok(());
        }
        self.dequeue(chat, ticket.row);
        self.follow_up(ticket, effect)
    }

    fn follow_up(&mut self, ticket: &Ticket, effect: &Effect) -> Result<()> {
        let chat = &ticket.lane.chat;
        let is_revised = self.snapshot.revised.contains(&ticket.row);
        match effect {
            Effect::None | Effect::Tries(_) | Effect::Upgraded(_) => Ok(()),
            Effect::Board { standing, replaced } => self.board_moved(chat, standing.as_ref(), *replaced),
            Effect::Table(message) => self.happen(chat, Input::TablePosted(*message)),
            Effect::Closed => self.happen(chat, Input::Removed),
            Effect::FileLost => self.apologise(chat, phrase!("file-not-sent")),
            Effect::SummaryLost => self.apologise(chat, phrase!("summary-not-sent")),
            Effect::AskAgain => self.answer_look_up(chat, None),
            // What was found out before an erasure may name the person.
            Effect::Learned(_) if is_revised => self.answer_look_up(chat, None),
            Effect::Written { need, .. } if is_revised => self.write_again(chat, need),
            Effect::Learned(fact) => self.answer_look_up(chat, Some(fact)),
            Effect::Written { need, parcels } => self.queue_written(chat, need, parcels),
        }
    }

    fn board_moved(
        &mut self,
        chat: &ChatKey,
        standing: Option<&PostedBoard>,
        replaced: Option<MessageId>,
    ) -> Result<()> {
        match standing {
            Some(board) => self.store.note_board(chat, board),
            None => self.store.forget_board(chat),
        }
        if let Some(old) = replaced
            && (chat.is_private() || self.chats.exists(chat))
        {
            let due = old_boards::due(chat, self.moment.now);
            self.timers.entry(chat.clone()).or_default().insert(Timer::RetireBoard(old), due);
        }
        if let Some(board) = standing
            && !chat.is_private()
        {
            self.happen(chat, Input::BoardPosted(board.game.clone(), board.message))?;
        }
        Ok(())
    }

    pub(super) fn apologise(&mut self, chat: &ChatKey, apology: Phrase) -> Result<()> {
        let Some(state) = self.chats.state(chat) else { return Ok(()) };
        for parcel in replies::notes(state.chat.lang(), &apology.into(), Place::Bottom) {
            self.enqueue(&Envelope { chat: chat.clone(), topic: None, parcel }, Person::NOBODY.id)?;
        }
        Ok(())
    }

    fn write_again(&mut self, chat: &ChatKey, need: &Need) -> Result<()> {
        if !self.chats.exists(chat) {
            return Ok(());
        }
        let parcel = Parcel::LookUp(need.clone());
        self.enqueue(&Envelope { chat: chat.clone(), topic: None, parcel }, Person::NOBODY.id)
    }

    fn queue_written(&mut self, chat: &ChatKey, need: &Need, parcels: &[Parcel]) -> Result<()> {
        let Some(state) = self.chats.state(chat) else { return Ok(()) };
        let asking = if need.is_awaited() { state.waiting.front() } else { None };
        let topic = asking.and_then(|event| event.topic);
        for parcel in parcels {
            self.enqueue(&Envelope { chat: chat.clone(), topic, parcel: parcel.clone() }, Person::NOBODY.id)?;
        }
        if need.is_awaited() {
            self.answer_look_up(chat, Some(&Fact::RepliesQueued))?;
        }
        Ok(())
    }

    /// With no fact, the event that waits asks again.
    fn answer_look_up(&mut self, chat: &ChatKey, fact: Option<&Fact>) -> Result<()> {
        let Some(mut state) = self.chats.state(chat) else { return Ok(()) };
        self.resume(&mut state, fact)?;
        self.chats.put(self.store, chat, state);
        Ok(())
    }
}
