//! Work on a whole list, and what it finds. It is done beside the commits, which then store only what has changed.

use serde::{Deserialize, Serialize};

use super::ids::{ListId, PersonId, WorkId};
use super::phrase::Phrase;
use super::school::DraftAction;
use crate::engine::Alphabet;
use crate::words::import::{Choices, Item, Layout};

/// It waits in the outbox, so this is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListTask {
    pub(crate) owner: PersonId,
    pub(crate) job: ListJob,
}

/// One row of a list's table, as its owner has typed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RowEdit {
    pub(crate) list: ListId,
    /// The word that was played until now. A new row has none.
    pub(crate) replaces: Option<String>,
    pub(crate) word: String,
    pub(crate) clue: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ListJob {
    /// Reads words that were just sent, and keeps their cells.
    Read {
        source: Source,
        target: Target,
    },
    /// Reads the owner's draft as this key under its preview asks.
    Adjust(DraftAction),
    Fix {
        list: ListId,
        word: String,
        typed: String,
    },
    Row(RowEdit),
    Remove {
        list: ListId,
        place: usize,
    },
    /// Finds the alphabets that play every word.
    Alphabets(ListId),
    CountResults(ListId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Text(String),
    /// The stored parts of the owner's paste, and then this one.
    Paste {
        last_part: String,
    },
    /// Telegram's id of the file.
    File(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Target {
    NewList { usual: Alphabet },
    AddTo(ListId),
    Replace(ListId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ListFinding {
    /// No word can be played, and the remarks say why.
    NoWords {
        remarks: Vec<Phrase>,
    },
    Preview(Box<Preview>),
    Columns(Layout),
    Alphabets(Vec<Alphabet>),
    /// What fixing, adding or removing the entry at this place changes.
    Edit {
        place: usize,
        change: ListChange,
    },
    Results {
        count: usize,
    },
}

/// One reading of some cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preview {
    pub(crate) choices: Choices,
    pub(crate) layout: Layout,
    pub(crate) first_items: Vec<Item>,
    /// How many entries the cells give.
    pub(crate) count: usize,
    pub(crate) first_remarks: Vec<Phrase>,
    pub(crate) has_more_remarks: bool,
    pub(crate) change: ListChange,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) place: usize,
    /// Its results and review words are filed under this, so that a fix moves none of them.
    pub(crate) key: String,
    /// The edition of its list that brought it. A fix leaves that as it is.
    pub(crate) edition: i64,
    /// Its `written` is `None` where the teacher wrote just the word, and in a list from before format 3.
    pub(crate) item: Item,
}

/// The difference between a list's entries and those that it is to have.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListChange {
    pub(crate) size: usize,
    pub(crate) bytes: usize,
    pub(crate) alphabet: Alphabet,
    pub(crate) edition: i64,
    /// The entries that differ from what stands at their place.
    pub(crate) rewritten: Vec<Entry>,
    /// The answers that were wrong, and are right for an entry as it is fixed.
    pub(crate) now_right: Vec<GivenAnswer>,
    pub(crate) words_dropped: usize,
    pub(crate) results_dropped: usize,
}

/// What someone typed for an entry in a test.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GivenAnswer {
    pub(crate) test: WorkId,
    pub(crate) key: String,
    pub(crate) typed: String,
}

impl ListJob {
    pub(super) fn holds_cells(&self) -> bool {
        match self {
            Self::Read { source, .. } => !matches!(source, Source::Text(_)),
            Self::Adjust(_) => true,
            Self::Fix { .. }
            | Self::Row(_)
            | Self::Remove { .. }
            | Self::Alphabets(_)
            | Self::CountResults(_) => false,
        }
    }
}
