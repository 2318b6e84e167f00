//! What stands on a board, and whether it is posted anew or edited in place.

use super::round::{Origin, Round};
use super::turn::Done;
use super::{
    Action, Board, BoardKind, Input, Key, KeyTarget, Move, Phrase, Place, Reply, Toast, Turn, fairness, game,
    phrase, sentences,
};
use crate::engine::{Outcome, Status};
use crate::words::Lang;

/// The board at the bottom of the chat, as it stands.
pub(super) fn repost(turn: &mut Turn) -> Done {
    let mut board = current(turn)?;
    if fairness::is_abandoned(turn) {
        board.below.push(phrase!("abandoned"));
    }
    turn.reply(Reply::Board(board, Place::Bottom));
    Ok(())
}

pub(super) fn post(turn: &mut Turn, above: Phrase) -> Done {
    let board = Board { above, ..current(turn)? };
    turn.reply(Reply::Board(board, Place::Bottom));
    Ok(())
}

/// `remarks` go under a finished game's result.
pub(super) fn after_move(turn: &mut Turn, remarks: Vec<Phrase>) -> Done {
    let mut board = current(turn)?;
    board.below.extend(remarks);
    let round = turn.chat.round.as_ref().ok_or_else(game::no_game)?;
    let news = sentences::ending(&board.view).unwrap_or_else(|| last_sentence(round));
    show(turn, board, news);
    Ok(())
}

/// A tap that changes nothing gets only its toast.
pub(super) fn after_free_move(turn: &mut Turn, sentence: Phrase) -> Done {
    if !turn.is_tap() {
        return post(turn, turn.credit(Some(turn.sender()), sentence));
    }
    let view = Some(current(turn)?.view);
    turn.reply(Reply::Toast(Toast { line: sentence, view }));
    Ok(())
}

pub(super) fn after_hint(turn: &mut Turn, hint: Phrase) -> Done {
    let above = turn.credit(Some(turn.sender()), hint.clone());
    // A tap's hint is in its toast too, so its board may merge like any other.
    let kind = if turn.is_tap() { BoardKind::Passing } else { BoardKind::Lasting };
    show(turn, Board { above, kind, ..current(turn)? }, hint);
    Ok(())
}

/// From now on the clue is part of the board.
pub(super) fn after_clue(turn: &mut Turn, clue: Phrase) -> Done {
    show(turn, current(turn)?, clue);
    Ok(())
}

fn show(turn: &mut Turn, board: Board, toast: Phrase) {
    let place = match turn.event.input {
        Input::Tap { message, .. } => {
            turn.reply(Reply::Toast(Toast { line: toast, view: Some(board.view.clone()) }));
            Place::Over(message)
        }
        _ => Place::Bottom,
    };
    turn.reply(Reply::Board(board, place));
}

fn current(turn: &Turn) -> Done<Board> {
    Ok(of(turn, turn.chat.round.as_ref().ok_or_else(game::no_game)?))
}

pub(super) fn of(turn: &Turn, round: &Round) -> Board {
    let (game, lang) = (&round.play.game, turn.chat.lang());
    let (view, mut above) = (game.view(), turn.credit(round.mover.as_ref(), last_sentence(round)));
    let mut below: Vec<Phrase> = Vec::new();
    if let Some(ending) = sentences::ending(&view) {
        let ending = turn.credit((view.status != Status::Hanged).then_some(turn.sender()), ending);
        // The whole word has no sentence but the result.
        if game.history().last() == Some(&Outcome::Solved) {
            above = ending;
        } else {
            below.push(ending);
        }
        below.extend(sentences::lessons(game, round.play.clue.as_deref(), round.play.lexicon(), lang));
        below.extend(round.setter().map(|setter| phrase!("set-by", name = &setter.name)));
    } else {
        below.extend(label(round));
        below.extend(round.clue_shown.then(|| clue(round, lang)).flatten());
    }
    let kind = if round.is_running() { BoardKind::Passing } else { BoardKind::Final };
    Board { game: round.id.clone(), kind, view, above, below, keys: keys(turn, round) }
}

fn keys(turn: &Turn, round: &Round) -> Vec<Key> {
    let key = |label: Phrase, step: Move| Key::new(label, Action::Play(round.id.clone(), step));
    let give_up = key(phrase!("key-give-up"), Move::GiveUp);
    match (round.is_running(), &round.origin, turn.event.chat.id()) {
        (true, Origin::Daily(_), _) => vec![give_up],
        (true, _, _) => vec![key(phrase!("key-hint"), Move::Hint), give_up],
        (false, _, Some(_)) => vec![key(phrase!("key-next"), Move::Next)],
        (false, _, None) => vec![Key { label: phrase!("key-next"), target: KeyTarget::InlineQuery }],
    }
}

fn last_sentence(round: &Round) -> Phrase {
    let game = &round.play.game;
    let said = game.history().last().and_then(|outcome| sentences::sentence(outcome, game.word().alphabet()));
    said.unwrap_or_else(|| sentences::opening(game))
}

/// Says what kind of word this is, unless it is an ordinary one.
fn label(round: &Round) -> Option<Phrase> {
    match &round.origin {
        Origin::Pack => round.play.evil.then(|| phrase!("evil")),
        Origin::Daily(day) => Some(phrase!("daily", date = day.to_string())),
        Origin::Set { by: Some(setter), tell: Some(_) } => {
            Some(phrase!("set-by-and-told", name = &setter.name))
        }
        Origin::Set { by, .. } => by.as_ref().map(|setter| phrase!("set-by", name = &setter.name)),
        Origin::List(_) => Some(phrase!("class-word")),
        Origin::Review(_) => Some(phrase!("review-word")),
    }
}

pub(super) fn clue(round: &Round, reader: Lang) -> Option<Phrase> {
    sentences::clue_of(round.play.game.word(), round.play.clue.as_deref(), round.play.pack, reader)
}
