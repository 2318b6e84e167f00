//! A set of words to play.

use super::glossary::Sense;
use super::{Lang, PackId, Stage, Topic, deck, dictionary, lessons};
use crate::engine::{Alphabet, Word};

const CLASSIC: &str = include_str!("packs/classic.txt");
/// A shorter translation is still shown as a meaning, but is no fun to guess.
const SHORTEST: usize = 3;

/// A word of a pack. It takes its topic and level from its first sense.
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
    fn playable(text: &str, alphabet: Alphabet) -> Option<Self> {
        let word = Word::new(text, alphabet).ok()?;
        if word.letters() < SHORTEST {
            return None;
        }
        Some(Self::new(word))
    }

    fn new(word: Word) -> Self {
        Self { fingerprint: deck::fingerprint(word.as_str()), word, topic: None, stage: None, rarity: 0 }
    }

    fn of_sense(sense: &Sense, lang: Lang) -> Option<Self> {
        let entry = Self::playable(sense.term(lang)?.word, lang.alphabet())?;
        Some(Self {
            topic: sense.topic,
            stage: lessons::stage_of(sense, lang),
            rarity: sense.rarity,
            ..entry
        })
    }
}

pub(crate) struct Pack {
    pub(crate) alphabet: Alphabet,
    pub(crate) entries: Vec<Entry>,
    /// Those of the entries again, side by side, since every draw reads them all.
    pub(super) fingerprints: Vec<u64>,
}

impl Pack {
    fn new(alphabet: Alphabet, entries: Vec<Entry>) -> Self {
        let fingerprints = entries.iter().map(|entry| entry.fingerprint).collect();
        Self { alphabet, entries, fingerprints }
    }

    /// The words must be distinct.
    pub(crate) fn of_words(alphabet: Alphabet, words: impl IntoIterator<Item = Word>) -> Self {
        Self::new(alphabet, words.into_iter().map(Entry::new).collect())
    }

    pub(crate) fn embedded(id: PackId) -> Self {
        match id {
            PackId::Classic => Self::classic(),
            PackId::Language(lang) => Self::of_language(lang),
        }
    }

    /// The classic words have no topic or level, so the classic game never reads the tables.
    fn classic() -> Self {
        let alphabet = Alphabet::Classic;
        let entries = CLASSIC.lines().filter_map(|text| Entry::playable(text, alphabet)).collect();
        Self::new(alphabet, entries)
    }

    fn of_language(lang: Lang) -> Self {
        let alphabet = lang.alphabet();
        let spelling = |sense: &Sense| sense.term(lang).expect("only senses with a term are listed").word;
        let is_same_word =
            |one: &&Sense, other: &&Sense| spelling(one).to_lowercase() == spelling(other).to_lowercase();
        let first_senses = dictionary::by_word(lang).chunk_by(is_same_word).map(|senses| senses[0]);
        let entries = first_senses.filter_map(|sense| Entry::of_sense(sense, lang)).collect();
        Self::new(alphabet, entries)
    }

    /// Every word length, ascending.
    pub(crate) fn lengths(&self) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.entries.iter().map(|entry| entry.word.letters()).collect();
        lengths.sort_unstable();
        lengths.dedup();
        lengths
    }
}
