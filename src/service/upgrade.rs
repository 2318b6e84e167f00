//! A group that has become a supergroup takes all that it has along, under the whole store's lock.

use anyhow::Result;

use super::batch::Batch;
use crate::outbox::{Envelope, Parcel};
use crate::play::{ChatId, ChatKey, Event, Input, Person, Place};

impl Batch<'_> {
    /// Telegram says so twice, once in each chat, and a refused send may say so a third time.
    pub(super) fn upgrade(&mut self, group: ChatId, supergroup: ChatId) -> Result<()> {
        let from = ChatKey::Chat(group);
        let to = ChatKey::Chat(supergroup);
        self.store.move_group_rows(group, supergroup)?;
        self.load(&[from.clone(), to.clone()])?;
        self.move_queue(&from, &to)?;
        let Some(mut state) = self.chats.state(&from) else { return Ok(()) };
        self.delete_chat(&from);
        if self.chats.state(&to).is_some_and(|moved| moved.upgraded_from == Some(group)) {
            return Ok(());
        }
        state.upgraded_from = Some(group);
        // The look-up that they wait for was asked in the old chat, so it is asked again.
        for event in &mut state.waiting {
            event.chat = to.clone();
        }
        state.waiting.push_front(Event::unprompted(to.clone(), Input::Upgraded(supergroup)));
        self.resume(&mut state, None)?;
        self.chats.put(self.store, &to, state);
        Ok(())
    }

    /// The old message ids mean nothing in the supergroup, so edits become posts.
    fn move_queue(&mut self, from: &ChatKey, to: &ChatKey) -> Result<()> {
        for queued in self.store.queued_for::<Envelope>(from)? {
            self.dequeue(from, queued.id);
            let Some(mut envelope) = queued.envelope else { continue };
            if matches!(envelope.parcel, Parcel::LookUp(_) | Parcel::Remove(_) | Parcel::Refresh { .. }) {
                continue;
            }
            envelope.chat = to.clone();
            if let Some(place) = envelope.parcel.place_mut() {
                *place = Place::Bottom;
            }
            self.enqueue(&envelope, Person::NOBODY.id)?;
        }
        Ok(())
    }
}
