//! Rows from text: a delimited table, or lines typed as `word - clue`.

use std::sync::LazyLock;

use regex::Regex;

use super::layout::{Row, Table, unmarked};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Enough lines to see what separates the columns.
const SAMPLE: usize = 500;

/// Whatever may end a word: none of these can be part of one.
static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[ \u{a0}]*([\t;,|]|:|=>?|->|[–—−→])|\s-+\s?|-+(\s|$)|[ \u{a0}]{3,}")
        .expect("a valid pattern")
});

pub(super) fn table(text: &str) -> Table {
    let text = space_bare_hyphens(text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{b}'], "\n"));
    let delimiter = delimiter(&text);
    let rows = match delimiter {
        Some(delimiter) => delimited(&text, delimiter),
        None => typed_rows(&text, 1),
    };
    Table { rows, delimiter, more_sheets: false }
}

/// Splits a typed line at its first separator.
pub(super) fn split(line: &str) -> Vec<String> {
    let line = unmarked(line);
    match SEPARATOR.find(line) {
        Some(found) => vec![line[..found.start()].to_owned(), line[found.end()..].to_owned()],
        None => vec![line.to_owned()],
    }
}

/// The table delimiter that most lines have first, unless more have a dash or colon there.
fn delimiter(text: &str) -> Option<char> {
    let first_separator = |line: &str| {
        let line = unmarked(line);
        let after_quotes =
            line.strip_prefix('"').and_then(|rest| rest.split_once('"')).map_or(line, |(_, rest)| rest);
        SEPARATOR.find(after_quotes).map(|found| found.as_str().chars().find(|c| DELIMITERS.contains(c)))
    };
    let votes: Vec<Option<char>> = text.lines().filter_map(first_separator).take(SAMPLE).collect();
    let count = |choice: &Option<char>| votes.iter().filter(|vote| *vote == choice).count();
    DELIMITERS.map(Some).into_iter().chain([None]).max_by_key(count).flatten()
}

fn typed_rows(text: &str, first_number: usize) -> Vec<Row> {
    let numbered = text.lines().zip(first_number..).filter(|(line, _)| !line.trim().is_empty());
    numbered.map(|(line, number)| Row { number, cells: split(line) }).collect()
}

/// `otter-swims in rivers` is a word and a clue, and `yo-yo` is not. Only the whole list can tell.
fn space_bare_hyphens(text: String) -> String {
    let after_hyphen = |line: &str| Some(split(line)[0].split_once('-')?.1.trim().to_owned());
    let sample: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let phrases =
        sample.iter().filter_map(|line| after_hyphen(line)).filter(|rest| rest.contains(' ')).count();
    if phrases < 2 || phrases * 2 <= sample.len() {
        return text;
    }
    let spaced =
        |line: &str| after_hyphen(line).map_or(line.to_owned(), |_| unmarked(line).replacen('-', " - ", 1));
    text.lines().map(spaced).collect::<Vec<String>>().join(
        "
",
    )
}

fn delimited(text: &str, delimiter: char) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut next_number) = (0, 1);
    // Flexible records of valid UTF-8, read from memory, cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let number = next_number + (end - start - source.len());
        (start, next_number) = (end, number + source.matches('\n').count());
        if is_swallowed_by_a_stray_quote(source, &record, delimiter) {
            rows.extend(typed_rows(source, number));
        } else {
            rows.push(Row { number, cells: record.iter().map(str::to_owned).collect() });
        }
    }
    if delimiter == '\t' {
        drop_padding_tabs(&mut rows);
    }
    rows
}

/// A cell may hold line breaks, but only between quotes that open and close as a spreadsheet writes them.
fn is_swallowed_by_a_stray_quote(source: &str, record: &csv::StringRecord, delimiter: char) -> bool {
    let is_quoted = |cell: &str| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        source
            .split_once(&quoted)
            .is_some_and(|(_, rest)| rest.is_empty() || rest.starts_with([delimiter, '\n']))
    };
    record.iter().find(|cell| cell.contains('\n')).is_some_and(|cell| !is_quoted(cell))
}

/// A spreadsheet writes rows of one width. Uneven rows were lined up by hand, with extra tabs.
fn drop_padding_tabs(rows: &mut [Row]) {
    let mut widths = rows.iter().map(|row| row.cells.len()).filter(|width| *width > 1);
    if widths.next().is_some_and(|first| widths.any(|width| width != first)) {
        for row in rows {
            let word = row.cells.remove(0);
            row.cells.retain(|cell| !cell.is_empty());
            row.cells.insert(0, word);
        }
    }
}
