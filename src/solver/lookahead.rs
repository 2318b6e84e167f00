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

pub(super) fn best_letter(fitting: &[&Word], view: &View) -> Option<char> {
    let spell = |word: &&Word| {
        let slots = word.as_str().chars().map(|written| view.alphabet.keys_for(written)).collect();
        Spelled { slots, keys: word.keys() }
    };
    let words: Vec<Spelled> = fitting.iter().map(spell).collect();
    let (words, letters): (Vec<&Spelled>, &str) = (words.iter().collect(), view.alphabet.letters());
    let commonest = by_frequency(&words, letters, view.tried()).take(LETTERS_TRIED_OUT);
    commonest.min_by_key(|letter| Reverse(wins(&words, letters, *letter, view.tried(), view.lives())))
}

fn by_frequency(words: &[&Spelled], letters: &str, tried: Keys) -> impl Iterator<Item = char> + use<> {
    let holders = |letter: char| words.iter().filter(|word| word.keys.meets(Keys::of(letter))).count();
    let untried = letters.chars().filter(|letter| !tried.meets(Keys::of(*letter)));
    let mut counts: Vec<(char, usize)> = untried.map(|letter| (letter, holders(letter))).collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts.into_iter().take_while(|(_, count)| *count > 0).map(|(letter, _)| letter)
}

/// How many of the words are won by playing `letter`, and from then on always the commonest.
fn wins(words: &[&Spelled], letters: &str, letter: char, tried: Keys, lives: usize) -> usize {
    let (key, mut families) = (Keys::of(letter), BTreeMap::<u128, Vec<&Spelled>>::new());
    for word in words {
        let places = word.slots.iter().fold(0, |places, slot| places << 1 | u128::from(slot.meets(key)));
        families.entry(places).or_default().push(word);
    }
    let won = |(places, family): (u128, Vec<&Spelled>)| match lives.saturating_sub(usize::from(places == 0)) {
        0 => 0,
        // Each miss rules out a word.
        lives if family.len() <= lives => family.len(),
        lives => {
            let next = by_frequency(&family, letters, tried.with(key)).next();
            next.map_or(family.len(), |next| wins(&family, letters, next, tried.with(key), lives))
        }
    };
    families.into_iter().map(won).sum()
}
