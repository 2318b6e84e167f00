//! The embedded tables. `english.tsv` has a row for each sense; those with a level are the concepts, and each other
//! language's file has a row for each of them, in the same order. A table is parsed when it is first needed.

use std::sync::{LazyLock, OnceLock};

use super::{Lang, Part, Stage, Topic};

/// A row of `english.tsv`. Other languages take their topic, commonness and level from it.
pub(super) struct Sense {
    pub(super) english: Term,
    pub(super) topic: Option<Topic>,
    /// 0 for the commonest words, up to 2.
    pub(super) rarity: u8,
    pub(super) part: Option<Part>,
    pub(super) stage: Option<Stage>,
    /// Its row in the other languages' files.
    concept: Option<u16>,
}

/// A sense as one language has it.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) article: &'static str,
    /// It stands in brackets if it only describes what the language has no word for.
    pub(super) word: &'static str,
    pub(super) clue: &'static str,
}

pub(super) fn table(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("packs/english.tsv"),
        Lang::Es => include_str!("packs/es.tsv"),
        Lang::Ru => include_str!("packs/ru.tsv"),
        Lang::De => include_str!("packs/de.tsv"),
        Lang::Fr => include_str!("packs/fr.tsv"),
        Lang::Pt => include_str!("packs/pt.tsv"),
        Lang::It => include_str!("packs/it.tsv"),
        Lang::Uk => include_str!("packs/uk.tsv"),
        Lang::Eu => include_str!("packs/eu.tsv"),
        Lang::Pl => include_str!("packs/pl.tsv"),
        Lang::Tr => include_str!("packs/tr.tsv"),
        Lang::Id => include_str!("packs/id.tsv"),
    }
}

pub(super) fn senses() -> &'static [Sense] {
    static SENSES: LazyLock<Box<[Sense]>> = LazyLock::new(read_senses);
    &SENSES
}

fn read_senses() -> Box<[Sense]> {
    let mut senses = Vec::new();
    let mut concept_numbers = 0..;
    for line in table(Lang::En).lines().skip(1) {
        let [word, _number, topic, scowl, part, level, clue] = cells(line);
        let rarity = match scowl {
            "10" => 0,
            "20" => 1,
            _ => 2,
        };
        let concept = if level.is_empty() { None } else { concept_numbers.next() };
        senses.push(Sense {
            english: Term { article: "", word, clue },
            topic: topic.parse().ok(),
            rarity,
            part: part.parse().ok(),
            stage: level.parse().ok(),
            concept,
        });
    }
    senses.into()
}

impl Sense {
    pub(super) fn term(&self, lang: Lang) -> Option<Term> {
        static ROWS: [OnceLock<Box<[&str]>>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
        if lang == Lang::En {
            return Some(self.english);
        }
        let concept = usize::from(self.concept?);
        let rows = ROWS[lang as usize].get_or_init(|| table(lang).lines().skip(1).collect());
        let [_concept, article, word, clue] = cells(rows[concept]);
        Some(Term { article, word, clue })
    }

    fn spelling(&self, lang: Lang) -> Option<String> {
        self.term(lang).map(|term| term.word.to_lowercase())
    }
}

/// The senses that a language has a word for, by that word in lower case. A word's senses stand in the order in which
/// a learner meets them.
pub(super) fn by_word(lang: Lang) -> &'static [&'static Sense] {
    static SORTED: [OnceLock<Box<[&Sense]>>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
    SORTED[lang as usize].get_or_init(|| {
        let mut known: Box<[&Sense]> = senses().iter().filter(|sense| sense.term(lang).is_some()).collect();
        known.sort_by_cached_key(|sense| {
            (sense.spelling(lang), sense.stage.is_none(), sense.stage, sense.rarity)
        });
        known
    })
}

pub(super) fn senses_of(word: &str, lang: Lang) -> &'static [&'static Sense] {
    let all = by_word(lang);
    let wanted = Some(word.to_lowercase());
    let first = all.partition_point(|sense| sense.spelling(lang) < wanted);
    let count = all[first..].iter().take_while(|sense| sense.spelling(lang) == wanted).count();
    &all[first..first + count]
}

fn cells<const COLUMNS: usize>(line: &'static str) -> [&'static str; COLUMNS] {
    let mut cells = line.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}
