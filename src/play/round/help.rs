//! Hints and clues. Either costs whoever asks their points for the word.

use super::moves::Made;
use super::{Round, log, points, sentences};
use crate::engine::Game;
use crate::play::protocol::{Phrase, phrase};
use crate::play::records::Step;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

pub(super) fn hint(turn: &mut Turn, round: &mut Round) -> Done<Made> {
    let view = round.play.game.view();
    let hint = match words_like(turn, round) {
        _ if reveals(turn, round) => Some(reveal(&mut round.play.game).ok_or(phrase!("hint-last"))?),
        Some(words) if round.is_classic() => sentences::hint(words, &view),
        Some(words) => words.likeliest(&view).map(|letter| phrase!("hint-likeliest", letter = letter)),
        None => None,
    };
    let Some(hint) = hint else { return clue(turn, round) };
    round.hinted = true;
    points::forfeit(turn, round);
    log::step(turn, round, Step::Hint).map(|()| Made::Help(hint))
}

pub(super) fn has_hints(turn: &Turn, round: &Round) -> bool {
    reveals(turn, round) || words_like(turn, round).is_some()
}

fn reveals(turn: &Turn, round: &Round) -> bool {
    turn.is_private() && !round.is_classic() && !round.play.evil
}

fn words_like(turn: &Turn, round: &Round) -> Option<&'static Lexicon> {
    let own = || Lexicon::embedded(round.play.lang().map_or(turn.profile.settings.pack, Into::into));
    Some(round.play.lexicon().unwrap_or_else(own))
        .filter(|words| words.pack.alphabet == round.play.game.word().alphabet())
}

/// The first hidden letter, unless that would finish the word.
fn reveal(game: &mut Game) -> Option<Phrase> {
    let (word, tried) = (game.word(), game.view().tried());
    let written = word.as_str().chars().zip(word.slots(tried)).find(|(_, slot)| slot.is_none())?.0;
    let (letter, mut revealed) = (word.alphabet().fold(written).next()?, game.clone());
    revealed.guess(&letter.to_string());
    (revealed.hidden() > 0).then(|| {
        *game = revealed;
        phrase!("hint-revealed", letter = letter)
    })
}

pub(super) fn clue(turn: &mut Turn, round: &mut Round) -> Done<Made> {
    if round.play.evil {
        return Err(phrase!("evil-no-clue").into());
    }
    let clue = round.play.clue(turn.lang()).ok_or(phrase!("no-clue"))?;
    if round.clue_shown {
        return Ok(Made::Free(clue));
    }
    round.clue_shown = true;
    points::forfeit(turn, round);
    log::step(turn, round, Step::Clue).map(|()| Made::Help(clue))
}
