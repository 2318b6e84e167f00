//! The files that the bot sends.

use super::phrase::Phrase;
use super::school::Mark;
use crate::words::import::Item;

#[derive(Clone, Debug)]
pub(crate) enum Attachment {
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
