//! Word packs, the order in which a chat meets their words, and lists that people bring.

pub(crate) mod answer;
mod course;
mod deck;
mod dictionary;
mod glossary;
pub(crate) mod import;
mod lessons;
mod meaning;
mod names;
mod pack;
mod small_talk;

pub(crate) use course::{CourseWord, Explanation, as_in_pack, course, explain, with_fingerprint};
pub(crate) use deck::{CLASSIC_SEED, Deck, fingerprint};
pub(crate) use meaning::{
    Meaning, articles, clue, is_upsetting, meaning, other_spellings, parts_of_speech, stage, translation,
};
pub(crate) use names::{Lang, PackId, Part, Stage, Topic};
pub(crate) use pack::{Entry, Pack};
pub(crate) use small_talk::is_small_talk;

#[cfg(test)]
mod tests;
