//! What a page asks of the service, and what it is answered.

use crate::play::{Attachment, ChatKey, Event, Fact, Reply, Sight, Task, UpdateId};

#[derive(Clone, Debug)]
pub(crate) struct PageJob {
    pub(crate) id: UpdateId,
    pub(crate) event: Event,
    pub(crate) errand: Errand,
}

#[derive(Clone, Debug)]
pub(crate) enum Errand {
    /// The fact is what the task has found that the event needed.
    Decide(Option<Fact>),
    /// Queues a file for the event's chat, and decides nothing.
    SendFile(Attachment),
}

pub(crate) enum PageAnswer {
    Decided {
        replies: Vec<Reply>,
        sight: Sight,
    },
    /// The job has been stored before.
    Repeat(Sight),
    /// Nothing is stored. The page runs the task, and gives the job again with the fact.
    Needs(Box<Task>),
    Blocked,
    Failed,
}

/// In a group only the toast is the page's: the rest is for everyone.
pub(super) fn is_for_the_page(reply: &Reply, chat: &ChatKey) -> bool {
    match reply {
        Reply::Toast(_) => true,
        Reply::Tell { .. } | Reply::Report(_) => false,
        _ => chat.is_private(),
    }
}
