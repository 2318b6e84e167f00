//! The log of moves behind `/bug`. An inline game is not logged, as `/bug` cannot be asked there.

use super::Round;
use crate::play::records::{Logged, Step};
use crate::play::turn::{Done, Turn};

/// Longer than any word, so the cut changes no outcome that costs a life.
const LOGGED_CHARACTERS: usize = 100;

/// The opening holds the word, so it is logged under whoever chose that.
pub(super) fn opening(turn: &mut Turn, round: &Round) -> Done {
    let Some(chat) = turn.event.chat.id() else { return Ok(()) };
    let group = if turn.is_private() { None } else { Some(chat) };
    let step = Step::Opening { deal: round.puzzle.deal(), lang: turn.lang(), group };
    let person = round.setter.as_ref().unwrap_or(turn.sender()).id;
    Ok(turn.records.log(&round.id, &Logged { at: turn.now, person, tapped: false, step })?)
}

pub(super) fn guess(turn: &mut Turn, round: &Round, typed: &str) -> Done {
    step(turn, round, Step::Guess(typed.chars().take(LOGGED_CHARACTERS).collect()))
}

pub(super) fn step(turn: &mut Turn, round: &Round, step: Step) -> Done {
    if turn.event.chat.id().is_none() {
        return Ok(());
    }
    let logged = Logged { at: turn.now, person: turn.sender().id, tapped: turn.is_tap(), step };
    Ok(turn.records.log(&round.id, &logged)?)
}
