//! A gradebook's first sheet: a class's pupils by its homework, with the mean of the tests.

use anyhow::Result;

use super::column::Column;
use super::scope::Scope;
use super::standing::{Standing, Status};
use crate::play::classes::labels;
use crate::play::protocol::{Cell, Sheet, phrase};
use crate::play::records::{Homework, Reports};

#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sum: f64,
    count: usize,
}

impl Mean {
    pub(super) fn add(&mut self, share: Option<f64>) {
        if let Some(share) = share {
            self.sum += share;
            self.count += 1;
        }
    }

    pub(super) fn value(self) -> Option<f64> {
        if self.count == 0 { None } else { Some(self.sum / self.count as f64) }
    }
}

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
                line.cells.push(cell(standing, scope));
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

fn cell(standing: &Standing, scope: &Scope) -> Cell {
    match (standing.mark(scope.now), standing.status()) {
        (Some(share), Status::Done) => Cell::Score { share, remark: None },
        (Some(share), status) => Cell::Score { share, remark: Some(status.label()) },
        (None, status) => Cell::Plain(status.label()),
    }
}
