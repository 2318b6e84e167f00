//! The second stage: which rows are entries, and which columns hold the word and the clue.

mod choice;
mod header;
mod profile;
mod titles;

use super::entries::{Cells, Plan};
use super::headings::Heading;
use super::table::{Row, Source};
use super::{Choices, Layout, Notice, Reason, Refusal, Skipped, Table, excerpt};
use choice::Picked;
use profile::Profile;
use titles::Habits;

const SAMPLE_LENGTH: usize = 20;
/// An export's columns.
const EXPORTED: Picked = Picked { word: 0, clue: Some(1), notice: None };
const EXPORTED_FORMS: usize = 2;

/// A table's rows, sorted by what they are.
struct Parts<'a> {
    header: Option<&'a Row>,
    body: Vec<&'a Row>,
    skipped: Vec<Skipped>,
}

pub(super) fn plan(table: &Table, choices: Choices) -> Result<Plan<'_>, Refusal> {
    let columns = table.width().max(1);
    if let Some(column) = choices.word.into_iter().chain(choices.clue).find(|column| *column >= columns) {
        return Err(Refusal::NoSuchColumn { column, columns });
    }
    let Parts { header, body, mut skipped } = Parts::of(table, choices.keeps_first_row);
    let profiles: Vec<Profile> =
        (0..columns).map(|column| Profile::of(table, column, header, &body)).collect();
    let is_export = table.source == Source::Export && choices.word.is_none_or(|word| word == EXPORTED.word);
    let is_as_exported = is_export && choices.clue.is_none() && columns > 1;
    let picked = if is_as_exported { EXPORTED } else { choice::pick(&profiles, table.source, choices) };
    let (body, wordless): (Vec<&Row>, _) =
        body.into_iter().partition(|row| !row.cell(picked.word).is_empty());
    skipped.extend(wordless.into_iter().map(|row| skip(row, Reason::NoWord)));
    let samples = (0..columns).map(|column| sample(column, header, &body)).collect();
    let more_columns = (!is_export && picked.leaves_out(&profiles)).then_some(Notice::MoreColumns);
    let more_sheets = table.more_sheets.then_some(Notice::MoreSheets);
    Ok(Plan {
        entries: body.iter().map(|row| cells(row, picked, table.source, is_export)).collect(),
        skipped,
        notices: [picked.notice, more_columns, more_sheets].into_iter().flatten().collect(),
        layout: Layout {
            readings: 1,
            word: picked.word,
            clue: picked.clue,
            keeps_first_row: header.is_none(),
            samples,
        },
        alphabet: header.and_then(|row| Heading::alphabet(row.cell(picked.word))),
        is_export,
    })
}

impl<'a> Parts<'a> {
    fn of(table: &'a Table, keeps_first_row: Option<bool>) -> Self {
        let (rows, habits) = (&table.rows, Habits::of(table));
        let found = header::find(table, &habits);
        let is_title = |at: usize| match found {
            Some(place) if at <= place => at < place,
            Some(_) if !table.source.is_typed() => habits.interrupts_a_table(rows, at),
            _ => habits.stands_apart(rows, at),
        };
        let first = found.or_else(|| (0..rows.len()).find(|at| !is_title(*at)));
        let place = first.filter(|_| !keeps_first_row.unwrap_or(found.is_none()));
        let mut parts = Self { header: place.map(|at| &rows[at]), body: Vec::new(), skipped: Vec::new() };
        for (at, row) in rows.iter().enumerate() {
            let is_repeat =
                table.source != Source::Export && parts.header.is_some_and(|top| top.cells == row.cells);
            if Some(at) == place || is_repeat || Some(at) != first && row.is(Row::HEADER) {
                parts.skipped.push(skip(row, Reason::Header));
            } else if is_title(at) {
                parts.skipped.push(skip(row, Reason::Title));
            } else {
                parts.body.push(row);
            }
        }
        parts
    }
}

fn skip(row: &Row, reason: Reason) -> Skipped {
    Skipped::new(row.number, &row.text(), reason)
}

fn cells(row: &Row, picked: Picked, source: Source, is_export: bool) -> Cells<'_> {
    let is_whole = source.is_cut_at_spaces() && picked.word == 0 && picked.clue.is_none();
    Cells {
        line: row.number,
        word: if is_whole { row.text().into() } else { row.cell(picked.word).into() },
        clue: picked.clue.map_or("", |clue| row.cell(clue)),
        forms: if is_export { row.cell(EXPORTED_FORMS) } else { "" },
    }
}

fn sample(column: usize, header: Option<&Row>, body: &[&Row]) -> String {
    let mut cells = header.iter().chain(body).map(|row| row.cell(column));
    excerpt(cells.find(|cell| !cell.is_empty()).unwrap_or_default(), SAMPLE_LENGTH)
}
