//! A word's opening, and its moves: guesses, hints, clues and giving up.

use super::{Frame, Move, Round, board, log, points, sentences};
use crate::engine::{Game, Outcome};
use crate::play::protocol::{Phrase, Span, phrase};
use crate::play::records::Step;
use crate::play::turn::{Done, Turn};

/// How long the give-up key waits for its second tap.
const SECOND_TAP: Span = Span::seconds(30);

pub(in crate::play) fn begin(turn: &mut Turn, round: &Round, frame: &Frame) -> Done {
    turn.toast(sentences::opening(&round.play.game));
    turn.decision.games_started += 1;
    board::repost(turn, round, frame);
    log::opening(turn, round)
}

/// Shows the board, unless the move ends the word: the last board waits for its mode's remarks.
pub(in crate::play) fn play(turn: &mut Turn, round: &mut Round, frame: &Frame, step: Move) -> Done {
    let is_setter = round.setter.as_ref().is_some_and(|setter| setter.id == turn.sender().id);
    match (step, &frame.no_help) {
        (Move::GiveUp, _) => give_up(turn, round)?,
        _ if is_setter => return Err(phrase!("setter-cannot-play").into()),
        (Move::Guess(typed), _) => guess(turn, round, frame, typed)?,
        (Move::Hint | Move::Clue, Some(why)) => return Err(why.clone().into()),
        (Move::Hint, None) => hint(turn, round, frame)?,
        (Move::Clue, None) => clue(turn, round, frame)?,
    }
    if !round.is_running() {
        turn.profile.score.count(round.is_won());
        turn.decision.games_ended.push(round.play.game.status());
    }
    Ok(())
}

fn guess(turn: &mut Turn, round: &mut Round, frame: &Frame, typed: &str) -> Done {
    log::guess(turn, round, typed)?;
    if let Some(sentence) = free_of_charge(&round.play.game, typed, !turn.is_private()) {
        board::after_free_guess(turn, round, frame, sentence);
        return Ok(());
    }
    charge(turn, round, typed)?;
    if round.is_running() {
        board::after_guess(turn, round, frame);
    }
    Ok(())
}

/// What to say about a guess that changes nothing.
fn free_of_charge(game: &Game, typed: &str, shared: bool) -> Option<Phrase> {
    match &game.judge(typed) {
        // In a group two people may think of the same wrong word; it costs one life, not two.
        Outcome::WrongWord(word) if shared && was_tried(game, word) => {
            Some(phrase!("repeated", letter = word))
        }
        outcome if outcome.counts() => None,
        outcome => sentences::sentence(outcome, game.word().alphabet()),
    }
}

fn was_tried(game: &Game, word: &str) -> bool {
    let spell = |word: &str| game.word().alphabet().spell(word);
    game.history().iter().any(|past| matches!(past, Outcome::WrongWord(tried) if spell(tried) == spell(word)))
}

fn charge(turn: &mut Turn, round: &mut Round, typed: &str) -> Done {
    let (sender, now) = (turn.sender(), turn.now);
    turn.profile.fairness.admit(sender.id, now)?;
    let hidden = round.play.game.hidden();
    let outcome = round.play.guess(typed);
    (round.moved_at, round.giving_up) = (now, None);
    if !turn.is_private() {
        round.mover = Some(sender.clone());
        turn.profile.fairness.record(sender.id, outcome.is_miss(), now);
    }
    points::award(turn, round, &outcome, hidden);
    Ok(())
}

fn hint(turn: &mut Turn, round: &mut Round, frame: &Frame) -> Done {
    let hint = round.play.lexicon().and_then(|lexicon| sentences::hint(lexicon, &round.play.game.view()));
    let Some(hint) = hint else { return clue(turn, round, frame) };
    (round.earns_points, round.hinted) = (false, true);
    board::after_hint(turn, round, frame, hint);
    log::step(turn, round, Step::Hint)
}

fn clue(turn: &mut Turn, round: &mut Round, frame: &Frame) -> Done {
    if round.play.evil {
        return Err(phrase!("evil-no-clue").into());
    }
    let clue = board::clue(round, turn.lang()).ok_or(phrase!("no-clue"))?;
    (round.earns_points, round.clue_shown) = (false, true);
    board::after_clue(turn, round, frame, clue);
    log::step(turn, round, Step::Clue)
}

fn give_up(turn: &mut Turn, round: &mut Round) -> Done {
    let sender = turn.sender().id;
    if round.starter != Some(sender) && !round.is_abandoned(turn) && !turn.sender_is_admin()? {
        return Err(phrase!("not-yours-to-give-up").into());
    }
    let first_tap = round.giving_up.replace((sender, turn.now));
    let confirms =
        first_tap.is_some_and(|(who, at)| who == sender && at.left_of(SECOND_TAP, turn.now).is_some());
    if turn.is_tap() && !confirms {
        turn.toast(phrase!("tap-again"));
        return Ok(());
    }
    round.play.game.give_up();
    log::step(turn, round, Step::GiveUp)
}
