//! Which rows are entries, and which of their cells hold the word and the clue.

use std::cmp::Reverse;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::words::import::header::{self, Header};
use crate::words::import::row::{Row, Table, has_letters, unmarked};
use crate::words::import::titles::Habits;
use crate::words::import::{Notice, Reason, text};

/// A header is looked for this far down.
const TOP_ROWS: usize = 10;
/// The word is looked for this far across.
const LEFT_COLUMNS: usize = 26;

pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) word: String,
    pub(crate) clue: String,
    pub(crate) not_an_entry: Option<Reason>,
}

struct Columns {
    word: usize,
    clue: usize,
    /// Cells past this many are the rest of a clue that was not quoted.
    width: usize,
}

pub(crate) fn lines(mut table: Table) -> (Vec<Line>, Vec<Notice>) {
    table.rows.retain(|row| row.filled().next().is_some());
    let (habits, rows) = (Habits::of(&table.rows), &table.rows);
    let header = find_header(&table, &habits);
    let reason = |at: usize| match header {
        Some((place, _)) if rows[at].cells == rows[place].cells => Some(Reason::Header),
        Some((place, _)) if at < place => Some(Reason::Title),
        // Under a header, a row with an empty cell is an entry with no clue.
        Some(_) if !table.is_typed => None,
        _ => habits.stands_apart(rows, at).then_some(Reason::Title),
    };
    let (mut lines, mut body): (Vec<Line>, Vec<&Row>) = (Vec::new(), Vec::new());
    for (at, row) in rows.iter().enumerate() {
        match reason(at) {
            Some(reason) => lines.push(skipped(row, reason)),
            None => body.push(row),
        }
    }
    let mut notices: Vec<Notice> = table.more_sheets.then_some(Notice::MoreSheets).into_iter().collect();
    let header = header.map(|(at, header)| (header, rows[at].cells.len()));
    lines.extend(entries(&body, header, table.delimiter, &mut notices));
    lines.sort_by_key(|line| line.number);
    (lines, notices)
}

/// `header` comes with its width.
fn entries(
    rows: &[&Row],
    header: Option<(Header, usize)>,
    delimiter: Option<char>,
    notices: &mut Vec<Notice>,
) -> Vec<Line> {
    let columns = match header {
        Some((Header { word, clue: Some(clue), .. }, width)) => Columns { word, clue, width },
        _ if is_word_bank(rows, delimiter) => {
            return rows
                .iter()
                .flat_map(|row| row.filled().map(|word| entry(row.number, word, "")))
                .collect();
        }
        Some((Header { word, .. }, _)) => Columns::after(word, rows),
        None => Columns::guessed(rows, notices),
    };
    notices.extend(
        rows.iter().any(|row| columns.leaves_text_out(row, delimiter)).then_some(Notice::MoreColumns),
    );
    let mut entries: Vec<Line> = rows.iter().map(|row| columns.line(row, delimiter)).collect();
    drop_bare_numbering(&mut entries);
    entries
}

/// With its place. Under titles only, unless it is a table's and certain.
fn find_header(table: &Table, habits: &Habits) -> Option<(usize, Header)> {
    let rows = &table.rows;
    let stands_right = |(at, header): &(usize, Header)| {
        let under_titles = (0..*at)
            .all(|above| habits.stands_apart(rows, above) || rows[*at].has_clue() && !rows[above].has_clue());
        match (header.is_certain, table.is_typed) {
            (true, typed) => under_titles || !typed,
            (false, typed) => under_titles && rows.len() > at + 1 && !(typed && rows[*at].has_clue()),
        }
    };
    let headers =
        rows.iter().take(TOP_ROWS).enumerate().filter_map(|(at, row)| Some((at, header::read(row)?)));
    // A lone `Vocabulary` may be the title above the real header.
    headers
        .filter(stands_right)
        .max_by_key(|(at, header)| (header.is_certain, rows[*at].has_clue(), Reverse(*at)))
}

fn skipped(row: &Row, reason: Reason) -> Line {
    let word = tidy(&row.filled().collect::<Vec<_>>().join(" "));
    Line { number: row.number, word, clue: String::new(), not_an_entry: Some(reason) }
}

impl Columns {
    /// The first column of text holds the words, unless it holds sentences and the next holds single words.
    fn guessed(rows: &[&Row], notices: &mut Vec<Notice>) -> Self {
        let usual = Self::after(first_wordy_column(0, rows, rows.len().div_ceil(2)).unwrap_or(0), rows);
        let words = |row: &Row, column: usize| row.cell(column).split_whitespace().count();
        let reversed =
            rows.iter().filter(|row| words(row, usual.word) >= 3 && words(row, usual.clue) == 1).count();
        if reversed < 2 || reversed * 2 <= rows.len() {
            return usual;
        }
        notices.push(Notice::CluesFirst);
        Self { word: usual.clue, clue: usual.word, ..usual }
    }

