//! A teacher's lists, and the words that they have last sent.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::homework::Homework;
use crate::engine::Alphabet;
pub(crate) use crate::play::protocol::Entry;
use crate::play::protocol::{Drawing, GivenAnswer, ListChange, ListId, Person, PersonId, Time, WorkId};
use crate::words::import::{Choices, Item};

#[derive(Clone)]
pub(crate) struct List {
    pub(crate) id: ListId,
    pub(crate) owner: Person,
    pub(crate) name: String,
    pub(crate) alphabet: Alphabet,
    pub(crate) link: String,
    pub(crate) drawing: Drawing,
    /// How many entries it has.
    pub(crate) size: usize,
    /// What its entries count for in the owner's quota.
    pub(crate) bytes: usize,
    /// It rises by one with each change that brings new entries.
    pub(crate) edition: i64,
}

pub(crate) trait Lists {
    /// Adds or changes a list, apart from its entries.
    fn put_list(&mut self, list: &List, now: Time) -> Result<()>;
    /// Results and review words stay with every entry that keeps its key.
    fn change_entries(&mut self, id: &ListId, change: &ListChange) -> Result<()>;
    fn list(&mut self, id: &ListId) -> Result<Option<List>>;
    /// They come in the order of their names.
    fn lists_of(&mut self, owner: PersonId) -> Result<Vec<List>>;
    /// Each item has the text that the teacher wrote, where that is known and is more than the word.
    fn entries(&mut self, id: &ListId, places: Range<usize>) -> Result<Vec<Item>>;
    fn entries_without_a_clue(&mut self, id: &ListId) -> Result<usize>;
    /// Its homework, its own link's pupils and their results go too.
    fn delete_list(&mut self, id: &ListId) -> Result<()>;
}

/// How the cells that a person sent last are being read. It is stored as JSON.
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
}

pub(crate) trait Drafts {
    fn put_draft(&mut self, person: PersonId, draft: &Draft, now: Time) -> Result<()>;
    fn draft(&mut self, person: PersonId) -> Result<Option<Draft>>;
    /// Drops the person's draft and its cells, if they are for this list.
    fn drop_draft(&mut self, person: PersonId, list: &ListId);
    fn add_to_paste(&mut self, person: PersonId, part: &str, now: Time);
    fn drop_paste(&mut self, person: PersonId);
}

/// These read a whole list or all its results, so they are no part of `Records`.
pub(crate) trait WholeLists: Lists {
    fn all_entries(&mut self, id: &ListId) -> Result<Vec<Entry>>;
    fn tests_on(&mut self, id: &ListId) -> Result<Vec<Homework>>;
    /// Each distinct text is given once for each entry.
    fn answers_judged_wrong(&mut self, test: &WorkId) -> Result<Vec<GivenAnswer>>;
    /// How many results are filed under each key.
    fn results_by_key(&mut self, id: &ListId) -> Result<HashMap<String, usize>>;
}

/// These move megabytes, so they are no part of `Records` either.
pub(crate) trait Uploads: WholeLists + Drafts {
    fn paste(&mut self, person: PersonId) -> Result<String>;
    /// Stores the cells at once, in place of the person's earlier cells and their draft.
    fn put_cells(&mut self, person: PersonId, cells: &str, now: Time) -> Result<()>;
    fn cells(&mut self, person: PersonId) -> Result<String>;
}
