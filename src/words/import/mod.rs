//! Word lists as people make them. Bytes become rows (`text`, `workbook`), rows become words with
//! clues (`layout`, with `header` and `titles`), and this file keeps those that can be played.

mod columns;
mod table;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::{Deserialize, Serialize};

use crate::engine::{Alphabet, Word, WordError, normalise};
use columns::{header, layout, titles};
use layout::Line;
use row::Table;
use table::{archive, row, text, workbook};

pub(crate) const MAX_CLUE: usize = 200;
/// The alphabets that a list may use.
pub(crate) const ALPHABETS: [Alphabet; 5] =
    [Alphabet::Latin, Alphabet::Spanish, Alphabet::German, Alphabet::Russian, Alphabet::Ukrainian];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub(crate) mebibytes: usize,
    pub(crate) words: usize,
}

impl Limits {
    pub(crate) const BOT: Self = Self { mebibytes: 1, words: 5_000 };
    pub(crate) const CONSOLE: Self = Self { mebibytes: 64, words: 5_000_000 };

    pub(crate) fn bytes(self) -> usize {
        self.mebibytes << 20
    }

    /// Leaves room for as many skipped lines as words, since each of those has to be reported.
    fn admit_lines(self, lines: usize) -> Result<(), Refusal> {
        if lines > 2 * self.words { Err(Refusal::TooManyWords(self)) } else { Ok(()) }
    }

    /// Any cell may turn out to be a word, and is charged as a part of one.
    fn admit_table(self, table: &Table) -> Result<(), Refusal> {
        const CELLS_A_LINE: usize = 16;
        let cells: usize = table.rows.iter().map(|row| row.filled().count()).sum();
        self.admit_lines(table.rows.len().max(cells / CELLS_A_LINE))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) word: String,
    pub(crate) clue: Option<String>,
}

impl Item {
    /// What it counts for in its owner's quota.
    pub(crate) fn bytes(&self) -> usize {
        self.word.len() + self.clue.as_ref().map_or(0, String::len)
    }
}

/// May have no items; `skipped` then says why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordList {
    pub(crate) alphabet: Alphabet,
    pub(crate) items: Vec<Item>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Skipped {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Title,
    Header,
    NoWord,
    Unplayable(WordError),
    ClueTooLong,
    SameAsLine(usize),
}

/// What the list's owner should know about how it was read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notice {
    MoreColumns,
    MoreSheets,
    CluesFirst,
}

/// Why a whole file was not read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    TooBig(Limits),
    TooManyWords(Limits),
    NotUtf8,
    UnpacksTooBig,
    NotAWorkbook,
}

/// Reads a text file or an `.xlsx` workbook. `usual` is the alphabet to choose when the words allow it.
pub(crate) fn read(bytes: &[u8], usual: Alphabet, limits: Limits) -> Result<WordList, Refusal> {
    if bytes.len() > limits.bytes() {
        return Err(Refusal::TooBig(limits));
    }
    let mut table =
        if workbook::is_one(bytes) { workbook::table(bytes)? } else { text_table(bytes, limits)? };
    limits.admit_table(&table)?;
    text::split_a_lone_column(&mut table);
    let (lines, notices) = layout::lines(table);
    limits.admit_lines(lines.len())?;
    let list = playable(lines, notices, usual);
    if list.items.len() > limits.words {
        return Err(Refusal::TooManyWords(limits));
    }
    Ok(list)
}

fn text_table(bytes: &[u8], limits: Limits) -> Result<Table, Refusal> {
    let text = decode(bytes)?;
    limits.admit_lines(text.split(['\n', '\r']).filter(|line| !text::is_blank(line)).count())?;
    Ok(text::table(&text))
}

/// One typed line, such as the argument of `/challenge`, with nothing guessed. The clue may be empty.
pub(crate) fn word_and_clue(typed: &str) -> (String, String) {
    let cells = text::split_as_it_is(&typed.trim().replacen('\n', "\t", 1));
    (layout::tidy(&cells[0]), cells.get(1).map(|clue| layout::tidy(clue)).unwrap_or_default())
}

fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no byte-order mark passes as UTF-8 that is full of NULs.
    if malformed || text.contains('\0') { Err(Refusal::NotUtf8) } else { Ok(text.into_owned()) }
}

fn playable(lines: Vec<Line>, notices: Vec<Notice>, usual: Alphabet) -> WordList {
    let alphabet = choose_alphabet(&lines, usual);
    let mut list = WordList { alphabet, items: Vec::new(), skipped: Vec::new(), notices };
    let mut seen: HashMap<String, (usize, usize)> = HashMap::new();
    for line in lines {
        let reason = match item(&line, alphabet).map(|item| (seen.entry(item.word.to_lowercase()), item)) {
            Ok((Entry::Vacant(first), item)) => {
                first.insert((line.number, list.items.len()));
                list.items.push(item);
                continue;
            }
            Ok((Entry::Occupied(first), item)) => {
                let (number, place) = *first.get();
                let kept = &mut list.items[place].clue;
                *kept = kept.take().or(item.clue);
                Reason::SameAsLine(number)
            }
            Err(reason) => reason,
        };
        list.skipped.push(Skipped { line: line.number, text: excerpt(&line.word), reason });
    }
    list
}

fn item(line: &Line, alphabet: Alphabet) -> Result<Item, Reason> {
    if let Some(reason) = line.not_an_entry {
        return Err(reason);
    }
    let word = Word::typed(&line.word, alphabet).map_err(Reason::Unplayable)?;
    if line.clue.chars().count() > MAX_CLUE {
        return Err(Reason::ClueTooLong);
    }
    Ok(Item { word: word.as_str().to_owned(), clue: (!line.clue.is_empty()).then(|| line.clue.clone()) })
}

/// The alphabet that plays the most words. Among equals, the one whose own letters the list uses.
fn choose_alphabet(lines: &[Line], usual: Alphabet) -> Alphabet {
    let entries = lines.iter().filter(|line| line.not_an_entry.is_none());
    let words: Vec<String> = entries.map(|line| normalise(&line.word).to_lowercase()).collect();
    let holding = |letters: &str| words.iter().filter(|word| word.contains(|c| letters.contains(c))).count();
    let foreign_accents = holding("àâçèéêëîïôûœæãõ") > 0;
    let merit = |alphabet: &Alphabet| {
        let playable = words.iter().filter(|word| Word::new(word, *alphabet).is_ok()).count();
        let own_letters = match alphabet {
            Alphabet::Spanish if holding("àâçèêëîïôûäöœæãõ") == 0 => holding("ñ"),
            Alphabet::German if !foreign_accents && holding("ñáíóú") == 0 => holding("äöüß"),
            _ => 0,
        };
        (playable, own_letters, *alphabet == usual)
    };
    ALPHABETS.into_iter().rev().max_by_key(merit).unwrap_or(usual)
}

fn excerpt(text: &str) -> String {
    const LENGTH: usize = 30;
    let short: String = text.chars().take(LENGTH).collect();
    if short.len() < text.len() { short + "…" } else { short }
}

#[cfg(test)]
mod tests;
