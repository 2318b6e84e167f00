use std::collections::HashSet;

use strum::VariantArray;

use super::glossary::{clue, concepts, headword, headwords};
use super::*;
use crate::engine::{Game, Status, Word};

fn draws(id: PackId, deck: &mut Deck, count: usize, wanted: impl Fn(&Entry) -> bool) -> Vec<String> {
    let pack = Pack::embedded(id);
    let mut draw = || {
        // Through the stored form each time, as across a restart.
        *deck = serde_json::from_str(&serde_json::to_string(deck).unwrap()).unwrap();
        let place = deck.draw(Some(id), &pack, |place| wanted(&pack.entries[place])).unwrap();
        pack.entries[place].word.as_str().to_owned()
    };
    (0..count).map(|_| draw()).collect()
}

fn distinct(words: &[String]) -> usize {
    words.iter().collect::<HashSet<_>>().len()
}

#[test]
fn the_classic_order_is_the_specified_one_lap_after_lap() {
    let words: Vec<&str> = include_str!("packs/classic.txt").lines().collect();
    let (mut state, mut played, mut expected) = (2026u64, HashSet::new(), Vec::new());
    while expected.len() < 250 {
        state = (1103515245 * state + 12345) % (1 << 31);
        let word = words[(state / 65536) as usize % 105];
        if played.insert(word) {
            expected.push(word);
        }
        if played.len() == 105 {
            played.clear();
        }
    }
    assert_eq!(expected[..3], ["spoon", "trumpet", "pebble"]);
    assert_eq!(draws(PackId::Classic, &mut Deck::new(CLASSIC_SEED), 250, |_| true), expected);
}

#[test]
fn no_word_repeats_until_the_pack_is_used_up() {
    let id = PackId::Language(Lang::Eu);
    let (size, mut deck) = (Pack::embedded(id).entries.len(), Deck::new(5));
    assert_eq!(distinct(&draws(id, &mut deck, size, |_| true)), size);
    assert!(serde_json::to_string(&deck).unwrap().len() < 100);
}

#[test]
fn a_filter_uses_up_its_own_words_and_other_packs_keep_their_place() {
    let (id, mut deck) = (PackId::Language(Lang::De), Deck::new(9));
    let is_tool = |entry: &Entry| entry.topic == Some(Topic::Tools);
    let tools = Pack::embedded(id).entries.iter().filter(|entry| is_tool(entry)).count();
    let mut drawn = draws(id, &mut deck, 10, is_tool);
    draws(PackId::Language(Lang::It), &mut deck, 30, |_| true);
    drawn.extend(draws(id, &mut deck, tools - 10, is_tool));
    assert_eq!(distinct(&drawn), tools);
}

#[test]
fn every_word_is_distinct_and_is_won_by_its_own_keys() {
    for id in PackId::all() {
        let pack = Pack::embedded(id);
        let words: Vec<String> =
            pack.entries.iter().map(|entry| entry.word.as_str().to_lowercase()).collect();
        assert_eq!(distinct(&words), words.len(), "{id:?}");
        for Entry { word, .. } in &pack.entries {
            let mut game = Game::new(word.clone(), 1);
            word.spelling().chars().for_each(|key| drop(game.guess(&key.to_string())));
            assert!(word.spelling().chars().all(|key| pack.alphabet.letters().contains(key)), "{word:?}");
            assert_eq!(game.status(), Status::Won, "{word:?}");
        }
    }
}

#[test]
fn the_packs_are_as_large_as_promised() {
    assert!(concepts().len() >= 1500);
    for id in PackId::all().filter(|id| *id != PackId::Classic) {
        let pack = Pack::embedded(id);
        let in_topic = |topic| pack.entries.iter().filter(|entry| entry.topic == Some(topic)).count();
        let large_topics = Topic::VARIANTS.iter().filter(|topic| in_topic(**topic) >= 40).count();
        println!("{}: {} words, {large_topics} topics of 40 or more", id.name(), pack.entries.len());
        assert!(pack.entries.len() >= if id.lang() == Lang::En { 5000 } else { 1400 }, "{id:?}");
        assert!(large_topics >= 12, "{id:?}");
    }
}

#[test]
fn the_tables_are_well_formed() {
    assert!(headwords().is_sorted_by_key(|row| row.word));
    for line in include_str!("packs/english.tsv").lines().skip(1) {
        let [word, topic, "10" | "20" | "35", _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!((3..=15).contains(&word.len()) && (topic == "-" || topic.parse::<Topic>().is_ok()), "{line}");
    }
    assert!(include_str!("packs/classic.txt").lines().all(|word| headword(word).is_some()));
    for (concept, lang) in
        concepts().iter().flat_map(|concept| Lang::VARIANTS.iter().map(move |lang| (concept, lang)))
    {
        let cell = concept[*lang as usize];
        let is_playable = Word::new(cell, lang.alphabet()).is_ok_and(|word| word.as_str() == cell);
        assert!(is_playable || cell.chars().count() == 1, "{lang:?} {concept:?}");
    }
}

#[test]
fn every_word_has_a_clue_that_does_not_contain_it() {
    let english = headwords().iter().map(|row| (Lang::En, row.word, row.word));
    let others = concepts()
        .iter()
        .flat_map(|row| Lang::VARIANTS.iter().map(|lang| (*lang, row[0], row[*lang as usize])));
    for (lang, key, word) in english.chain(others).filter(|(_, _, word)| word.chars().count() >= 3) {
        let clue = clue(key, lang).unwrap_or_else(|| panic!("{lang:?} {key} has no clue"));
        let spell = |text: &str| {
            text.split(' ').map(|part| lang.alphabet().spell(part)).collect::<Vec<_>>().join(" ")
        };
        assert!(!clue.is_empty() && !spell(clue).contains(&spell(word)), "{lang:?} {word}: {clue}");
    }
}

#[test]
fn a_word_is_translated_between_any_two_languages() {
    assert_eq!(meaning("perro", Lang::Es, Lang::De).translation, Some("Hund"));
    assert_eq!(meaning("собака", Lang::Ru, Lang::Eu).translation, Some("txakur"));
    assert_eq!(
        meaning("perro", Lang::Es, Lang::Es),
        Meaning { translation: None, clue: clue("dog", Lang::Es) }
    );
    assert_eq!(meaning("abandon", Lang::En, Lang::Fr).clue, clue("abandon", Lang::En));
}
