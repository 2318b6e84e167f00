//! The badges that a word can earn.

use strum::VariantArray;

use super::{Round, sentences};
use crate::engine::Outcome;
use crate::play::profile::{Badge, Profile};
use crate::play::protocol::{Phrase, STANDARD_MISSES};
use crate::play::turn::Turn;

const LONG_WORD: usize = 10;
const LANGUAGES: usize = 3;

/// Gives the badges that this word has earned, and returns the one line that names them. The score and the daily
/// record must have counted the word already.
pub(super) fn announce(turn: &mut Turn, round: &Round) -> Option<Phrase> {
    if !(turn.is_private() && round.is_won()) {
        return None;
    }
    let profile = &mut *turn.profile;
    if let Some(lang) = round.puzzle.lang()
        && round.earns_points
        && !profile.badges.has(Badge::Languages)
    {
        profile.badges.languages_won.insert(lang);
    }
    let earned: Vec<Badge> =
        Badge::VARIANTS.iter().copied().filter(|badge| is_earned(*badge, round, profile)).collect();
    profile.badges.earn_all(&earned)
}

/// Whether winning this word is such a feat.
fn is_earned(badge: Badge, round: &Round, profile: &Profile) -> bool {
    let game = &round.puzzle.game;
    let letters = game.word().letters();
    let is_unaided = !round.hinted && !round.clue_shown && game.allowed() <= STANDARD_MISSES;
    match badge {
        Badge::First => true,
        Badge::Hundred => profile.score.won >= 100,
        Badge::Week => profile.daily.best_streak >= 7,
        Badge::Month => profile.daily.best_streak >= 30,
        Badge::Rival => round.setter.is_some(),
        // The review gives this one.
        Badge::Known => false,
        // The rest need a word that the player cannot have known.
        _ if !round.earns_points => false,
        Badge::Flawless => is_unaided && game.misses() == 0,
        Badge::Close => game.misses() >= 3 && game.view().lives() == 1,
        Badge::Long => is_unaided && letters >= LONG_WORD,
        Badge::Leap => {
            let was_typed_whole = game.history().last() == Some(&Outcome::Solved);
            is_unaided && was_typed_whole && game.hidden() * 2 >= letters
        }
        Badge::Sharper => {
            is_unaided && round.puzzle.lexicon().is_some_and(|words| sentences::beats_the_solver(game, words))
        }
        Badge::Evil => is_unaided && round.puzzle.evil,
        Badge::Five => profile.score.streak >= 5,
        Badge::Twenty => profile.score.streak >= 20,
        Badge::Languages => profile.badges.languages_won.len() >= LANGUAGES,
    }
}
