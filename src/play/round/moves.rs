//! A word's opening, and its moves. What a move shows is left to `board::after`, as its mode may add to that.

use super::{Frame, Move, Round, free_guess, help, log, one_try, points, sentences};
use crate::play::profile::trace;
use crate::play::protocol::{Phrase, Span, phrase};
use crate::play::records::Step;
use crate::play::turn::{Done, Turn};

/// How long the give-up key waits for its second tap.
const SECOND_TAP: Span = Span::seconds(30);

/// What came of a move.
pub(in crate::play) enum Made {
    /// It was only talk, or has been answered.
    Nothing,
    /// It changed nothing, for this reason.
    Free(Phrase),
    Guess,
    /// A hint or the clue, as this sentence gives it.
    Help(Phrase),
    GaveUp,
}

pub(in crate::play) fn begin(turn: &mut Turn, round: &Round) -> Done {
    turn.toast(sentences::opening(&round.play.game));
    turn.decision.games_started += 1;
    if let Some(starter) = round.starter.filter(|_| !turn.is_private()) {
        turn.profile.fairness.note_active(starter, turn.now);
    }
    log::opening(turn, round)
}

pub(in crate::play) fn make(turn: &mut Turn, round: &mut Round, frame: &Frame, step: Move) -> Done<Made> {
    let made = match (step, &frame.no_help) {
        (Move::Say(text), _) if !turn.is_private() && round.is_talk(text) => Made::Nothing,
        (Move::GiveUp, _) => give_up(turn, round, frame)?,
        _ if round.is_setter(turn.sender().id) => return Err(phrase!("setter-cannot-play").into()),
        (Move::Guess(typed) | Move::Say(typed), _) => guess(turn, round, frame, typed)?,
        (Move::Hint | Move::Clue, Some(why)) => return Err(why.clone().into()),
        (Move::Hint, None) => help::hint(turn, round)?,
        (Move::Clue, None) => help::clue(turn, round)?,
        (Move::Own(..), _) => return Err(phrase!("old-key").into()),
    };
    if !round.is_running() {
        turn.decision.games_ended.push(round.play.game.status());
    }
    Ok(made)
}

fn guess(turn: &mut Turn, round: &mut Round, frame: &Frame, typed: &str) -> Done<Made> {
    log::guess(turn, round, typed)?;
    if let Some(accents) = frame.one_try {
        return Ok(one_try::answer(round, typed, accents).map_or(Made::Guess, Made::Free));
    }
    if let Some(why) = free_guess::excuse(round, typed, !turn.is_private()) {
        return Ok(Made::Free(why));
    }
    let (sender, now, allowed) = (turn.sender(), turn.now, round.play.game.allowed());
    if !frame.takes_turns {
        let has_spent_a_third =
            round.part_of(sender).misses * 3 >= allowed || round.erased.contains(&trace(sender.id));
        turn.profile.fairness.admit(sender.id, has_spent_a_third, now)?;
    }
    let hidden = round.play.game.hidden();
    let missed = round.play.guess(typed, turn.lang()).is_miss();
    let part = round.part_of(sender);
    (part.guesses, part.misses) = (part.guesses + 1, part.misses + u8::from(missed));
    (round.moved_at, round.giving_up) = (now, None);
    if !turn.is_private() {
        round.mover = Some(sender.clone());
        turn.profile.fairness.note_guess(sender.id, missed, now);
    }
    points::award(turn, round, missed, hidden);
    Ok(Made::Guess)
}

fn give_up(turn: &mut Turn, round: &mut Round, frame: &Frame) -> Done<Made> {
    if let Some(why) = &frame.no_giving_up {
        return Err(why.clone().into());
    }
    if !round.may_be_given_up(turn)? {
        return Err(phrase!("not-yours-to-give-up").into());
    }
    let sender = turn.sender().id;
    let first_tap = round.giving_up.replace((sender, turn.now));
    let confirms =
        first_tap.is_some_and(|(who, at)| who == sender && at.left_of(SECOND_TAP, turn.now).is_some());
    if turn.is_tap() && !confirms {
        turn.toast(phrase!("tap-again"));
        return Ok(Made::Nothing);
    }
    round.play.game.give_up();
    log::step(turn, round, Step::GiveUp).map(|()| Made::GaveUp)
}
