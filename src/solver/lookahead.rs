//! The letter that wins the most of the words that still fit, with the lives that are left.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::{Keys, View, Word};

/// Only the commonest letters are played out. The rest gain nothing measurable.
const LETTERS_TRIED_OUT: usize = 5;

/// A word as the keys that reveal each slot, and all of those together.
struct Spelled {
    slots: Vec<Keys>,
    keys: Keys,
}

impl Spelled {
    fn new(word: &Word) -> Self {
        let slots = word.as_str().chars().map(|written| word.alphabet().keys_for(written)).collect();
        Self { slots, keys: word.keys() }
    }

    /// The slots that a key reveals, one bit for each.
    fn places_of(&self, key: Keys) -> u128 {
        let mut places = 0;
        for slot in &self.slots {
            places <<= 1;
            if slot.meets(key) {
                places |= 1;
            }
        }
        places
    }
}

/// A point in a game that is being played out.
#[derive(Clone, Copy)]
struct Position {
    /// The alphabet's keys.
    letters: &'static str,
    tried: Keys,
    lives: usize,
}

/// The pack's `words` come first. Their `forms` only choose between letters that win as many of those.
pub(super) fn best_letter(words: &[&Word], forms: &[&Word], view: &View) -> Option<char> {
    let spelled: Vec<Spelled> = words.iter().chain(forms).map(|word| Spelled::new(word)).collect();
    let all: Vec<&Spelled> = spelled.iter().collect();
    let to_win = if words.is_empty() { &all[..] } else { &all[..words.len()] };
    let position = Position { letters: view.alphabet.letters(), tried: view.tried(), lives: view.lives() };

    // Of equally good letters the first is taken, so those that are commonest with the forms lead.
    let mut candidates = by_frequency(&all, position);
    candidates.truncate(LETTERS_TRIED_OUT);
    for letter in by_frequency(to_win, position).into_iter().take(LETTERS_TRIED_OUT) {
        if !candidates.contains(&letter) {
            candidates.push(letter);
        }
    }
    candidates.into_iter().min_by_key(|letter| Reverse(wins(to_win, *letter, position)))
}

/// The untried letters that any of the words has, the commonest first.
fn by_frequency(words: &[&Spelled], position: Position) -> Vec<char> {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for letter in position.letters.chars() {
        let key = Keys::of(letter);
        if position.tried.meets(key) {
            continue;
        }
        let holders = words.iter().filter(|word| word.keys.meets(key)).count();
        if holders > 0 {
            counts.push((letter, holders));
        }
    }
    counts.sort_by_key(|(_, holders)| Reverse(*holders));
    counts.into_iter().map(|(letter, _)| letter).collect()
}

/// How many of the words are won by playing `letter`, and from then on always the commonest.
fn wins(words: &[&Spelled], letter: char, before: Position) -> usize {
    let key = Keys::of(letter);
    let mut families: BTreeMap<u128, Vec<&Spelled>> = BTreeMap::new();
    for word in words {
        families.entry(word.places_of(key)).or_default().push(word);
    }
    let mut won = 0;
    for (places, family) in families {
        let is_miss = places == 0;
        let lives = if is_miss { before.lives.saturating_sub(1) } else { before.lives };
        won += wins_from(&family, Position { tried: before.tried.with(key), lives, ..before });
    }
    won
}

/// How many of the words are won by always playing the commonest letter.
fn wins_from(words: &[&Spelled], position: Position) -> usize {
    if position.lives == 0 {
        return 0;
    }
    // Each miss rules out a word, so a life for each word wins them all.
    if words.len() <= position.lives {
        return words.len();
    }
    match by_frequency(words, position).first() {
        Some(letter) => wins(words, *letter, position),
        None => words.len(),
    }
}
