//! A teacher's lists, and the one that they have last sent.

use std::ops::Range;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::engine::Alphabet;
use crate::play::protocol::{Drawing, ListId, Person, PersonId, Time};
use crate::words::import::{Choices, Item, Table};

#[derive(Clone)]
pub(crate) struct List {
    pub(crate) id: ListId,
    pub(crate) owner: Person,
    pub(crate) name: String,
    pub(crate) alphabet: Alphabet,
    pub(crate) link: String,
    pub(crate) drawing: Drawing,
    /// In words.
    pub(crate) size: usize,
    /// Of its words and clues.
    pub(crate) bytes: usize,
}

pub(crate) trait Lists {
    /// Adds or changes a list, apart from its entries.
    fn put_list(&mut self, list: &List, now: Time) -> Result<()>;
    /// Results and review words stay for the words that stay.
    fn put_entries(&mut self, id: &ListId, items: &[Item]) -> Result<()>;
    /// Gives one word's results and review words to another. Whoever typed that one in a test was right.
    fn move_results(&mut self, id: &ListId, from: &str, to: &str);
    fn list(&mut self, id: &ListId) -> Result<Option<List>>;
    /// By name.
    fn lists_of(&mut self, owner: PersonId) -> Result<Vec<List>>;
    fn entries(&mut self, id: &ListId, places: Range<usize>) -> Result<Vec<Item>>;
    /// The word of each result, for at most this many results.
    fn words_played(&mut self, id: &ListId, most: usize) -> Result<Vec<String>>;
    /// With its homework, its own link's pupils, and their results.
    fn delete_list(&mut self, id: &ListId) -> Result<()>;
}

/// The cells that a person sent last, so that they can be read in another way. Stored as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Draft {
    /// Keys carry it, so that those under an older preview do nothing.
    pub(in crate::play) id: String,
    pub(crate) list: ListId,
    /// The list's entries before this place did not come from these cells.
    pub(in crate::play) from: usize,
    /// It changes the list only at a tap on `Replace`.
    pub(in crate::play) is_pending: bool,
    /// Its preview has said that results would be lost.
    pub(in crate::play) has_warned: bool,
    pub(in crate::play) choices: Choices,
    pub(in crate::play) table: Table,
}

pub(crate) trait Drafts {
    fn put_draft(&mut self, person: PersonId, draft: &Draft, now: Time) -> Result<()>;
    fn draft(&mut self, person: PersonId) -> Result<Option<Draft>>;
    /// If it is for this list.
    fn drop_draft(&mut self, person: PersonId, list: &ListId);
    fn add_to_paste(&mut self, person: PersonId, part: &str, now: Time);
    fn take_paste(&mut self, person: PersonId) -> Result<String>;
}
