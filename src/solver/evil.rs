//! The evil level: before each guess, the word moves to wherever the guess does least good.

use std::collections::BTreeMap;

use crate::engine::{Game, Keys, Outcome, Word};

/// The word to hold when `typed` is played. `fitting` are those that agree with all that was shown.
pub(super) fn dodge<'a>(game: &Game, typed: &str, fitting: &[&'a Word]) -> Option<&'a Word> {
    let family = match game.judge(typed) {
        Outcome::Hit { letter, .. } | Outcome::Miss(letter) => largest_family(game, letter, fitting),
        Outcome::Solved => {
            let guessed = game.word().spelling();
            let length = game.word().alphabet().read(typed).chars().filter(|c| c.is_alphabetic()).count();
            // A guess such as "strasse" for six slots would be free against any other word.
            let others = fitting.iter().filter(|word| word.spelling() != guessed && word.letters() == length);
            others.copied().collect()
        }
        _ => return None,
    };
    if family.contains(&game.word()) {
        return None;
    }
    // Taken from the word held so far, the choice varies between games yet replays the same.
    let choice: usize = game.word().as_str().bytes().map(usize::from).sum();
    family.get(choice % family.len().max(1)).copied()
}

/// Among families of one size, the one that shows least.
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
