//! A line of a file or a row of a sheet, split into cells.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::words::import::script::has_letters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(in crate::words::import) struct Row {
    pub(in crate::words::import) number: usize,
    pub(in crate::words::import) cells: Vec<String>,
    /// How the line was written: a set of the constants below.
    signs: u8,
}

/// With no field names, which would outweigh the cells.
#[derive(Serialize, Deserialize)]
struct Stored(usize, u8, Vec<String>);

impl Row {
    /// It began with a number or a bullet.
    pub(in crate::words::import) const MARKED: u8 = 1;
    pub(in crate::words::import) const INDENTED: u8 = 2;
    /// Its first cell ended at a colon.
    pub(in crate::words::import) const COLON: u8 = 4;
    /// The file's format says that it is a header.
    pub(in crate::words::import) const HEADER: u8 = 8;
    /// The file's format says that it is a comment, a heading or prose.
    pub(in crate::words::import) const NOTE: u8 = 16;
    /// Its clue ran on to the next line.
    pub(super) const WRAPPED: u8 = 32;

    /// `source` is the row as it was written.
    pub(super) fn new(number: usize, cells: Vec<String>, source: &str) -> Self {
        let rest = unmarked(source);
        let after_first = rest.trim_start().strip_prefix(cells.first().map_or("", |cell| cell.trim()));
        let signs = [
            (Self::MARKED, rest.trim().len() < source.trim().len()),
            (Self::INDENTED, source.starts_with("  ")),
            (Self::COLON, after_first.is_some_and(|after| after.trim_start().starts_with(':'))),
            (Self::NOTE, is_comment(source)),
        ];
        Self { number, cells, signs: signs.iter().filter(|(_, shows)| *shows).map(|(sign, _)| sign).sum() }
    }

    pub(super) fn with(mut self, sign: u8) -> Self {
        self.note(sign);
        self
    }

    pub(super) fn note(&mut self, sign: u8) {
        self.signs |= sign;
    }

    pub(in crate::words::import) fn is(&self, sign: u8) -> bool {
        self.signs & sign != 0
    }

    pub(in crate::words::import) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub(in crate::words::import) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    pub(in crate::words::import) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub(in crate::words::import) fn has_clue(&self) -> bool {
        self.filled().filter(|cell| has_letters(cell)).nth(1).is_some()
    }

    pub(in crate::words::import) fn is_capitalised(&self) -> bool {
        self.filled().next().is_some_and(|first| first.starts_with(char::is_uppercase))
    }

    pub(in crate::words::import) fn has_gap_before(&self, next: &Self) -> bool {
        next.number > self.number + 1 + usize::from(self.is(Self::WRAPPED))
    }
}

impl From<Stored> for Row {
    fn from(Stored(number, signs, cells): Stored) -> Self {
        Self { number, cells, signs }
    }
}

impl From<Row> for Stored {
    fn from(row: Row) -> Self {
        Self(row.number, row.signs, row.cells)
    }
}

/// A comment or a Markdown heading, but not `#1` or the `#` that heads a column of numbers.
pub(super) fn is_comment(line: &str) -> bool {
    let is_numbering = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || ",;\t|".contains(c));
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !is_numbering(rest))
}

/// A line without its bullet or number.
pub(in crate::words::import) fn unmarked(line: &str) -> &str {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        let bullet = r"[•◦▪■●○·‣☐✓✅➢\u{f0b7}]|[-–—*+>]\s(?:\[[ x]\]\s)?|-\b|o\t";
        let number = r"[(#]?\d{1,4}(?:[.):、]|\s?[-–]\s|\t)|\(?(?:\p{L}|[IVX]{2,4})[.)]\s";
        Regex::new(&format!(r"^(?:{bullet}|{number})\s*")).expect("a valid pattern")
    });
    let line = line.trim_matches(|c: char| c.is_whitespace() && c != '\t');
    // Most lines begin with a word, which needs no pattern.
    if line.bytes().take(2).filter(u8::is_ascii_lowercase).count() == 2 {
        return line;
    }
    MARKER.find(line).map_or(line, |marker| &line[marker.end()..])
}
