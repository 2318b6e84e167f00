use proptest::prelude::*;

use super::index::Index;
use super::{Filter, Level, Lexicon, inflections, scan};
use crate::engine::{Alphabet, Game, Outcome, Status, Word};
use crate::testing::seeded;
use crate::words::{Pack, PackId, Topic};

/// Few letters, so that many words fit, and every kind of slot.
fn words(pattern: &str) -> impl Strategy<Value = Vec<Word>> + use<> {
    let texts = prop::collection::btree_set(proptest::string::string_regex(pattern).unwrap(), 2..80);
    texts.prop_map(|texts| texts.iter().map(|text| Word::new(text, Alphabet::German).unwrap()).collect())
}

fn guesses() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[aäeosxy]|[aäeosß]{3,4}", 0..9)
}

/// The rule as it is specified, on plain strings.
fn naive_fits(word: &str, game: &Game) -> bool {
    let view = game.view();
    let slot_fits = |(letter, slot): (char, &Option<char>)| {
        slot.map_or(!view.hits.contains(&letter), |shown| shown == letter)
    };
    word.len() == view.slots.len()
        && word.chars().zip(&view.slots).all(slot_fits)
        && !word.contains(view.missed.as_slice())
        && !view.wrong_words.iter().any(|guessed| guessed == word)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_classic_hint_follows_the_rules(secret in 0..105usize, guesses in prop::collection::vec("[a-z]|bottle|pebble|lemon", 0..8)) {
        let classic = Lexicon::embedded(PackId::Classic);
        let mut game = Game::new(classic.pack.entries[secret].word.clone(), 12);
        for guess in &guesses {
            game.guess(guess);
        }
        prop_assume!(game.status() == Status::Playing);
        let all = classic.pack.entries.iter().map(|entry| entry.word.as_str());
        let fitting: Vec<&str> = all.filter(|word| naive_fits(word, &game)).collect();
        let mut counts: Vec<(char, usize)> = ('a'..='z')
            .filter(|letter| !guesses.contains(&letter.to_string()))
            .map(|letter| (letter, fitting.iter().filter(|word| word.contains(letter)).count()))
            .filter(|(_, count)| *count > 0)
            .collect();
        counts.sort_by_key(|(letter, count)| (usize::MAX - count, *letter));
        counts.truncate(3);
        let hint = classic.hint(&game.view());
        prop_assert_eq!((hint.fitting, hint.letters), (fitting.len(), counts));
    }

    #[test]
    fn the_index_answers_as_the_scan_does(words in words("[aäeéosSßœ][aeosß-]?[aäeéos]{2}"), guesses in guesses()) {
        let index = Index::new(Alphabet::German, words.iter());
        let mut game = Game::new(words[words.len() / 2].clone(), 12);
        for guess in &guesses {
            game.guess(guess);
            let view = game.view();
            if view.status == Status::Playing {
                let found: Vec<&Word> = index.fitting(&view).into_iter().map(|place| &words[place]).collect();
                prop_assert_eq!(found, scan::fitting(&words, &view));
                prop_assert_eq!(index.hint(&view), scan::hint(&words, &view));
            }
        }
    }

    #[test]
    fn evil_never_contradicts_what_it_has_shown(words in words("[aäeéosß][aeos-]?[aäeéosß]{2}"), guesses in guesses()) {
        let lexicon = Lexicon::new(Pack::of_words(Alphabet::German, words.clone()));
        let mut evil = Game::new(words[0].clone(), 12);
        let mut shown = Vec::new();
        for guess in &guesses {
            lexicon.dodge(&mut evil, guess, Filter::default());
            shown.push((evil.guess(guess), evil.view()));
        }
        // An honest game with the word that it ended on shows the very same things.
        let mut honest = Game::new(evil.word().clone(), 12);
        for (guess, seen) in guesses.iter().zip(shown) {
            prop_assert_eq!((honest.guess(guess), honest.view()), seen);
        }
    }
}

#[test]
fn evil_keeps_the_largest_family() {
    let words = ["cat", "dog", "fog", "log", "cot"].map(|word| Word::new(word, Alphabet::Latin).unwrap());
    let mut game = Game::new(words[0].clone(), 6);
    let lexicon = Lexicon::new(Pack::of_words(Alphabet::Latin, words));
    let mut play = |guess| {
        lexicon.dodge(&mut game, guess, Filter::default());
        game.guess(guess)
    };
    assert_eq!(play("o"), Outcome::Hit { letter: 'o', times: 1 });
    assert_eq!(play("c"), Outcome::Miss('c'));
    assert!(play("dog").is_miss() && play("fog").is_miss());
    assert_eq!(play("log"), Outcome::Solved);
}

#[test]
fn evil_keeps_to_the_topic() {
    let english = Lexicon::embedded("en".parse().unwrap());
    let topic = Some(Topic::Animals);
    let mut game = Game::new(Word::new("otter", Alphabet::Latin).unwrap(), 12);
    for letter in ["e", "t", "o", "r"] {
        english.dodge(&mut game, letter, Filter { topic, ..Filter::default() });
        game.guess(letter);
    }
    let ended_on = english.pack.entries.iter().find(|entry| entry.word == *game.word()).unwrap();
    assert!(ended_on.topic == topic && ended_on.word.as_str() != "otter");
}

