//! Hints and clues. Either costs whoever asks their points for the word.

use super::{Made, Round, log, points, sentences};
use crate::engine::Game;
use crate::play::protocol::{Phrase, phrase};
use crate::play::records::Step;
use crate::play::turn::{Done, Look, Turn};
use crate::solver::Lexicon;

/// Where there is no hint to give, this gives the clue.
pub(super) fn hint(turn: &mut Turn, round: &mut Round) -> Done<Made> {
    let look = turn.look();
    let hint = if reveals_a_letter(&look, round) {
        Some(reveal(&mut round.puzzle.game).ok_or(phrase!("hint-last"))?)
    } else {
        advice(&look, round)
    };
    let Some(hint) = hint else { return clue(turn, round) };
    round.hinted = true;
    points::forfeit(turn, round);
    log::step(turn, round, Step::Hint)?;
    Ok(Made::Hint(hint))
}

pub(super) fn has_hints(look: &Look, round: &Round) -> bool {
    reveals_a_letter(look, round) || words_like(look, round).is_some()
}

fn reveals_a_letter(look: &Look, round: &Round) -> bool {
    look.is_private() && !round.is_classic() && !round.puzzle.evil
}

/// A hint that reveals no slot.
fn advice(look: &Look, round: &Round) -> Option<Phrase> {
    let words = words_like(look, round)?;
    let view = round.puzzle.game.view();
    if round.is_classic() {
        return sentences::hint(words, &view);
    }
    Some(phrase!("hint-likeliest", letter = words.likeliest(&view)?))
}

/// The word's own pack, or else one in its language, if that has its alphabet.
fn words_like(look: &Look, round: &Round) -> Option<&'static Lexicon> {
    let pack = match (round.puzzle.pack, round.puzzle.lang()) {
        (Some(pack), _) => pack,
        (None, Some(lang)) => lang.into(),
        (None, None) => look.profile.settings.pack,
    };
    let words = Lexicon::embedded(pack);
    if words.pack.alphabet == round.puzzle.game.word().alphabet() { Some(words) } else { None }
}

/// Plays the first hidden letter, unless that would finish the word.
fn reveal(game: &mut Game) -> Option<Phrase> {
    let word = game.word();
    let first_hidden = word.slots(game.view().tried()).position(|slot| slot.is_none())?;
    let written = word.as_str().chars().nth(first_hidden)?;
    let letter = word.alphabet().fold(written).next()?;
    let mut revealed = game.clone();
    revealed.guess(&letter.to_string());
    if revealed.hidden() == 0 {
        return None;
    }
    *game = revealed;
    Some(phrase!("hint-revealed", letter = letter))
}

pub(super) fn clue(turn: &mut Turn, round: &mut Round) -> Done<Made> {
    if round.puzzle.evil {
        return Err(phrase!("evil-no-clue").into());
    }
    let clue = round.puzzle.clue(turn.lang()).ok_or(phrase!("no-clue"))?;
    let sentence = phrase!("clue", clue = clue);
    if round.clue_shown {
        return Ok(Made::Free(sentence));
    }
    round.clue_shown = true;
    points::forfeit(turn, round);
    log::step(turn, round, Step::Clue)?;
    Ok(Made::Clue(sentence))
}
