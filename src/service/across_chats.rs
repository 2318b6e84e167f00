//! The two jobs that change more than one chat, under the whole store's lock: a group's upgrade, and `/forget`.

use anyhow::Result;

use super::batch::Batch;
use crate::outbox::{Envelope, Parcel};
use crate::play::{ChatId, ChatKey, Event, Input, PersonId, Place};
use crate::store::Wanted;

impl Batch<'_> {
    /// Telegram says so twice, once in each chat, and a refused send may say so a third time.
    pub(super) fn upgrade(&mut self, group: ChatId, supergroup: ChatId) -> Result<()> {
        let (from, to) = (ChatKey::Chat(group), ChatKey::Chat(supergroup));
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
        state.waiting.iter_mut().for_each(|event| event.chat = to.clone());
        state.waiting.push_front(Event::unprompted(to.clone(), Input::Upgraded(supergroup)));
        self.resume(&mut state, None)?;
        self.chats.put(&to, state);
        Ok(())
    }

    /// The old message ids mean nothing in the supergroup, so edits become posts.
    fn move_queue(&mut self, from: &ChatKey, to: &ChatKey) -> Result<()> {
        for queued in self.store.queued_for::<Envelope>(from)? {
            self.dequeue(from, queued.id);
            let still_wanted = |old: &Envelope| !matches!(old.parcel, Parcel::LookUp(_) | Parcel::Remove(_));
            let Some(mut envelope) = queued.envelope.filter(still_wanted) else { continue };
            envelope.chat = to.clone();
            if let Some(place) = envelope.parcel.place_mut() {
                *place = Place::Bottom;
            }
            self.enqueue(&envelope)?;
        }
        Ok(())
    }

    pub(super) fn forget(&mut self, person: PersonId) -> Result<()> {
        self.delete_chat(&person.into());
        let mentioning = self.store.chats_mentioning(person)?;
        self.load(&mentioning)?;
        // All that are loaded, as this batch may have added a mention that is not yet stored.
        for key in self.chats.keys() {
            if let Some(mut state) = self.chats.state(&key) {
                state.forget(person);
                self.chats.put(&key, state);
            } else if mentioning.contains(&key) {
                self.delete_chat(&key);
            }
        }
        self.store.note_erasure();
        Ok(())
    }

    fn load(&mut self, keys: &[ChatKey]) -> Result<()> {
        self.chats.load(self.store, self.cache, keys, Wanted::default()).map(drop)
    }
}
