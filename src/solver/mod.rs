//! What a pack's words say about a game: hints, guesses, difficulty, and the evil level.

mod evil;
mod index;
mod inflections;
mod lexicon;
mod lookahead;
mod patterns;
mod rating;

pub(crate) use lexicon::{Filter, Lexicon};
pub(crate) use rating::Level;

#[cfg(test)]
mod scan;
#[cfg(test)]
mod tests;
