//! What can be said about a pack's word to someone who reads a given language.

use super::glossary::{Sense, Term, senses_of};
use super::{Lang, Part, Stage};

/// More would not fit a line on a phone.
const MOST_SENSES: usize = 5;
/// A word as long as this is given away by a longer one that holds it.
const TELLING_LENGTH: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct Meaning {
    /// With its article, if it has one.
    pub(crate) headword: String,
    /// By part of speech: translations, or for a word of the reader's own language its clues.
    pub(crate) senses: Vec<(Option<Part>, Vec<String>)>,
}

fn with_article(article: &str, word: &str) -> String {
    let gap = if article.is_empty() || article.ends_with('\'') { "" } else { " " };
    format!("{article}{gap}{word}")
}

pub(crate) fn meaning(word: &str, of: Lang, reader: Lang) -> Option<Meaning> {
    let (mut senses, mut articles) = (Vec::<(Option<Part>, Vec<String>)>::new(), Vec::<&str>::new());
    let terms = |sense: &&Sense| Some((sense.part, sense.term(of)?, sense.term(reader)?));
    for (part, own, read) in senses_of(word, of).iter().filter_map(terms).take(MOST_SENSES) {
        let said =
            if of == reader { read.clue.replace("___", word) } else { with_article(read.article, read.word) };
        match senses.iter_mut().find(|(known, _)| *known == part) {
            Some((_, alike)) => alike.extend((!alike.contains(&said)).then_some(said)),
            None => senses.push((part, vec![said])),
        }
        let is_named = part == senses[0].0 && !own.article.is_empty() && !articles.contains(&own.article);
        articles.extend(is_named.then_some(own.article));
    }
    (!senses.is_empty()).then(|| Meaning { headword: with_article(&articles.join("/"), word), senses })
}

fn first_term(word: &str, of: Lang, reader: Lang) -> Option<Term> {
    let first = senses_of(word, of).first()?;
    first.term(reader).or(first.term(of))
}

/// For its first sense, in the reader's language if that has it. Whatever there would spell the word is left out.
pub(crate) fn clue(word: &str, of: Lang, reader: Lang) -> Option<String> {
    let secret = of.alphabet().spell(word);
    let tells = |part: &str| {
        let part = of.alphabet().spell(part);
        part == secret || secret.chars().count() >= TELLING_LENGTH && part.contains(&secret)
    };
    let parts: Vec<&str> = first_term(word, of, reader)?
        .clue
        .split(' ')
        .map(|part| if tells(part) { "…" } else { part })
        .collect();
    Some(parts.join(" "))
}

/// Of its first sense, unless that is much the same word.
pub(crate) fn translation(word: &str, of: Lang, reader: Lang) -> Option<String> {
    let Term { article, word: translated, .. } = first_term(word, of, reader)?;
    (!of.alphabet().spell(translated).contains(&of.alphabet().spell(word)))
        .then(|| with_article(article, translated))
}

pub(crate) fn stage(word: &str, of: Lang) -> Option<Stage> {
    senses_of(word, of).first()?.stage
}
