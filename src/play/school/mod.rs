//! A teacher's lists and reports, and a learner's review words.

pub(super) mod cards;
pub(super) mod lists;
pub(super) mod my_words;
pub(super) mod remarks;
pub(super) mod report;
pub(super) mod upload;
