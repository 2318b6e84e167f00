//! The files that the bot sends.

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

#[derive(Clone, Debug)]
pub(crate) enum FileContent {
    Csv {
        name: &'static str,
        rows: Vec<Vec<Phrase>>,
    },
    Text {
        name: &'static str,
        lines: Vec<Phrase>,
    },
    /// A CSV that reads back the same.
    List {
        name: String,
        items: Vec<Item>,
    },
    Gradebook(Vec<Sheet>),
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
    /// From 0 to 1.
    Share(f64),
    /// With what was typed, if it was a wrong answer in a test.
    Mark(Mark, Option<String>),
}
