//! A learner's words: how they are taught, which come back for review and when, and the pages about them.

pub(super) mod anki;
pub(super) mod asking;
pub(super) mod cards;
pub(super) mod choice;
mod fsrs;
pub(super) mod held;
pub(super) mod my_words;
mod schedule;
pub(super) mod summary;
pub(super) mod syllabus;
pub(super) mod word_card;
