//! Rows from CSV, TSV or a Markdown table, as programs write them and as people imitate them.

use super::row::unmarked;
use super::separator::split_once;
use super::text::{is_blank, lines};
use super::{MAX_COLUMNS, Row, wrapped};

pub(super) fn rows(text: &str, delimiter: char) -> Vec<Row> {
    if delimiter == '|' && text.lines().any(is_rule) {
        return markdown(text);
    }
    let mut rows = records(text, delimiter, 1);
    match delimiter {
        '\t' => drop_padding_tabs(&mut rows),
        _ => rejoin_clues(&mut rows, delimiter),
    }
    split_typed_lines(&mut rows, delimiter);
    wrapped::join(rows)
}

/// The cells as the file has them.
pub(super) fn records(text: &str, delimiter: char, first_number: usize) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut next_number) = (0, first_number);
    // Flexible records of valid UTF-8, read from memory, cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let number = next_number + (end - start - source.len());
        (start, next_number) = (end, number + source.matches('\n').count());
        if is_swallowed_by_a_stray_quote(source, &record, delimiter) {
            rows.extend(lines(source, number).map(|(number, line)| row(number, line.split(delimiter), line)));
        } else if !is_blank(source) {
            rows.push(row(number, record.iter(), source));
        }
    }
    rows
}

fn row<'a>(number: usize, cells: impl Iterator<Item = &'a str>, source: &str) -> Row {
    let mut cells: Vec<String> = cells.take(MAX_COLUMNS).map(String::from).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells.shrink_to_fit();
    Row::new(number, cells, source)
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

/// The `|---|---|` under a Markdown table's header.
fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|c| "|-:+ \t".contains(c))
}

fn markdown(text: &str) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in lines(text, 1) {
        if !is_rule(line) {
            let inner = line.trim().strip_prefix('|').unwrap_or(line);
            let row = row(number, inner.split('|'), "");
            rows.push(if line.contains('|') { row } else { row.with(Row::NOTE) });
        } else if let Some(above) = rows.last_mut().filter(|above| above.number + 1 == number) {
            above.note(Row::HEADER);
        }
    }
    rows
}

/// Columns that were lined up by hand: the rows agree on their cells, but not on their tabs.
fn drop_padding_tabs(rows: &mut [Row]) {
    let full = || rows.iter().filter(|row| row.filled().count() > 1);
    let Some(first) = full().next() else { return };
    let is_uneven = full().any(|row| row.cells.len() != first.cells.len());
    let differing = full().filter(|row| row.filled().count() != first.filled().count()).count();
    let is_padded = full().any(|row| row.cells.len() > row.filled().count() + indent(row));
    if !is_uneven || !is_padded || 10 * differing >= rows.len() {
        return;
    }
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    for row in rows {
        let lacks_word = indent(row) > margin;
        row.cells.retain(|cell| !cell.trim().is_empty());
        row.cells.splice(..0, lacks_word.then(String::new));
    }
}

fn indent(row: &Row) -> usize {
    row.cells.iter().take_while(|cell| cell.trim().is_empty()).count()
}

/// A row that is wider than the table has a cell that should have been quoted.
fn rejoin_clues(rows: &mut [Row], delimiter: char) {
    let is_spaced = |cell: &String| cell.starts_with(' ');
    // A space after the delimiter marks a sentence, where a spreadsheet's next column has none.
    let columns = |row: &Row| 2 + row.cells[2..].iter().filter(|cell| !is_spaced(cell)).count();
    let full = || rows.iter().filter(|row| row.cells.len() > 1);
    let is_tight = 2 * full().filter(|row| is_spaced(&row.cells[1])).count() < full().count();
    let mut widths: Vec<usize> =
        full().map(|row| if is_tight { columns(row) } else { row.cells.len() }).collect();
    let first = widths.first().copied().unwrap_or(2);
    widths.sort_unstable();
    let width = widths.get(widths.len().saturating_sub(1) / 2).map_or(first, |usual| first.max(*usual));
    for row in rows {
        while row.cells.len() > width {
            let spaced = row.cells.iter().rposition(is_spaced).filter(|at| is_tight && *at > 0);
            let Some(at) = spaced.or((width == 2).then_some(2)) else { break };
            let rest = row.cells.remove(at);
            row.cells[at - 1].extend([delimiter].into_iter().chain(rest.chars()));
        }
    }
}

/// A line typed with a dash may stand among delimited ones.
fn split_typed_lines(rows: &mut [Row], delimiter: char) {
    if rows.iter().all(|row| row.cells.len() < 2) {
        return;
    }
    for row in rows {
        let is_cut_at_a_comma = delimiter == ',' && row.cells.len() == 2 && row.cells[1].starts_with(' ');
        if (row.cells.len() == 1 || is_cut_at_a_comma)
            && let (word, Some(clue)) = split_once(unmarked(&row.cells.join(",")))
            && !row.is(Row::NOTE)
        {
            row.cells = vec![word, clue];
        }
    }
}
