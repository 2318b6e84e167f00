//! A learner's words: which come back for review and when, and the page that lists them.

pub(super) mod cards;
pub(super) mod my_words;
