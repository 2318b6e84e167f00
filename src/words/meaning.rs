//! What can be said about a pack's word to someone who reads a given language.

use super::glossary::{Term, senses_of};
use super::{Lang, Part, Stage};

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

fn with_article(article: &str, word: &str) -> String {
    let gap = if article.is_empty() || article.ends_with('\'') { "" } else { " " };
    format!("{article}{gap}{word}")
}

pub(crate) fn meaning(word: &str, of: Lang, reader: Lang) -> Option<Meaning> {
    let mut senses: Vec<(Option<Part>, Vec<String>)> = Vec::new();
    let mut articles: Vec<&str> = Vec::new();
    let readable = senses_of(word, of).iter().filter(|sense| sense.term(reader).is_some());
    for sense in readable.take(MOST_SENSES) {
        let read = sense.term(reader)?;
        let said =
            if of == reader { read.clue.replace("___", word) } else { with_article(read.article, read.word) };
        match senses.iter_mut().find(|(part, _)| *part == sense.part) {
            Some((_, alike)) => push_if_new(alike, said),
            None => senses.push((sense.part, vec![said])),
        }
        // The headword takes the articles of its first part of speech alone.
        let (first_part, _) = senses[0];
        let article = sense.term(of)?.article;
        if sense.part == first_part && !article.is_empty() {
            push_if_new(&mut articles, article);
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
    let first = senses_of(word, of).first()?;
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
    senses_of(word, of).first()?.stage
}

pub(crate) fn parts_of_speech(word: &str, of: Lang) -> Vec<Part> {
    senses_of(word, of).iter().filter_map(|sense| sense.part).collect()
}
