//! How much the reader takes, and why it refuses a whole file.

pub(crate) const MAX_CLUE: usize = 200;
/// Columns past these are never the word or the clue.
pub(super) const MAX_COLUMNS: usize = 26;
const MAX_DOCUMENT: usize = 10 << 20;
/// A list may have this many rows that are no words: titles, repeats, and clues on lines of their own.
const SPARE_ROWS: usize = 15_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    /// This limits text. A workbook or a document may be bigger.
    pub(crate) mebibytes: usize,
    pub(crate) words: usize,
}

impl Limits {
    pub(crate) const BOT: Self = Self { mebibytes: 1, words: 5_000 };
    /// The console has room for a system dictionary. It is the words that take memory, some 550 bytes each.
    pub(crate) const CONSOLE: Self = Self { mebibytes: 64, words: 1_000_000 };

    pub(crate) fn bytes(self) -> usize {
        self.mebibytes << 20
    }

    /// The most that any file, or its cells, may weigh.
    pub(crate) fn file_bytes(self) -> usize {
        self.bytes().max(MAX_DOCUMENT)
    }

    pub(super) fn rows(self) -> usize {
        self.words + SPARE_ROWS
    }

    pub(super) fn admit_rows(self, rows: usize) -> Outcome {
        if rows > self.rows() { Err(Refusal::TooManyWords(self)) } else { Ok(()) }
    }
}

pub(crate) type Outcome<T = ()> = Result<T, Refusal>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    TooBig(Limits),
    TooManyWords(Limits),
    NotUtf8,
    UnpacksTooBig,
    /// The file is damaged, has a password, or is an archive of something else.
    NotAWorkbook,
    /// The file is JSON, XML or another format that is text and yet no list.
    NotAList,
    OtherFormat(&'static str),
    /// `column` counts from 0, and the table has `columns`.
    NoSuchColumn {
        column: usize,
        columns: usize,
    },
}
