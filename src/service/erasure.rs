//! What `/forget` does beyond deleting rows: to the replies that are queued, and to other chats' states.

use anyhow::Result;

use super::batch::Batch;
use super::redaction::Redaction;
use crate::outbox::{Envelope, Parcel};
use crate::play::{ChatKey, Need, Person, PersonId};
use crate::store::Traces;

/// This many queued rows are in memory at a time.
const ROWS_AT_ONCE: usize = 500;

impl Batch<'_> {
    /// It comes before the erasure's own replies are queued, since those are to be sent.
    pub(super) fn erase_from_queue(&mut self, mut traces: Traces, sender: &Person) -> Result<()> {
        if sender.id == traces.person {
            traces.names.insert(sender.name.clone());
        }
        let redaction = Redaction::of(&traces.names)?;
        for ids in traces.queued.chunks(ROWS_AT_ONCE) {
            for queued in self.store.queued_rows::<Envelope>(ids)? {
                let Some(mut envelope) = queued.envelope else { continue };
                if take_out(&mut envelope, traces.person, &redaction) {
                    self.store.revise(queued.id, &envelope)?;
                    self.snapshot.revised.insert(queued.id);
                    self.output.has_queued = true;
                }
            }
        }
        Ok(())
    }

    /// It comes after the job, when every chat that the job has changed is back in the batch.
    pub(super) fn erase_from_chats(&mut self, person: PersonId) -> Result<()> {
        self.delete_chat(&person.into());
        let mentioning = self.store.chats_mentioning(person)?;
        self.load(&mentioning)?;
        for key in self.chats.keys() {
            if let Some(mut state) = self.chats.state(&key) {
                state.forget(person);
                self.chats.put(self.store, &key, state);
            } else if mentioning.contains(&key) && self.chats.is_unreadable(&key) {
                self.store.keep_aside(&key, self.moment.now);
                self.delete_chat(&key);
            }
        }
        self.store.delete_mentions(person);
        self.store.erase_from_damaged(person)?;
        self.store.note_erasure();
        Ok(())
    }
}

/// Returns whether the row is to count as revised.
fn take_out(envelope: &mut Envelope, person: PersonId, redaction: &Redaction) -> bool {
    match &mut envelope.parcel {
        Parcel::Remove(_) | Parcel::Withdrawn => false,
        parcel if envelope.chat == ChatKey::from(person) => {
            *parcel = Parcel::Withdrawn;
            true
        }
        // What is being made from the store at this moment has to be made again.
        Parcel::Voice { .. } => false,
        Parcel::File(_) => true,
        Parcel::LookUp(need) => matches!(need, Need::Task(task) if task.writes_replies()),
        Parcel::Note(message, _)
        | Parcel::News(message)
        | Parcel::Table { message, .. }
        | Parcel::Refresh { message, .. }
        | Parcel::Board { message, .. } => {
            let before = message.clone();
            redaction.apply(message);
            *message != before
        }
    }
}
