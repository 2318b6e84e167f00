//! A set of words to play.

use std::collections::HashSet;

use super::glossary::{self, Headword};
use super::{Lang, PackId, Topic, deck};
use crate::engine::{Alphabet, Word};

const CLASSIC: &str = include_str!("packs/classic.txt");
/// A shorter translation is still shown as a meaning, but is no fun to guess.
const SHORTEST: usize = 3;

pub(crate) struct Entry {
    pub(crate) word: Word,
    pub(crate) topic: Option<Topic>,
    /// 0 for the commonest words, up to 2.
    pub(crate) rarity: u8,
    pub(crate) fingerprint: u64,
}

impl Entry {
    fn new(word: Word, about: Option<&Headword>) -> Self {
        Self {
            fingerprint: deck::fingerprint(word.as_str()),
            word,
            topic: about.and_then(|row| row.topic),
            rarity: about.map_or(0, |row| row.rarity),
        }
    }
}

pub(crate) struct Pack {
    pub(crate) alphabet: Alphabet,
    pub(crate) entries: Vec<Entry>,
}

impl Pack {
    /// The words must be distinct.
    pub(crate) fn of_words(alphabet: Alphabet, words: impl IntoIterator<Item = Word>) -> Self {
        Self { alphabet, entries: words.into_iter().map(|word| Entry::new(word, None)).collect() }
    }

    pub(crate) fn embedded(id: PackId) -> Self {
        match id {
            PackId::Classic => Self::of_rows(Alphabet::Classic, CLASSIC.lines().map(|word| (word, None))),
            PackId::Language(Lang::En) => {
                Self::of_rows(Alphabet::Latin, glossary::headwords().iter().map(|row| (row.word, Some(row))))
            }
            PackId::Language(lang) => {
                // Two concepts may share a translation; the first one gives the word its meaning.
                let mut seen = HashSet::new();
                let rows = glossary::concepts()
                    .iter()
                    .filter(|concept| seen.insert(concept[lang as usize].to_lowercase()))
                    .map(|concept| (concept[lang as usize], glossary::headword(concept[Lang::En as usize])));
                Self::of_rows(lang.alphabet(), rows)
            }
        }
    }

    fn of_rows(
        alphabet: Alphabet,
        rows: impl Iterator<Item = (&'static str, Option<&'static Headword>)>,
    ) -> Self {
        let entries = rows
            .filter_map(|(text, about)| Some(Entry::new(Word::new(text, alphabet).ok()?, about)))
            .filter(|entry| entry.word.letters() >= SHORTEST)
            .collect();
        Self { alphabet, entries }
    }

    /// Every word length, ascending.
    pub(crate) fn lengths(&self) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.entries.iter().map(|entry| entry.word.letters()).collect();
        lengths.sort_unstable();
        lengths.dedup();
        lengths
    }
}
