//! Whether a list's capitals are spelling, or only its writer's habit.

use crate::engine::Alphabet;
use crate::words::import::script::{has_letters, is_capitalised, is_sentence};

const LONGEST_ACRONYM: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Meant,
    Capitals,
    Title,
}

impl Case {
    pub(super) fn of<'a>(words: impl Iterator<Item = &'a str>, alphabet: Alphabet) -> Self {
        let words: Vec<&str> = words.filter(|word| has_letters(word)).collect();
        let is_german = alphabet == Alphabet::German || words.iter().any(|word| has_a_german_article(word));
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

fn has_a_german_article(word: &str) -> bool {
    let noun = ["Der ", "Die ", "Das "].iter().find_map(|article| word.strip_prefix(article));
    noun.is_some_and(is_capitalised)
}

/// `Ice Cream` loses both capitals and `Trip to Rome` its first. `DNA` and `I'm` keep theirs.
fn without_title_case(text: &str, alphabet: Alphabet) -> String {
    let is_throughout = text.split(' ').all(is_capitalised);
    let lower = |(place, word): (usize, &str)| {
        let is_acronym = is_in_capitals(word)
            && (word == text || !is_in_capitals(text))
            && (2..=LONGEST_ACRONYM).contains(&word.chars().count());
        let is_pronoun = alphabet == Alphabet::Latin && (word == "I" || word.starts_with("I'"));
        let is_meant = is_acronym || is_pronoun || place > 0 && !is_throughout;
        if is_meant { word.to_owned() } else { alphabet.lower_case(word) }
    };
    text.split(' ').enumerate().map(lower).collect::<Vec<_>>().join(" ")
}
