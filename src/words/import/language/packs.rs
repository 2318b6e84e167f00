//! Which languages' packs know a word, and which words translate each other.

use std::sync::LazyLock;

use strum::VariantArray;

use super::keywords::Keyword;
use super::script::runs_of_letters;
use crate::words::{Lang, fingerprint, glossary};

struct Term {
    spelling: u64,
    lang: Lang,
    sense: usize,
}

/// Every language's terms, by spelling. One search here does for twelve in the glossary.
static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let mut terms = Vec::new();
    for &lang in Lang::VARIANTS {
        for (sense, term) in glossary::senses().iter().map(|sense| sense.term(lang)).enumerate() {
            terms.extend(term.map(|term| Term {
                spelling: fingerprint(&term.word.to_lowercase()),
                lang,
                sense,
            }));
        }
    }
    terms.sort_unstable_by_key(|term| term.spelling);
    terms
});

fn terms(word: &str) -> impl Iterator<Item = &'static Term> + use<> {
    let spelling = fingerprint(&word.to_lowercase());
    let start = TERMS.partition_point(|term| term.spelling < spelling);
    TERMS[start..].iter().take_while(move |term| term.spelling == spelling)
}

/// The first few words of a cell that can tell its language, which articles cannot.
pub(crate) fn telling_words(cell: &str) -> impl Iterator<Item = &str> {
    cell.lines().take(1).flat_map(runs_of_letters).filter(|word| !Keyword::Article.has(word)).take(6)
}

/// The share of the cells' words that each language's pack knows.
pub(crate) fn known_shares(cells: &[&str]) -> Vec<f64> {
    let words = cells.iter().flat_map(|cell| telling_words(cell));
    let found: Vec<Vec<Lang>> = words.map(|word| terms(word).map(|term| term.lang).collect()).collect();
    let known = |lang| found.iter().filter(|langs| langs.contains(lang)).count();
    Lang::VARIANTS.iter().map(|lang| known(lang) as f64 / found.len().max(1) as f64).collect()
}

/// Whether the two cells begin with different words for one sense.
pub(crate) fn are_translations(one: &str, other: &str) -> bool {
    let first_terms = |cell| telling_words(cell).take(1).flat_map(terms);
    let are_twins = |one: &Term, other: &Term| one.sense == other.sense && one.spelling != other.spelling;
    first_terms(one).any(|term| first_terms(other).any(|twin| are_twins(term, twin)))
}
