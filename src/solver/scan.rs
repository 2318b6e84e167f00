//! The hint by a plain pass over the words: what the index is tested and timed against.

use super::index::Hint;
use crate::engine::{Keys, View, Word};

pub(crate) fn fitting<'a>(words: &'a [Word], view: &View) -> Vec<&'a Word> {
    let tried = view.tried();
    let guessed: Vec<String> = view.wrong_words.iter().map(|word| view.alphabet.spell(word)).collect();
    let letters = view.slots.iter().filter(|slot| !slot.is_some_and(crate::engine::is_separator)).count();
    words
        .iter()
        .filter(|word| word.letters() == letters && word.slots(tried).eq(view.slots.iter().copied()))
        .filter(|word| guessed.is_empty() || !guessed.contains(&word.spelling()))
        .collect()
}

pub(crate) fn hint(words: &[Word], view: &View) -> Hint {
    let keys: Vec<Keys> = fitting(words, view).iter().map(|word| word.keys()).collect();
    let tried = view.tried();
    let untried = view.alphabet.letters().chars().filter(|letter| !tried.meets(Keys::of(*letter)));
    let holders = |letter: char| keys.iter().filter(|word| word.meets(Keys::of(letter))).count();
    Hint::new(keys.len(), untried.map(|letter| (letter, holders(letter))))
}
