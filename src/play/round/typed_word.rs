//! The judge's verdict on a word that was typed whole, given the other words that share its clue.

use super::puzzle::Puzzle;
use crate::engine::Word;
use crate::play::protocol::{Phrase, phrase};
use crate::words::answer::{Accents, Expected, NearMiss, Verdict};

pub(super) enum Judged {
    /// The text is an answer for this word: the puzzle's own, or one with the same clue.
    Right(Word),
    /// The text is nearly right, in the way that this sentence says.
    Near(Phrase),
    Wrong,
}

pub(super) fn judge(puzzle: &Puzzle, typed: &str, accents: Accents) -> Judged {
    let alphabet = puzzle.game.word().alphabet();
    let mut verdict = puzzle.expected().judge(typed, accents);
    if verdict == Verdict::Right {
        return Judged::Right(puzzle.game.word().clone());
    }
    for synonym in &puzzle.synonyms {
        match Expected::of(&synonym.item, alphabet).judge(typed, accents) {
            Verdict::Right if synonym.was_given => return Judged::Near(phrase!("near-given")),
            Verdict::Right => {
                return Word::new(&synonym.item.word, alphabet).map_or(Judged::Wrong, Judged::Right);
            }
            near if verdict == Verdict::Wrong && !synonym.was_given => verdict = near,
            _ => {}
        }
    }
    match verdict {
        Verdict::Near(miss) => Judged::Near(explain(miss)),
        Verdict::Right | Verdict::Wrong => Judged::Wrong,
    }
}

/// On a board with lives, a lone letter is a guess, and a classic word has the console's rules.
pub(super) fn judge_on_a_board(puzzle: &Puzzle, typed: &str) -> Judged {
    let is_a_word = typed.chars().filter(|written| written.is_alphabetic()).count() > 1;
    if is_a_word && !puzzle.is_classic() { judge(puzzle, typed, Accents::Ignored) } else { Judged::Wrong }
}

fn explain(miss: NearMiss) -> Phrase {
    match miss {
        NearMiss::OtherForm => phrase!("near-form"),
        NearMiss::MissingArticle => phrase!("near-missing-article"),
        NearMiss::AddedArticle => phrase!("near-added-article"),
        NearMiss::Gap => phrase!("near-gap"),
        NearMiss::LoneLetter => phrase!("near-letter"),
    }
}
