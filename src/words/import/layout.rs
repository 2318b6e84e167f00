//! Which rows are a title or a header, and which cells hold the word and the clue.

use std::cmp::Reverse;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::header::{self, Header};
use super::{Notice, Reason, text};

/// A header is looked for this far down.
const TOP_ROWS: usize = 5;
/// The word is looked for this far across.
const LEFT_COLUMNS: usize = 26;

pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// What the cells were split at, so that a clue that holds it can be joined again.
    pub(super) delimiter: Option<char>,
    pub(super) more_sheets: bool,
}

pub(super) struct Row {
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
}

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) word: String,
    pub(super) clue: String,
    pub(super) not_an_entry: Option<Reason>,
}

struct Columns {
    word: usize,
    clue: usize,
    /// Cells past this many are the rest of a clue that was not quoted.
    width: usize,
}

pub(super) fn lines(mut table: Table) -> (Vec<Line>, Vec<Notice>) {
    table.rows.retain(|row| row.filled().next().is_some());
    split_a_lone_column(&mut table);
    let header = find_header(&table.rows);
    let (above, body) = table.rows.split_at(header.map_or_else(|| title_rows(&table.rows), |(at, _)| at + 1));
    let reason =
        |at: usize| if header.is_some_and(|(place, _)| place == at) { Reason::Header } else { Reason::Title };
    let skipped = above.iter().enumerate().map(|(at, row)| row.skipped(reason(at)));
    let mut notices: Vec<Notice> = table.more_sheets.then_some(Notice::MoreSheets).into_iter().collect();
    let mut entries: Vec<Line> = if header.is_none() && is_word_bank(body, table.delimiter) {
        body.iter().flat_map(|row| row.filled().map(|word| entry(row.number, word, ""))).collect()
    } else {
        let columns = match header {
            Some((at, Header { word, clue: Some(clue), .. })) => {
                Columns { word, clue, width: above[at].cells.len() }
            }
            Some((_, Header { word, .. })) => Columns::after(word, body),
            None => Columns::guessed(body, &mut notices),
        };
        notices.extend(
            body.iter()
                .any(|row| columns.leaves_text_out(row, table.delimiter))
                .then_some(Notice::MoreColumns),
        );
        body.iter().map(|row| columns.line(row, table.delimiter)).collect()
    };
    drop_bare_numbering(&mut entries);
    (skipped.chain(entries).collect(), notices)
}

/// With its place. What stands above it must not look like an entry.
fn find_header(rows: &[Row]) -> Option<(usize, Header)> {
    let is_entry =
        |row: &Row| row.has_clue() && row.filled().all(|cell| !cell.starts_with(char::is_uppercase));
    let stands_right = |(at, header): &(usize, Header)| match header.is_certain {
        true => !rows[..*at].iter().any(is_entry),
        false => *at <= title_rows(rows) || rows[*at].has_clue() && !rows[..*at].iter().any(Row::has_clue),
    };
    let headers =
        rows.iter().take(TOP_ROWS).enumerate().filter_map(|(at, row)| Some((at, header::read(&row.cells)?)));
    // A lone `Vocabulary` may be the title above the real header.
    headers
        .filter(stands_right)
        .max_by_key(|(at, header)| (header.is_certain, rows[*at].has_clue(), Reverse(*at)))
}

