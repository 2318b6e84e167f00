//! The tables in `lessons/`. A language's has a row for each A1 and A2 concept, in the order in which it teaches
//! them. A table is parsed when it is first needed.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::glossary::{Sense, cells, senses};
use super::{Lang, Stage};

/// A concept as one language teaches it.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Its place in the teaching order.
    pub(super) place: usize,
    pub(super) stage: Stage,
    pub(super) sentence: &'static str,
}

struct Lessons {
    lines: Box<[&'static str]>,
    /// Each concept's place in `lines`.
    places: Box<[Option<u16>]>,
}

pub(super) fn table(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("lessons/en.tsv"),
        Lang::Es => include_str!("lessons/es.tsv"),
        Lang::Ru => include_str!("lessons/ru.tsv"),
        Lang::De => include_str!("lessons/de.tsv"),
        Lang::Fr => include_str!("lessons/fr.tsv"),
        Lang::Pt => include_str!("lessons/pt.tsv"),
        Lang::It => include_str!("lessons/it.tsv"),
        Lang::Uk => include_str!("lessons/uk.tsv"),
        Lang::Eu => include_str!("lessons/eu.tsv"),
        Lang::Pl => include_str!("lessons/pl.tsv"),
        Lang::Tr => include_str!("lessons/tr.tsv"),
        Lang::Id => include_str!("lessons/id.tsv"),
    }
}

fn read(lang: Lang) -> Lessons {
    let lines: Box<[&str]> = table(lang).lines().skip(1).collect();
    let mut by_name = HashMap::new();
    for (place, line) in (0..).zip(&lines) {
        let [concept] = cells(line);
        by_name.insert(concept, place);
    }
    let concepts = senses().iter().filter(|sense| sense.concept.is_some());
    let places = concepts.map(|sense| by_name.get(sense.name().as_str()).copied()).collect();
    Lessons { lines, places }
}

pub(super) fn row_of(sense: &Sense, lang: Lang) -> Option<Row> {
    static LESSONS: [OnceLock<Lessons>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
    let lessons = LESSONS[lang as usize].get_or_init(|| read(lang));
    let place = usize::from(lessons.places[usize::from(sense.concept?)]?);
    let [_concept, level, _form, sentence] = cells(lessons.lines[place]);
    Some(Row { place, stage: level.parse().ok()?, sentence })
}

/// When a learner of this language meets the sense.
pub(super) fn stage_of(sense: &Sense, lang: Lang) -> Option<Stage> {
    row_of(sense, lang).map(|row| row.stage).or(sense.stage)
}
