//! The blocks of rows that a file holds.

use serde::{Deserialize, Serialize};

use super::limits::MAX_CLUE;

/// A sheet, a table, or all the lines of a file that are in no table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Block {
    pub(super) sheet: Option<String>,
    pub(super) content: Content,
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Content {
    #[default]
    Cells,
    /// Each row is a line as it was written, and a reading has yet to cut it into cells.
    Lines,
    /// The cells were written by `to_csv`, and are taken as they stand.
    Export,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) style: Style,
    /// A tab stands between cells. One string a row keeps a table of short cells as small as its file.
    pub(super) text: Box<str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Style {
    #[default]
    Plain,
    /// It begins with a number or a bullet.
    Listed,
    Indented,
    Heading,
    /// The file's format says that it heads a table.
    Header,
}

impl Block {
    pub(super) fn filled_rows(&self) -> usize {
        self.rows.iter().filter(|row| is_filled(&row.text)).count()
    }
}

impl Row {
    /// No cell may hold a tab. A cell is cut where it is already too long for a clue.
    pub(super) fn of_cells(line: usize, style: Style, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let cut = cells.into_iter().map(|cell| cell.as_ref().chars().take(2 * MAX_CLUE).collect::<String>());
        Self { line, style, text: cut.collect::<Vec<_>>().join("\t").trim_end_matches('\t').into() }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split('\t')
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| cell.contains(char::is_alphabetic))
    }
}

/// A dash stands for an empty cell.
pub(super) fn is_filled(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}
