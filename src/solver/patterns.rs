//! The likeliest letter when no word fits: what the language puts between such neighbours.

use std::collections::HashMap;

use crate::engine::{Keys, View};
use crate::words::Pack;

/// Neighbours that are compared on each side.
const REACH: usize = 2;
/// Stands before and after a word.
const EDGE: char = ' ';
/// A pattern that was seen about this often is half believed.
const DOUBT: f64 = 4.0;

/// How often each letter was seen, by how many neighbours agreed on the left and on the right.
type Sightings = [[HashMap<char, f64>; REACH + 1]; REACH + 1];

pub(super) fn likeliest(pack: &Pack, view: &View) -> Option<char> {
    let key = |written: &char| view.alphabet.fold(*written).next().unwrap_or(EDGE);
    let edges = || [EDGE; REACH].into_iter();
    let shown = view.slots.iter().map(|slot| slot.as_ref().map(key));
    let board: Vec<Option<char>> = edges().map(Some).chain(shown).chain(edges().map(Some)).collect();
    let words =
        pack.entries.iter().flat_map(|entry| edges().chain(entry.word.as_str().chars().map(|c| key(&c))));
    let text: Vec<char> = words.chain(edges()).collect();

    let hidden = board.windows(2 * REACH + 1).filter(|around| around[REACH].is_none());
    let slots: Vec<Sightings> = hidden.map(|around| sightings(&text, around, view.tried())).collect();
    let absence = |letter: &char| slots.iter().map(|seen| 1.0 - chance(seen, *letter)).product::<f64>();
    let untried = view.alphabet.letters().chars().filter(|letter| !view.tried().meets(Keys::of(*letter)));
    untried.min_by(|one, other| absence(one).total_cmp(&absence(other)))
}

fn sightings(text: &[char], around: &[Option<char>], tried: Keys) -> Sightings {
    let could_be_hidden = |letter: char| letter != EDGE && !tried.meets(Keys::of(letter));
    let mut seen = Sightings::default();
    for window in text.windows(around.len()).filter(|window| could_be_hidden(window[REACH])) {
        let agrees =
            |at: &usize| around[*at].map_or(could_be_hidden(window[*at]), |shown| shown == window[*at]);
        let left = (0..REACH).rev().take_while(agrees).count();
        let right = (REACH + 1..around.len()).take_while(agrees).count();
        *seen[left][right].entry(window[REACH]).or_default() += 1.0;
    }
    seen
}

/// A mean over the patterns, in which a longer one weighs far more.
fn chance(seen: &Sightings, letter: char) -> f64 {
    let (mut sum, mut weights) = (0.0, f64::MIN_POSITIVE);
    for (left, row) in seen.iter().enumerate() {
        for (right, counts) in row.iter().enumerate() {
            let weight = 4f64.powi((left + right) as i32) / (counts.values().sum::<f64>() + DOUBT);
            sum += weight * counts.get(&letter).unwrap_or(&0.0);
            weights += weight * counts.values().sum::<f64>();
        }
    }
    sum / weights
}
