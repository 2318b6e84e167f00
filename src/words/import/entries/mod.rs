//! The third stage: two cells become a playable word with its other forms and its clue.

mod clue;
mod forms;
mod gather;
mod letters;
mod mend;
mod spelling;

use super::export;
use super::language::Script;
use super::limits::{Limits, Outcome, Refusal};
use super::list::{Choices, Excerpt, Guess, Item, Layout, Notice, Reason, Skipped, WordList, shortened};
use super::markup::{plain, tidy};
use super::measure::share;
use super::separators::split_line;
use super::table::{Block, Row, Style};
use crate::engine::Alphabet;
use gather::Gathered;
pub(crate) use gather::merge;
pub(crate) use letters::alphabets_for;
use spelling::Spelling;
pub(super) use spelling::is_playable;

/// What the second stage hands over.
#[derive(Default)]
pub(super) struct Plan<'a> {
    pub(super) blocks: &'a [Block],
    /// Each row comes with the place of its block, and has its word and then its clue.
    pub(super) rows: Vec<(usize, Row)>,
    pub(super) is_export: bool,
    pub(super) skipped: Vec<Skipped>,
    pub(super) notices: Vec<Notice>,
    pub(super) layout: Layout,
    /// This is the alphabet of the language that heads the words' column.
    pub(super) alphabet: Option<Alphabet>,
}

impl Plan<'_> {
    fn excerpt(&self, block: usize, line: usize, text: &str) -> Excerpt {
        let sheet = self.blocks[block].sheet.as_ref().map_or(String::new(), |name| format!("{name}: "));
        Excerpt { block, line, text: sheet + &shortened(text) }
    }

    pub(super) fn skip(&mut self, block: usize, row: &Row, reason: Reason) {
        self.skipped.push(Skipped { excerpt: self.excerpt(block, row.line, &row.text), reason });
    }
}

pub(super) fn list(mut plan: Plan, choices: Choices, usual: Alphabet, limits: Limits) -> Outcome<WordList> {
    let cells: Vec<&str> = plan.rows.iter().map(|(_, row)| row.cell(0)).collect();
    let spelling = Spelling::of_list(&cells, choices.alphabet, plan.alphabet.unwrap_or(usual));
    let have_clues = share(&plan.rows, |(_, row)| !row.cell(1).is_empty()) > 0.8;
    let mut gathered = Gathered { minds_case: plan.is_export, ..Gathered::default() };
    let mut lines = Vec::new();
    let mut guesses = Vec::new();
    for (block, row) in std::mem::take(&mut plan.rows) {
        let excerpt = plan.excerpt(block, row.line, row.cell(0));
        let item = if plan.is_export { spelling.check(export::item(&row)) } else { spelling.read(&row) };
        if let Ok(Item { word, clue, written, .. }) = &item {
            // Among entries that have clues, a phrase with none may be a heading or a line that was not cut.
            let is_alone = have_clues && clue.is_none() && word.contains([' ', '-']) || word.contains(" - ");
            if !plan.is_export && (is_alone || written.iter().any(|cell| forms::is_guess(cell, word))) {
                guesses.push(Guess { excerpt: excerpt.clone(), played: word.clone() });
            }
        }
        match item.and_then(|item| gathered.add(item)) {
            Ok(place) if place == limits.words => return Err(Refusal::TooManyWords(limits)),
            Ok(place) if place == lines.len() => lines.push(row.line),
            Ok(place) => plan.skipped.push(Skipped { excerpt, reason: Reason::SameAsLine(lines[place]) }),
            Err(reason) => plan.skipped.push(Skipped { excerpt, reason }),
        }
    }
    let Plan { mut skipped, mut notices, layout, .. } = plan;
    let lost = skipped.iter().filter(|line| matches!(line.reason, Reason::Unplayable(_) | Reason::NoWord));
    // A reading that loses a fifth of a long list may have taken the wrong cells.
    if lost.count() > (lines.len() / 4).max(10) && !notices.contains(&Notice::Unsure) {
        notices.insert(0, Notice::Unsure);
    }
    skipped.sort_by_key(|skipped| (skipped.excerpt.block, skipped.excerpt.line));
    skipped.dedup();
    Ok(WordList { alphabet: spelling.alphabet, items: gathered.items, skipped, guesses, notices, layout })
}

/// One typed `word - clue` for a list that has its alphabet. Its capitals are kept.
pub(crate) fn entry(typed: &str, alphabet: Alphabet) -> Result<Item, Reason> {
    let (word, clue) = word_and_clue(typed);
    entry_of_cells(&word, &clue, alphabet)
}

/// The same, with word and clue apart already, so that a dash in either is no separator.
pub(crate) fn entry_of_cells(word: &str, clue: &str, alphabet: Alphabet) -> Result<Item, Reason> {
    let row = Row::of_cells(1, Style::Plain, [plain(&tidy(word)), plain(&tidy(clue))]);
    Spelling::plain(alphabet, Script::of_text(alphabet.letters())).read(&row)
}

/// One typed line, such as the argument of `/challenge`, with nothing guessed. The clue may be empty.
pub(crate) fn word_and_clue(typed: &str) -> (String, String) {
    let (first_line, rest) = typed.trim().split_once('\n').unwrap_or((typed.trim(), ""));
    let cells = split_line(first_line);
    (tidy(cells[0]), tidy(&format!("{} {rest}", cells[1..].concat())))
}
