//! A move from a page. It is stored like an update, but its own replies go back with its confirmation, unworded.

use anyhow::Result;
use rand::RngExt;

use super::batch::Batch;
use super::page_job::{Errand, PageAnswer, PageJob};
use super::replies;
use super::rules::Occasion;
use super::state::ChatState;
use crate::outbox::{Envelope, FileRequest, Parcel};
use crate::play::{
    Attachment, Chat, Event, Fact, Halt, Need, Note, Place, Reply, Sight, Toast, Viewpoint, phrase,
};
use crate::render;

impl Batch<'_> {
    pub(super) fn answer_page(&mut self, job: &PageJob) -> Result<()> {
        let answer = self.page_answer(job)?;
        self.output.page_answers.push(answer);
        Ok(())
    }

    fn page_answer(&mut self, PageJob { id, event, errand }: &PageJob) -> Result<PageAnswer> {
        if self.is_blocked(event) {
            return Ok(PageAnswer::Blocked);
        }
        if self.snapshot.seen.contains(id) {
            self.note_update(*id);
            return Ok(PageAnswer::Repeat(self.sight(event)?));
        }
        let mut replies = Vec::new();
        match errand {
            _ if self.chats.is_unreadable(&event.chat) => {
                self.put_aside(&event.chat);
                replies.push(Reply::Note(phrase!("chat-restarted").into(), Place::Bottom));
            }
            Errand::SendFile(attachment) => {
                if !self.queue_file(event, attachment)? {
                    return Ok(PageAnswer::Failed);
                }
            }
            Errand::Decide(fact) => match self.decide_for_a_page(event, fact.as_ref(), &mut replies)? {
                Some(Need::Task(task)) => return Ok(PageAnswer::Needs(Box::new(task))),
                // Only Telegram knows the rest, and no key of a page asks for it.
                Some(_) => return Ok(PageAnswer::Failed),
                None => {}
            },
        }
        self.note_update(*id);
        Ok(PageAnswer::Decided { replies, sight: self.sight(event)? })
    }

    /// Returns what the event needs, if it could not be decided to its end.
    fn decide_for_a_page(
        &mut self,
        event: &Event,
        mut fact: Option<&Fact>,
        replies: &mut Vec<Reply>,
    ) -> Result<Option<Need>> {
        loop {
            let mut state = match self.chats.state(&event.chat) {
                Some(state) => state,
                None => Box::new(ChatState::new(Chat::new(event.lang, self.rng.random()))),
            };
            let occasion =
                Occasion { fact: fact.take(), is_from_a_page: true, ..Occasion::new(event, self.moment.now) };
            let applied = match self.apply(&mut state.chat, occasion) {
                Ok(applied) => applied,
                Err(Halt::Refused(why)) => {
                    replies.extend(refusal(event, why));
                    return Ok(None);
                }
                Err(Halt::Needs(need)) => return Ok(Some(need)),
                Err(Halt::Failed(fault)) => return Err(fault),
            };
            let comes_again = applied.decision.comes_again;
            replies.extend(applied.for_the_page);
            self.take_in(event, applied.decision)?;
            self.send(event, replies::Rendered { answer: None, ..applied.rendered })?;
            self.chats.put(self.store, &event.chat, state);
            if !comes_again {
                return Ok(None);
            }
        }
    }

    /// Returns `false` if the chat is gone, or has too much queued.
    fn queue_file(&mut self, event: &Event, attachment: &Attachment) -> Result<bool> {
        let Some(state) = self.chats.state(&event.chat) else { return Ok(false) };
        if self.is_queue_full(&event.chat) {
            return Ok(false);
        }
        let parcel =
            Parcel::File(FileRequest::Make { lang: state.chat.lang(), attachment: attachment.clone() });
        self.enqueue(&Envelope { chat: event.chat.clone(), topic: None, parcel }, event.from.id)?;
        Ok(true)
    }

    fn sight(&mut self, event: &Event) -> Result<Sight> {
        let Some(state) = self.chats.state(&event.chat) else { return Ok(Sight::default()) };
        state.chat.sight(Viewpoint {
            chat: &event.chat,
            person: event.from.id,
            players: self.store,
            now: self.moment.now,
            wording: render::text,
        })
    }
}

/// A refusal of one line is a toast, so that the screen stays. A longer one is shown as the chat would show it.
fn refusal(event: &Event, why: Note) -> Option<Reply> {
    if why.keys.is_empty() && why.lines.len() == 1 {
        return why.lines.into_iter().next().map(|line| Reply::Toast(Toast::Notice(line)));
    }
    event.input.refuse(why)
}
