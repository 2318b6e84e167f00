//! A list as a CSV file. Its header tells the reader to take the cells as they stand.

use super::list::Item;
use super::table::Row;

/// The last is left out where no word has anything for it.
const HEADINGS: [&str; 4] = ["Word", "Clue", "Also accepted", "As written"];
const USUAL: usize = 3;
/// Without it, Excel reads the file in a local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) fn to_csv(items: &[Item]) -> String {
    let columns = if items.iter().any(|item| item.written.is_some()) { HEADINGS.len() } else { USUAL };
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(&HEADINGS[..columns]).expect("written to memory");
    for Item { word, clue, forms, written } in items {
        // No playable word holds a slash.
        let forms = forms.join(" / ");
        let cells = [word, clue.as_deref().unwrap_or(""), &forms, written.as_deref().unwrap_or("")];
        writer.write_record(&cells.map(as_text)[..columns]).expect("rows of one width, written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("written to memory")).into_owned()
}

/// The item that an exported row stands for. A person may have edited it, so it has yet to be checked.
pub(super) fn item(row: &Row) -> Item {
    let optional = |column: usize| Some(row.cell(column).to_owned()).filter(|cell| !cell.is_empty());
    let forms = row.cell(2).split('/').map(|form| form.trim().to_owned()).collect();
    Item { word: row.cell(0).to_owned(), clue: optional(1), forms, written: optional(3) }
}

pub(super) fn is_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let headings = cells.map(|cell| cell.trim().trim_matches('"'));
    headings.take(USUAL).eq(HEADINGS[..USUAL].iter().copied())
}

/// A spreadsheet would make a formula, a number, a date or a truth value of it.
/// Apostrophes are passed over, so that `'=` of the cell's own is told from one that was added.
fn would_be_converted(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    let is_number = cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic);
    let is_truth = ["true", "false"].iter().any(|truth| cell.eq_ignore_ascii_case(truth));
    cell.starts_with(['=', '+', '-', '@']) || is_number || is_truth
}

fn as_text(cell: &str) -> String {
    if would_be_converted(cell) { format!("'{cell}") } else { cell.to_owned() }
}

/// The cell without the apostrophe that kept it text.
pub(super) fn unescaped(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| would_be_converted(rest)).unwrap_or(cell)
}
