//! The likeliest letter when no word fits: what the language puts between such neighbours.

use std::collections::HashMap;

use crate::engine::{Keys, View};
use crate::words::Pack;

/// This many neighbours are compared on each side.
const REACH: usize = 2;
/// This character stands before and after a word.
const EDGE: char = ' ';
/// A pattern that was seen about this often is half believed.
const DOUBT: f64 = 4.0;
/// Each neighbour that agrees makes a pattern weigh this many times more.
const WEIGHT_OF_A_NEIGHBOUR: f64 = 4.0;

/// How often each letter was seen, by how many neighbours agreed on the left and on the right.
type Sightings = [[HashMap<char, f64>; REACH + 1]; REACH + 1];

pub(super) fn likeliest(pack: &Pack, view: &View) -> Option<char> {
    let key = |written: char| view.alphabet.fold(written).next().unwrap_or(EDGE);

    let mut board = vec![Some(EDGE); REACH];
    board.extend(view.slots.iter().map(|slot| slot.map(key)));
    board.extend([Some(EDGE); REACH]);

    let mut text = vec![EDGE; REACH];
    for entry in &pack.entries {
        text.extend(entry.word.as_str().chars().map(key));
        text.extend([EDGE; REACH]);
    }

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
        let agrees = |at: &usize| match around[*at] {
            Some(shown) => shown == window[*at],
            None => could_be_hidden(window[*at]),
        };
        let left = (0..REACH).rev().take_while(agrees).count();
        let right = (REACH + 1..around.len()).take_while(agrees).count();
        *seen[left][right].entry(window[REACH]).or_default() += 1.0;
    }
    seen
}

/// A mean over the patterns, in which a longer one weighs far more.
fn chance(seen: &Sightings, letter: char) -> f64 {
    let mut sum = 0.0;
    let mut weights = 0.0;
    for (left, row) in seen.iter().enumerate() {
        for (right, counts) in row.iter().enumerate() {
            let total: f64 = counts.values().sum();
            let weight = WEIGHT_OF_A_NEIGHBOUR.powi((left + right) as i32) / (total + DOUBT);
            sum += weight * counts.get(&letter).unwrap_or(&0.0);
            weights += weight * total;
        }
    }
    if weights > 0.0 { sum / weights } else { 0.0 }
}
