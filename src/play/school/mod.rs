//! A teacher's lists, classes and reports, and a learner's homework and review words.

pub(super) mod assign;
pub(super) mod cards;
mod change;
pub(super) mod classes;
mod deadline;
pub(super) mod drafts;
pub(super) mod entries;
pub(super) mod from_pack;
mod gradebook;
pub(super) mod homework;
pub(super) mod joining;
pub(super) mod lists;
pub(super) mod my_words;
pub(super) mod names;
pub(super) mod remarks;
pub(super) mod report;
mod roster;
pub(super) mod set_work;
pub(super) mod upload;
