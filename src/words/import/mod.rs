//! Word lists as people make them, read in three stages. Each decides from the whole file.
//!
//! 1. [`table`]: bytes become rows of plain cells.
//! 2. [`columns`]: which rows are entries, and which columns hold the word and the clue.
//! 3. [`entries`]: two cells become a playable word with its other forms and its clue.

mod columns;
mod entries;
mod export;
mod headings;
mod script;
mod table;

use serde::{Deserialize, Serialize};

use crate::engine::{Alphabet, WordError};
pub(crate) use entries::{alphabets_for, entry, merge, word_and_clue};
pub(crate) use export::to_csv;
pub(crate) use table::Table;

pub(crate) const MAX_CLUE: usize = 200;
const MAX_DOCUMENT: usize = 10 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub(crate) mebibytes: usize,
    pub(crate) words: usize,
}

impl Limits {
    pub(crate) const BOT: Self = Self { mebibytes: 1, words: 5_000 };
    pub(crate) const CONSOLE: Self = Self { mebibytes: 64, words: 5_000_000 };

    pub(crate) fn bytes(self) -> usize {
        self.mebibytes << 20
    }

    /// The most that a file may weigh. Only a workbook or a document may be bigger than `bytes`.
    pub(crate) fn file_bytes(self) -> usize {
        self.bytes().max(MAX_DOCUMENT)
    }

    /// Leaves room for as many skipped rows as words, since each of those has to be reported.
    fn rows(self) -> usize {
        2 * self.words
    }

    fn admit_rows(self, rows: usize) -> Result<(), Refusal> {
        if rows > self.rows() { Err(Refusal::TooManyWords(self)) } else { Ok(()) }
    }
}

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

/// How a table was read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// How many distinct readings are on offer.
    pub(crate) readings: usize,
    pub(crate) word: usize,
    pub(crate) clue: Option<usize>,
    /// The first row is the one where a header stands or would stand, under any titles.
    pub(crate) keeps_first_row: bool,
    /// A short heading or cell for each column; empty for an empty column.
    pub(crate) samples: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) word: String,
    pub(crate) clue: Option<String>,
    /// The word's other whole forms, which cost nothing when typed.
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

/// May have no items; `skipped` then says why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordList {
    pub(crate) alphabet: Alphabet,
    pub(crate) items: Vec<Item>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) layout: Layout,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Skipped {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) reason: Reason,
}

impl Skipped {
    fn new(line: usize, text: &str, reason: Reason) -> Self {
        const LENGTH: usize = 30;
        Self { line, text: excerpt(text, LENGTH), reason }
    }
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
}

/// What the list's owner should know about how it was read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notice {
    MoreColumns,
    MoreSheets,
    /// The first column cannot be played, so it gave the clues.
    CluesFirst,
    /// The same, because its script has no alphabet here.
    NoAlphabet,
    /// The words look like clues and the clues like words. They were read as they stand.
    MaybeSwapped,
}

/// Why a whole file was not read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    TooBig(Limits),
    TooManyWords(Limits),
    NotUtf8,
    UnpacksTooBig,
    NotAWorkbook,
    /// JSON, XML or another format that is text and yet no list of lines.
    NotAList,
    /// `column` counts from 0, and the table has `columns`.
    NoSuchColumn {
        column: usize,
        columns: usize,
    },
}

impl Table {
    /// `usual` is the alphabet to choose when the words allow it.
    pub(crate) fn read(
        &self,
        choices: Choices,
        usual: Alphabet,
        limits: Limits,
    ) -> Result<WordList, Refusal> {
        limits.admit_rows(self.rows.len())?;
        let list = entries::list(columns::plan(self, choices)?, choices.alphabet, usual);
        if list.items.len() > limits.words { Err(Refusal::TooManyWords(limits)) } else { Ok(list) }
    }
}

fn excerpt(text: &str, length: usize) -> String {
    let short: String = text.chars().take(length).map(|c| if c == '\n' { ' ' } else { c }).collect();
    if short.len() < text.len() { short + "…" } else { short }
}

/// `list` holds words with a space between them.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

#[cfg(test)]
mod tests;
