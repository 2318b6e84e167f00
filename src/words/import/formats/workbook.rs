//! A block for each visible sheet of an `.xlsx` or `.xls` workbook.

use std::io::{Cursor, Read};
use std::panic::catch_unwind;

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use regex::bytes::Regex;
use zip::ZipArchive;

use super::blocks::Blocks;
use super::xls_weight::{self, ELEMENT, MAX_KEPT};
use crate::words::import::limits::{MAX_COLUMNS, Outcome, Refusal};
use crate::words::import::table::Style;

const MAX_PART: usize = 12 << 20;
/// Any number of sheets may name one part, so the largest is counted once for each.
const MAX_UNPACKED: usize = 256 << 20;
/// calamine keeps an `.xls` sheet as a rectangle, with its empty cells.
const MAX_XLS_CELLS: usize = 400_000;

/// It is read cell by cell, since a range would reserve memory up to the farthest.
pub(super) fn read_xlsx(mut archive: ZipArchive<Cursor<&[u8]>>, blocks: &mut Blocks) -> Outcome {
    admit_xlsx(&mut archive)?;
    let mut book = Xlsx::new(archive.into_inner()).or(Err(Refusal::NotAWorkbook))?;
    for name in visible_names(book.sheets_metadata()) {
        let mut cells = book.worksheet_cells_reader(&name).or(Err(Refusal::NotAWorkbook))?;
        let mut row: [String; MAX_COLUMNS] = Default::default();
        let mut open_line = 0;
        while let Some(cell) = cells.next_cell().or(Err(Refusal::NotAWorkbook))? {
            let (line, column) = cell.get_position();
            if line as usize != open_line {
                blocks.add_row(open_line + 1, Style::Plain, &std::mem::take(&mut row))?;
                open_line = line as usize;
            }
            let text = Data::from(cell.get_value().clone()).to_string();
            blocks.charge(text.len() + 1)?;
            if let Some(place) = row.get_mut(column as usize) {
                *place = text;
            }
        }
        blocks.add_row(open_line + 1, Style::Plain, &row)?;
        blocks.end_table(Some(&name));
    }
    Ok(())
}

/// calamine keeps some parts whole, and copies a path for each sheet and a number format for each style.
/// The parts are unpacked to be weighed, because the sizes that an archive declares may be false.
fn admit_xlsx(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Outcome {
    let tags = r"[<:](?:si|sheet|xf|numFmt|Relationship|definedName)[\s/>]";
    let values = r#"(?:Target|formatCode)\s*=\s*(?:"[^"]*"|'[^']*')"#;
    let kept_items = Regex::new(&format!("(?-u){tags}|{values}")).expect("a pattern");
    let mut sizes = Vec::new();
    let mut elements = 0;
    let mut sheets = 0;
    let mut styles = 0;
    let mut longest = 0;
    for place in 0..archive.len() {
        let mut part = Vec::new();
        let packed = archive.by_index(place).or(Err(Refusal::NotAWorkbook))?;
        sizes.push(packed.take(MAX_PART as u64).read_to_end(&mut part).or(Err(Refusal::NotAWorkbook))?);
        for found in kept_items.find_iter(&part).map(|found| found.as_bytes()) {
            elements += 1;
            match &found[1..3] {
                b"sh" => sheets += 1,
                b"xf" => styles += 1,
                _ => {}
            }
            longest = longest.max(found.len());
        }
        let kept = elements * ELEMENT + (sheets + styles) * longest;
        let unpacked = sizes.iter().sum::<usize>() + sheets * sizes.iter().max().unwrap_or(&0);
        if part.len() == MAX_PART || kept > MAX_KEPT || unpacked > MAX_UNPACKED {
            return Err(Refusal::UnpacksTooBig);
        }
    }
    Ok(())
}

pub(super) fn read_xls(bytes: &[u8], blocks: &mut Blocks) -> Outcome {
    xls_weight::admit(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_XLS_CELLS;
    // calamine indexes past the end of some damaged records.
    let opened = catch_unwind(|| Xls::new_with_options(Cursor::new(bytes), options));
    let Ok(Ok(mut book)) = opened else { return Err(Refusal::NotAWorkbook) };
    for name in visible_names(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).or(Err(Refusal::NotAWorkbook))?;
        let (top, left) = range.start().unwrap_or_default();
        for (line, values) in (top as usize + 1..).zip(range.rows()) {
            let row =
                [vec![String::new(); left as usize], values.iter().map(Data::to_string).collect()].concat();
            blocks.charge(row.len() + row.concat().len())?;
            blocks.add_row(line, Style::Plain, &row)?;
        }
        blocks.end_table(Some(&name));
    }
    Ok(())
}

fn visible_names(sheets: &[Sheet]) -> Vec<String> {
    let shown = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
}
