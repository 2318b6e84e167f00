//! The reads behind a report. They go through every result of some homework, so they are no part of `Records`.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;

use super::classes::Classes;
use super::homework::{Homework, SetHomework};
use super::lists::Lists;
use crate::play::protocol::{ClassId, Mark, PersonId, Time, WorkId};

/// One pupil's results in one piece of homework, added up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    /// These four count distinct words.
    pub(crate) played: usize,
    pub(crate) solved: usize,
    pub(crate) done: usize,
    pub(crate) first_time: usize,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
    /// When the latest word was done. Playing a word again does not move it.
    pub(crate) done_at: Time,
    pub(crate) played_at: Time,
}

pub(crate) struct MissedWord {
    pub(crate) word: String,
    /// How many did not get it right first time.
    pub(crate) missed_by: usize,
    pub(crate) tried_by: usize,
}

pub(crate) struct PlacedWord {
    pub(crate) place: usize,
    pub(crate) word: String,
}

pub(crate) struct PlacedMark {
    pub(crate) pupil: PersonId,
    pub(crate) place: usize,
    pub(crate) mark: Mark,
    pub(crate) typed: Option<String>,
}

pub(crate) trait Reports: Classes + SetHomework + Lists {
    /// All that was set in the classes that they teach.
    fn homework_of_classes(&mut self, teacher: PersonId) -> Result<Vec<Homework>>;
    /// The practice behind each of their lists' own links.
    fn homework_of_links(&mut self, owner: PersonId) -> Result<Vec<Homework>>;
    /// A pupil who has played no word has no totals.
    fn totals(&mut self, id: &WorkId) -> Result<HashMap<PersonId, Totals>>;
    fn most_missed(&mut self, id: &WorkId, count: usize) -> Result<Vec<MissedWord>>;
    /// The homework's first words, with their places in its list.
    fn first_words(&mut self, id: &WorkId, count: usize) -> Result<Vec<PlacedWord>>;
    fn marks(&mut self, id: &WorkId, places: Range<usize>) -> Result<Vec<PlacedMark>>;
    /// When a pupil of the class last erased their data.
    fn last_erasure(&mut self, class: &ClassId) -> Result<Option<Time>>;
}
