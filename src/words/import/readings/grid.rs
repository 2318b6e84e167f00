//! Rows of cells, sorted into titles, a header and a body. A title or a header is told by how it differs from the
//! other rows, and is reported as skipped, so that a wrong guess shows.

use std::collections::HashSet;

use super::column::Column;
use super::shapes::Kind;
use crate::words::import::language::{Keyword, Script, are_translations, count_words, has_digits};
use crate::words::import::language::{heading, is_all_heading, is_capitalised, runs_of_letters};
use crate::words::import::limits::MAX_COLUMNS;
use crate::words::import::measure::{commonest, share};
use crate::words::import::table::{Row, Style, is_filled};

/// A header is looked for this far down, and compared with this many rows.
const TOP_ROWS: usize = 12;
const COMPARED_ROWS: usize = 60;
/// A row with this much evidence is a header.
const ENOUGH: f64 = 2.0;

/// The two columns that a reading takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Columns {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
}

pub(super) struct Grid<'a> {
    pub(super) kind: Kind,
    pub(super) titles: Vec<&'a Row>,
    pub(super) header: Option<&'a Row>,
    pub(super) body: Vec<&'a Row>,
    /// There is always one.
    pub(super) columns: Vec<Column<'a>>,
}

impl<'a> Grid<'a> {
    pub(super) fn new(rows: &'a [Row], kind: Kind) -> Self {
        let is_title = find_titles(rows);
        let place = find_header(rows, &is_title, kind == Kind::Typed);
        let header = place.map(|place| &rows[place]);
        let mut titles = Vec::new();
        let mut body = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            match place {
                Some(place) if at == place => {}
                Some(place) if at < place || row.text == rows[place].text => titles.push(row),
                Some(place) if at == place + 1 && reads_as_header(row) => titles.push(row),
                _ if is_title[at] => titles.push(row),
                _ => body.push(row),
            }
        }
        let width = header.iter().chain(&body).map(|row| row.cells().count()).max().unwrap_or(1);
        let columns = (0..width.min(MAX_COLUMNS)).map(|place| Column::new(place, header, &body)).collect();
        Self { kind, titles, header, body, columns }
    }

    pub(super) fn of_largest_section(rows: &'a [Row], kind: Kind) -> Self {
        let largest = sections(rows).into_iter().rev().max_by_key(|rows| rows.len());
        Self::new(largest.unwrap_or_default(), kind)
    }
}

/// Whether each row is a title or a note. Two signs make one.
fn find_titles(rows: &[Row]) -> Vec<bool> {
    let have_clues = rows.len() > 2 && share(rows, |row| row.texts().count() > 1) >= 0.5;
    let are_wide = share(rows, |row| row.filled().count() > 2) >= 0.5;
    let are_listed = rows.len() > 2 && share(rows, |row| row.style == Style::Listed) >= 0.5;
    // Titles stand one at a time, so a run of lone cells shows that some words have no clue yet.
    let is_lone = |row: &Row| row.filled().count() == 1;
    let has_bare_words = rows.windows(3).skip(TOP_ROWS).any(|run| run.iter().all(is_lone));
    let has_a_capital = |row: &Row| is_capitalised(&row.text) && (!have_clues || row.texts().count() > 1);
    let are_lower_case = rows.len() > 3 && share(rows, has_a_capital) < 0.3;
    let steps: Vec<usize> = rows.windows(2).map(|pair| pair[0].line.abs_diff(pair[1].line)).collect();
    let are_spaced_out = steps.len() > 2 && share(&steps, |step| *step > 1) > 0.7;
    let usual_step = if are_spaced_out { commonest(steps.iter()) } else { Some(&1) };
    let has_gap_above = |at: usize| at == 0 || steps.get(at - 1) > usual_step;
    let heads_a_group = |at: &usize| has_gap_above(*at) && is_capitalised(&rows[*at].text);
    let are_grouped = are_lower_case && (0..rows.len()).filter(heads_a_group).count() > 1;
    let is_title = |(at, row): (usize, &Row)| {
        let text = row.texts().next().unwrap_or_default();
        let is_unlike_the_rest = have_clues || are_listed;
        let is_name = !text.starts_with(char::is_lowercase);
        let is_set_off = has_gap_above(at) || are_wide && !has_bare_words;
        let signs = [
            text.ends_with(':') || has_gap_above(at) && has_gap_above(at + 1),
            text.ends_with(':') || is_name && count_words(text) > 1 && has_digits(text),
            is_unlike_the_rest,
            is_unlike_the_rest && (is_name || row.style == Style::Listed) && is_set_off,
            are_lower_case && is_capitalised(text),
            are_grouped && heads_a_group(&at),
            starts_like_a_title(text)
                || at == 0 && (is_name && count_words(text) > 2 || Keyword::Title.has(text)),
        ];
        let is_apart = at == 0 && (!have_clues || has_digits(&row.text) && !are_wide);
        match row.style {
            _ if row.style == Style::Heading || text.starts_with("sep=") => true,
            _ if row.texts().count() > 1 => is_apart && starts_like_a_title(text),
            _ if row.filled().count() > 1 => starts_like_a_title(text),
            Style::Listed if are_listed || !have_clues => text.ends_with(':'),
            _ => signs.iter().filter(|shows| **shows).count() >= 2,
        }
    };
    rows.iter().enumerate().map(is_title).collect()
}

