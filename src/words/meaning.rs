//! What can be said about a pack's word to someone who reads a given language.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::dictionary::senses_of;
use super::glossary::{Term, with_article};
use super::lessons;
use super::{Lang, Part, Stage};

pub(super) const UPSETTING: &str = include_str!("packs/upsetting.txt");
/// More would not fit a line on a phone.
const MOST_SENSES: usize = 5;
/// A word as long as this is given away by a longer one that holds it.
const TELLING_LENGTH: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct Meaning {
    /// The word with its article, if it has one.
    pub(crate) headword: String,
    /// By part of speech: translations, or for a word of the reader's own language its clues.
    pub(crate) senses: Vec<(Option<Part>, Vec<String>)>,
}

pub(crate) fn meaning(word: &str, of: Lang, reader: Lang) -> Option<Meaning> {
    let mut senses: Vec<(Option<Part>, Vec<String>)> = Vec::new();
    let mut articles: Vec<&str> = Vec::new();
    let readable = senses_of(word, of).into_iter().filter(|sense| sense.term(reader).is_some());
    for sense in readable.take(MOST_SENSES) {
        let read = sense.term(reader)?;
        let term = sense.term(of)?;
        let said = if of == reader { read.clue.replace("___", word) } else { read.with_article() };
        match senses.iter_mut().find(|(part, _)| *part == term.part) {
            Some((_, alike)) => push_if_new(alike, said),
            None => senses.push((term.part, vec![said])),
        }
        // The headword takes the articles of its first part of speech alone.
        let (first_part, _) = senses[0];
        if term.part == first_part && !term.article.is_empty() {
            push_if_new(&mut articles, term.article);
        }
    }
    if senses.is_empty() {
        return None;
    }
    Some(Meaning { headword: with_article(&articles.join("/"), word), senses })
}

fn push_if_new<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

fn first_term(word: &str, of: Lang, reader: Lang) -> Option<Term> {
    let first = *senses_of(word, of).first()?;
    first.term(reader).or(first.term(of))
}

/// The clue of the word's first sense, in the reader's language if that has it.
/// Whatever in it would spell the word is left out.
pub(crate) fn clue(word: &str, of: Lang, reader: Lang) -> Option<String> {
    let secret = of.alphabet().spell(word);
    let tells = |part: &str| {
        let part = of.alphabet().spell(part);
        part == secret || (secret.chars().count() >= TELLING_LENGTH && part.contains(&secret))
    };
    let parts: Vec<&str> = first_term(word, of, reader)?
        .clue
        .split(' ')
        .map(|part| if tells(part) { "…" } else { part })
        .collect();
    Some(parts.join(" "))
}

/// The translation of the word's first sense, unless that is much the same word.
pub(crate) fn translation(word: &str, of: Lang, reader: Lang) -> Option<String> {
    let Term { article, word: translated, .. } = first_term(word, of, reader)?;
    let gives_it_away = of.alphabet().spell(translated).contains(&of.alphabet().spell(word));
    if gives_it_away { None } else { Some(with_article(article, translated)) }
}

pub(crate) fn stage(word: &str, of: Lang) -> Option<Stage> {
    lessons::stage_of(senses_of(word, of).first()?, of)
}

pub(crate) fn parts_of_speech(word: &str, of: Lang) -> Vec<Part> {
    senses_of(word, of).iter().filter_map(|sense| sense.part).collect()
}

/// The articles that the packs give the word, in any of its senses.
pub(crate) fn articles(word: &str, of: Lang) -> Vec<&'static str> {
    let mut articles = Vec::new();
    for term in terms(word, of) {
        if !term.article.is_empty() {
            push_if_new(&mut articles, term.article);
        }
    }
    articles
}

/// The word's other accepted spellings: `grey` for `gray`.
pub(crate) fn other_spellings(word: &str, of: Lang) -> Vec<&'static str> {
    let mut spellings = Vec::new();
    for spelling in terms(word, of).flat_map(|term| term.also.split_terminator('/')) {
        push_if_new(&mut spellings, spelling);
    }
    spellings
}

fn terms(word: &str, of: Lang) -> impl Iterator<Item = Term> {
    senses_of(word, of).into_iter().filter_map(move |sense| sense.term(of))
}

/// Whether any sense of the word would upset a child.
pub(crate) fn is_upsetting(word: &str, of: Lang) -> bool {
    static CONCEPTS: LazyLock<HashSet<&str>> = LazyLock::new(|| UPSETTING.lines().collect());
    senses_of(word, of).iter().any(|sense| CONCEPTS.contains(sense.name().as_str()))
}
