use proptest::prelude::*;

use super::Alphabet::*;
use super::*;
use crate::testing::seeded;

fn play(alphabet: Alphabet, word: &str, guesses: &[&str]) -> Game {
    let mut game = Game::new(Word::new(word, alphabet).unwrap(), 6);
    for guess in guesses {
        game.guess(guess);
    }
    game
}

#[test]
fn guesses_reveal_and_cost_what_they_should() {
    let table: &[(Alphabet, &str, &[&str], &str, usize)] = &[
        (Classic, "spoon", &["O", "e", "e"], "__oo_", 1),
        (Classic, "spoon", &["zebra", "zebra", "zebras"], "_____", 2),
        (Classic, "spoon", &["ö", "\u{212a}", "s p", "s\t", ""], "_____", 0),
        (Latin, "péremption", &["e"], "_é_e______", 0),
        (Latin, "péremption", &["E\u{301}"], "_é_e______", 0),
        (Latin, "garçon", &["c"], "___ç__", 0),
        (Latin, "cœur", &["e"], "_œ__", 0),
        (Latin, "cœur", &["o", "e"], "_œ__", 0),
        (Latin, "cœur", &["COEUR"], "cœur", 0),
        (Latin, "yo-yo", &[], "__-__", 0),
        (Latin, "yo-yo", &["yoyo"], "yo-yo", 0),
        (Latin, "ice cream", &["Ice  Cream"], "ice cream", 0),
        (Latin, "o’clock", &["oʼclock"], "o'clock", 0),
        (Latin, "frog", &["oh no", "ж", "ß"], "____", 0),
        (Spanish, "niño", &["n"], "n___", 0),
        (Spanish, "niño", &["nino", "Ñ"], "__ñ_", 1),
        (Spanish, "pingüino", &["u"], "____ü___", 0),
        (German, "Straße", &["s"], "S___ß_", 0),
        (German, "Straße", &["STRASSE"], "Straße", 0),
        (German, "Bär", &["a", "ä"], "_ä_", 1),
        (Russian, "тёмный", &["и", "e"], "______", 1),
        (Russian, "тёмный", &["е"], "_ё____", 0),
        (Russian, "тёмный", &["темный"], "тёмный", 0),
        (Russian, "замо\u{301}к", &["за\u{301}мок"], "замок", 0),
        (Ukrainian, "їжак", &["і", "ы", "Ї"], "ї___", 1),
        (Ukrainian, "м'яч", &["м’яч"], "м'яч", 0),
    ];
    for (alphabet, word, guesses, shown, misses) in table {
        let view = play(*alphabet, word, guesses).view();
        let slots: String = view.slots.iter().map(|slot| slot.unwrap_or('_')).collect();
        assert_eq!((slots.as_str(), view.misses()), (*shown, *misses), "{word} after {guesses:?}");
        assert_eq!(view.status == Status::Won, !shown.contains('_'), "{word} after {guesses:?}");
    }
}

#[test]
fn unplayable_words_are_refused() {
    let table = [
        (Latin, "a", WordError::TooShort),
        (Latin, "- -", WordError::TooShort),
        (Latin, &"a".repeat(41), WordError::TooLong),
        (Latin, &format!("a{}b", "-".repeat(99)), WordError::TooLong),
        (Latin, "r2d2", WordError::NoKeyFor('2')),
        (Latin, "straße", WordError::NoKeyFor('ß')),
        (Russian, "кoт", WordError::NoKeyFor('o')),
        (Ukrainian, "ёж", WordError::NoKeyFor('ё')),
        (Classic, "yo-yo", WordError::NoKeyFor('-')),
    ];
    for (alphabet, word, error) in table {
        assert_eq!(Word::new(word, alphabet), Err(error), "{word}");
    }
}

#[test]
fn a_finished_game_stays_as_it_ended() {
    let mut game = play(Classic, "spoon", &["a", "b", "c", "d", "e", "f"]);
    assert_eq!(game.guess("spoon"), Outcome::Over);
    game.give_up();
    assert_eq!(game.status(), Status::Hanged);
}

#[test]
fn no_two_keys_of_an_alphabet_share_a_bit() {
    for alphabet in [Classic, Latin, Spanish, German, Russian, Ukrainian] {
        let mut seen = Keys::NONE;
        for key in alphabet.letters().chars().map(Keys::of) {
            assert!(key != Keys::NONE && !seen.meets(key), "{alphabet:?}");
            seen = seen.with(key);
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn an_unfinished_view_holds_only_what_was_guessed(
        word in "[a-hé]{2,9}",
        guesses in prop::collection::vec("[a-m]|[a-h]{2,9}|\\PC{0,3}", 0..14),
    ) {
        let mut game = play(Latin, &word, &[]);
        for guess in &guesses {
            let before = game.view();
            let outcome = game.guess(guess);
            let view = game.view();
            prop_assert_eq!(view.misses(), before.misses() + usize::from(outcome.is_miss()));
            prop_assert_eq!(view == before, !outcome.counts());
            if view.status == Status::Playing {
                prop_assert!(view.secret.is_none() && view.slots.contains(&None));
                for shown in view.slots.iter().flatten() {
                    prop_assert!(Latin.fold(*shown).any(|key| view.hits.contains(&key)));
                }
            }
        }
    }
}
