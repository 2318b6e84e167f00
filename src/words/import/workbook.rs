//! Rows from the first sheet of an `.xlsx` workbook that is more than a cover.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx, XlsxError};

use super::Refusal;
use super::row::{Row, Table};

/// 5,000 words with the longest clues unpack to about 3 MiB.
const MAX_UNPACKED: u64 = 16 << 20;
/// Counted apart, as a short file can name one long shared string in every cell.
const MAX_TEXT: usize = 8 << 20;
const MAX_COLUMNS: usize = 26;
const MAX_SHEETS: usize = 10;
/// A sheet this small, before a much fuller one, holds a title or a note.
const COVER_CELLS: usize = 5;

/// A zip archive, or the container of an old or password-protected workbook.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(super) fn table(bytes: &[u8]) -> Result<Table, Refusal> {
    if unpacked_size(bytes).map_err(|_| Refusal::NotAWorkbook)? > MAX_UNPACKED {
        return Err(Refusal::UnpacksTooBig);
    }
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();
    let mut budget = MAX_TEXT;
    let mut sheets =
        names.iter().map(|name| rows(&mut book, name, &mut budget)).collect::<Result<Vec<_>, _>>()?;
    sheets.retain(|rows| !rows.is_empty());
    let (more_sheets, cells) =
        (sheets.len() > 1, |rows: &Vec<Row>| rows.iter().map(|row| row.cells.len()).sum::<usize>());
    let fullest = sheets.iter().map(cells).max().unwrap_or(0);
    let is_cover = |rows: &Vec<Row>| cells(rows) <= COVER_CELLS && 2 * cells(rows) <= fullest;
    let rows = sheets.into_iter().find(|rows| !is_cover(rows)).unwrap_or_default();
    Ok(Table { rows, delimiter: None, is_typed: false, more_sheets })
}

/// Measured by unpacking up to the limit, because the sizes that an archive declares may be false.
fn unpacked_size(bytes: &[u8]) -> io::Result<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for part in 0..archive.len() {
        size += io::copy(&mut archive.by_index(part)?.take(MAX_UNPACKED + 1 - size), &mut io::sink())?;
    }
    Ok(size)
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
        if *cell.get_value() == DataRef::Empty || column >= MAX_COLUMNS {
            continue;
        }
        let text = Data::from(cell.get_value().clone()).to_string();
        *budget =
            budget.checked_sub(text.len() + column * size_of::<String>()).ok_or(Refusal::UnpacksTooBig)?;
        let mut cells = rows.pop_if(|last| last.number == number).map(|last| last.cells).unwrap_or_default();
        cells.resize(column, String::new());
        cells.push(text);
        rows.push(Row::new(number, cells, ""));
    }
    Ok(rows)
}

impl From<XlsxError> for Refusal {
    fn from(_: XlsxError) -> Self {
        Self::NotAWorkbook
    }
}
