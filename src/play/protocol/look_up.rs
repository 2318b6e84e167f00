//! What an event may have to wait for: what only Telegram knows, and work too slow to share a commit.

use serde::{Deserialize, Serialize};

use super::ids::PersonId;
use crate::engine::Alphabet;
use crate::words::Lang;
use crate::words::import::{Refusal, WordList};

/// It waits in the outbox, so this is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Need {
    IsAdmin(PersonId),
    List { file_id: String, usual: Alphabet },
    Report(ReportRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReportRequest {
    pub(crate) owner: PersonId,
    /// Empty for all their lists.
    pub(crate) list: String,
    pub(crate) lang: Lang,
    pub(crate) zone: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    IsAdmin(bool),
    List(Result<WordList, Refusal>),
    /// The report is in the chat's queue.
    ReportQueued,
    /// The look-up failed or took too long.
    Unknown,
    /// The bot went down twice while working on it.
    Dropped,
}
