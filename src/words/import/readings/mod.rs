//! The second stage: the ways to read each block are proposed and scored, and the best gives its words and clues.
//! A reading is a shape, which cuts lines into rows of cells, and two columns of the [`Grid`] that those rows form.

mod column;
mod fold;
mod grid;
mod ranking;
mod score;
mod shapes;
mod stanzas;

use super::entries::Plan;
use super::language::{Keyword, Script, alphabet_named};
use super::limits::{Limits, Outcome, Refusal};
use super::list::{Choices, Layout, Notice, Reason, shortened};
use super::table::{Block, Content, Row, is_filled};
use column::Column;
use grid::{Columns, Grid};
use ranking::Reading;

pub(super) fn plan(blocks: &[Block], choices: Choices, limits: Limits) -> Outcome<Plan<'_>> {
    let mut plan = Plan { blocks, ..Plan::default() };
    let rankings: Vec<Vec<Reading>> = blocks.iter().map(|block| ranking::of(block, limits)).collect();
    // An entry with no clue counts for less, since it may be a line of prose.
    let merit = |best: &Reading| (1000.0 * best.clued + 100.0 * best.playable) as usize;
    let weight = |at: &usize| blocks[*at].filled_rows() * merit(&rankings[*at][0]);
    let Some(main) = (0..blocks.len()).rev().max_by_key(weight) else { return Ok(plan) };
    let lead = &rankings[main][choices.reading % rankings[main].len()];
    let lead_rows = (lead.shape.cut)(&blocks[main].rows);
    let lead_grid = Grid::of_largest_section(&lead_rows, lead.shape.kind);
    let usual = score::pairs(&lead_grid, None, None)[0];
    let columns = lead_grid.columns.len();
    let wanted = match choices.word.max(choices.clue) {
        Some(column) if column >= columns => return Err(Refusal::NoSuchColumn { column, columns }),
        Some(_) => score::pairs(&lead_grid, choices.word, choices.clue)[0],
        None => lead.columns,
    };
    plan.layout = layout(&lead_grid, wanted, choices, rankings[main].len());
    plan.alphabet = lead_grid.header.and_then(|header| alphabet_named(header.cell(wanted.word)));
    let is_as_written = choices.word.unwrap_or(0) == 0 && choices.clue.unwrap_or(1) == 1;
    if choices.reading == 0 && is_as_written && matches!(blocks, [Block { content: Content::Export, .. }]) {
        let rows = lead_rows.iter().skip(1).map(|row| (main, row.clone())).collect();
        return Ok(Plan { rows, is_export: true, ..plan });
    }
    plan.notices = notices(&lead_grid, wanted, lead.is_unsure);
    plan.notices.retain(|notice| choices.word.or(choices.clue).is_none() || *notice == Notice::MoreColumns);
    for (at, block) in blocks.iter().enumerate() {
        let reading = if at == main { lead } else { &rankings[at][0] };
        if at != main && !reading.belongs_with(lead, block) {
            plan.skip(at, &block.rows[0], Reason::OutsideTheList);
            continue;
        }
        let rows = (reading.shape.cut)(&block.rows);
        limits.admit_rows(plan.rows.len() + plan.skipped.len() + rows.len())?;
        for rows in grid::sections(&rows) {
            let grid = Grid::new(rows, reading.shape.kind);
            let own = score::pairs(&grid, None, None)[0];
            let is_like_the_lead = grid.header.map(|row| &row.text) == lead_grid.header.map(|row| &row.text);
            // Where the owner swaps the main block's word and clue, every other block swaps its own.
            let columns = match own.clue {
                _ if own == usual || is_like_the_lead && (at == main || grid.header.is_some()) => wanted,
                Some(clue) if Some(wanted.word) == usual.clue => Columns { word: clue, clue: Some(own.word) },
                _ => own,
            };
            add_section(&mut plan, at, grid, columns, choices);
        }
    }
    Ok(plan)
}

fn layout(grid: &Grid, Columns { word, clue }: Columns, choices: Choices, readings: usize) -> Layout {
    let cells = |column| grid.header.iter().chain(&grid.body).map(move |row| row.cell(column));
    let sample = |column| shortened(cells(column).find(|cell| !cell.is_empty()).unwrap_or_default());
    let samples = (0..grid.columns.len()).map(sample).collect();
    let keeps_first_row = choices.keeps_first_row.unwrap_or(grid.header.is_none());
    Layout { readings, word, clue, keeps_first_row, samples }
}

fn notices(grid: &Grid, Columns { word, clue }: Columns, is_unsure: bool) -> Vec<Notice> {
    let mut notices = if is_unsure { vec![Notice::Unsure] } else { Vec::new() };
    if let (Some(words), Some(clues)) = (grid.columns.get(word), clue.and_then(|at| grid.columns.get(at))) {
        let is_headed = words.heading == Some(Keyword::Word);
        let are_clues_words = grid.body.len() > 1 && clues.mean_words < 1.5 && clues.playable > 0.5;
        if clues.place < word && clues.script == Some(Script::Other) {
            notices.push(Notice::NoAlphabet);
        } else if clues.place < word && !is_headed {
            notices.push(Notice::CluesFirst);
        } else if words.mean_words > 2.5 && are_clues_words && !is_headed {
            notices.push(Notice::MaybeSwapped);
        }
    }
    let mut unused = grid.columns.iter().filter(|other| other.place != word && Some(other.place) != clue);
    if unused.any(|other| other.is_text() || clue.is_none() && other.filled > 0.0) {
        notices.push(Notice::MoreColumns);
    }
    notices
}

fn add_section(plan: &mut Plan, block: usize, mut grid: Grid, columns: Columns, choices: Choices) {
    match (grid.header, choices.keeps_first_row) {
        (Some(header), Some(true)) => grid.body.insert(0, header),
        (Some(header), _) => plan.skip(block, header, Reason::Header),
        (None, Some(false)) if !grid.body.is_empty() => plan.skip(block, grid.body.remove(0), Reason::Header),
        (None, _) => {}
    }
    for row in grid.titles.into_iter().filter(|row| row.texts().count() > 0) {
        plan.skip(block, row, Reason::Title);
    }
    // A column of other forms stands in where a word has no first form.
    let is_form = |next: &&Column| next.heading == Some(Keyword::Form) && Some(next.place) != columns.clue;
    let forms = grid.columns.iter().skip(columns.word + 1).take_while(is_form).count();
    for row in grid.body {
        let clue = columns.clue.map_or("", |clue| row.cell(clue));
        // A row that was only numbered ahead of use is empty.
        let is_empty = !is_filled(clue) && row.texts().count() < row.filled().count();
        match row.cells().skip(columns.word).take(1 + forms).find(|cell| is_filled(cell)) {
            Some(word) => plan.rows.push((block, Row::of_cells(row.line, row.style, [word, clue]))),
            None if is_empty => {}
            None => plan.skip(block, row, Reason::NoWord),
        }
    }
}
