//! The words that the bot picks for everyone: the daily word, and those that it offers for a challenge.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha12Rng;
use rand::seq::SliceRandom;

use crate::solver::Lexicon;
use crate::words::{self, Entry, Lang};

const LENGTHS: RangeInclusive<usize> = 5..=10;

/// Each is a single word that has a real topic and a translation in every language, and would upset no child.
pub(in crate::play) fn shuffled(
    lang: Lang,
    rng: &mut ChaCha12Rng,
) -> impl Iterator<Item = &'static str> + use<> {
    let entries = Lexicon::embedded(lang.into()).pack.entries.iter();
    let mut words: Vec<&str> =
        entries.filter(|entry| is_fair(entry)).map(|entry| entry.word.as_str()).collect();
    words.shuffle(rng);
    // This test is the slow one, so it is made only of the words that are taken.
    words.into_iter().filter(move |word| !words::is_upsetting(word, lang))
}

fn is_fair(entry: &Entry) -> bool {
    let is_one_word = entry.word.as_str().chars().all(char::is_alphabetic);
    entry.topic.is_some() && is_one_word && entry.stage.is_some() && LENGTHS.contains(&entry.word.letters())
}

#[test]
fn every_language_has_more_than_a_year_of_words() {
    use rand::SeedableRng;
    use strum::VariantArray;

    let mut rng = ChaCha12Rng::seed_from_u64(1);
    for lang in Lang::VARIANTS {
        let count = shuffled(*lang, &mut rng).count();
        assert!(count > 2 * 366, "{lang} has {count}");
    }
    let english: Vec<&str> = shuffled(Lang::En, &mut rng).collect();
    assert!(english.contains(&"rabbit"));
    for word in ["blood", "funeral"] {
        assert!(!english.contains(&word), "{word}");
    }
}