    fn after(word: usize, rows: &[&Row]) -> Self {
        let clue = first_wordy_column(word + 1, rows, 1).unwrap_or(word + 1);
        // A space after the comma marks a sentence, where a spreadsheet's next column has none.
        let columns = |row: &&Row| {
            clue + 1 + row.cells.iter().skip(clue + 1).take_while(|cell| !cell.starts_with(' ')).count()
        };
        let width = rows.iter().filter(|row| row.cells.len() > clue).map(columns).min().unwrap_or(clue + 1);
        Self { word, clue, width }
    }

    fn rejoins(&self, delimiter: Option<char>) -> Option<char> {
        delimiter.filter(|delimiter| *delimiter != '\t' && self.clue + 1 == self.width)
    }

    fn line(&self, row: &Row, delimiter: Option<char>) -> Line {
        let word = row.cell(self.word);
        if word.is_empty() {
            return skipped(row, Reason::NoWord);
        }
        let clue = match (self.rejoins(delimiter), row.cells.get(self.clue..)) {
            (Some(delimiter), Some(cells)) => {
                cells.join(&delimiter.to_string()).trim_end_matches(delimiter).to_owned()
            }
            _ => row.cell(self.clue).to_owned(),
        };
        // One line typed with a dash may stand among delimited ones.
        match (text::split(word).as_slice(), delimiter) {
            ([word, start], Some(delimiter)) if !clue.is_empty() => {
                entry(row.number, word, &format!("{start}{delimiter}{clue}"))
            }
            ([word, whole], _) if clue.is_empty() => entry(row.number, word, whole),
            _ => entry(row.number, word, &clue),
        }
    }

    fn leaves_text_out(&self, row: &Row, delimiter: Option<char>) -> bool {
        let end = if self.rejoins(delimiter).is_some() { self.clue } else { row.cells.len() };
        (0..end).any(|column| column != self.word && column != self.clue && has_letters(row.cell(column)))
    }
}

fn entry(number: usize, word: &str, clue: &str) -> Line {
    static BRACKETS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^\([^()]*\) |\s+(?:\(([^()]*)\)|\[[^\[\]]*\]|/[^/]+/)").expect("a valid pattern")
    });
    // `cat (n)` and `cat [kæt]` are the word cat; with nothing else, `cat (a pet)` has a clue.
    let aside = BRACKETS.captures(word).and_then(|found| found.get(1)).map_or("", |aside| aside.as_str());
    let clue = tidy(if clue.trim().is_empty() { aside } else { clue });
    let clue = ["- ", "– ", "— "].iter().find_map(|dash| clue.strip_prefix(dash)).unwrap_or(&clue);
    let unquoted =
        clue.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inner| !inner.contains('"'));
    let word = BRACKETS.replace_all(unmarked(word), "");
    let word = word.trim_matches(['"', '“', '”', '«', '»', '*', '_']).trim_end_matches('.');
    Line { number, word: tidy(word), clue: unquoted.unwrap_or(clue).to_owned(), not_an_entry: None }
}

/// One line of composed text, with single spaces and no control characters.
pub(crate) fn tidy(text: &str) -> String {
    let parts = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// `1 otter` is numbered only if the other lines are too; `3 little pigs` keeps its digit and is reported.
fn drop_bare_numbering(lines: &mut [Line]) {
    let rest = |line: &Line| {
        let (number, rest) = line.word.split_once(' ')?;
        number.parse::<u16>().ok().map(|_| rest.to_owned())
    };
    if lines.len() > 1 && lines.iter().filter_map(rest).count() * 2 > lines.len() {
        for line in lines {
            line.word = rest(line).unwrap_or(std::mem::take(&mut line.word));
        }
    }
}

/// A column that says the same in every row, such as a topic, holds neither words nor clues.
fn first_wordy_column(from: usize, rows: &[&Row], at_least: usize) -> Option<usize> {
    let is_wordy =
        |column: &usize| rows.iter().filter(|row| has_letters(row.cell(*column))).count() >= at_least;
    let varies =
        |column: &usize| rows.len() < 3 || rows.iter().any(|row| row.cell(*column) != rows[0].cell(*column));
    (from..LEFT_COLUMNS).filter(is_wordy).find(varies).or((from..LEFT_COLUMNS).find(is_wordy))
}

/// `cat, dog, bird, fish`: many words a line, and no clues.
fn is_word_bank(rows: &[&Row], delimiter: Option<char>) -> bool {
    let cells = || rows.iter().flat_map(|row| row.filled());
    let long = cells().filter(|cell| cell.split(' ').count() > 2).count();
    let wide = match rows {
        [] => false,
        [only] => only.filled().count() >= 3,
        [first, full @ .., _] => {
            first.filled().count() >= 4
                && first.cells[1].starts_with(' ')
                && full.iter().all(|row| row.filled().count() >= 3)
        }
    };
    matches!(delimiter, Some(',' | ';')) && wide && cells().all(has_letters) && 4 * long <= cells().count()
}
