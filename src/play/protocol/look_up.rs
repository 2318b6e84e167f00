//! What an event may have to wait for: what only Telegram knows, and work too slow to share a commit.

use serde::{Deserialize, Serialize};

use super::ids::PersonId;
use super::list_work::{ListFinding, ListJob, ListTask, Source};
use super::phrase::Phrase;
use super::time::Time;
use crate::words::Lang;

/// It waits in the outbox, so this is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Need {
    IsAdmin(PersonId),
    Task(Task),
    /// An older format queued this look-up in another shape, so the event that waits for it asks again.
    AskAgain,
}

/// Slow work, which is done beside the commits on a connection of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Report(ReportRequest),
    List(ListTask),
}

/// Each kind of load has its own number of places, so that one kind cannot crowd out the other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Load {
    List,
    Results,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReportRequest {
    pub(crate) owner: PersonId,
    /// The name of a class or list, or the id of a class or homework. `None` asks for all their work.
    pub(crate) about: Option<String>,
    pub(crate) lang: Lang,
    /// It is `None` if the teacher has chosen no time zone.
    pub(crate) zone: Option<String>,
    /// Format 2 did not keep it.
    #[serde(default)]
    pub(crate) asked_at: Time,
    /// It is sent at a deadline, unasked and without its files.
    pub(crate) is_summary: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    IsAdmin(bool),
    /// What a list's task has found, or why it refuses.
    List(Result<ListFinding, Phrase>),
    /// Telegram says that the upload is larger than any that we read.
    UploadTooBig,
    /// The replies that a task has written are in the chat's queue.
    RepliesQueued,
    /// The look-up failed or took too long.
    Unknown,
    /// The bot went down twice while working on it.
    Dropped,
}

impl Need {
    pub(crate) fn is_awaited(&self) -> bool {
        match self {
            Self::IsAdmin(_) | Self::AskAgain => true,
            Self::Task(task) => task.is_awaited(),
        }
    }
}

impl Task {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Report(_) => Load::Results,
            Self::List(_) => Load::List,
        }
    }

    /// Whether an event waits for it.
    pub(crate) fn is_awaited(&self) -> bool {
        match self {
            Self::Report(request) => !request.is_summary,
            Self::List(_) => true,
        }
    }

    /// Whether it words replies itself, which may then name other people.
    pub(crate) fn writes_replies(&self) -> bool {
        matches!(self, Self::Report(_))
    }

    /// Telegram's id of the file that has to be fetched for it.
    pub(crate) fn upload(&self) -> Option<&str> {
        match self {
            Self::List(ListTask { job: ListJob::Read { source: Source::File(id), .. }, .. }) => Some(id),
            Self::List(_) | Self::Report(_) => None,
        }
    }

    /// Whether it may hold all the cells of a large file, which can take 64 MiB.
    pub(crate) fn holds_cells(&self) -> bool {
        match self {
            Self::List(task) => task.job.holds_cells(),
            Self::Report(_) => false,
        }
    }
}
