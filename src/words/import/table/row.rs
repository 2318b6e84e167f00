//! A line of a file or a row of a sheet, split into cells.

use std::sync::LazyLock;

use regex::Regex;

pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    /// What the cells were split at, so that a clue that holds it can be joined again.
    pub(crate) delimiter: Option<char>,
    /// Typed as `word - clue`, where columns and their headings are rare.
    pub(crate) is_typed: bool,
    pub(crate) more_sheets: bool,
}

pub(crate) struct Row {
    pub(crate) number: usize,
    pub(crate) cells: Vec<String>,
    /// It began with a number or a bullet.
    pub(crate) is_marked: bool,
    pub(crate) is_indented: bool,
    /// Its first cell ended at a colon.
    pub(crate) has_colon: bool,
}

impl Row {
    /// `source` is the row as it was written.
    pub(crate) fn new(number: usize, cells: Vec<String>, source: &str) -> Self {
        let rest = unmarked(source);
        let after_first = rest.trim_start().strip_prefix(cells.first().map_or("", |cell| cell.trim()));
        Self {
            number,
            is_marked: rest.trim().len() < source.trim().len(),
            is_indented: source.starts_with("  "),
            has_colon: after_first.is_some_and(|after| after.trim_start().starts_with(':')),
            cells,
        }
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub(crate) fn has_clue(&self) -> bool {
        self.filled().filter(|cell| has_letters(cell)).nth(1).is_some()
    }

    pub(crate) fn is_capitalised(&self) -> bool {
        self.filled().next().is_some_and(|first| first.starts_with(char::is_uppercase))
    }

    pub(crate) fn has_gap_before(&self, next: &Self) -> bool {
        next.number > self.number + 1
    }
}

pub(crate) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// A line without its bullet or number.
pub(crate) fn unmarked(line: &str) -> &str {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        let bullet = r"[•◦▪■●○·‣☐✓✅➢\u{f0b7}]|[-–—*+>]\s|-\b|o\t";
        let number = r"[(#]?\d{1,4}(?:[.):]|\s?[-–]\s|\t)|\(?(?:\p{L}|[IVX]{2,4})[.)]\s";
        Regex::new(&format!(r"^(?:{bullet}|{number})\s*")).expect("a valid pattern")
    });
    let line = line.trim_matches(|c: char| c.is_whitespace() && c != '\t');
    MARKER.find(line).map_or(line, |marker| &line[marker.end()..])
}
