//! A list as a CSV file. Its header tells the reader to take the cells as they stand.

use super::Item;

const HEADINGS: [&str; 3] = ["Word", "Clue", "Also accepted"];
/// Without it, Excel reads the file in a local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// No playable word holds a slash.
const BETWEEN_FORMS: &str = " / ";

pub(crate) fn to_csv(items: &[Item]) -> String {
    let row = |item: &Item| {
        let forms = item.forms.join(BETWEEN_FORMS);
        [&item.word, item.clue.as_deref().unwrap_or_default(), &forms].map(as_text)
    };
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for cells in [HEADINGS.map(String::from)].into_iter().chain(items.iter().map(row)) {
        writer.write_record(cells).expect("rows of one width, written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("written to memory")).into_owned()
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

pub(super) fn as_written(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| would_be_converted(rest)).unwrap_or(cell)
}

pub(super) fn is_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    cells.map(|cell| cell.trim().trim_matches('"')).take(HEADINGS.len()).eq(HEADINGS)
}

pub(super) fn forms(cell: &str) -> impl Iterator<Item = String> {
    cell.split('/').map(str::trim).filter(|form| !form.is_empty()).map(String::from)
}
