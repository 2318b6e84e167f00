//! Finds the row of headings: by its wording, or in any language by how it differs from the cells below.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::titles::Habits;
use crate::words::import::Table;
use crate::words::import::headings::{Heading, parts};
use crate::words::import::script::{Script, has_letters, is_capitalised};
use crate::words::import::table::{Row, Source};

/// A header is looked for this far down, and compared with this many rows.
const TOP_ROWS: usize = 10;
const COMPARED_ROWS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Likely,
    /// It could hardly be an entry.
    Certain,
}

pub(super) fn find(table: &Table, habits: &Habits) -> Option<usize> {
    let rows = &table.rows;
    let declared = rows.iter().take(TOP_ROWS).position(|row| row.is(Row::HEADER));
    match table.source {
        Source::Export => return Some(0),
        Source::Anki => return declared,
        _ if declared.is_some() => return declared,
        _ => {}
    }
    let is_typed = table.source.is_typed();
    let judged = |at: usize| {
        let evidence = evidence(&rows[at], &rows[at + 1..], is_typed)?;
        let is_title = |above: usize| {
            habits.stands_apart(rows, above) || 2 * rows[above].filled().count() <= rows[at].filled().count()
        };
        let may_follow_anything = evidence == Evidence::Certain && !is_typed && at <= rows.len() / 2;
        (may_follow_anything || (0..at).all(is_title)).then_some((evidence, rows[at].has_clue(), Reverse(at)))
    };
    // A lone `Vocabulary` may be the title above the real header.
    (0..rows.len().min(TOP_ROWS)).filter_map(judged).max().map(|(_, _, Reverse(at))| at)
}

fn evidence(row: &Row, below: &[Row], is_typed: bool) -> Option<Evidence> {
    let below: Vec<&Row> =
        below.iter().take(COMPARED_ROWS).filter(|other| other.cells != row.cells).collect();
    let columns = || (0..row.cells.len()).filter(|column| !row.cell(*column).is_empty());
    let cells = |column: usize| below.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    // `English,Spanish,pillow,almohada` is an entry, since the rows below say the same.
    let recurs =
        |column: &usize| cells(*column).filter(|cell| *cell == row.cell(*column)).count() * 5 > below.len();
    if row.is(Row::NOTE | Row::MARKED) || columns().any(|column| recurs(&column)) {
        return None;
    }
    if is_worded_as_one(row, is_typed) {
        return Some(Evidence::Certain);
    }
    if columns().count() == 1 {
        let is_set_off = row.is_capitalised() || row.cell(0).starts_with("word");
        let heads_words =
            row.filled().any(|cell| matches!(Heading::of(cell), Some(Heading::Word | Heading::Language(_))));
        let is_alone = !below.iter().any(|row| row.has_clue());
        return (is_set_off && heads_words && is_alone && !below.is_empty()).then_some(Evidence::Likely);
    }
    let signs: usize =
        columns().map(|column| contrast(row.cell(column), &cells(column).collect::<Vec<_>>())).sum();
    let heads_nothing = below.len() > 4 && columns().any(|column| cells(column).next().is_none());
    let signs = signs + usize::from(heads_nothing);
    let known = row.filled().filter_map(Heading::of).collect::<HashSet<_>>().len();
    let is_short = row.filled().all(|cell| !parts(cell).is_empty() || Heading::of(cell).is_some());
    (is_short && signs + known >= 2 + usize::from(is_typed)).then_some(Evidence::Likely)
}

/// Two headings that do not translate each other, as `palabra - word` and `English - inglés` do.
fn is_worded_as_one(row: &Row, is_typed: bool) -> bool {
    // `word - the meaning unit` has both kinds of heading in it too.
    let is_plain = |cell: &&str| !is_typed || parts(cell).len() == 1;
    let known: Vec<Heading> = row.filled().filter(is_plain).filter_map(Heading::of).collect();
    known.iter().any(|heading| *heading != known[0]) && 2 * known.len() >= row.filled().count()
}

/// How strongly a cell stands out from those below it. Two points make a header.
fn contrast(cell: &str, below: &[&str]) -> usize {
    let all = |holds: &dyn Fn(&str) -> bool| {
        20 * below.iter().filter(|cell| holds(cell)).count() > 19 * below.len()
    };
    let has_digits = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    let script = Script::of_text(cell);
    let kinds: HashSet<&&str> = below.iter().collect();
    match below.len() {
        0 | 1 => 0,
        _ if has_letters(cell) && !has_digits(cell) && all(&has_digits) => 2,
        3.. if script.is_some() && all(&|other| !other.chars().any(|c| Script::of(c) == script)) => 2,
        _ if cell.contains('_') && all(&|other| !other.contains('_')) => 1,
        _ if is_capitalised(cell) && all(&|other| other.starts_with(char::is_lowercase)) => {
            usize::from(below.len() > 2)
        }
        count => usize::from(3 * kinds.len() <= count && !kinds.contains(&cell)),
    }
}