pub(super) fn starts_like_a_title(text: &str) -> bool {
    is_capitalised(text) && runs_of_letters(text).next().is_some_and(|word| Keyword::Title.has(word))
}

/// Nothing above a header may look like an entry.
fn find_header(rows: &[Row], titles: &[bool], is_typed: bool) -> Option<usize> {
    let width = commonest(rows.iter().map(|row| row.filled().count()))?;
    for (at, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let filled = row.filled().count();
        let could_be = if rows.len() == 1 { reads_as_header(row) } else { filled > 1 || width == 1 };
        if could_be && evidence(row, &rows[at + 1..], is_typed) >= ENOUGH {
            return Some(at);
        }
        if !titles[at] && 2 * filled > width && !row.text.contains(":\t") && !starts_like_a_title(&row.text) {
            break;
        }
    }
    None
}

fn reads_as_header(row: &Row) -> bool {
    let cells: Vec<&str> = row.filled().take(TOP_ROWS).collect();
    let is_worded = share(&cells, |cell| is_all_heading(cell)) > 0.6;
    cells.len() > 1 && is_worded && !are_translations(cells[0], cells[1])
}

/// A sheet may hold several tables, one under another. Each has a header, with a gap or a title above it.
pub(super) fn sections(rows: &[Row]) -> Vec<&[Row]> {
    let Some(first) = rows.iter().take(TOP_ROWS).find(|row| reads_as_header(row)) else { return vec![rows] };
    let is_set_off = |above: &Row, row: &Row| row.line > above.line + 1 || above.texts().count() == 1;
    let is_new = |row: &Row| row.line > first.line && reads_as_header(row);
    rows.chunk_by(|above, row| !(is_set_off(above, row) && is_new(row))).collect()
}

fn evidence(row: &Row, below: &[Row], is_typed: bool) -> f64 {
    let below: Vec<&Row> = below.iter().take(COMPARED_ROWS).filter(|other| other.text != row.text).collect();
    let mut evidence = match row.style {
        Style::Header => 1.5 * ENOUGH,
        Style::Listed | Style::Heading => -ENOUGH,
        Style::Plain | Style::Indented => 0.0,
    };
    let mut seen = HashSet::new();
    for (column, cell) in row.cells().enumerate().take(TOP_ROWS).filter(|(_, cell)| !cell.is_empty()) {
        let cells: Vec<_> = below.iter().map(|row| row.cell(column)).filter(|cell| is_filled(cell)).collect();
        evidence += contrast(cell, &cells);
        // In a list of languages, a language's name is an entry.
        if let Some(kind) = heading(cell)
            && share(&cells[..cells.len().min(TOP_ROWS)], |cell| is_all_heading(cell)) < 0.5
            && (seen.insert(kind) || !is_typed && !are_translations(row.cell(0), cell))
        {
            let tells = !is_typed && matches!(kind, Keyword::Meaning | Keyword::Language | Keyword::Word);
            evidence += if tells { ENOUGH } else { 1.2 } * if is_all_heading(cell) { 1.0 } else { 0.4 };
        }
    }
    let texts: Vec<&str> = row.texts().collect();
    if seen.len() < 2 && texts.len() > 1 && are_translations(texts[0], texts[1]) {
        evidence - 1.5
    } else {
        evidence
    }
}

/// How strongly a cell stands out from the filled cells below it.
fn contrast(cell: &str, below: &[&str]) -> f64 {
    let all = |holds: &dyn Fn(&str) -> bool| below.len() > 1 && share(below, |cell| holds(cell)) > 0.9;
    let script = Script::of_text(cell);
    let kinds: HashSet<&&str> = below.iter().collect();
    let is_stranger = below.len() > 2 && all(&|other| !other.chars().any(|c| Script::of(c) == script));
    if below.len() > 2 && share(below, |other| *other == cell) > 0.2 || count_words(cell) > 5 {
        -1.5
    } else if script.is_some() && (is_stranger || !has_digits(cell) && all(&has_digits)) {
        ENOUGH
    } else if 3 * kinds.len() <= below.len() && below.len() > 2 && !kinds.contains(&cell) {
        1.0
    } else if is_capitalised(cell) && all(&|other| !is_capitalised(other)) || cell.contains('_') {
        if below.len() > TOP_ROWS { 1.0 } else { 0.8 }
    } else {
        0.0
    }
}
