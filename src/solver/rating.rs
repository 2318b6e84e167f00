//! How hard each word is: the misses that the solver needs for it, and how rare it is.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::Keys;
use crate::words::Pack;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Normal,
    Hard,
    /// This is not a grade of word but a way to play any of them.
    Evil,
    /// These three go by when a learner meets a word.
    A1,
    A2,
    B1,
}

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub(super) misses: u8,
    pub(super) level: Level,
}

/// Grades a pack into equal thirds. A miss weighs as much as one step of rarity.
pub(super) fn rate(pack: &Pack) -> Vec<Rating> {
    let misses = solve_all(pack);
    let mut by_difficulty: Vec<usize> = (0..misses.len()).collect();
    by_difficulty.sort_by_key(|place| {
        let entry = &pack.entries[*place];
        (misses[*place] + entry.rarity, misses[*place], entry.fingerprint)
    });
    let mut ratings: Vec<Rating> =
        misses.iter().map(|&misses| Rating { misses, level: Level::Easy }).collect();
    for (rank, place) in by_difficulty.into_iter().enumerate() {
        ratings[place].level = match rank * 3 / misses.len() {
            0 => Level::Easy,
            1 => Level::Normal,
            _ => Level::Hard,
        };
    }
    ratings
}

/// The solver always plays the hint's first letter. Words that look alike get the same next guess,
/// so one walk down the tree of boards solves the whole pack.
fn solve_all(pack: &Pack) -> Vec<u8> {
    let keys: Vec<Keys> = pack.entries.iter().map(|entry| entry.word.keys()).collect();
    let mut misses = vec![0; keys.len()];
    let mut open = split(pack, (0..keys.len()).collect(), Keys::NONE);
    while let Some(Alike { tried, places }) = open.pop() {
        let holders = |key: &Keys| places.iter().filter(|place| keys[**place].meets(*key)).count();
        let untried = pack.alphabet.letters().chars().map(Keys::of).filter(|key| !key.meets(tried));
        let Some(key) = untried.min_by_key(|key| Reverse(holders(key))) else { continue };
        for place in &places {
            if !keys[*place].meets(key) {
                misses[*place] += 1;
            }
        }
        open.extend(split(pack, places, tried.with(key)));
    }
    misses
}

/// Words that show the same board once these keys are tried.
struct Alike {
    tried: Keys,
    places: Vec<usize>,
}

/// The groups of two or more words that show the same board.
fn split(pack: &Pack, places: Vec<usize>, tried: Keys) -> Vec<Alike> {
    let mut boards: HashMap<Vec<Option<char>>, Vec<usize>> = HashMap::new();
    for place in places {
        boards.entry(pack.entries[place].word.slots(tried).collect()).or_default().push(place);
    }
    boards.into_values().filter(|places| places.len() > 1).map(|places| Alike { tried, places }).collect()
}
