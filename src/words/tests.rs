use std::collections::HashSet;

use strum::VariantArray;

use super::dictionary::senses_of;
use super::glossary::{Sense, cells, senses, table};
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
    let mut state = 2026u64;
    let mut played = HashSet::new();
    let mut expected = Vec::new();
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
    let size = Pack::embedded(id).entries.len();
    let mut deck = Deck::new(5);
    assert_eq!(distinct(&draws(id, &mut deck, size, |_| true)), size);
    assert!(serde_json::to_string(&deck).unwrap().len() < 100);
}

#[test]
fn a_filter_uses_up_its_own_words_and_other_packs_keep_their_place() {
    let id = PackId::Language(Lang::De);
    let mut deck = Deck::new(9);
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
            for key in word.spelling().chars() {
                game.guess(&key.to_string());
            }
            assert!(word.spelling().chars().all(|key| pack.alphabet.letters().contains(key)), "{word:?}");
            assert_eq!(game.status(), Status::Won, "{word:?}");
        }
    }
}

#[test]
fn the_packs_are_as_large_as_promised() {
    assert!(senses().iter().filter(|sense| sense.stage.is_some()).count() >= 4_400);
    for id in PackId::all().filter(|id| *id != PackId::Classic) {
        let pack = Pack::embedded(id);
        let in_topic = |topic| pack.entries.iter().filter(|entry| entry.topic == Some(topic)).count();
        let large_topics = Topic::VARIANTS.iter().filter(|topic| in_topic(**topic) >= 40).count();
        println!("{}: {} words, {large_topics} topics of 40 or more", id.name(), pack.entries.len());
        assert!(pack.entries.len() >= if id.lang() == Lang::En { 6_000 } else { 3_500 }, "{id:?}");
        assert!(large_topics >= 20, "{id:?}");
    }
}

#[test]
fn the_tables_are_well_formed_and_aligned() {
    let mut concepts = Vec::new();
    for line in table(Lang::En).lines().skip(1) {
        let [word, sense, topic, "10" | "20" | "35", part, level, _, ..] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        assert!((1..=15).contains(&word.len()) && (topic == "-" || topic.parse::<Topic>().is_ok()), "{line}");
        assert!(
            part.parse::<Part>().is_ok() && (level.is_empty() || level.parse::<Stage>().is_ok()),
            "{line}"
        );
        if !level.is_empty() {
            concepts.push(if sense == "1" { word.to_owned() } else { format!("{word}#{sense}") });
        }
    }
    for lang in &Lang::VARIANTS[1..] {
        assert!(
            table(*lang).lines().skip(1).map(|line| line.split('\t').next().unwrap()).eq(&concepts),
            "{lang:?}"
        );
    }
    assert!(include_str!("packs/classic.txt").lines().all(|word| !senses_of(word, Lang::En).is_empty()));
}

#[test]
fn every_term_can_be_played_and_has_a_clue_that_does_not_hold_it() {
    for lang in Lang::VARIANTS {
        let spell = |text: &str| {
            text.split(' ').map(|part| lang.alphabet().spell(part)).collect::<Vec<_>>().join(" ")
        };
        let terms =
            senses().iter().filter_map(|sense| sense.term(*lang)).filter(|term| !term.word.starts_with('('));
        for term in terms.filter(|term| term.word.chars().count() >= 3) {
            assert_eq!(
                Word::new(term.word, lang.alphabet()).as_ref().map(Word::as_str),
                Ok(term.word),
                "{lang:?} {}",
                term.word
            );
            assert!(
                !term.clue.is_empty() && !spell(term.clue).contains(&spell(term.word)),
                "{lang:?} {}: {}",
                term.word,
                term.clue
            );
        }
    }
}

