//! The badges that a pack's word can earn.

use super::Round;
use crate::engine::Outcome;
use crate::play::profile::Badge;
use crate::play::protocol::{Phrase, STANDARD_MISSES};
use crate::play::turn::Turn;

const LONG_WORD: usize = 10;
const LANGUAGES: usize = 3;

/// After the score has counted the word.
pub(super) fn announce(turn: &mut Turn, round: &Round) -> Vec<Phrase> {
    if !(turn.is_private() && round.is_won() && round.earns_points) {
        return Vec::new();
    }
    let (game, score, badges) = (&round.play.game, &turn.profile.score, &mut turn.profile.badges);
    badges.languages_won.extend(round.play.lang().filter(|_| !badges.has(Badge::Languages)));
    let unaided = !round.hinted && !round.clue_shown && game.allowed() <= STANDARD_MISSES;
    let solver = round.play.lexicon().and_then(|words| words.solver_misses(game.word()));
    let has_leapt =
        game.history().last() == Some(&Outcome::Solved) && game.hidden() * 2 >= game.word().letters();
    let feats = [
        (Badge::First, true),
        (Badge::Flawless, unaided && game.misses() == 0),
        (Badge::Close, game.misses() >= 3 && game.view().lives() == 1),
        (Badge::Long, unaided && game.word().letters() >= LONG_WORD),
        (Badge::Leap, unaided && has_leapt),
        (Badge::Sharper, unaided && solver.is_some_and(|misses| game.misses() < misses)),
        (Badge::Evil, unaided && round.play.evil),
        (Badge::Five, score.streak >= 5),
        (Badge::Twenty, score.streak >= 20),
        (Badge::Hundred, score.won >= 100),
        (Badge::Languages, badges.languages_won.len() >= LANGUAGES),
    ];
    feats.into_iter().filter(|(_, is_done)| *is_done).filter_map(|(badge, _)| badges.earn(badge)).collect()
}
