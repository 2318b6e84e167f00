//! The end of a job that fails every time: it is marked as done, and whoever sent it is told.

use anyhow::Result;

use super::batch::Batch;
use super::job::Job;
use super::page_job::PageAnswer;
use crate::outbox::{Effect, Settlement};
use crate::play::{ChatKey, phrase};

impl Batch<'_> {
    /// It writes as little as it can, since any table may be the broken one.
    pub(super) fn give_up(&mut self, job: &Job) -> Result<()> {
        self.output.tally.faults += 1;
        match job {
            Job::Update { id, event } => {
                if self.note_update(*id) {
                    let lang = self.chats.state(&event.chat).map_or(event.lang, |state| state.chat.lang());
                    self.refuse(event, lang, phrase!("failed").into())?;
                }
            }
            Job::Page(_) => self.output.page_answers.push(PageAnswer::Failed),
            Job::Settle(Settlement { effect: Effect::Tries(_), .. }) => {}
            Job::Settle(Settlement { ticket, effect }) => {
                let chat = &ticket.lane.chat;
                self.dequeue(chat, ticket.row);
                match effect {
                    Effect::Written { need, .. } if !need.is_awaited() => {
                        self.apologise(chat, phrase!("summary-not-sent"))?;
                    }
                    Effect::Learned(_) | Effect::Written { .. } | Effect::AskAgain => {
                        self.give_up_waiting(chat)?;
                    }
                    _ => {}
                }
            }
            Job::Wake(chat) => self.postpone_timers(chat),
        }
        Ok(())
    }

    /// Any of them may be the one that fails, and the chat would wait behind it for good.
    fn give_up_waiting(&mut self, chat: &ChatKey) -> Result<()> {
        let Some(mut state) = self.chats.state(chat) else { return Ok(()) };
        for event in std::mem::take(&mut state.waiting) {
            self.refuse(&event, state.chat.lang(), phrase!("failed").into())?;
        }
        self.chats.put(self.store, chat, state);
        Ok(())
    }
}
