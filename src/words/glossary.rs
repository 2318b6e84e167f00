//! The embedded tables. `english.tsv` has a row for each sense; those with a level are the concepts, and each other
//! language's file has a row for each of them, in the same order. A table is parsed when it is first needed.

use std::sync::{LazyLock, OnceLock};

use super::{Lang, Part, Stage, Topic};

/// A row of `english.tsv`. Other languages take their topic, commonness and level from it.
pub(super) struct Sense {
    /// The whole row, from which the English term is read.
    row: &'static str,
    pub(super) topic: Option<Topic>,
    /// 0 for the commonest words, up to 2.
    pub(super) rarity: u8,
    pub(super) part: Option<Part>,
    /// The level in English. A language's lessons may give the sense another.
    pub(super) stage: Option<Stage>,
    /// Its row in the other languages' files.
    pub(super) concept: Option<u16>,
    /// The senses of an English word count from 1.
    number: u8,
}

/// A sense as one language has it.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) article: &'static str,
    /// It stands in brackets if it only describes what the language has no word for.
    pub(super) word: &'static str,
    pub(super) clue: &'static str,
    /// Its other accepted spellings, with `/` between them.
    pub(super) also: &'static str,
    /// What a player is told. It is `None` where the language uses another part of speech, as `tener hambre` does
    /// for `hungry`.
    pub(super) part: Option<Part>,
}

impl Term {
    /// `der Hund`, `l'eau`
    pub(super) fn with_article(self) -> String {
        with_article(self.article, self.word)
    }
}

pub(super) fn with_article(article: &str, word: &str) -> String {
    let gap = if article.is_empty() || article.ends_with('\'') { "" } else { " " };
    format!("{article}{gap}{word}")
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
        let [_word, number, topic, scowl, part, level] = cells(line);
        let rarity = match scowl {
            "10" => 0,
            "20" => 1,
            _ => 2,
        };
        let concept = if level.is_empty() { None } else { concept_numbers.next() };
        senses.push(Sense {
            row: line,
            topic: topic.parse().ok(),
            rarity,
            part: part.parse().ok(),
            stage: level.parse().ok(),
            concept,
            number: number.parse().unwrap_or(1),
        });
    }
    senses.into()
}

impl Sense {
    pub(super) fn term(&self, lang: Lang) -> Option<Term> {
        static ROWS: [OnceLock<Box<[&str]>>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
        let told_part = self.part.filter(|part| *part != Part::Other);
        if lang == Lang::En {
            let [word, _number, _topic, _scowl, _part, _level, clue, also] = cells(self.row);
            return Some(Term { article: "", word, clue, also, part: told_part });
        }
        let concept = usize::from(self.concept?);
        let rows = ROWS[lang as usize].get_or_init(|| table(lang).lines().skip(1).collect());
        let [_concept, article, word, clue, also, part] = cells(rows[concept]);
        let part = if part == "-" { None } else { told_part };
        Some(Term { article, word, clue, also, part })
    }

    /// The name by which the other tables know the sense: `bank`, `bank#2`.
    pub(super) fn name(&self) -> String {
        let [word] = cells(self.row);
        if self.number == 1 { word.to_owned() } else { format!("{word}#{}", self.number) }
    }
}

pub(super) fn cells<const COLUMNS: usize>(line: &'static str) -> [&'static str; COLUMNS] {
    let mut cells = line.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}
