//! The plurals and past tenses of English words, which players think of and the pack does not list.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::engine::Word;
use crate::words::{self, Lang, Pack, Part};

/// Each line has a word, then the forms that take the place of its regular one.
const IRREGULAR_PLURALS: &str = include_str!("irregular_plurals.txt");
/// These lines have past participles too.
const IRREGULAR_PASTS: &str = include_str!("irregular_pasts.txt");

/// The forms of an English pack's nouns and verbs that are not words of the pack themselves.
pub(super) fn of_english(pack: &Pack) -> Vec<Word> {
    let plurals = by_word(IRREGULAR_PLURALS);
    let pasts = by_word(IRREGULAR_PASTS);
    let words: HashSet<&str> = pack.entries.iter().map(|entry| entry.word.as_str()).collect();
    let mut forms: BTreeSet<String> = BTreeSet::new();
    for word in &words {
        // Names and phrases are left as they are.
        if !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            continue;
        }
        let parts = words::parts_of_speech(word, Lang::En);
        if parts.contains(&Part::Noun) {
            forms.extend(inflect(word, &plurals, plural));
        }
        if parts.contains(&Part::Verb) {
            // "He walks" is spelled like a plural.
            forms.insert(plural(word));
            forms.extend(inflect(word, &pasts, past));
        }
    }
    forms.retain(|form| !words.contains(form.as_str()));
    forms.iter().filter_map(|form| Word::new(form, pack.alphabet).ok()).collect()
}

fn by_word(table: &str) -> HashMap<&str, &str> {
    table.lines().filter_map(|line| line.split_once(' ')).collect()
}

fn inflect(word: &str, irregular: &HashMap<&str, &str>, rule: fn(&str) -> String) -> Vec<String> {
    match irregular.get(word) {
        Some(forms) => forms.split(' ').map(str::to_owned).collect(),
        None => vec![rule(word)],
    }
}

fn plural(word: &str) -> String {
    if let Some(stem) = before_final_y(word) {
        format!("{stem}ies")
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|ending| word.ends_with(ending)) {
        format!("{word}es")
    } else {
        format!("{word}s")
    }
}

fn past(word: &str) -> String {
    if let Some(stem) = before_final_y(word) {
        format!("{stem}ied")
    } else if let Some(consonant) = doubled_consonant(word) {
        format!("{word}{consonant}ed")
    } else if word.ends_with('e') {
        format!("{word}d")
    } else {
        format!("{word}ed")
    }
}

/// The stem of a word whose final y follows a consonant, as in "cry" and not in "play".
fn before_final_y(word: &str) -> Option<&str> {
    word.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel))
}

/// A word of one syllable that ends in one vowel and one consonant doubles it, as "stop" does.
fn doubled_consonant(word: &str) -> Option<char> {
    let ending: Vec<char> = word.chars().skip_while(|letter| !is_vowel(*letter)).collect();
    match ending[..] {
        [_vowel, last] if !is_vowel(last) && !matches!(last, 'w' | 'x' | 'y') => Some(last),
        _ => None,
    }
}

fn is_vowel(letter: char) -> bool {
    matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_are_spelled_as_english_spells_them() {
        let forms = of_english(&Pack::embedded(Lang::En.into()));
        let has = |text: &str| forms.iter().any(|form| form.as_str() == text);
        let right =
            "cats boxes cities keys wolves mice walked walks cried played stopped fixed baked visited wrote";
        for form in right.split(' ') {
            assert!(has(form), "{form}");
        }
        for form in "citys wolfs mouses stoped writed happies cat".split(' ') {
            assert!(!has(form), "{form}");
        }
    }
}
