//! The files that the bot sends.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::ids::{ListId, PersonId, WorkId};
use super::look_up::ReportRequest;
use super::phrase::Phrase;
use super::school::Mark;
use crate::words::Lang;
use crate::words::import::Item;

/// A file as it waits in the outbox, so this is a stored format. Its content is read only when its turn comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Attachment {
    List(ListId),
    /// Every remark on how this draft's cells were read.
    Remarks {
        owner: PersonId,
        draft: String,
    },
    /// A pupil's own answers in a test.
    Answers {
        work: WorkId,
        pupil: PersonId,
    },
    /// A person's review words, for Anki.
    MyWords {
        person: PersonId,
        reader: Lang,
    },
    ReportCsv(ReportRequest),
    Gradebook(ReportRequest),
}

/// What a file is made from. A report's parts are read from the store only as they are written out.
pub(crate) enum Document<'a> {
    Whole(FileContent),
    /// Each part has some rows of a CSV.
    Report(Box<dyn Iterator<Item = Result<Vec<Vec<Cell>>>> + 'a>),
    Gradebook(Box<dyn Iterator<Item = Result<Sheet>> + 'a>),
}

#[derive(Clone, Debug)]
pub(crate) enum FileContent {
    Text {
        name: &'static str,
        lines: Vec<Phrase>,
    },
    /// A CSV that reads back the same.
    List {
        name: String,
        items: Vec<Item>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) title: Vec<Phrase>,
    pub(crate) headings: Vec<Phrase>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Plain(Phrase),
    /// A share runs from 0 to 1.
    Share(f64),
    /// A pupil's mark, which is coloured. Its remark says that the work was late or unfinished.
    Score {
        share: f64,
        remark: Option<Phrase>,
    },
    /// It holds what was typed in a test, unless that was an answer of this very word.
    Mark {
        mark: Mark,
        typed: Option<String>,
    },
}

impl Cell {
    pub(crate) const BLANK: Self = Self::Plain(Phrase::Blank);

    pub(crate) fn share(share: Option<f64>) -> Self {
        share.map_or(Self::BLANK, Self::Share)
    }
}
