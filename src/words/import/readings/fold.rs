//! Entries that stand side by side: `word | clue | word | clue`, a grid of spelling words, or `1. cat  2. dog`.

use super::column::Column;
use super::grid::{Grid, starts_like_a_title};
use super::shapes::{Kind, Shape, typed};
use crate::words::import::language::{is_all_heading, runs_of_letters};
use crate::words::import::markup::{pattern, unmarked};
use crate::words::import::measure::share;
use crate::words::import::separators::split_line;
use crate::words::import::table::{Row, Style, is_filled};

/// The shape that gives each entry a line, if most lines hold several.
pub(super) fn of_lines(lines: &[Row], most_rows: usize) -> Option<Shape> {
    let is_alone = lines.len() == 1;
    let rows = move |line: &Row| entries(line, is_alone, most_rows);
    let cut =
        move |lines: &[Row]| typed(&Vec::from_iter(lines.iter().flat_map(rows).take(most_rows)), split_line);
    (share(lines, |line| rows(line).len() > 1) >= 0.6).then(|| Shape::new(Kind::Typed, 1.0, cut))
}

/// Each entry of a line has its own number or dash. A flash-card site writes `cat,gato;dog,perro;…` on one line.
fn entries(line: &Row, is_alone: bool, most: usize) -> Vec<Row> {
    let text = unmarked(&line.text).trim_end_matches([';', ',']);
    let row = |entry: &str| Row { text: entry.into(), ..*line };
    let has_a_dash = |entry: &str| pattern!(r"\s[-–—]\s|=").find_iter(entry).count() == 1;
    let signs = [pattern!(r"\t+|\s{3,}"), pattern!(";"), pattern!(",")];
    // The senses of one word would count from 1 again.
    if line.style == Style::Listed && !pattern!(r"\b1[.)]").is_match(text) {
        pattern!(r"[,;]?\s+\d{1,3}[.)]\s+").split(text).take(most).map(row).collect()
    } else if let Some(sign) =
        signs.iter().find(|sign| sign.is_match(text) && sign.split(text).all(has_a_dash))
    {
        sign.split(text).take(most).map(row).collect()
    } else if starts_like_a_title(text) && pattern!(r"^[^:,]+:(?:[^:,]{2,25},){2}").is_match(text) {
        // `Week 1: apple, pear, plum` is a title and its words.
        text.split_inclusive([':', ',']).take(most).map(|part| row(part.trim_matches([' ', ',']))).collect()
    } else if is_alone && text.matches(';').count() > 1 && !text.split(';').all(is_all_heading) {
        text.split(';').take(most).map(|card| row(&card.replacen(',', "\t", 1))).collect()
    } else {
        vec![line.clone()]
    }
}

/// The shape that puts the lists under one another, if the grid's columns repeat.
pub(super) fn of_columns(grid: &Grid, shape: &Shape, most_rows: usize) -> Option<Shape> {
    let start = grid.columns.iter().position(Column::is_text).filter(|_| shape.kind != Kind::Stanzas)?;
    let width = (1..=6).find(|width| repeats(grid, &grid.columns[start..], *width))?;
    let cut = shape.cut.clone();
    let fold = move |row: Row| -> Vec<Row> {
        let cells: Vec<&str> = row.cells().skip(start).collect();
        let filled = cells.chunks(width).filter(|cells| cells.iter().any(|cell| is_filled(cell)));
        filled.take(most_rows).map(|cells| Row::of_cells(row.line, row.style, cells)).collect()
    };
    let folded = move |lines: &[Row]| cut(lines).into_iter().flat_map(fold).take(most_rows).collect();
    Some(Shape::new(shape.kind, shape.trust, folded))
}

fn repeats(grid: &Grid, columns: &[Column], width: usize) -> bool {
    let texts = columns.iter().filter(|column| column.is_text()).count();
    let first: Vec<&Column> = columns.iter().take(width).filter(|column| column.is_text()).collect();
    let mut pairs = columns.iter().zip(columns.iter().skip(width));
    let is_repeated = texts >= 3 && texts >= 2 * first.len();
    if let Some(header) = grid.header {
        let heading = |column: &Column| runs_of_letters(header.cell(column.place)).collect::<String>();
        return is_repeated && first.len() > 1 && pairs.all(|(one, other)| heading(one) == heading(other));
    }
    // Three columns in languages that the packs lack would look alike too.
    let is_a_grid = texts > 3 || grid.body.len() == 1 || grid.body.len() > 2 && first[0].known() > 0.4;
    let is_shown = match first[..] {
        [words, .., clues] => words.language_gap(clues) > 0.5 || clues.mean_words > 2.0 * words.mean_words,
        _ => is_a_grid && first[0].mean_words < 2.5,
    };
    is_repeated && is_shown && pairs.all(|(one, other)| are_alike(one, other))
}

fn are_alike(one: &Column, other: &Column) -> bool {
    let is_of_words = |column: &Column| column.is_text() && column.variety > 0.8 && column.labels < 0.5;
    let longest = 1.6 * one.mean_words.min(other.mean_words) + one.noise();
    let are_words = is_of_words(one) && is_of_words(other) && one.mean_words.max(other.mean_words) <= longest;
    let are_unrelated = one.language_gap(other) < 0.3 && other.echo(one) < 0.5 + one.noise();
    are_words && are_unrelated || !one.is_text() && !other.is_text()
}
