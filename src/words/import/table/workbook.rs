//! Rows from the first sheet of an `.xlsx` workbook that is more than a cover.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Xlsx, XlsxError};

use super::{MAX_COLUMNS, Row, Source, Table, archive};
use crate::words::import::Refusal;

/// For all sheets together: a short file can name one long string in every cell, or one sheet many times.
const BUDGET: usize = 16 << 20;
/// The charges, in bytes. A cell that is empty or left out still takes time to pass.
const ROW: usize = 200;
const CELL: usize = 64;
const PASSED_CELL: usize = 8;
const MAX_SHEETS: usize = 10;
/// A sheet this small, before a much fuller one, holds a title or a note.
const COVER_CELLS: usize = 5;

/// A zip archive, or the container of an old or password-protected workbook.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(super) fn table(bytes: &[u8]) -> Result<Table, Refusal> {
    archive::admit(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();
    let mut budget = BUDGET;
    let mut sheets =
        names.iter().map(|name| rows(&mut book, name, &mut budget)).collect::<Result<Vec<_>, _>>()?;
    sheets.retain(|rows| !rows.is_empty());
    let (more_sheets, cells) =
        (sheets.len() > 1, |rows: &Vec<Row>| rows.iter().map(|row| row.cells.len()).sum::<usize>());
    let fullest = sheets.iter().map(cells).max().unwrap_or(0);
    let is_cover = |rows: &Vec<Row>| cells(rows) <= COVER_CELLS && 2 * cells(rows) <= fullest;
    let rows = sheets.into_iter().find(|rows| !is_cover(rows)).unwrap_or_default();
    Ok(Table { more_sheets, ..Table::of_rows(rows, Source::Columns) })
}

/// Read cell by cell: a range would reserve memory up to the farthest cell.
fn rows(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, budget: &mut usize) -> Result<Vec<Row>, Refusal> {
    let mut cells = match book.worksheet_cells_reader(sheet) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        cells => cells?,
    };
    let mut rows: Vec<Row> = Vec::new();
    while let Some(cell) = cells.next_cell()? {
        let (row, column) = cell.get_position();
        let (number, column) = (row as usize + 1, column as usize);
        charge(budget, PASSED_CELL)?;
        if column >= MAX_COLUMNS {
            continue;
        }
        let text = Data::from(cell.get_value().clone()).to_string();
        charge(budget, text.len())?;
        if text.trim().is_empty() {
            continue;
        }
        let mut cells = rows.pop_if(|last| last.number == number).map(|last| last.cells).unwrap_or_default();
        let added = (column + 1).saturating_sub(cells.len()).max(1);
        charge(budget, added * CELL + if cells.is_empty() { ROW } else { 0 })?;
        cells.resize(column, String::new());
        cells.push(text);
        rows.push(Row::new(number, cells, ""));
    }
    Ok(rows)
}

fn charge(budget: &mut usize, bytes: usize) -> Result<(), Refusal> {
    *budget = budget.checked_sub(bytes).ok_or(Refusal::UnpacksTooBig)?;
    Ok(())
}

impl From<XlsxError> for Refusal {
    fn from(_: XlsxError) -> Self {
        Self::NotAWorkbook
    }
}
