//! A clue that runs on to the next line.

use super::Row;
use crate::words::import::MAX_CLUE;
use crate::words::import::script::{count_words, is_sentence};

/// A page or an editor breaks no shorter clue.
const FULL_LINE: usize = 40;

/// Where most rows have a clue, joins to it each line that only carries it on.
pub(super) fn join(rows: Vec<Row>) -> Vec<Row> {
    if 2 * rows.iter().filter(|row| row.cells.len() == 2).count() < rows.len() {
        return rows;
    }
    let (mut joined, mut next_number): (Vec<Row>, _) = (Vec::new(), 0);
    for row in rows {
        let is_next = std::mem::replace(&mut next_number, row.number + 1) == row.number;
        match joined.last_mut().filter(|above| is_next && carries_on(above, &row)) {
            Some(above) => {
                above.cells[1].extend([" ", &row.text()]);
                above.note(Row::WRAPPED);
            }
            None => joined.push(row),
        }
    }
    joined
}

/// A word with no clue looks much the same, so the layout or the punctuation has to show it.
fn carries_on(above: &Row, row: &Row) -> bool {
    let (clue, Some(rest)) = (above.cell(1), row.filled().next()) else { return false };
    if above.cells.len() != 2 || row.filled().count() > 1 {
        return false;
    }
    let length = |text: &str| text.chars().take(MAX_CLUE).count();
    if row.is(Row::MARKED | Row::NOTE) || row.is_capitalised() || length(clue) + length(rest) >= MAX_CLUE {
        return false;
    }
    let hangs = row.is(Row::INDENTED) && (above.is(Row::MARKED) || !above.is(Row::INDENTED));
    let ends_it =
        is_sentence(above.cell(0)) && rest.ends_with('.') || rest.contains(')') && !rest.contains('(');
    let runs_on =
        length(clue) >= FULL_LINE && (clue.ends_with(',') || is_sentence(rest) || count_words(rest) > 2);
    hangs || !is_sentence(clue) && (ends_it || runs_on)
}
