//! Word lists as people make them, read in three stages.
//!
//! 1. [`formats`]: bytes become a [`Table`] of blocks. Only what the format declares is taken, and nothing is guessed.
//! 2. [`readings`]: the ways to read each block are proposed and scored, and the best gives its words and clues.
//! 3. [`entries`]: a word's cell and a clue's cell become a playable entry.

mod entries;
mod export;
mod formats;
mod language;
mod limits;
mod list;
mod markup;
mod measure;
mod readings;
mod separators;
mod table;

use crate::engine::Alphabet;
pub(crate) use entries::{alphabets_for, entry, entry_of_cells, merge, word_and_clue};
pub(crate) use export::to_csv;
pub(crate) use limits::{Limits, MAX_CLUE, Outcome, Refusal};
pub(crate) use list::{Choices, Guess, Item, Layout, Notice, Reason, Skipped, WordList};

/// A file's content, which can be stored and read again with other choices.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Table {
    blocks: Vec<table::Block>,
}

impl Table {
    /// Reads text, a workbook or a document. The format is told by the content.
    pub(crate) fn of_file(bytes: &[u8], limits: Limits) -> Outcome<Self> {
        Ok(Self { blocks: formats::read_file(bytes, limits)? })
    }

    /// `usual` is the alphabet to choose when the words allow it.
    pub(crate) fn read(&self, choices: Choices, usual: Alphabet, limits: Limits) -> Outcome<WordList> {
        entries::list(readings::plan(&self.blocks, choices, limits)?, choices, usual, limits)
    }
}

#[cfg(test)]
mod tests;
