//! Rows from text: a delimited table, or lines typed as `word - clue`.

use std::sync::LazyLock;

use regex::Regex;

use crate::words::import::row::{Row, Table, unmarked};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Enough lines to see what separates the columns.
const SAMPLE: usize = 500;

/// Whatever may end a word: none of these can be part of one.
static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[ \u{a0}]*([\t;,|]|:-?|=>?|-+>|[–—−→]|\.{3,})|\s-+\s?|-+(\s|$)|\s/\s|[ \u{a0}]{3,}")
        .expect("a valid pattern")
});

pub(crate) fn table(text: &str) -> Table {
    let text = space_weak_separators(
        text.replace('\u{2060}', "").replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{b}'], "\n"),
    );
    let delimiter = delimiter(&text);
    let rows = match delimiter {
        Some(delimiter) => delimited(&text, delimiter),
        None => typed_rows(&text, 1),
    };
    Table { rows, delimiter, is_typed: delimiter.is_none(), more_sheets: false }
}

/// An empty row, as a spreadsheet saves one.
pub(crate) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c == '"' || DELIMITERS.contains(&c))
}

/// Splits a typed line at its first separator.
pub(crate) fn split(line: &str) -> Vec<String> {
    split_as_it_is(unmarked(line))
}

pub(crate) fn split_as_it_is(line: &str) -> Vec<String> {
    match SEPARATOR.find(line) {
        Some(found) => vec![line[..found.start()].to_owned(), line[found.end()..].to_owned()],
        None => vec![line.to_owned()],
    }
}

/// The table delimiter that most lines have first, unless more have a dash or colon there.
fn delimiter(text: &str) -> Option<char> {
    let first_separator = |line: &str| {
        // Neither an indent nor a heading's colon says anything about columns.
        let line = unmarked(line).trim_start().trim_end_matches(':');
        let after_quotes =
            line.strip_prefix('"').and_then(|rest| rest.split_once('"')).map_or(line, |(_, rest)| rest);
        SEPARATOR.find(after_quotes).map(|found| found.as_str().chars().find(|c| DELIMITERS.contains(c)))
    };
    let votes: Vec<Option<char>> = text.lines().filter_map(first_separator).take(SAMPLE).collect();
    let count = |choice: &Option<char>| votes.iter().filter(|vote| *vote == choice).count();
    DELIMITERS.map(Some).into_iter().chain([None]).max_by_key(count).flatten()
}

/// A typed list that was pasted into one column of a sheet, or saved from one.
pub(crate) fn split_a_lone_column(table: &mut Table) {
    if !table.is_typed
        && table.rows.iter().all(|row| row.filled().count() == usize::from(!row.cell(0).is_empty()))
    {
        for row in &mut table.rows {
            *row = Row::new(row.number, split(row.cell(0)), row.cell(0));
        }
        table.is_typed = true;
    }
}

fn typed_rows(text: &str, first_number: usize) -> Vec<Row> {
    let numbered = text.lines().zip(first_number..).filter(|(line, _)| !is_blank(line));
    numbered.map(|(line, number)| Row::new(number, split(line.trim_start()), line)).collect()
}

/// `otter-swims in rivers` and `cat  a pet` have a clue, and `yo-yo` has none. Only the whole list can tell.
fn space_weak_separators(text: String) -> String {
    let halves = |line: &'_ str, weak: &str| {
        let has_another = SEPARATOR.find(unmarked(line)).is_some_and(|found| found.as_str() != ",");
        let (word, clue) =
            split(line)[0].split_once(weak).map(|(word, clue)| (word.to_owned(), clue.to_owned()))?;
        (!has_another).then_some((word, clue))
    };
    let is_cyrillic = |text: &str| text.contains(|c| ('а'..='я').contains(&c));
    let sample: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let separates = |weak: &&str| {
        let is_clue = |(word, clue): &(String, String)| {
            *weak != "-" || clue.trim().contains(' ') || is_cyrillic(word) != is_cyrillic(clue)
        };
        let lines = sample.iter().filter_map(|line| halves(line, weak)).filter(is_clue).count();
        lines >= 2 && 2 * lines > sample.len()
    };
    let Some(weak) = ["  ", "-"].into_iter().find(separates) else { return text };
    let spaced =
        |line: &str| halves(line, weak).map_or(line.to_owned(), |_| unmarked(line).replacen(weak, " - ", 1));
    text.lines().map(spaced).collect::<Vec<String>>().join("\n")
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
        if is_blank(source) {
            continue;
        }
        if is_swallowed_by_a_stray_quote(source, &record, delimiter) {
            rows.extend(typed_rows(source, number));
        } else {
            rows.push(Row::new(number, record.iter().map(str::to_owned).collect(), source));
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
