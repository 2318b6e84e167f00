//! What a learner of a language is taught, in which order, and what each word's card says.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::dictionary::{by_word, senses_of};
use super::glossary::{Sense, Term, cells, senses};
use super::{Lang, Part, Stage, Topic, fingerprint, lessons};
use crate::engine::Word;

pub(super) const EMOJI: &str = include_str!("lessons/emoji.tsv");
/// The words that a released pack had and today's lacks, each with its concept. Players may still have their cards.
pub(super) const FORMER: &str = include_str!("packs/former.tsv");
/// A card with more translations than this would be hard to learn.
const MOST_TRANSLATIONS: usize = 3;

/// A word that lessons teach. It takes its level and topic from its first sense.
pub(crate) struct CourseWord {
    pub(crate) word: &'static str,
    pub(crate) stage: Stage,
    pub(crate) topic: Option<Topic>,
}

/// A language's words in the order in which they are taught, level by level, and each of them once.
pub(crate) fn course(lang: Lang) -> &'static [CourseWord] {
    static COURSES: [OnceLock<Box<[CourseWord]>>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
    COURSES[lang as usize].get_or_init(|| order(lang))
}

fn order(lang: Lang) -> Box<[CourseWord]> {
    let mut ranked = Vec::new();
    for sense in by_word(lang) {
        let Some(Term { word, .. }) = sense.term(lang) else { continue };
        let Some(stage) = lessons::stage_of(sense, lang) else { continue };
        if Word::new(word, lang.alphabet()).is_err() {
            continue;
        }
        // Past the lessons' tables, common words with a topic come first. The hash keeps them from being alphabetical.
        let place = lessons::row_of(sense, lang).map(|row| row.place);
        let rank = (stage, place, sense.rarity, sense.topic.is_none(), fingerprint(word) as u32);
        ranked.push((rank, CourseWord { word, stage, topic: sense.topic }));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, taught)| taught).filter(|taught| seen.insert(taught.word)).collect()
}

/// The word of a language that has this [`fingerprint`].
pub(crate) fn with_fingerprint(wanted: u64, lang: Lang) -> Option<&'static str> {
    let mut words = by_word(lang).iter().filter_map(|sense| sense.term(lang)).map(|term| term.word);
    words.find(|word| fingerprint(word) == wanted)
}

/// The word with the capitals that its pack gives it.
pub(crate) fn as_in_pack(word: &str, lang: Lang) -> Option<&'static str> {
    Some(senses_of(word, lang).first()?.term(lang)?.word)
}

/// What a word's card says to someone who reads a given language.
pub(crate) struct Explanation {
    pub(crate) emoji: Option<&'static str>,
    /// The word with its article, if it has one.
    pub(crate) headword: String,
    /// For a word of the reader's own language this is its definition.
    pub(crate) translation: String,
    pub(crate) part: Option<Part>,
    pub(crate) topic: Option<Topic>,
    pub(crate) sentence: Option<&'static str>,
    pub(crate) translated_sentence: Option<&'static str>,
    /// This is `false` for a word that only an earlier release had.
    pub(crate) is_in_pack: bool,
}

/// Explains the sense that a learner meets first, together with those that differ from it only in translation.
pub(crate) fn explain(word: &str, of: Lang, reader: Lang) -> Option<Explanation> {
    let senses = senses_of(word, of);
    let Some(first) = senses.first().copied() else { return explain_former(word, of, reader) };
    let term = first.term(of)?;
    let sentence_in = |lang| lessons::row_of(first, lang).map(|row| row.sentence);
    let is_foreign = of != reader;
    let translation =
        if is_foreign { translations(&senses, of, reader)? } else { term.clue.replace("___", term.word) };
    Some(Explanation {
        emoji: emoji(first),
        headword: term.with_article(),
        translation,
        part: term.part,
        topic: first.topic,
        sentence: sentence_in(of),
        translated_sentence: if is_foreign { sentence_in(reader) } else { None },
        is_in_pack: true,
    })
}

/// The concept's sentence has another word now, so there is none.
fn explain_former(word: &str, of: Lang, reader: Lang) -> Option<Explanation> {
    let mut rows = FORMER.lines().map(cells);
    let [_lang, _word, concept] = rows.find(|[lang, former, _]| *lang == of.code() && *former == word)?;
    let sense = senses().iter().find(|sense| sense.name() == concept)?;
    let read = sense.term(reader)?;
    Some(Explanation {
        emoji: None,
        headword: word.to_owned(),
        translation: if of == reader { read.clue.to_owned() } else { read.with_article() },
        part: read.part,
        topic: sense.topic,
        sentence: None,
        translated_sentence: None,
        is_in_pack: false,
    })
}

/// `she; they`
fn translations(senses: &[&Sense], of: Lang, reader: Lang) -> Option<String> {
    let kind =
        |sense: &Sense| (lessons::stage_of(sense, of), sense.term(of).map(|term| (term.part, term.article)));
    let first_kind = kind(senses.first()?);
    let mut translations: Vec<String> = Vec::new();
    for sense in senses.iter().filter(|sense| kind(sense) == first_kind) {
        let translation = sense.term(reader)?.with_article();
        if translations.len() < MOST_TRANSLATIONS && !translations.contains(&translation) {
            translations.push(translation);
        }
    }
    Some(translations.join("; "))
}

fn emoji(sense: &Sense) -> Option<&'static str> {
    let name = sense.name();
    let [_concept, emoji] = EMOJI.lines().skip(1).map(cells).find(|[concept, _]| *concept == name)?;
    Some(emoji)
}
