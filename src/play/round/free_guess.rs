//! The guesses that cost nothing. The answer is never one of them, whatever it looks like.

use super::{Round, sentences};
use crate::engine::{Alphabet, Game, Keys, Outcome};
use crate::play::protocol::{Phrase, phrase};
use crate::words::is_small_talk;

/// Why this guess changes nothing, if it does not. A `shared` classic word forgives a repeat too.
pub(super) fn excuse(round: &Round, typed: &str, shared: bool) -> Option<Phrase> {
    let game = &round.puzzle.game;
    let is_fair = !round.is_classic();
    match &game.judge(typed) {
        Outcome::Solved | Outcome::Hit { .. } | Outcome::Miss(_) => None,
        Outcome::WrongWord(word) if (is_fair || shared) && was_tried(game, word) => {
            Some(phrase!("repeated", letter = word))
        }
        Outcome::WrongWord(_) if !is_fair => None,
        _ if is_fair && is_small_talk(typed) => Some(phrase!("small-talk")),
        Outcome::WrongWord(word) if contradicts(game, word) => Some(phrase!("cannot-be", word = word)),
        Outcome::WrongWord(_) => None,
        outcome => sentences::sentence(outcome, game.word().alphabet()),
    }
}

pub(super) fn is_no_guess(game: &Game, text: &str) -> bool {
    match game.judge(text) {
        Outcome::NotAGuess | Outcome::WrongLength(_) => true,
        Outcome::WrongWord(_) => is_small_talk(text),
        _ => false,
    }
}

fn was_tried(game: &Game, word: &str) -> bool {
    let spell = |word: &str| game.word().alphabet().spell(word);
    game.history().iter().any(|past| matches!(past, Outcome::WrongWord(tried) if spell(tried) == spell(word)))
}

/// Whether the letters tried so far would have shown something else in this word.
fn contradicts(game: &Game, word: &str) -> bool {
    let alphabet = game.word().alphabet();
    let tried = game.view().tried();
    !shown(alphabet, word, tried).eq(shown(alphabet, game.word().as_str(), tried))
}

fn shown(alphabet: Alphabet, word: &str, tried: Keys) -> impl Iterator<Item = Option<Keys>> {
    let letters =
        word.chars().map(move |written| alphabet.keys_for(written)).filter(|keys| *keys != Keys::NONE);
    letters.map(move |keys| keys.meets(tried).then_some(keys))
}
