//! The embedded tables: English words with their clues, and the concepts shared by all nine languages.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::{Lang, Topic};

const ENGLISH: &str = include_str!("packs/english.tsv");
const CONCEPTS: &str = include_str!("packs/concepts.tsv");

/// A row of `english.tsv`. Other languages take their topic and commonness from it.
pub(super) struct Headword {
    pub(super) word: &'static str,
    pub(super) topic: Option<Topic>,
    /// 0 for the commonest words, up to 2.
    pub(super) rarity: u8,
    clue: &'static str,
}

/// What can be said about a word to someone who reads a given language.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Meaning {
    pub(crate) translation: Option<&'static str>,
    pub(crate) clue: Option<&'static str>,
}

type Concept = [&'static str; Lang::COUNT];

/// In alphabetical order.
pub(super) fn headwords() -> &'static [Headword] {
    static ROWS: LazyLock<Vec<Headword>> = LazyLock::new(|| {
        let headword = |[word, topic, level, clue]: [&'static str; 4]| {
            let rarity = ["10", "20"].iter().position(|common| *common == level).unwrap_or(2) as u8;
            Headword { word, topic: topic.parse().ok(), rarity, clue }
        };
        rows(ENGLISH).map(headword).collect()
    });
    &ROWS
}

pub(super) fn headword(english: &str) -> Option<&'static Headword> {
    let all = headwords();
    all.binary_search_by_key(&english, |row| row.word).ok().map(|found| &all[found])
}

pub(super) fn concepts() -> &'static [Concept] {
    static ROWS: LazyLock<Vec<Concept>> = LazyLock::new(|| rows(CONCEPTS).collect());
    &ROWS
}

/// The clue is in the reader's language, unless there is none or it would spell out the word.
pub(crate) fn meaning(word: &str, of: Lang, reader: Lang) -> Meaning {
    let Some(concept) = concepts().iter().find(|concept| concept[of as usize] == word) else {
        let clue = if of == Lang::En { clue(word, Lang::En) } else { None };
        return Meaning { translation: None, clue };
    };
    let english = concept[Lang::En as usize];
    let spelling = of.alphabet().spell(word);
    let keeps_secret =
        |clue: &&str| !clue.split(' ').any(|part| of.alphabet().spell(part).contains(&spelling));
    Meaning {
        translation: (of != reader).then_some(concept[reader as usize]),
        clue: clue(english, reader).filter(keeps_secret).or_else(|| clue(english, of)),
    }
}

pub(super) fn clue(english: &str, lang: Lang) -> Option<&'static str> {
    static CLUES: [OnceLock<HashMap<&str, &str>>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
    let table = match lang {
        Lang::En => return headword(english).map(|row| row.clue),
        Lang::Es => include_str!("packs/clues/es.tsv"),
        Lang::Ru => include_str!("packs/clues/ru.tsv"),
        Lang::De => include_str!("packs/clues/de.tsv"),
        Lang::Fr => include_str!("packs/clues/fr.tsv"),
        Lang::Pt => include_str!("packs/clues/pt.tsv"),
        Lang::It => include_str!("packs/clues/it.tsv"),
        Lang::Uk => include_str!("packs/clues/uk.tsv"),
        Lang::Eu => include_str!("packs/clues/eu.tsv"),
    };
    let clues = CLUES[lang as usize].get_or_init(|| rows(table).map(|[key, clue]| (key, clue)).collect());
    clues.get(english).copied()
}

/// The rows below the header.
fn rows<const COLUMNS: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; COLUMNS]> {
    table.lines().skip(1).map(|line| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}