#[test]
fn a_word_is_explained_between_any_two_languages_with_each_sense() {
    let line = |word, of, reader| {
        let Meaning { headword, senses } = meaning(word, of, reader).unwrap();
        format!(
            "{headword} = {}",
            senses.iter().map(|(_, said)| said.join("; ")).collect::<Vec<_>>().join(" | ")
        )
    };
    assert_eq!(line("Bank", Lang::De, Lang::En), "die Bank = bank; bench");
    assert_eq!(line("perro", Lang::Es, Lang::De), "el perro = der Hund");
    assert_eq!(line("собака", Lang::Ru, Lang::Tr), "собака = köpek");
    assert_eq!(line("island", Lang::En, Lang::It), "island = un'isola");
    assert_eq!(line("answer", Lang::En, Lang::Es), "answer = la respuesta | responder");
    assert_eq!(meaning("aardvark", Lang::En, Lang::Fr), None);
}

#[test]
fn a_clue_in_another_language_never_spells_the_word() {
    let spell = |text: &str| Lang::En.alphabet().spell(text);
    for entry in Pack::embedded(Lang::En.into()).entries.iter().filter(|entry| entry.stage.is_some()) {
        let clue = clue(entry.word.as_str(), Lang::En, Lang::Fr).unwrap();
        assert!(clue.split(' ').all(|part| spell(part) != entry.word.spelling()), "{clue}");
    }
}

#[test]
fn a_noun_is_not_glued_to_the_verb_that_differs_by_a_capital() {
    assert_eq!(parts_of_speech("wissen", Lang::De), [Part::Verb]);
    assert_eq!(parts_of_speech("Wissen", Lang::De), [Part::Noun]);
    assert_eq!(meaning("Essen", Lang::De, Lang::En).unwrap().headword, "das Essen");
    assert_eq!(parts_of_speech("hund", Lang::De), [Part::Noun]);
}

#[test]
fn a_word_has_its_articles_and_other_spellings() {
    assert_eq!(articles("Tochter", Lang::De), ["die"]);
    assert_eq!(other_spellings("gray", Lang::En), ["grey"]);
    assert!(articles("gray", Lang::En).is_empty() && other_spellings("Tochter", Lang::De).is_empty());
}

#[test]
fn an_upsetting_concept_is_known_in_every_language() {
    let names: HashSet<String> = senses().iter().map(Sense::name).collect();
    assert_eq!(meaning::UPSETTING.lines().find(|name| !names.contains(*name)), None);
    assert!(is_upsetting("accident", Lang::En) && is_upsetting("Unfall", Lang::De));
    assert!(!is_upsetting("Hund", Lang::De));
}

#[test]
fn a_stored_topic_that_is_gone_is_read_as_none() {
    let read = |json| Topic::stored(&mut serde_json::Deserializer::from_str(json)).unwrap();
    assert_eq!([read("\"actions\""), read("null"), read("\"food\"")], [None, None, Some(Topic::Food)]);
}

#[test]
fn each_language_has_a_sentence_for_every_a1_and_a2_concept() {
    let is_basic = |sense: &&Sense| matches!(sense.stage, Some(Stage::A1 | Stage::A2));
    let basic: Vec<&Sense> = senses().iter().filter(is_basic).collect();
    for lang in Lang::VARIANTS {
        assert_eq!(lessons::table(*lang).lines().skip(1).count(), basic.len(), "{lang}");
        for sense in &basic {
            let has_sentence = lessons::row_of(sense, *lang).is_some_and(|row| !row.sentence.is_empty());
            assert!(has_sentence, "{lang} {}", sense.name());
        }
    }
}

