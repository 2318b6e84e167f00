//! A gradebook's first sheet: a class's pupils by its homework, with the mean of the tests.

use anyhow::Result;

use super::column::Column;
use super::mean::Mean;
use super::scope::Scope;
use crate::play::classes::labels;
use crate::play::protocol::{Cell, Sheet, phrase};
use crate::play::records::{Homework, Reports};

/// One pupil's row, as it is being filled.
#[derive(Clone, Default)]
struct Line {
    tests: Mean,
    cells: Vec<Cell>,
}

/// `homework` is one class's, the newest first. Only the first `shown` get a column, but every test counts in the mean.
pub(super) fn sheet(
    records: &mut dyn Reports,
    scope: &Scope,
    homework: &[&Homework],
    shown: usize,
) -> Result<Sheet> {
    let newest = homework[0];
    let roll = scope.roll(newest);
    let mut headings = vec![Column::Pupil.heading(), phrase!("mean-of-tests")];
    let mut lines = vec![Line::default(); roll.len()];
    let mut class_means = Vec::new();
    for (place, each) in homework.iter().enumerate().rev() {
        let standings = scope.standings(records, each)?;
        let mut class_mean = Mean::default();
        for (line, standing) in lines.iter_mut().zip(&standings) {
            class_mean.add(standing.mark(scope.now));
            if each.kind.is_a_test() {
                line.tests.add(standing.mark(scope.now));
            }
            if place < shown {
                line.cells.push(Column::Result.cell(standing, scope));
            }
        }
        if place < shown {
            headings.push(labels::list_with_terms(each, &scope.calendar));
            class_means.push(Cell::share(class_mean.value()));
        }
    }

    let mut rows = Vec::new();
    let mut mean_of_all = Mean::default();
    for (pupil, line) in roll.iter().zip(lines) {
        mean_of_all.add(line.tests.value());
        let mean = line.tests.value().map_or(Cell::BLANK, |share| Cell::Score { share, remark: None });
        rows.push([vec![Cell::Plain(pupil.label()), mean], line.cells].concat());
    }
    rows.push(
        [vec![Cell::Plain(phrase!("class-mean")), Cell::share(mean_of_all.value())], class_means].concat(),
    );
    let name = newest.class_name.as_ref().unwrap_or(&newest.list_name);
    Ok(Sheet { name: name.clone(), title: vec![name.into(), phrase!("overview-title")], headings, rows })
}
