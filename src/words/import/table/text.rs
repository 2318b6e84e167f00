//! Rows from text: a delimited table, or lines typed as `word - clue`.

use std::sync::LazyLock;

use regex::Regex;

use super::row::{is_comment, unmarked};
use super::separator::{self, Separator};
use super::{MAX_COLUMNS, Row, Source, Table, anki, delimited, shapes, wrapped};
use crate::words::import::{Limits, Refusal, export};

/// With its number.
pub(super) type Line<'a> = (usize, &'a str);

/// A word and its clue may each take a line.
pub(super) const LINES_A_ROW: usize = 2;
/// Enough lines, spread over the file, to see how it is written.
const SAMPLE: usize = 500;

pub(super) fn table(text: &str, limits: Limits) -> Result<Table, Refusal> {
    let text = text.replace(['\u{2060}', '\u{feff}'], "").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{2028}', '\u{b}'], "\n");
    limits.admit_rows(lines(&text, 1).count() / LINES_A_ROW)?;
    if is_another_format(&text) {
        return Err(Refusal::NotAList);
    }
    if let Some(table) = anki::table(&text, delimiter) {
        return Ok(table);
    }
    if let Some(delimiter) = export_delimiter(&text) {
        return Ok(Table::of_rows(delimited::records(&text, delimiter, 1), Source::Export));
    }
    let text = without_prompt(&text).unwrap_or(text);
    let lines: Vec<Line> = lines(&text, 1).collect();
    Ok(match delimiter(&text) {
        Some(delimiter) => shapes::read(&lines, limits)
            .unwrap_or_else(|| Table::of_rows(delimited::rows(&text, delimiter), Source::Columns)),
        None => of_lines(&lines, limits),
    })
}

/// Takes off a `Translate: ` that begins every line, and so is no word.
fn without_prompt(text: &str) -> Option<String> {
    const FEWEST_LINES: usize = 5;
    let prompt = lines(text, 1).nth(FEWEST_LINES - 1)?.1.split_inclusive(": ").next()?;
    let is_prompt = prompt.strip_suffix(": ").is_some_and(|label| label.chars().all(char::is_alphabetic));
    let rests = text.lines().map(|line| line.strip_prefix(prompt).or(is_blank(line).then_some(line)));
    Some(rests.collect::<Option<Vec<_>>>().filter(|_| is_prompt)?.join("\n"))
}

pub(super) fn lines(text: &str, first_number: usize) -> impl Iterator<Item = Line<'_>> {
    (first_number..).zip(text.lines()).filter(|(_, line)| !is_blank(line))
}

/// An empty row, as a spreadsheet saves one.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "\",;|".contains(c))
}

/// JSON, XML, a web page, RTF or PDF, whose lines would pass for words and clues.
fn is_another_format(text: &str) -> bool {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        let json = r#"\[\s*[\[{"]|(?:[\w ]+=\s*)?\{\s*""#;
        let tags = r"<\?xml|(?i:<!doctype|<html)|<\w+ [^<>]*=[^<>]*>\n";
        Regex::new(&format!(r"^\s*(?:{json}|{tags}|\{{\\rtf|%PDF-)")).expect("a valid pattern")
    });
    START.is_match(text)
}

/// A spreadsheet may have saved the export with another one.
fn export_delimiter(text: &str) -> Option<char> {
    let first = text.lines().next()?;
    [',', ';', '\t'].into_iter().find(|delimiter| export::is_header(first.split(*delimiter)))
}

fn delimiter(text: &str) -> Option<char> {
    static QUOTED_CELL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?m)(^|[,;\t])"(?:[^"]|"")*""#).expect("a valid pattern"));
    // The lines inside a quoted cell have no vote.
    let text = QUOTED_CELL.replace_all(text, "${1}x");
    match separator::shared(sample(&lines(&text, 1).collect::<Vec<_>>()))? {
        (Separator::Delimiter(delimiter), _) => Some(delimiter),
        _ => None,
    }
}

pub(super) fn sample<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = &'a str> {
    // An odd step meets both kinds of line where they alternate.
    let step = (lines.len() / SAMPLE) | 1;
    lines.iter().step_by(step).map(|(_, line)| *line).filter(|line| !is_comment(line))
}

/// Rows from lines that have no quoting.
pub(super) fn of_lines(lines: &[Line], limits: Limits) -> Table {
    if let Some(table) = shapes::read(lines, limits) {
        return table;
    }
    let separator = separator::shared(sample(lines)).map(|(separator, _)| separator);
    let cells = separator.map_or(2, |separator| width(lines, separator));
    let row = |(number, line): &Line| {
        Row::new(*number, separator::split(unmarked(line.trim_start()), separator, cells), line)
    };
    let is_typed = cells == 2 && !matches!(separator, Some(Separator::Delimiter(_)));
    let rows = wrapped::join(lines.iter().map(row).collect());
    Table::of_rows(rows, if is_typed { Source::Typed } else { Source::Columns })
}

/// More than two only if the lines agree on it. Otherwise a later separator is part of the clue.
fn width(lines: &[Line], separator: Separator) -> usize {
    let count = |line: &str| separator::count(unmarked(line.trim_start()), separator);
    let mut counts: Vec<usize> = sample(lines).map(count).filter(|count| *count > 0).collect();
    counts.sort_unstable();
    let usual = counts.get(counts.len() / 2).copied().unwrap_or(1);
    let agreeing = counts.iter().filter(|count| **count == usual).count();
    let is_agreed = agreeing > 2 && 5 * agreeing >= 4 * counts.len() && separator != Separator::Weak('-');
    if is_agreed { (usual + 1).min(MAX_COLUMNS) } else { 2 }
}
