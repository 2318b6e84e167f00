//! The gradebook: an overview of each class, and then a sheet of pupils by words for each piece of homework.

use std::collections::HashMap;

use anyhow::Result;

use super::column::Column;
use super::mean::Mean;
use super::overview;
use super::scope::Scope;
use crate::play::classes::labels;
use crate::play::protocol::{Cell, ClassId, Document, Mark, PersonId, ReportRequest, Sheet, phrase};
use crate::play::records::{Homework, PlacedWord, Reports};

/// The overviews may hold this many cells together, and so may the other sheets.
const MOST_CELLS: usize = 250_000;
const MOST_SHEETS: usize = 200;
/// About this many marks are read from the store at a time.
const MARKS_A_READ: usize = 20_000;

/// What a sheet is to hold. Homework is named by its place in the scope.
enum Plan {
    Overview { class: ClassId, shown: usize, is_cut: bool },
    Homework { place: usize, words: usize },
}

pub(in crate::play) fn document<'a>(
    records: &'a mut dyn Reports,
    request: &ReportRequest,
) -> Result<Option<Document<'a>>> {
    let scope = Scope::of(records, request)?;
    if scope.homework.is_empty() {
        return Ok(None);
    }
    let sheets = plan(&scope).into_iter().map(move |plan| sheet(records, &scope, plan));
    Ok(Some(Document::Gradebook(Box::new(sheets))))
}

fn plan(scope: &Scope) -> Vec<Plan> {
    let details = plan_homework(scope);
    let mut newest_of_each: Vec<&Homework> = Vec::new();
    for homework in &scope.homework {
        // A list's own link has one piece of homework, so it needs no overview of its own beside a class's.
        let is_wanted = homework.class_name.is_some() || newest_of_each.is_empty();
        if is_wanted && newest_of_each.iter().all(|newest| newest.class != homework.class) {
            newest_of_each.push(homework);
        }
    }
    let mut plans = Vec::new();
    for newest in &newest_of_each {
        let shown = MOST_CELLS / newest_of_each.len() / scope.roll(newest).len().max(1);
        plans.push(Plan::Overview {
            class: newest.class.clone(),
            shown,
            is_cut: details.len() < scope.homework.len(),
        });
    }
    plans.extend(details);
    plans
}

/// The newest homework has the first claim on the cells.
fn plan_homework(scope: &Scope) -> Vec<Plan> {
    let mut room = MOST_CELLS;
    let mut plans = Vec::new();
    for (place, homework) in scope.homework.iter().enumerate().take(MOST_SHEETS) {
        let pupils = scope.roll(homework).len().max(1);
        let before_the_words = 1 + Column::OF_A_SHEET.len();
        let Some(most_words) = (room / pupils).checked_sub(before_the_words) else { break };
        let words = homework.size.min(most_words);
        room -= pupils * (before_the_words + words);
        plans.push(Plan::Homework { place, words });
    }
    plans
}

fn sheet(records: &mut dyn Reports, scope: &Scope, plan: Plan) -> Result<Sheet> {
    match plan {
        Plan::Overview { class, shown, is_cut } => {
            let homework: Vec<&Homework> = scope.homework.iter().filter(|each| each.class == class).collect();
            let mut sheet = overview::sheet(records, scope, &homework, shown)?;
            if is_cut || shown < homework.len() {
                sheet.title.push(phrase!("older-work-cut"));
            }
            Ok(sheet)
        }
        Plan::Homework { place, words } => {
            homework_sheet(records, scope, &scope.homework[place], Column::OF_A_SHEET, words)
        }
    }
}

/// The `columns` stand between a pupil's name and the first `shown` words.
pub(super) fn homework_sheet(
    records: &mut dyn Reports,
    scope: &Scope,
    homework: &Homework,
    columns: &[Column],
    shown: usize,
) -> Result<Sheet> {
    let mut standings = scope.standings(records, homework)?;
    standings.retain(|standing| standing.is_listed());
    let words = records.first_words(&homework.id, shown)?;
    let pupils: Vec<PersonId> = standings.iter().map(|standing| standing.pupil.id).collect();
    let grid = marks(records, homework, &pupils, &words)?;

    let mut last_row = vec![Cell::Plain(phrase!("class-mean"))];
    last_row.extend(columns.iter().map(|column| column.cell_of_the_class(&standings, scope)));
    last_row.extend((0..words.len()).map(|column| share_right(&grid, column)));
    let mut rows = Vec::new();
    for (standing, marks) in standings.iter().zip(grid) {
        let mut row = vec![Cell::Plain(standing.pupil.label())];
        row.extend(columns.iter().map(|column| column.cell(standing, scope)));
        row.extend(marks);
        rows.push(row);
    }
    rows.push(last_row);

    let mut headings = vec![Column::Pupil.heading()];
    headings.extend(columns.iter().map(|column| column.heading()));
    headings.extend(words.into_iter().map(|placed| placed.word.into()));
    let mut title = vec![
        phrase!("list-summary", list = labels::title(homework), count = homework.size),
        labels::terms(homework, &scope.calendar),
    ];
    if shown < homework.size {
        title.push(phrase!("gradebook-cut", count = shown));
    }
    let name = format!("{} {}", homework.list_name, homework.class_name.as_deref().unwrap_or_default());
    Ok(Sheet { name, title, headings, rows })
}

/// Gives a row for each pupil, with a cell for each word.
fn marks(
    records: &mut dyn Reports,
    homework: &Homework,
    pupils: &[PersonId],
    words: &[PlacedWord],
) -> Result<Vec<Vec<Cell>>> {
    let row_of: HashMap<PersonId, usize> = pupils.iter().copied().zip(0..).collect();
    let column_of: HashMap<usize, usize> = words.iter().map(|placed| placed.place).zip(0..).collect();
    let mut grid = vec![vec![Cell::BLANK; words.len()]; pupils.len()];
    for some_words in words.chunks(MARKS_A_READ.div_ceil(pupils.len().max(1))) {
        let places = some_words[0].place..some_words[some_words.len() - 1].place + 1;
        for found in records.marks(&homework.id, places)? {
            if let Some(row) = row_of.get(&found.pupil)
                && let Some(column) = column_of.get(&found.place)
            {
                grid[*row][*column] = Cell::Mark { mark: found.mark, typed: found.typed };
            }
        }
    }
    Ok(grid)
}

fn share_right(grid: &[Vec<Cell>], column: usize) -> Cell {
    let mut mean = Mean::default();
    for row in grid {
        if let Cell::Mark { mark, .. } = row[column] {
            mean.add(Some(if matches!(mark, Mark::Right | Mark::Accepted) { 1.0 } else { 0.0 }));
        }
    }
    Cell::share(mean.value())
}
