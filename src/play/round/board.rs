//! What stands on a board, whether it is posted anew or edited in place, and when an old one goes.

use super::{Frame, Round, sentences};
use crate::engine::{Outcome, Status};
use crate::play::protocol::{
    Action, Board, BoardKey, BoardKind, Input, Key, KeyTarget, MessageId, Phrase, Place, Reply, Span, Time,
    Timer, Toast, phrase,
};
use crate::play::turn::Turn;
use crate::words::Lang;

/// Telegram passes on a reply to a deleted message as plain talk, which in a group is no guess.
const ANSWERABLE_FOR: Span = Span::minutes(1);
const PRIVATE_BOARDS_GO_EVERY: Span = Span::seconds(30);

/// The board at the bottom of the chat, as it stands.
pub(in crate::play) fn repost(turn: &mut Turn, round: &Round, frame: &Frame) {
    let mut board = of(turn, round, frame);
    board.below.extend(round.is_abandoned(turn).then(|| phrase!("abandoned")));
    turn.reply(Reply::Board(board, Place::Bottom));
}

pub(in crate::play) fn post(turn: &mut Turn, round: &Round, frame: &Frame, above: Phrase) {
    turn.reply(Reply::Board(Board { above, ..of(turn, round, frame) }, Place::Bottom));
}

pub(super) fn after_guess(turn: &mut Turn, round: &Round, frame: &Frame) {
    show(turn, of(turn, round, frame), last_sentence(round));
}

/// A tap that changes nothing gets only its toast.
pub(super) fn after_free_guess(turn: &mut Turn, round: &Round, frame: &Frame, sentence: Phrase) {
    if turn.is_tap() {
        turn.reply(Reply::Toast(Toast { line: sentence, view: Some(round.play.game.view()) }));
    } else {
        post(turn, round, frame, turn.credit(Some(turn.sender()), sentence));
    }
}

pub(super) fn after_hint(turn: &mut Turn, round: &Round, frame: &Frame, hint: Phrase) {
    let above = turn.credit(Some(turn.sender()), hint.clone());
    // A tap's hint is in its toast too, so its board may merge like any other.
    let kind = if turn.is_tap() { BoardKind::Replaceable } else { BoardKind::WithHint };
    show(turn, Board { above, kind, ..of(turn, round, frame) }, hint);
}

pub(super) fn after_clue(turn: &mut Turn, round: &Round, frame: &Frame, clue: Phrase) {
    show(turn, of(turn, round, frame), clue);
}

/// The last board. `remarks` go under the result and what the word teaches.
pub(in crate::play) fn show_result(turn: &mut Turn, round: &Round, remarks: Vec<Phrase>) {
    let (game, view) = (&round.play.game, round.play.game.view());
    let Some(ending) = sentences::ending(&view) else { return };
    let result = turn.credit((view.status != Status::Hanged).then_some(turn.sender()), ending.clone());
    // The whole word has no sentence but the result.
    let (above, mut below) = match game.history().last() {
        Some(Outcome::Solved) => (result, Vec::new()),
        _ => (turn.credit(round.mover.as_ref(), last_sentence(round)), vec![result]),
    };
    below.extend(sentences::lessons(game, round.play.clue.as_deref(), round.play.lexicon(), turn.lang()));
    below.extend(set_by(round).into_iter().chain(remarks));
    let target = match turn.event.chat.id() {
        Some(_) => KeyTarget::Action(Action::Play(round.id.clone(), BoardKey::Next)),
        None => KeyTarget::InlineQuery,
    };
    let keys = vec![Key { label: phrase!("key-next"), target }];
    show(turn, Board { game: round.id.clone(), kind: BoardKind::Final, view, above, below, keys }, ending);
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

/// A running word's board.
pub(in crate::play) fn of(turn: &Turn, round: &Round, frame: &Frame) -> Board {
    let key = |label: Phrase, key: BoardKey| Key::new(label, Action::Play(round.id.clone(), key));
    let hint = frame.no_help.is_none().then(|| key(phrase!("key-hint"), BoardKey::Hint));
    let label =
        frame.label.clone().or_else(|| set_by(round)).or_else(|| round.play.evil.then(|| phrase!("evil")));
    Board {
        game: round.id.clone(),
        kind: BoardKind::Replaceable,
        view: round.play.game.view(),
        above: turn.credit(round.mover.as_ref(), last_sentence(round)),
        below: label
            .into_iter()
            .chain(round.clue_shown.then(|| clue(round, turn.lang())).flatten())
            .collect(),
        keys: hint.into_iter().chain([key(phrase!("key-give-up"), BoardKey::GiveUp)]).collect(),
    }
}

fn last_sentence(round: &Round) -> Phrase {
    let game = &round.play.game;
    let said = game.history().last().and_then(|outcome| sentences::sentence(outcome, game.word().alphabet()));
    said.unwrap_or_else(|| sentences::opening(game))
}

fn set_by(round: &Round) -> Option<Phrase> {
    round.setter.as_ref().map(|setter| phrase!("set-by", name = &setter.name))
}

pub(super) fn clue(round: &Round, reader: Lang) -> Option<Phrase> {
    sentences::clue_of(round.play.game.word(), round.play.clue.as_deref(), round.play.pack, reader)
}

/// In private any text is a guess, so there the old boards go together, in one call.
pub(in crate::play) fn retire_later(turn: &mut Turn, message: MessageId) {
    let latest = turn.now + ANSWERABLE_FOR;
    let at = match turn.event.chat.id().filter(|_| turn.is_private()) {
        // The chat's id spreads the chats over the period.
        Some(chat) => Time(latest.0 - (latest.0 - chat.0).rem_euclid(PRIVATE_BOARDS_GO_EVERY.0)),
        None => latest,
    };
    turn.wake_at(at, Timer::RetireBoard(message));
}
