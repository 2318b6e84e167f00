//! Word packs, the order in which a chat meets their words, and lists that people bring.

mod deck;
mod glossary;
pub(crate) mod import;
mod names;
mod pack;

pub(crate) use deck::{CLASSIC_SEED, Deck};
pub(crate) use glossary::{Meaning, meaning};
pub(crate) use names::{Lang, PackId, Topic};
pub(crate) use pack::{Entry, Pack};

#[cfg(test)]
mod tests;
