//! A word's opening, and its moves.

use super::typed_word::{self, Judged};
use super::{FirstTap, Frame, Made, Move, Round, free_guess, help, log, one_try, points, scenes, sentences};
use crate::engine::Outcome;
use crate::play::protocol::{Scene, Span, Toast, phrase};
use crate::play::records::Step;
use crate::play::turn::{Done, Turn};

/// How long the give-up key waits for its second tap.
const SECOND_TAP: Span = Span::seconds(30);

pub(in crate::play) fn begin(turn: &mut Turn, round: &Round) -> Done {
    turn.answer_tap(Toast::Echo(sentences::opening(&round.puzzle.game)));
    turn.decision.games_started += 1;
    if let Some(starter) = round.starter
        && !turn.is_private()
    {
        turn.profile.fairness.note_active(starter, turn.now);
    }
    log::opening(turn, round)
}

/// Changes the word and shows nothing, as its mode may have more to do first. [`show`] follows it.
pub(in crate::play) fn make(turn: &mut Turn, round: &mut Round, frame: &Frame, step: Move) -> Done<Made> {
    let made = match (step, &frame.no_help) {
        (Move::Say(text), _) if !turn.is_private() && round.is_talk(text) => Made::Nothing,
        (Move::GiveUp, _) => give_up(turn, round, frame)?,
        _ if round.is_setter(turn.sender().id) => return Err(phrase!("setter-cannot-play").into()),
        (Move::Letter(letter), _) => guess(turn, round, frame, &letter.to_string())?,
        (Move::Guess(typed) | Move::Say(typed), _) => guess(turn, round, frame, typed)?,
        (Move::Hint | Move::Clue, Some(why)) => return Err(why.clone().into()),
        (Move::Hint, None) => help::hint(turn, round)?,
        (Move::Clue, None) => help::clue(turn, round)?,
        (Move::Own { .. }, _) => return Err(phrase!("old-key").into()),
    };
    if !round.is_running() {
        turn.decision.games_ended.push(round.puzzle.game.status());
    }
    Ok(made)
}

/// Shows a move that has left the word running. `scene` is the word's, after the move.
pub(in crate::play) fn show(turn: &mut Turn, round: &Round, scene: Scene, made: Made) {
    let sender = turn.sender();
    match made {
        Made::Nothing | Made::GaveUp => {}
        Made::Free(why) => turn.show_free_move(scene, why),
        Made::Guess => turn.show_move(scene, scenes::last_sentence(round)),
        Made::Hint(hint) => {
            let headline = turn.look().credit(Some(sender), hint.clone());
            turn.show_help(scene.headed(headline), hint);
        }
        Made::Clue(clue) if turn.is_private() => turn.show_help(scene, clue),
        Made::Clue(clue) => {
            turn.show_help(scene.headed(phrase!("asked-for-clue", name = &sender.name)), clue)
        }
    }
}

fn guess(turn: &mut Turn, round: &mut Round, frame: &Frame, typed: &str) -> Done<Made> {
    log::guess(turn, round, typed)?;
    if let Some(accents) = frame.one_try {
        let answer = if frame.is_test { one_try::answer_in_a_test } else { one_try::answer_in_a_review };
        return Ok(answer(round, typed, accents));
    }
    match typed_word::judge_on_a_board(&round.puzzle, typed) {
        Judged::Right(word) => {
            let spelling = word.as_str().to_owned();
            round.puzzle.game.swap_word(word);
            play_guess(turn, round, frame, &spelling)
        }
        Judged::Near(why) if round.puzzle.game.judge(typed) != Outcome::Solved => {
            Ok(Made::Free(phrase!("free-try", why = why)))
        }
        Judged::Near(_) | Judged::Wrong => play_guess(turn, round, frame, typed),
    }
}

fn play_guess(turn: &mut Turn, round: &mut Round, frame: &Frame, typed: &str) -> Done<Made> {
    if let Some(why) = free_guess::excuse(round, typed, !turn.is_private()) {
        return Ok(Made::Free(why));
    }
    let sender = turn.sender();
    if !frame.takes_turns {
        let allowed = round.puzzle.game.allowed();
        let may_be_the_erased = round.has_erased_misses && round.part_of(sender).guesses == 0;
        let has_spent_a_third = round.part_of(sender).misses * 3 >= allowed || may_be_the_erased;
        turn.profile.fairness.admit(sender.id, has_spent_a_third, turn.now)?;
    }
    let hidden_before = round.puzzle.game.hidden();
    let missed = round.puzzle.guess(typed, turn.lang()).is_miss();
    let part = round.part_of(sender);
    part.guesses += 1;
    if missed {
        part.misses += 1;
    }
    round.moved_at = turn.now;
    round.giving_up = None;
    if !turn.is_private() {
        round.mover = Some(sender.clone());
        turn.profile.fairness.note_guess(sender.id, missed, turn.now);
    }
    points::award(turn, round, missed, hidden_before);
    Ok(Made::Guess)
}

/// The key is easy to hit by mistake, so it takes a second tap. The command does not.
fn give_up(turn: &mut Turn, round: &mut Round, frame: &Frame) -> Done<Made> {
    if let Some(why) = &frame.no_giving_up {
        return Err(why.clone().into());
    }
    if !round.may_be_given_up(turn)? {
        return Err(turn.refusal_unless_admin(phrase!("not-yours-to-give-up")));
    }
    let sender = turn.sender().id;
    let is_second_tap = round
        .giving_up
        .is_some_and(|first| first.by == sender && first.at.left_of(SECOND_TAP, turn.now).is_some());
    if turn.is_tap() && !is_second_tap {
        round.giving_up = Some(FirstTap { by: sender, at: turn.now });
        turn.toast(phrase!("tap-again"));
        return Ok(Made::Nothing);
    }
    round.puzzle.game.give_up();
    log::step(turn, round, Step::GiveUp)?;
    Ok(Made::GaveUp)
}
