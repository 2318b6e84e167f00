//! What a whole list shows of its letters: their alphabet, and whether its capitals are spelling or only a habit.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Alphabet;
use crate::words::import::language::{is_capitalised, is_sentence};
use crate::words::import::list::Item;
use crate::words::import::markup::pattern;

/// The alphabets of most lists come first in `Alphabet::ALL`.
const COMMON: usize = 5;
const LONGEST_ACRONYM: usize = 4;

/// The alphabets that play all of these words, in the order of `Alphabet::ALL`.
pub(crate) fn alphabets_for(items: &[Item]) -> Vec<Alphabet> {
    let written: BTreeSet<char> = items.iter().flat_map(|item| item.word.chars()).collect();
    Alphabet::ALL.into_iter().filter(|alphabet| written.iter().all(|c| alphabet.takes(*c))).collect()
}

/// The alphabet that lacks the fewest of the words' letters. Among equals, the one whose own letters they are.
pub(super) fn likeliest_alphabet(words: &[String], usual: Alphabet) -> Alphabet {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for letter in words.iter().flat_map(|word| word.chars()).filter(|c| c.is_alphabetic()) {
        *counts.entry(letter).or_default() += 1;
    }
    let count = |holds: &dyn Fn(char) -> bool| -> usize {
        counts.iter().filter(|(letter, _)| holds(**letter)).map(|(_, count)| count).sum()
    };
    let accented = count(&|letter| !letter.is_ascii());
    let merit = |&(place, alphabet): &(usize, Alphabet)| {
        // Hungarian owns every accent of `pingüino` and `árbol`, so a rarer alphabet must lead clearly.
        let head_start = if place < COMMON || alphabet == usual { accented / 8 } else { 0 };
        let owned = count(&|letter| alphabet.owns(letter)) + head_start;
        (count(&|letter| alphabet.takes(letter)), owned, alphabet == usual)
    };
    Alphabet::ALL.into_iter().enumerate().rev().max_by_key(merit).map_or(usual, |(_, alphabet)| alphabet)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Meant,
    Capitals,
    Title,
}

impl Case {
    pub(super) fn of(words: &[String], alphabet: Alphabet) -> Self {
        let words: Vec<&String> = words.iter().filter(|word| word.contains(char::is_alphabetic)).collect();
        let has_a_german_article = |word: &&String| pattern!(r"^D(?:er|ie|as) \p{Lu}").is_match(word);
        let is_german = alphabet == Alphabet::German || words.iter().any(has_a_german_article);
        if words.iter().all(|word| is_in_capitals(word)) {
            Self::Capitals
        } else if words.len() > 1 && !is_german && words.iter().all(|word| is_capitalised(word)) {
            Self::Title
        } else {
            Self::Meant
        }
    }

    pub(super) fn apply(self, word: &str, alphabet: Alphabet) -> String {
        match self {
            Self::Capitals => alphabet.lower_case(word),
            Self::Title if !is_sentence(word) => without_title_case(word, alphabet),
            _ => word.to_owned(),
        }
    }
}

fn is_in_capitals(word: &str) -> bool {
    !word.chars().any(|letter| letter.is_lowercase() && letter != 'ß')
}

/// `Ice Cream` loses both capitals and `Trip to Rome` its first. `DNA` and `I'm` keep theirs.
fn without_title_case(text: &str, alphabet: Alphabet) -> String {
    let is_throughout = text.split(' ').all(is_capitalised);
    let lower = |(place, word): (usize, &str)| {
        let is_short = (2..=LONGEST_ACRONYM).contains(&word.chars().count());
        let is_acronym = is_short && is_in_capitals(word) && (word == text || !is_in_capitals(text));
        let is_pronoun = alphabet == Alphabet::Latin && (word == "I" || word.starts_with("I'"));
        let is_meant = is_acronym || is_pronoun || place > 0 && !is_throughout;
        if is_meant { word.to_owned() } else { alphabet.lower_case(word) }
    };
    text.split(' ').enumerate().map(lower).collect::<Vec<_>>().join(" ")
}
