//! The report's CSV: a row for each pupil in each piece of homework.

use anyhow::Result;

use super::column::Column;
use super::scope::Scope;
use crate::play::protocol::{Cell, Document, ReportRequest, phrase};
use crate::play::records::Reports;

/// This many rows hold a full class's year, and stay well under the 50 MB that Telegram takes.
const MOST_ROWS: usize = 120_000;

pub(in crate::play) fn document<'a>(
    records: &'a mut dyn Reports,
    request: &ReportRequest,
) -> Result<Option<Document<'a>>> {
    let scope = Scope::of(records, request)?;
    if scope.homework.is_empty() {
        return Ok(None);
    }
    let mut rows = 0;
    let has_room = |homework: &&_| {
        rows += scope.roll(homework).len();
        rows <= MOST_ROWS
    };
    let shown = scope.homework.iter().take_while(has_room).count();
    let headings = Column::OF_THE_CSV.iter().map(|column| Cell::Plain(column.heading())).collect();
    let mut ending = Vec::new();
    if shown < scope.homework.len() {
        let mut notice = vec![Cell::BLANK; Column::OF_THE_CSV.len()];
        notice[0] = Cell::Plain(phrase!("older-work-cut"));
        ending.push(notice);
    }
    let body = (0..shown).map(move |place| rows_of(records, &scope, place));
    let parts = [Ok(vec![headings])].into_iter().chain(body).chain([Ok(ending)]);
    Ok(Some(Document::Report(Box::new(parts))))
}

fn rows_of(records: &mut dyn Reports, scope: &Scope, place: usize) -> Result<Vec<Vec<Cell>>> {
    let mut rows = Vec::new();
    for standing in scope.standings(records, &scope.homework[place])? {
        if standing.is_listed() {
            rows.push(Column::OF_THE_CSV.iter().map(|column| column.cell(&standing, scope)).collect());
        }
    }
    Ok(rows)
}
