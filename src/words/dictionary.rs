//! From a word of any language to its senses.

use std::sync::OnceLock;

use super::glossary::{Sense, senses};
use super::{Lang, lessons};

fn lower_case(sense: &Sense, lang: Lang) -> Option<String> {
    sense.term(lang).map(|term| term.word.to_lowercase())
}

/// The senses that a language has a word for, by that word in lower case. A word's senses stand in the order in which
/// a learner meets them.
pub(super) fn by_word(lang: Lang) -> &'static [&'static Sense] {
    static SORTED: [OnceLock<Box<[&Sense]>>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
    SORTED[lang as usize].get_or_init(|| {
        let mut known: Box<[&Sense]> = senses().iter().filter(|sense| sense.term(lang).is_some()).collect();
        known.sort_by_cached_key(|sense| {
            let stage = lessons::stage_of(sense, lang);
            let place = lessons::row_of(sense, lang).map(|row| row.place);
            (lower_case(sense, lang), stage.is_none(), stage, place, sense.rarity)
        });
        known
    })
}

/// Capitals tell `Wissen` from `wissen`. A word that no sense spells with the same capitals has all of them.
pub(super) fn senses_of(word: &str, lang: Lang) -> Vec<&'static Sense> {
    let all = by_word(lang);
    let wanted = Some(word.to_lowercase());
    let first = all.partition_point(|sense| lower_case(sense, lang) < wanted);
    let mut alike: Vec<&Sense> =
        all[first..].iter().copied().take_while(|sense| lower_case(sense, lang) == wanted).collect();
    let is_exact = |sense: &&Sense| sense.term(lang).is_some_and(|term| term.word == word);
    if alike.iter().any(is_exact) {
        alike.retain(is_exact);
    }
    alike
}
