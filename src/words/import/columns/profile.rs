//! What a column holds, judged from cells spread over the whole table.

use std::collections::HashSet;

use crate::words::import::entries::{count_playable, first_form, is_grammar};
use crate::words::import::headings::Heading;
use crate::words::import::script::{Script, count_words, has_letters, has_tones};
use crate::words::import::table::Row;
use crate::words::import::{MAX_CLUE, Table};

const SAMPLE: usize = 200;

pub(super) struct Profile<'a> {
    pub(super) column: usize,
    pub(super) heading: Option<Heading>,
    /// From the same rows in every column, so some are empty.
    cells: Vec<&'a str>,
    pub(super) filled: usize,
    pub(super) distinct: usize,
    /// The filled cells that are not too long for a clue.
    pub(super) short: usize,
    pub(super) script: Option<Script>,
    /// Not numbers, codes, links, or what the file itself calls tags.
    pub(super) is_text: bool,
    /// The table has a script such as Chinese, whose sounds another column may spell.
    may_spell_sounds: bool,
}

impl<'a> Profile<'a> {
    pub(super) fn of(table: &Table, column: usize, header: Option<&Row>, body: &[&'a Row]) -> Self {
        let cells: Vec<&str> =
            body.iter().step_by(body.len() / SAMPLE + 1).map(|row| row.cell(column)).collect();
        let filled = || cells.iter().copied().filter(|cell| !cell.is_empty());
        // Beside a word with nothing else, `Chapter 1` or `H2O` is its clue. A category is still told by its repeats.
        let is_only_clue = column == 1 && body.iter().take(SAMPLE).all(|row| row.filled().count() <= 2);
        let is_text =
            |cell: &&str| has_letters(cell) && !is_link(cell) && (is_only_clue || !is_numbered(cell));
        let text = filled().filter(is_text).count();
        Self {
            column,
            heading: header.and_then(|row| Heading::of(row.cell(column))),
            filled: filled().count(),
            short: filled().filter(|cell| cell.chars().count() <= MAX_CLUE).count(),
            distinct: filled().collect::<HashSet<_>>().len(),
            script: Script::commonest(filled().filter_map(Script::of_text)),
            is_text: text > 0 && 2 * text >= filled().count() && !table.labels.contains(&column),
            may_spell_sounds: body.iter().take(SAMPLE).any(|row| row.filled().any(is_in_other_script)),
            cells,
        }
    }

    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| !cell.is_empty() && holds(cell)).count() > self.filled
    }

    pub(super) fn is_playable(&self) -> bool {
        let words: Vec<String> =
            self.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| first_form(cell)).collect();
        2 * count_playable(&words) >= self.filled
    }

    /// A category, a part of speech or a pronunciation.
    pub(super) fn is_label(&self) -> bool {
        match self.heading {
            Some(Heading::Label) => true,
            Some(Heading::Word | Heading::Meaning) => false,
            _ => {
                self.is_category()
                    || self.filled > 1 && self.mostly(is_grammar)
                    || self.mostly(is_pronunciation)
                    || self.may_spell_sounds && self.mostly(has_tones)
            }
        }
    }

    fn is_category(&self) -> bool {
        self.filled > 2 && 5 * self.distinct <= 2 * self.filled
    }

    pub(super) fn is_sentences(&self) -> bool {
        self.mostly(|cell| count_words(&first_form(cell)) > 2)
    }

    pub(super) fn is_single_words(&self) -> bool {
        self.mostly(|cell| count_words(cell) == 1)
    }

    /// Whether it gives the words again, in another form or in a sentence.
    pub(super) fn echoes(&self, words: &Self) -> bool {
        let echoes = |(cell, word): &(&&str, &&str)| {
            let (cell, word) = (cell.to_lowercase(), word.to_lowercase());
            let word = word.rsplit(' ').next().unwrap_or_default();
            let initial = |text: &str| text.rsplit(' ').next().and_then(|last| last.chars().next());
            !cell.is_empty() && (cell.contains(word) || initial(&cell) == initial(word))
        };
        4 * self.cells.iter().zip(&words.cells).filter(echoes).count() >= 3 * self.filled
    }
}

/// Or a file's name.
fn is_link(cell: &str) -> bool {
    let endings = [".mp3", ".wav", ".ogg", ".jpg", ".jpeg", ".png", ".gif", ".svg", ".webp"];
    cell.starts_with("http") || endings.iter().any(|end| cell.ends_with(end))
}

/// `v001`, `A2` or `Unit 3`.
fn is_numbered(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(' ') && cell.is_ascii()
        || count_words(cell) == 2 && cell.ends_with(|c: char| c.is_ascii_digit())
}

/// Between slashes or square brackets, or in the phonetic alphabet.
fn is_pronunciation(cell: &str) -> bool {
    let is_enclosed = cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']);
    is_enclosed || cell.contains(|c| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ˌ' | 'ː'))
}

fn is_in_other_script(cell: &str) -> bool {
    Script::of_text(cell) == Some(Script::Other)
}
