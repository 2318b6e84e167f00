//! Rows that stand apart from a list's entries: titles, section headings and notes.
//!
//! Each is told by how it differs from the other rows. It is reported as skipped, so a wrong guess shows.

use crate::words::import::table::{Row, Source};
use crate::words::import::{Table, is_among};

/// What a title or a note begins with, before its colon or dash.
const LABELS: &str = "topic theme title unit lesson week name date note class example spelling vocabulary homework \
    tema thema thème unidad lección lektion unité leçon nombre fecha datum vocabulario vokabeln vocabulaire тема урок";

/// What most of the rows are like.
pub(super) struct Habits {
    /// A program wrote the file, and every row is an entry.
    is_exact: bool,
    wide: bool,
    small_initials: bool,
    marks: bool,
    clues: bool,
    colons: bool,
    indents: bool,
    gaps: bool,
    lower_case: bool,
}

impl Habits {
    pub(super) fn of(table: &Table) -> Self {
        let rows = &table.rows;
        let most = |has: &dyn Fn(&Row) -> bool| {
            let count = rows.iter().filter(|row| has(row)).count();
            count >= 2 && 2 * count >= rows.len()
        };
        let gaps = rows.windows(2).filter(|pair| pair[0].has_gap_before(&pair[1])).count();
        Self {
            is_exact: matches!(table.source, Source::Anki | Source::Export),
            wide: most(&|row| row.filled().count() > 2),
            small_initials: 5 * rows.iter().filter(|row| row.has_clue() && row.is_capitalised()).count()
                <= rows.len() + 5,
            marks: most(&|row| row.is(Row::MARKED)),
            clues: most(&Row::has_clue),
            colons: 2 * rows.iter().filter(|row| row.is(Row::COLON)).count() > rows.len(),
            indents: most(&|row| row.is(Row::INDENTED)),
            gaps: gaps + 1 == rows.len(),
            lower_case: rows.len() > 2 && !rows[1..].iter().any(Row::is_capitalised),
        }
    }

    pub(super) fn stands_apart(&self, rows: &[Row], at: usize) -> bool {
        let row = &rows[at];
        let first = row.filled().next().unwrap_or_default();
        if self.is_exact {
            return false;
        }
        if first.starts_with("sep=") || row.is(Row::NOTE) || self.is_labelled(row, first, at) {
            return true;
        }
        if row.is(Row::MARKED) || row.has_clue() {
            return false;
        }
        let ends_in_colon =
            row.is(Row::COLON) && row.filled().count() == 1 && !self.colons || first.ends_with(':');
        let is_continuation = row.is(Row::INDENTED) && (!self.indents || self.marks) && self.clues;
        let is_unmarked = self.marks
            && (at == 0
                || row.is_capitalised() && (self.clues || !rows[at - 1].is(Row::MARKED))
                || self.opens_a_block(rows, at));
        ends_in_colon
            || is_continuation
            || is_unmarked
            || self.heads_clues(rows, at)
            || at == 0 && self.is_title(rows, first)
    }

    /// Under a header, a row with an empty cell is an entry with no clue, unless more sets it apart.
    pub(super) fn interrupts_a_table(&self, rows: &[Row], at: usize) -> bool {
        let row = &rows[at];
        // The last row may hold totals.
        let is_lone = row.filled().count() == 1 || at + 1 == rows.len() && !row.has_clue();
        let is_lone = is_lone && row.is_capitalised() && self.clues;
        let differs = self.wide || self.small_initials || self.opens_a_block(rows, at);
        !self.is_exact && (row.is(Row::NOTE) || is_lone && differs)
    }

    /// `Topic: Animals`, among rows that are not written like that.
    fn is_labelled(&self, row: &Row, first: &str, at: usize) -> bool {
        let start = first.split(' ').next().unwrap_or_default().to_lowercase();
        let differs = row.is(Row::COLON) && !self.colons || at == 0 && row.has_clue() && self.lower_case;
        differs && !row.is(Row::MARKED) && row.is_capitalised() && is_among(&start, LABELS)
    }

    fn opens_a_block(&self, rows: &[Row], at: usize) -> bool {
        at == 0 || !self.gaps && rows[at - 1].has_gap_before(&rows[at])
    }

    /// A capitalised row or two with no clue, set off before, or after, rows that have one.
    fn heads_clues(&self, rows: &[Row], at: usize) -> bool {
        let is_bare = |row: &Row| row.is_capitalised() && !row.has_clue();
        let opens = self.opens_a_block(rows, at) || at == 1 && is_bare(&rows[0]);
        self.clues
            && is_bare(&rows[at])
            && opens
            && rows[at + 1..]
                .iter()
                .take(2)
                .find(|row| !is_bare(row))
                .map_or(at + 2 > rows.len(), Row::has_clue)
    }

    /// The first row, if a gap or its wording sets it off.
    fn is_title(&self, rows: &[Row], first: &str) -> bool {
        let Some(next) = rows.get(1) else { return false };
        let words: Vec<&str> = first.split_whitespace().collect();
        let capitals = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
        let has_number = words.len() > 1
            && capitals > 0
            && words[1..].iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let is_worded_so = capitals > 0 && (capitals > 1 || words.len() > 2) && self.lower_case;
        let differs = if self.gaps { capitals > 0 && next.has_clue() } else { capitals > 0 || self.clues };
        rows[0].has_gap_before(next) && differs || has_number || is_worded_so
    }
}