impl Row {
    fn has_clue(&self) -> bool {
        self.filled().filter(|cell| has_letters(cell)).count() > 1
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn skipped(&self, reason: Reason) -> Line {
        let word = tidy(&self.filled().collect::<Vec<_>>().join(" "));
        Line { number: self.number, word, clue: String::new(), not_an_entry: Some(reason) }
    }
}

impl Columns {
    /// The first column of text holds the words, unless it holds sentences and the next holds single words.
    fn guessed(rows: &[Row], notices: &mut Vec<Notice>) -> Self {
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

    fn after(word: usize, rows: &[Row]) -> Self {
        let clue = first_wordy_column(word + 1, rows, 1).unwrap_or(word + 1);
        // A space after the comma marks a sentence, where a spreadsheet's next column has none.
        let columns = |row: &Row| {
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
            return row.skipped(Reason::NoWord);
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

pub(super) fn entry(number: usize, word: &str, clue: &str) -> Line {
    let word = unmarked(word).trim_matches(['"', '“', '”', '«', '»', '*']).trim_end_matches('.');
    let clue = tidy(clue);
    let unquoted =
        clue.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inner| !inner.contains('"'));
    Line { number, word: tidy(word), clue: unquoted.unwrap_or(&clue).to_owned(), not_an_entry: None }
}

/// One line of composed text, with single spaces and no control characters.
fn tidy(text: &str) -> String {
    let parts = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ").nfc().collect()
}

fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// A line without its bullet or number.
pub(super) fn unmarked(line: &str) -> &str {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"^(?:[•◦▪■●○·‣☐✓➢\u{f0b7}]|[-–—*+>]\s|-\b|[(#]?\d{1,4}(?:[.):]|\s?[-–]\s|\t)|\(?[a-zA-Z][.)]\s)\s*";
        Regex::new(pattern).expect("a valid pattern")
    });
    let line = line.trim_matches(|c: char| c.is_whitespace() && c != '\t');
    MARKER.find(line).map_or(line, |marker| &line[marker.end()..])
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

/// A typed list that was pasted into one column of a sheet.
fn split_a_lone_column(table: &mut Table) {
    if table.rows.iter().all(|row| row.filled().count() == 1)
        && table.rows.iter().all(|row| !row.cell(0).is_empty())
    {
        for row in table.rows.iter_mut().filter(|row| row.cells.len() == 1 || table.delimiter.is_some()) {
            row.cells = text::split(row.cell(0));
        }
    }
}

fn first_wordy_column(from: usize, rows: &[Row], at_least: usize) -> Option<usize> {
    (from..LEFT_COLUMNS)
        .find(|column| rows.iter().filter(|row| has_letters(row.cell(*column))).count() >= at_least)
}

/// `cat, dog, bird, fish`: many words a line, and no clues.
fn is_word_bank(rows: &[Row], delimiter: Option<char>) -> bool {
    let short =
        rows.iter().flat_map(Row::filled).all(|cell| has_letters(cell) && cell.split(' ').count() <= 2);
    let wide = match rows {
        [] => false,
        [only] => only.filled().count() >= 3,
        [full @ .., _] => full.iter().all(|row| row.filled().count() >= 4 && row.cells[1].starts_with(' ')),
    };
    matches!(delimiter, Some(',' | ';')) && short && wide
}

/// How many rows at the top stand apart from the list: by a gap, by a colon, or by having no clue.
fn title_rows(rows: &[Row]) -> usize {
    let is_title = |at: usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        let first = row.filled().next().unwrap_or_default();
        let gap_below = below.first().is_some_and(|next| next.number > row.number + 1);
        let solid_below =
            below.len() > 1 && below.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
        let clues_below = below.len() > 1 && below.iter().all(Row::has_clue);
        let capital = first.starts_with(char::is_uppercase);
        let lower_below = below.iter().all(|row| !row.cell(0).starts_with(char::is_uppercase));
        let lone_colon =
            row.cells.len() == 2 && row.cell(1).is_empty() && below.iter().all(|row| row.cells.len() == 1);
        let is_long = first.contains(' ') || first.contains(|c: char| c.is_ascii_digit());
        first.starts_with('#') && has_letters(first)
            || first.starts_with("sep=")
            || capital && !below.is_empty() && lone_colon
            || capital && gap_below && solid_below && (!row.has_clue() || !clues_below || lower_below)
            || capital && !row.has_clue() && clues_below && (lower_below || is_long || gap_below)
    };
    (0..rows.len().min(TOP_ROWS)).take_while(|at| is_title(*at)).count()
}
