//! The first stage: bytes become rows of plain cells.

mod anki;
mod archive;
mod delimited;
mod markup;
mod row;
mod separator;
mod shapes;
mod spaced;
mod text;
mod workbook;
mod wrapped;

use serde::{Deserialize, Serialize};

use super::{Limits, Refusal, export};
pub(super) use markup::{BLANK, plain, tidy};
pub(super) use row::{Row, unmarked};
pub(super) use separator::split_once;

/// Columns past these are not read.
const MAX_COLUMNS: usize = 26;
/// A cell is cut here, where it is already too long for a clue.
const MAX_CELL: usize = 2 * super::MAX_CLUE;

/// A file's cells, which can be stored and read again with other choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) source: Source,
    /// Columns that the file itself says are not the notes' own, such as Anki's deck and tags.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) labels: Vec<usize>,
    pub(super) more_sheets: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Source {
    /// Lines such as `word - clue`, where columns and their headings are rare.
    Typed,
    /// Lines cut at their first space. With no clue, each is played whole.
    Spaced,
    /// The same, where nothing shows that the rest of a line is its clue.
    Phrases,
    #[default]
    Columns,
    /// It has no titles, and no header but a declared one.
    Anki,
    /// Written by `to_csv`.
    Export,
}

impl Source {
    pub(super) fn is_typed(self) -> bool {
        self == Self::Typed || self.is_cut_at_spaces()
    }

    pub(super) fn is_cut_at_spaces(self) -> bool {
        matches!(self, Self::Spaced | Self::Phrases)
    }
}

impl Table {
    /// Reads a text file or an `.xlsx` workbook.
    pub(crate) fn of_file(bytes: &[u8], limits: Limits) -> Result<Self, Refusal> {
        if workbook::is_one(bytes) && bytes.len() <= limits.file_bytes() {
            return workbook::table(bytes)?.finish(limits);
        }
        if bytes.len() > limits.bytes() {
            return Err(Refusal::TooBig(limits));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        // UTF-16 with no byte-order mark passes as UTF-8 that is full of NULs.
        if malformed || text.contains('\0') {
            return Err(Refusal::NotUtf8);
        }
        text::table(&text, limits)?.finish(limits)
    }

    pub(crate) fn of_text(text: &str, limits: Limits) -> Result<Self, Refusal> {
        if text.len() > limits.bytes() {
            return Err(Refusal::TooBig(limits));
        }
        text::table(text, limits)?.finish(limits)
    }

    /// The size of its cells.
    pub(crate) fn bytes(&self) -> usize {
        self.rows.iter().flat_map(|row| &row.cells).map(String::len).sum()
    }

    fn of_rows(rows: Vec<Row>, source: Source) -> Self {
        Self { rows, source, ..Self::default() }
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn finish(mut self, limits: Limits) -> Result<Self, Refusal> {
        if self.rows.first().is_some_and(|row| export::is_header(row.cells.iter().map(String::as_str))) {
            self.source = Source::Export;
        }
        self.split_a_lone_column(limits)?;
        limits.admit_rows(self.rows.len())?;
        for row in &mut self.rows {
            clean(row, self.source, &self.labels);
        }
        self.rows.retain(|row| !row.cells.is_empty());
        if self.bytes() > limits.file_bytes() {
            return Err(Refusal::UnpacksTooBig);
        }
        Ok(self)
    }

    /// A typed list, or a CSV file, that was pasted into one column of a sheet.
    fn split_a_lone_column(&mut self, limits: Limits) -> Result<(), Refusal> {
        let is_lone = |row: &Row| row.filled().count() == usize::from(!row.cell(0).is_empty());
        if self.source == Source::Columns && self.rows.iter().all(is_lone) {
            limits.admit_rows(self.rows.len() / text::LINES_A_ROW)?;
            let lines: Vec<text::Line> = self.rows.iter().map(|row| (row.number, row.cell(0))).collect();
            let Self { rows, source, .. } = text::of_lines(&lines, limits);
            (self.rows, self.source) = (rows, source);
        }
        Ok(())
    }
}

fn clean(row: &mut Row, source: Source, labels: &[usize]) {
    row.cells.truncate(MAX_COLUMNS);
    if source != Source::Export {
        anki::open_cloze(&mut row.cells, labels);
    }
    for cell in &mut row.cells {
        *cell = if source == Source::Export { tidy(export::as_written(cell)) } else { plain(cell) };
        if let Some((end, _)) = cell.char_indices().nth(MAX_CELL) {
            cell.truncate(end);
        }
    }
    while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
}
