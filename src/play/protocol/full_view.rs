//! What a note tells of in brief, for a screen that has room for all of it: a list as a table, and results as a grid.
//!
//! A chat shows only the note. The page has the rest read beside the commits, so a chat pays nothing for it.

use std::ops::Range;

use super::action::Action;
use super::attachment::{Attachment, Cell};
use super::ids::ListId;
use super::key::Key;
use super::look_up::ReportRequest;
use super::phrase::Phrase;
use crate::engine::Alphabet;
use crate::words::import::Item;

/// Only whoever may see all of it is given one.
#[derive(Clone, Debug)]
pub(crate) enum FullView {
    List(Box<ListView>),
    Results(Box<ResultsView>),
}

/// A full view with all that had to be read for it.
pub(crate) enum FullContent {
    List(ListTable),
    Results(Box<Gradebook>),
}

/// What the chat says in a note of its own, as one part of a screen.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub(crate) lines: Vec<Phrase>,
    pub(crate) keys: Vec<Key>,
}

#[derive(Clone, Debug)]
pub(crate) struct ListView {
    pub(crate) list: ListId,
    pub(crate) size: usize,
    /// The list's own page, with its link and keys.
    pub(crate) about: Section,
    /// The table opens on the page that has this entry.
    pub(crate) place: usize,
    pub(crate) occasion: TableOccasion,
}

/// Why a list's table is shown.
#[derive(Clone, Debug)]
pub(crate) enum TableOccasion {
    Browsing,
    Fixed,
    Added,
    Removed,
    /// The section asks whether to remove the entry.
    Removing(Section),
    Reading(ReadingView),
}

/// How the words that were just sent have been read, and the keys that correct this.
#[derive(Clone, Debug)]
pub(crate) struct ReadingView {
    pub(crate) alphabet: Alphabet,
    pub(crate) remarks: Vec<Phrase>,
    /// It has all the remarks, if there are more than these.
    pub(crate) remarks_file: Option<Attachment>,
    pub(crate) columns: Vec<ColumnChoice>,
    pub(crate) keys: Vec<Key>,
    pub(crate) replacement: Option<Replacement>,
}

#[derive(Clone, Debug)]
pub(crate) struct ColumnChoice {
    pub(crate) sample: String,
    pub(crate) is_word: bool,
    pub(crate) is_clue: bool,
    pub(crate) as_word: Action,
    pub(crate) as_clue: Action,
}

/// Words that take the list's place only once the question is answered.
#[derive(Clone, Debug)]
pub(crate) struct Replacement {
    pub(crate) question: Section,
    pub(crate) first_items: Vec<Item>,
    pub(crate) count: usize,
}

pub(crate) struct ListTable {
    pub(crate) view: Box<ListView>,
    pub(crate) rows: Vec<TableRow>,
    /// The keys to the pages beside this one.
    pub(crate) turning: Vec<Key>,
    pub(crate) pages: Vec<TablePage>,
}

pub(crate) struct TablePage {
    pub(crate) places: Range<usize>,
    pub(crate) opens: Action,
}

pub(crate) struct TableRow {
    pub(crate) place: usize,
    pub(crate) item: Item,
    pub(crate) remove: Action,
}

#[derive(Clone, Debug)]
pub(crate) struct ResultsView {
    pub(crate) request: ReportRequest,
    /// The wrong answers that are shown include those of this page of the chat's.
    pub(crate) answers_page: usize,
    pub(crate) news: Option<Phrase>,
}

pub(crate) struct Gradebook {
    /// It names the class or the homework, and stays the same while marks change.
    pub(crate) id: String,
    pub(crate) title: Phrase,
    pub(crate) subtitle: Phrase,
    pub(crate) back: Action,
    pub(crate) refresh: Action,
    pub(crate) classes: Vec<ClassTab>,
    pub(crate) headings: Vec<Heading>,
    /// Each row starts with a name, and the last is the whole class's.
    pub(crate) rows: Vec<Vec<Cell>>,
    pub(crate) remarks: Vec<Phrase>,
    /// These are a heading, and a line for each word.
    pub(crate) most_missed: Vec<Phrase>,
    pub(crate) checking: Option<Checking>,
    pub(crate) keys: Vec<Key>,
}

pub(crate) struct ClassTab {
    pub(crate) key: Key,
    pub(crate) is_shown: bool,
}

pub(crate) struct Heading {
    pub(crate) label: Phrase,
    /// A piece of homework has a key to its own grid, which is labelled with its terms.
    pub(crate) opens: Option<Key>,
}

/// What `Check answers` offers beside a grid.
pub(crate) enum Checking {
    /// A class has a key for each of its newest tests.
    Tests(Vec<Key>),
    Answers {
        answers: Vec<AnswerToCheck>,
        turning: Vec<Key>,
    },
}

pub(crate) struct AnswerToCheck {
    pub(crate) word: String,
    pub(crate) typed: String,
    pub(crate) pupils: usize,
    pub(crate) is_accepted: bool,
    pub(crate) toggle: Action,
}

impl ResultsView {
    pub(crate) fn of(request: ReportRequest) -> Self {
        Self { request, answers_page: 0, news: None }
    }
}

impl FullView {
    /// The files that go with it.
    pub(crate) fn files(&self) -> Vec<Attachment> {
        match self {
            Self::List(view) => {
                let mut files = vec![Attachment::List(view.list.clone())];
                if let TableOccasion::Reading(reading) = &view.occasion {
                    files.extend(reading.remarks_file.clone());
                }
                files
            }
            Self::Results(view) => {
                let request = &view.request;
                vec![Attachment::Gradebook(request.clone()), Attachment::ReportCsv(request.clone())]
            }
        }
    }
}

impl Item {
    /// What a table shows as the word: the teacher's own text, or else each of its forms.
    pub(crate) fn word_cell(&self) -> String {
        match &self.written {
            Some(written) => written.clone(),
            None => [std::slice::from_ref(&self.word), &self.forms].concat().join(", "),
        }
    }
}