#[test]
fn the_solver_misses_are_those_of_following_the_hints() {
    let classic = Lexicon::embedded(PackId::Classic);
    for entry in &classic.pack.entries {
        let mut game = Game::new(entry.word.clone(), 12);
        while game.status() == Status::Playing {
            game.guess(&classic.hint(&game.view()).letters[0].0.to_string());
        }
        assert_eq!(classic.solver_misses(&entry.word), Some(game.misses()), "{:?}", entry.word);
    }
}

/// With `--nocapture` this prints the figures in docs/words.md.
#[test]
fn the_solver_misses_more_at_each_level() {
    for id in PackId::all() {
        let means = [Level::Easy, Level::Normal, Level::Hard].map(|level| {
            let ratings = Lexicon::embedded(id).ratings().iter().filter(|rating| rating.level == level);
            let misses: Vec<f64> = ratings.map(|rating| rating.misses.into()).collect();
            let count = misses.len() as f64;
            let wins = misses.iter().filter(|misses| **misses < 6.0).count() as f64;
            let mean = misses.iter().sum::<f64>() / count;
            println!(
                "{} {level:?}: {count} words, {mean:.2} misses, {:.1}% won",
                id.name(),
                100.0 * wins / count
            );
            mean
        });
        assert!(means[0] < means[1] && means[1] < means[2], "{id:?}: {means:?}");
    }
}

/// With `--nocapture` this prints the figure in docs/words.md.
#[test]
fn evil_costs_the_solver_more_than_an_honest_word() {
    let english = Lexicon::embedded("en".parse().unwrap());
    let mut evil = 0;
    let mut honest = 0;
    let mut wins = 0;
    let sample: Vec<&Word> = english.pack.entries.iter().step_by(50).map(|entry| &entry.word).collect();
    for word in &sample {
        let mut game = Game::new((*word).clone(), 12);
        while game.status() == Status::Playing {
            let letter = english.hint(&game.view()).letters[0].0.to_string();
            english.dodge(&mut game, &letter, Filter::default());
            game.guess(&letter);
        }
        evil += game.misses();
        honest += english.solver_misses(word).unwrap();
        if game.misses() < 6 {
            wins += 1;
        }
    }
    println!("en Evil: {} games, {evil} misses, {wins} won", sample.len());
    assert!(evil > honest, "{evil} against {honest}");
}

/// The share of `words` that the bot guesses with six misses, knowing `known`.
fn share_guessed(known: &Lexicon, words: &[&Word]) -> f64 {
    let is_won = |word: &&&Word| {
        let mut game = Game::new((**word).clone(), 6);
        while game.status() == Status::Playing {
            let mut view = game.view();
            for slot in view.slots.iter_mut().flatten() {
                slot.make_ascii_lowercase();
            }
            game.guess(&known.guess(&view).unwrap().to_string());
        }
        game.status() == Status::Won
    };
    words.iter().filter(is_won).count() as f64 / words.len() as f64
}

/// `HANGMAN_TEST_EVERY=1` plays every word, which gives the figures in docs/words.md.
#[test]
fn the_bot_guesses_nine_in_ten_of_its_words_and_a_third_of_the_others() {
    let every = std::env::var("HANGMAN_TEST_EVERY").map_or(37, |step| step.parse().unwrap());
    let english = Lexicon::embedded("en".parse().unwrap());
    let playable =
        |word: &&Word| word.letters() <= 12 && word.as_str().bytes().all(|c| c.is_ascii_alphabetic());
    let words: Vec<&Word> = english.pack.entries.iter().map(|entry| &entry.word).filter(playable).collect();
    let kept = words.iter().enumerate().filter(|(place, _)| place % 10 != 0).map(|(_, word)| (*word).clone());
    let mut others = Lexicon::new(Pack::of_words(Alphabet::Latin, kept));
    others.id = english.id;
    let sample = |step: usize| words.iter().copied().step_by(step).collect::<Vec<_>>();
    let greedy =
        words.iter().filter(|word| english.solver_misses(word) < Some(6)).count() as f64 / words.len() as f64;
    let known = share_guessed(english, &sample(every));
    let unknown = share_guessed(&others, &sample(10 * every.div_ceil(3)));
    println!(
        "{known:.3} of known words, against {greedy:.3} by the commonest letter; {unknown:.3} of unknown ones"
    );
    assert!(known >= 0.88 && unknown >= 0.3, "{known} {unknown}");
}

/// `HANGMAN_TEST_EVERY=1` plays every form, which gives the figures in docs/words.md.
#[test]
fn the_bot_guesses_most_plurals_and_past_tenses() {
    let every = std::env::var("HANGMAN_TEST_EVERY").map_or(37, |step| step.parse().unwrap());
    let english = Lexicon::embedded("en".parse().unwrap());
    let forms = inflections::of_english(&english.pack);
    let sample: Vec<&Word> = forms.iter().filter(|form| form.letters() <= 12).step_by(every).collect();
    let share = share_guessed(english, &sample);
    println!("{share:.3} of {} plurals and past tenses", sample.len());
    assert!(share >= 0.85, "{share}");
}

#[test]
fn the_bot_finishes_a_plural_or_a_past_tense_at_once() {
    let english = Lexicon::embedded("en".parse().unwrap());
    for (text, tried, last) in [("cats", "ertasbhmnopvf", 'c'), ("walked", "edalwt", 'k')] {
        let mut game = Game::new(Word::new(text, Alphabet::Latin).unwrap(), 12);
        for letter in tried.chars() {
            game.guess(&letter.to_string());
        }
        assert_eq!(english.guess(&game.view()), Some(last), "{text}");
    }
}
