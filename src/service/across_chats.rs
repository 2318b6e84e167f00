//! The two jobs that change more than one chat: a group's upgrade to a supergroup, and `/forget`.

use anyhow::Result;

use super::batch::Batch;
use crate::outbox::{Envelope, Parcel};
use crate::play::{ChatKey, Event, Input, Person, PersonId, Place};

impl Batch<'_> {
    /// Telegram says so twice, once in each chat, and a refused send may say so a third time.
    /// The queue goes first. The old message ids mean nothing in the supergroup, so edits become posts.
    pub(super) fn upgrade(&mut self, group: i64, supergroup: i64) -> Result<()> {
        for queued in self.store.queued_for::<Envelope>(&ChatKey::Chat(group))? {
            let mut envelope = Envelope { chat: ChatKey::Chat(supergroup), ..queued.envelope };
            if let Some(place) = envelope.parcel.place_mut() {
                *place = Place::Bottom;
            }
            self.store.dequeue(queued.id)?;
            if !matches!(envelope.parcel, Parcel::LookUp(_)) {
                self.store.enqueue(&envelope.chat, &envelope)?;
            }
        }
        self.move_chat(group, supergroup)
    }

    fn move_chat(&mut self, group: i64, supergroup: i64) -> Result<()> {
        let (from, to) = (ChatKey::Chat(group), ChatKey::Chat(supergroup));
        self.store.move_group_rows(group, supergroup)?;
        let Some(mut held) = self.cache.load(self.store, &from, self.now)? else { return Ok(()) };
        self.cache.delete(self.store, &from)?;
        if self.cache.load(self.store, &to, self.now)?.is_some_and(|moved| moved.upgraded_from == Some(group))
        {
            return Ok(());
        }
        held.upgraded_from = Some(group);
        // The look-up that they wait for was asked in the old chat, so it is asked again.
        held.waiting.iter_mut().for_each(|event| event.chat = to.clone());
        let (from, lang) = (Person::new(0, ""), held.chat.lang());
        held.waiting.push_front(Event {
            chat: to.clone(),
            from,
            lang,
            topic: None,
            input: Input::Upgraded(supergroup),
        });
        self.resume(&mut held, None)?;
        self.cache.save(self.store, &to, held, self.now)
    }

    pub(super) fn forget(&mut self, person: PersonId) -> Result<()> {
        self.cache.delete(self.store, &ChatKey::Chat(person))?;
        for key in self.store.chats_mentioning(person)? {
            let revised = self.revise(&key, |_, held| {
                held.forget(person);
                Ok(())
            });
            revised.or_else(|fault| self.survive(fault))?;
        }
        self.store.note_erasure()
    }
}
