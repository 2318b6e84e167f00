//! A block's readings, from the best down.

use std::collections::HashSet;

use super::grid::{Columns, Grid};
use super::shapes::{self, Kind, Shape};
use super::{fold, score};
use crate::words::import::limits::Limits;
use crate::words::import::measure::ratio;
use crate::words::import::table::{Block, Content, Row};

const SAMPLED_ROWS: usize = 500;
const MOST_READINGS: usize = 4;
/// A reading is offered if it scores within the first margin of the best, and is a rival within the second.
const OFFERED_MARGIN: f64 = 1.0;
const RIVAL_MARGIN: f64 = 0.15;
/// A reading loses this for leaving out lists that stand beside the first, and gains it for taking them.
const LISTS_BESIDE: f64 = 0.5;

pub(super) struct Reading {
    pub(super) shape: Shape,
    pub(super) columns: Columns,
    pub(super) is_unsure: bool,
    score: f64,
    /// These are the shares of the block's rows that give a playable word, and one with a clue.
    pub(super) playable: f64,
    pub(super) clued: f64,
    first_entries: HashSet<String>,
}

/// There is always one.
pub(super) fn of(block: &Block, limits: Limits) -> Vec<Reading> {
    let lines = &block.rows[..block.rows.len().min(SAMPLED_ROWS)];
    let shapes = match block.content {
        Content::Lines => shapes::propose(lines),
        Content::Cells | Content::Export => vec![Shape::new(Kind::Columns, 1.0, <[Row]>::to_vec)],
    };
    let packed = fold::of_lines(lines, limits.rows() + 1).filter(|_| block.content != Content::Export);
    let mut all = Vec::new();
    for shape in shapes {
        let rows = (shape.cut)(lines);
        let grid = Grid::of_largest_section(&rows, shape.kind);
        let folded = packed.clone().or_else(|| fold::of_columns(&grid, &shape, limits.rows() + 1));
        all.extend(readings(&grid, &shape, if folded.is_some() { -LISTS_BESIDE } else { 0.0 }));
        if let Some(shape) = folded {
            let rows = (shape.cut)(lines);
            all.extend(readings(&Grid::of_largest_section(&rows, shape.kind), &shape, LISTS_BESIDE));
        }
    }
    all.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut offered = vec![all.remove(0)];
    // A doubtful cut is not offered beside a trusted one that gives clues.
    let least_trust = if offered[0].clued > 0.5 && offered[0].shape.trust > 0.5 { 0.5 } else { f64::MIN };
    for reading in all.into_iter().filter(|other| other.playable > 0.0 && other.shape.trust > least_trust) {
        let behind = offered[0].score - reading.score;
        let is_new = !offered.iter().any(|better| better.is_like(&reading));
        if is_new && behind <= OFFERED_MARGIN && offered.len() < MOST_READINGS {
            offered[0].is_unsure |= behind < RIVAL_MARGIN && reading.shape.trust != offered[0].shape.trust;
            offered.push(reading);
        }
    }
    offered
}

fn readings(grid: &Grid, shape: &Shape, bonus: f64) -> Vec<Reading> {
    let mut readings = Vec::new();
    for columns @ Columns { word, clue } in score::pairs(grid, None, None) {
        let kept = ratio(grid.body.len(), grid.body.len() + grid.titles.len());
        let playable = kept * grid.columns[word].filled * grid.columns[word].playable;
        let clued = clue.map_or(0.0, |clue| playable * grid.columns[clue].filled);
        let entry = |row: &&Row| format!("{}\t{}", row.cell(word), clue.map_or("", |clue| row.cell(clue)));
        let first_entries = grid.body.iter().take(50).map(entry).collect();
        let score = score::of(grid, columns, shape.trust) + bonus;
        // A space, a count of lines or a fold shows so little that it is always a guess.
        let is_unsure = shape.trust < -0.6 || bonus > 0.0;
        let shape = shape.clone();
        readings.push(Reading { shape, columns, is_unsure, score, playable, clued, first_entries });
    }
    readings
}

impl Reading {
    fn is_like(&self, other: &Self) -> bool {
        let shared = self.first_entries.intersection(&other.first_entries).count();
        ratio(shared, self.first_entries.len().max(other.first_entries.len())) >= 0.75
    }

    /// A cover sheet, or the prose around a document's tables, is no part of the list.
    pub(super) fn belongs_with(&self, lead: &Self, block: &Block) -> bool {
        let rows = block.filled_rows() as f64;
        match block.content {
            Content::Lines if block.sheet.is_none() => self.clued > 0.5 && self.clued * rows > 2.5,
            Content::Cells if self.clued > 0.5 => true,
            _ if lead.clued > 0.5 => self.playable > 0.5 && rows > 3.0,
            _ => self.playable > 0.0,
        }
    }
}
