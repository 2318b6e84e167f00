//! A set of words to play.

use super::glossary::{self, Sense};
use super::{PackId, Stage, Topic, deck};
use crate::engine::{Alphabet, Word};

const CLASSIC: &str = include_str!("packs/classic.txt");
/// A shorter translation is still shown as a meaning, but is no fun to guess.
const SHORTEST: usize = 3;

/// It takes its topic and level from the word's first sense.
pub(crate) struct Entry {
    pub(crate) word: Word,
    pub(crate) topic: Option<Topic>,
    /// 0 for the commonest words, up to 2.
    pub(crate) rarity: u8,
    /// Only a word that every language has a translation for has one.
    pub(crate) stage: Option<Stage>,
    pub(crate) fingerprint: u64,
}

impl Entry {
    fn new(word: Word, about: Option<&Sense>) -> Self {
        Self {
            fingerprint: deck::fingerprint(word.as_str()),
            word,
            topic: about.and_then(|row| row.topic),
            stage: about.and_then(|row| row.stage),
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
            // Its words have no topic or level, so the classic game never reads the tables.
            PackId::Classic => Self::of_rows(Alphabet::Classic, CLASSIC.lines().map(|word| (word, None))),
            PackId::Language(lang) => {
                let spelling = |sense: &Sense| sense.term(lang).map_or("", |term| term.word);
                let is_same_word = |one: &&Sense, other: &&Sense| {
                    spelling(one).to_lowercase() == spelling(other).to_lowercase()
                };
                let words = glossary::by_word(lang).chunk_by(is_same_word);
                Self::of_rows(lang.alphabet(), words.map(|senses| (spelling(senses[0]), Some(senses[0]))))
            }
        }
    }

    fn of_rows(
        alphabet: Alphabet,
        rows: impl Iterator<Item = (&'static str, Option<&'static Sense>)>,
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