/// The column `form` says how the word stands in its sentence, where that is not as in the pack.
#[test]
fn each_sentence_holds_its_word() {
    let mut faults = Vec::new();
    for lang in Lang::VARIANTS {
        let words_of = |text: &str| -> Vec<String> {
            let parts = text.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty());
            parts.map(|part| lang.alphabet().spell(part)).collect()
        };
        let lines: Vec<&str> = lessons::table(*lang).lines().skip(1).collect();
        for sense in senses() {
            let Some(row) = lessons::row_of(sense, *lang) else { continue };
            let [_concept, _level, form, sentence] = cells(lines[row.place]);
            let word = sense.term(*lang).unwrap().word;
            if form.is_empty() && word.starts_with('(') {
                continue;
            }
            let wanted = words_of(if form.is_empty() { word } else { form });
            if !wanted.iter().all(|part| words_of(sentence).contains(part)) {
                faults.push(format!("{lang} {word}: {sentence}"));
            }
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn a_course_goes_level_by_level_and_every_basic_word_has_a_whole_card() {
    for lang in Lang::VARIANTS {
        let words = course(*lang);
        let at = |stage| words.iter().filter(|taught| taught.stage == stage).count();
        println!("{lang}: A1 {}, A2 {}, B1 {}", at(Stage::A1), at(Stage::A2), at(Stage::B1));
        assert!(words.is_sorted_by_key(|taught| taught.stage) && at(Stage::A1) > 500, "{lang}");
        let reader = if *lang == Lang::En { Lang::Es } else { Lang::En };
        for CourseWord { word, .. } in words.iter().filter(|taught| taught.stage <= Stage::A2) {
            let card = explain(word, *lang, reader).unwrap();
            assert!(card.sentence.is_some() && card.translated_sentence.is_some(), "{lang} {word}");
        }
    }
}

#[test]
fn a_card_has_the_first_sense_with_its_emoji_and_sentences() {
    let card = explain("Hund", Lang::De, Lang::Es).unwrap();
    assert_eq!((card.emoji, &*card.headword, &*card.translation), (Some("🐕"), "der Hund", "el perro"));
    assert!(card.sentence.unwrap().contains("Hund") && card.translated_sentence.unwrap().contains("perro"));
    assert_eq!(with_fingerprint(fingerprint("Hund"), Lang::De), Some("Hund"));

    let names: HashSet<String> = senses().iter().map(Sense::name).collect();
    // A keycap looks like a button.
    assert!(!course::EMOJI.contains(['\u{20e3}', '🔟']));
    assert_eq!(course::EMOJI.lines().skip(1).map(cells).find(|[concept]| !names.contains(*concept)), None);
}

#[test]
fn a_word_that_has_left_its_pack_keeps_its_translation() {
    assert_eq!(explain("также", Lang::Ru, Lang::En).unwrap().translation, "also");
    let names: HashSet<String> = senses().iter().map(Sense::name).collect();
    assert_eq!(
        course::FORMER.lines().skip(1).map(cells).find(|[_, _, concept]| !names.contains(*concept)),
        None
    );
}

#[test]
fn a_card_names_a_part_of_speech_only_where_it_is_true_and_helps() {
    let part = |word, of| explain(word, of, Lang::En).unwrap().part;
    assert_eq!(part("Hund", Lang::De), Some(Part::Noun));
    for (word, of) in
        [("tener hambre", Lang::Es), ("hallo", Lang::De), ("viele", Lang::De), ("весело", Lang::Ru)]
    {
        assert_eq!(part(word, of), None, "{word}");
    }
}

#[test]
fn what_cannot_be_counted_has_no_indefinite_article() {
    let headword = |word, of| explain(word, of, Lang::En).unwrap().headword;
    assert_eq!(headword("eau", Lang::Fr), "l'eau");
    assert_eq!(headword("argent", Lang::Fr), "l'argent");
    assert_eq!(headword("acqua", Lang::It), "l'acqua");
    assert_eq!(headword("école", Lang::Fr), "une école");
}

#[test]
fn the_words_that_every_sentence_needs_are_among_the_first_hundred() {
    let needed = [
        (Lang::De, "ich du wir nein nicht sein haben gehen mein und"),
        (Lang::Es, "yo tú nosotros no ser tener ir mi"),
        (Lang::Ru, "ты мы нет не быть идти мой"),
        (Lang::En, "you we no not be have go my and"),
    ];
    for (lang, words) in needed {
        let first = &course(lang)[..100];
        for word in words.split(' ') {
            assert!(first.iter().any(|taught| taught.word == word), "{lang} {word}");
        }
    }
}
