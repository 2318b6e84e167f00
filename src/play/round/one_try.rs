//! A word that is typed whole, once: in a test, and in the review of a word that is well known.

use super::{Made, Round, free_guess};
use crate::engine::{Alphabet, MAX_LETTERS, Outcome, without_accents};
use crate::play::protocol::phrase;
use crate::words::is_small_talk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::play) enum Accents {
    Count,
    Ignored,
}

/// Ends the word, or says why this was no answer.
pub(super) fn answer(round: &mut Round, typed: &str, accents: Accents) -> Made {
    let word = round.puzzle.game.word().clone();
    let (given, wanted) = (written(word.alphabet(), typed), written(word.alphabet(), word.as_str()));
    match round.puzzle.game.judge(typed) {
        _ if accents == Accents::Ignored && without_accents(&given) == without_accents(&wanted) => {
            drop(round.puzzle.game.guess(word.as_str()))
        }
        Outcome::Solved if given == wanted || accents == Accents::Ignored => {
            drop(round.puzzle.game.guess(typed))
        }
        Outcome::Hit { .. } | Outcome::Miss(_) => return Made::Free(phrase!("whole-word")),
        Outcome::NotAGuess if word.alphabet().spell(typed).is_empty() => {
            return Made::Free(phrase!("whole-word"));
        }
        outcome if outcome != Outcome::Solved && free_guess::is_another_form(round, typed) => {
            return Made::Free(phrase!("other-form"));
        }
        outcome if outcome != Outcome::Solved && is_small_talk(typed) => {
            return Made::Free(phrase!("whole-word"));
        }
        _ => {
            round.wrong_answer = Some(typed.replace('\n', " ").chars().take(MAX_LETTERS).collect());
            round.puzzle.game.give_up();
        }
    }
    Made::Guess
}

/// The letters with their accents. `ß` and `œ` may be typed as two letters.
fn written(alphabet: Alphabet, text: &str) -> String {
    let letters = |letter: char| {
        let keys: String = alphabet.fold(letter).collect();
        if keys.chars().count() == 2 { keys } else { letter.to_string() }
    };
    alphabet.read(text).chars().filter(|letter| letter.is_alphabetic()).map(letters).collect()
}
