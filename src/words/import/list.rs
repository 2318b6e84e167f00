//! A list as it was read, with all that its owner should be told about it.

use serde::{Deserialize, Serialize};

use crate::engine::{Alphabet, WordError};

const EXCERPT_LENGTH: usize = 30;

/// What the list's owner has settled. The reader decides the rest. Columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// 0 is the best reading and 1 the next. The count wraps round at `Layout::readings`.
    pub(crate) reading: usize,
    pub(crate) word: Option<usize>,
    /// The same column as `word` asks for no clues.
    pub(crate) clue: Option<usize>,
    pub(crate) keeps_first_row: Option<bool>,
    pub(crate) alphabet: Option<Alphabet>,
}

/// How a table's main block was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// How many distinct readings are on offer.
    pub(crate) readings: usize,
    pub(crate) word: usize,
    pub(crate) clue: Option<usize>,
    /// The first row is the one where a header stands or would stand, under any titles.
    pub(crate) keeps_first_row: bool,
    /// Each column has a short heading or cell here, unless it is empty.
    pub(crate) samples: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) word: String,
    pub(crate) clue: Option<String>,
    /// The other whole forms that stand in the word's cell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) forms: Vec<String>,
    /// The word's cell as the teacher wrote it, where that differs from the word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) written: Option<String>,
}

impl Item {
    /// What it counts for in its owner's quota.
    pub(crate) fn bytes(&self) -> usize {
        self.word.len()
            + self.clue.iter().chain(&self.forms).chain(&self.written).map(String::len).sum::<usize>()
    }
}

/// A list may have no items, and `skipped` then says why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordList {
    pub(crate) alphabet: Alphabet,
    pub(crate) items: Vec<Item>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) guesses: Vec<Guess>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) layout: Layout,
}

/// A line of the file, as a remark quotes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Excerpt {
    pub(super) block: usize,
    pub(crate) line: usize,
    /// It begins with the sheet's name, if the workbook has several.
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Skipped {
    pub(crate) excerpt: Excerpt,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Title,
    Header,
    NoWord,
    Unplayable(WordError),
    ClueTooLong,
    /// Its clue went to the word on that line.
    SameAsLine(usize),
    /// It begins a cover sheet, or the text around a document's tables.
    OutsideTheList,
}

/// An entry that could have been read in another way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guess {
    pub(crate) excerpt: Excerpt,
    pub(crate) played: String,
}

/// What the list's owner should know about the reading as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notice {
    /// Another reading scored nearly as well.
    Unsure,
    MoreColumns,
    /// The first column cannot be played, so it gave the clues.
    CluesFirst,
    /// The first column's script has no alphabet here, so it gave the clues.
    NoAlphabet,
    /// The words look like clues and the clues like words. They were read as they stand.
    MaybeSwapped,
}

/// The start of some cells, on one line.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim().replace(['\n', '\t'], " ");
    let short: String = text.chars().take(EXCERPT_LENGTH).collect();
    if short.len() < text.len() { short + "…" } else { short }
}
