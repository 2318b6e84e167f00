//! A word that is typed whole, once: in a test, and in the review of a word that is well known.

use super::typed_word::{self, Judged};
use super::{Made, Round};
use crate::play::protocol::{Phrase, phrase};
pub(in crate::play) use crate::words::answer::Accents;
use crate::words::is_small_talk;

/// A wrong answer is kept up to this many characters.
const LONGEST_ANSWER: usize = 120;

/// A test takes every text as an answer.
pub(super) fn answer_in_a_test(round: &mut Round, typed: &str, accents: Accents) -> Made {
    let judged = typed_word::judge(&round.puzzle, typed, accents);
    settle(round, typed, judged)
}

/// A review passes over a greeting, and forgives one slip.
pub(super) fn answer_in_a_review(round: &mut Round, typed: &str, accents: Accents) -> Made {
    let judged = match typed_word::judge(&round.puzzle, typed, accents) {
        Judged::Wrong if round.puzzle.expected().is_one_slip_from(typed) => {
            Judged::Near(phrase!("near-slip"))
        }
        Judged::Wrong if is_small_talk(typed) => return Made::Free(phrase!("whole-word")),
        judged => judged,
    };
    settle(round, typed, judged)
}

fn settle(round: &mut Round, typed: &str, judged: Judged) -> Made {
    match judged {
        Judged::Right(word) => {
            round.wrong_answer = None;
            let spelling = word.as_str().to_owned();
            round.puzzle.game.swap_word(word);
            round.puzzle.game.guess(&spelling);
        }
        Judged::Near(why) if round.wrong_answer.is_none() => return second_try(round, typed, why),
        Judged::Near(_) | Judged::Wrong => {
            round.wrong_answer = Some(on_one_line(typed));
            round.puzzle.game.give_up();
        }
    }
    Made::Guess
}

/// The near miss is kept, which uses up the second try. It stands as the answer if the word is then skipped.
fn second_try(round: &mut Round, typed: &str, why: Phrase) -> Made {
    round.wrong_answer = Some(on_one_line(typed));
    Made::Free(phrase!("one-more-try", why = why))
}

fn on_one_line(typed: &str) -> String {
    typed.replace('\n', " ").chars().take(LONGEST_ANSWER).collect()
}
