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
        (Classic, "otter", &["otter!", "e.", "?"], "_____", 0),
        (Latin, "otter", &["e.", "?", "x!"], "___e_", 1),
        (Latin, "otter", &["Otter !"], "otter", 0),
        (Latin, "how are you?", &["How are you"], "how are you?", 0),
        (Latin, "what?", &["oh no"], "____?", 0),
        (Spanish, "¡Sí, claro!", &[], "¡__, _____!", 0),
        (Spanish, "¡Sí, claro!", &["si,claro."], "¡Sí, claro!", 0),
        (Polish, "łyżka", &["l", "z", "Ł"], "ł____", 2),
        (Turkish, "ışık", &["İ", "I"], "ı_ı_", 1),
        (Turkish, "İzmir", &["i"], "İ__i_", 0),
        (Turkish, "kâğıt", &["KAĞIT"], "kâğıt", 0),
        (Czech, "řeka", &["r", "ř"], "ř___", 1),
        (Slovak, "ľad", &["l", "ľ"], "ľ__", 1),
        (Hungarian, "tűz", &["ü", "ű"], "_ű_", 1),
        (Romanian, "ţară", &["t", "ț", "a"], "ţa__", 1),
        (Dutch, "ĳs", &["ijs"], "ĳs", 0),
        (Swedish, "båt", &["a", "å"], "_å_", 1),
        (Finnish, "pöytä", &["o", "ä"], "____ä", 1),
        (Danish, "æble", &["a", "e"], "___e", 1),
        (Norwegian, "brød", &["o", "ø"], "__ø_", 1),
        (Greek, "κόσμος", &["Σ", "ο"], "_όσ_ος", 0),
        (Greek, "τι κάνεις;", &["ΤΙ ΚΑΝΕΙΣ"], "τι κάνεις;", 0),
        (Bulgarian, "ъгъл", &["ы", "ъ"], "ъ_ъ_", 0),
        (Serbian, "љубав", &["л", "љ"], "љ____", 1),
        (SerbianLatin, "đak", &["d", "đ"], "đ__", 1),
        (Belarusian, "воўк", &["у", "ў"], "__ў_", 1),
        (Kazakh, "қала", &["к", "қ"], "қ___", 1),
        (Uzbek, "oʻgʻil", &["o"], "o'_'__", 0),
        (UzbekCyrillic, "ҳаво", &["х", "ҳ"], "ҳ___", 1),
        (Indonesian, "kupu-kupu", &["U"], "_u_u-_u_u", 0),
        (Hebrew, "מַיִם", &["ם"], "מ_ם", 0),
        (Arabic, "أَسَد؟", &["ا"], "أ__؟", 0),
        (Persian, "می\u{200c}روم", &["مي روم"], "می\u{200c}روم", 0),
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
        (Classic, "why?", WordError::NoKeyFor('?')),
        (Latin, "a?!", WordError::TooShort),
        (Latin, "cat;dog", WordError::NoKeyFor(';')),
        (Turkish, "wagon", WordError::NoKeyFor('w')),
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
    for alphabet in Alphabet::ALL {
        let mut seen = Keys::NONE;
        for key in alphabet.letters().chars().map(Keys::of) {
            assert!(key != Keys::NONE && !seen.meets(key), "{alphabet:?}");
            seen = seen.with(key);
        }
    }
}

#[test]
fn every_key_is_typed_in_either_case_and_every_letter_of_a_row_has_a_key() {
    for row in &alphabets::ROWS[1..] {
        let alphabet = row.alphabet;
        for key in row.keys.chars() {
            assert_eq!(alphabet.spell(&alphabet.read(&alphabet.capital(key).to_string())), key.to_string());
        }
        assert!(row.accented.chars().all(|letter| alphabet.takes(letter)), "{alphabet:?}");
        assert!(row.folds.iter().flat_map(|(_, keys)| keys.chars()).all(|key| row.keys.contains(key)));
    }
}

#[test]
fn alphabets_keep_their_names_and_places() {
    let names = serde_json::to_string(&Alphabet::ALL[..6]).unwrap();
    assert_eq!(names, r#"["latin","spanish","german","russian","ukrainian","polish"]"#);
}

#[test]
fn an_alphabet_describes_itself() {
    assert_eq!([Turkish.capital('i'), Turkish.capital('ı'), Latin.capital('i')], ['İ', 'I', 'I']);
    assert_eq!(German.capital('ß'), 'ß');
    assert_eq!([German, Russian].map(Alphabet::first_and_last), [('a', 'z'), ('а', 'я')]);
    assert_eq!([Hebrew, Persian, Greek].map(Alphabet::is_right_to_left), [true, true, false]);
    assert_eq!(Polish.label(), "Polski");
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
