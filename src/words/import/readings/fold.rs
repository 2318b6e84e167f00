//! Lists that stand side by side: `word | clue | word | clue`, or a grid of spelling words.

use super::column::{Column, is_filled};
use super::grid::Grid;
use super::shapes::Shape;
use crate::words::import::language::runs_of_letters;
use crate::words::import::table::Row;

/// The shape that puts the lists under one another, if the grid's columns repeat.
pub(super) fn propose(grid: &Grid, shape: &Shape, most_rows: usize) -> Option<Shape> {
    let start = grid.columns.iter().position(Column::is_text)?;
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
