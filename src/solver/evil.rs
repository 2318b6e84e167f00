//! The evil level: before each guess, the word moves to wherever the guess does least good.

use std::collections::BTreeMap;

use crate::engine::{Game, Keys, Outcome, Word};

/// The word to hold when `typed` is played. `fitting` are those that agree with all that was shown.
pub(super) fn dodge<'a>(game: &Game, typed: &str, fitting: &[&'a Word]) -> Option<&'a Word> {
    let family = match game.judge(typed) {
        Outcome::Hit { letter, .. } | Outcome::Miss(letter) => largest_family(game, letter, fitting),
        Outcome::Solved => other_words(game, typed, fitting),
        _ => return None,
    };
    if family.is_empty() || family.contains(&game.word()) {
        return None;
    }
    // Taken from the word held so far, the choice varies between games yet replays the same.
    let choice: usize = game.word().as_str().bytes().map(usize::from).sum();
    Some(family[choice % family.len()])
}

/// The words against which a guess of the word held so far would be a miss.
fn other_words<'a>(game: &Game, typed: &str, fitting: &[&'a Word]) -> Vec<&'a Word> {
    let guessed = game.word().spelling();
    let guess = game.word().alphabet().read(typed);
    // A guess such as "strasse" for six slots would be free against any other word.
    let length = guess.chars().filter(|written| written.is_alphabetic()).count();
    fitting.iter().copied().filter(|word| word.spelling() != guessed && word.letters() == length).collect()
}

/// A family is the words that would show the same board. Of two that are as large, the one that shows less wins.
fn largest_family<'a>(game: &Game, letter: char, fitting: &[&'a Word]) -> Vec<&'a Word> {
    let key = Keys::of(letter);
    let tried = game.view().tried().with(key);
    let mut families: BTreeMap<Vec<Option<char>>, Vec<&Word>> = BTreeMap::new();
    for word in fitting {
        families.entry(word.slots(tried).collect()).or_default().push(word);
    }
    let hidden = |slots: &[Option<char>]| slots.iter().filter(|slot| slot.is_none()).count();
    let largest = families.into_iter().max_by_key(|(slots, words)| (words.len(), hidden(slots)));
    largest.map(|(_, words)| words).unwrap_or_default()
}
