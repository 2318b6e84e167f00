//! Anki's text export, which describes itself in `#key:value` lines.

use std::sync::LazyLock;

use regex::Regex;

use super::markup::{BLANK, CLOZE};
use super::{MAX_COLUMNS, Row, Source, Table, delimited};
use crate::words::import::script::has_letters;

const DELIMITERS: [(&str, char); 6] =
    [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];
const SETTINGS: [&str; 7] = ["separator", "html", "columns", "tags", "deck", "notetype", "if matches"];
const LABELS: [&str; 4] = ["notetype column", "deck column", "tags column", "guid column"];

/// `guess` finds the delimiter of a file that does not declare it.
pub(super) fn table(text: &str, guess: impl Fn(&str) -> Option<char>) -> Option<Table> {
    let settings: Vec<(&str, &str)> = text.lines().map_while(setting).take(MAX_COLUMNS).collect();
    let body = text.splitn(settings.len() + 1, '\n').nth(settings.len()).filter(|_| !settings.is_empty())?;
    let place = |wanted: &str| settings.iter().position(|(key, _)| *key == wanted);
    let declared = place("separator").and_then(|at| delimiter(settings[at].1));
    let delimiter = declared.or_else(|| guess(body)).unwrap_or('\t');
    let header = place("columns").map(|at| {
        let headings = settings[at].1.split(delimiter).take(MAX_COLUMNS).map(String::from);
        Row::new(at + 1, headings.collect(), "").with(Row::HEADER)
    });
    let rows = header.into_iter().chain(delimited::records(body, delimiter, settings.len() + 1)).collect();
    let numbers = settings.iter().filter(|(key, _)| LABELS.contains(key)).map(|(_, number)| number.trim());
    let labels = numbers.filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1)).collect();
    Some(Table { labels, ..Table::of_rows(rows, Source::Anki) })
}

fn setting(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('#')?.split_once(':').filter(|(key, _)| SETTINGS.contains(key) || LABELS.contains(key))
}

fn delimiter(value: &str) -> Option<char> {
    let is_meant =
        |(name, sign): &(&str, char)| value.trim().eq_ignore_ascii_case(name) || value.starts_with(*sign);
    DELIMITERS.into_iter().find(is_meant).map(|(_, sign)| sign)
}

/// A note that begins with a cloze sentence becomes the hidden word and, as its clue, the sentence.
pub(super) fn open_cloze(cells: &mut Vec<String>, labels: &[usize]) {
    static GAP: LazyLock<Regex> = LazyLock::new(|| Regex::new(CLOZE).expect("a valid pattern"));
    let first = (0..cells.len()).find(|column| !labels.contains(column) && has_letters(&cells[*column]));
    let Some(first) = first.filter(|first| cells[*first].contains("{{")) else { return };
    let Some(word) = GAP.captures(&cells[first]).map(|found| found[1].to_owned()) else { return };
    let sentence = GAP.replace(&cells[first], BLANK).into_owned();
    cells[first] = word;
    cells.resize(cells.len().max(first + 2), String::new());
    let extra = std::mem::replace(&mut cells[first + 1], sentence);
    cells.push(extra);
}
