//! The badges that a pack's word can earn.

use strum::VariantArray;

use super::Round;
use crate::engine::Outcome;
use crate::play::profile::{Badge, Profile};
use crate::play::protocol::{Phrase, STANDARD_MISSES};
use crate::play::turn::Turn;

const LONG_WORD: usize = 10;
const LANGUAGES: usize = 3;

/// Gives the badges that this word has earned. The score must have counted the word already.
pub(super) fn announce(turn: &mut Turn, round: &Round) -> Vec<Phrase> {
    if !(turn.is_private() && round.is_won() && round.earns_points) {
        return Vec::new();
    }
    let profile = &mut *turn.profile;
    if let Some(lang) = round.puzzle.lang()
        && !profile.badges.has(Badge::Languages)
    {
        profile.badges.languages_won.insert(lang);
    }
    let earned: Vec<Badge> =
        Badge::VARIANTS.iter().copied().filter(|badge| is_earned(*badge, round, profile)).collect();
    earned.into_iter().filter_map(|badge| profile.badges.earn(badge)).collect()
}

/// Whether winning this word is such a feat.
fn is_earned(badge: Badge, round: &Round, profile: &Profile) -> bool {
    let game = &round.puzzle.game;
    let letters = game.word().letters();
    let is_unaided = !round.hinted && !round.clue_shown && game.allowed() <= STANDARD_MISSES;
    match badge {
        Badge::First => true,
        Badge::Flawless => is_unaided && game.misses() == 0,
        Badge::Close => game.misses() >= 3 && game.view().lives() == 1,
        Badge::Long => is_unaided && letters >= LONG_WORD,
        Badge::Leap => {
            let was_typed_whole = game.history().last() == Some(&Outcome::Solved);
            is_unaided && was_typed_whole && game.hidden() * 2 >= letters
        }
        Badge::Sharper => {
            let solver_misses = round.puzzle.lexicon().and_then(|words| words.solver_misses(game.word()));
            is_unaided && solver_misses.is_some_and(|misses| game.misses() < misses)
        }
        Badge::Evil => is_unaided && round.puzzle.evil,
        Badge::Five => profile.score.streak >= 5,
        Badge::Twenty => profile.score.streak >= 20,
        Badge::Hundred => profile.score.won >= 100,
        Badge::Languages => profile.badges.languages_won.len() >= LANGUAGES,
        // Their own modes give these.
        Badge::Week | Badge::Month | Badge::Rival | Badge::Known => false,
    }
}
