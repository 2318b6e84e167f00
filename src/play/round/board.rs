//! What stands on a board, whether it is posted anew or edited in place, and when an old one goes.

use super::moves::Made;
use super::{Frame, Round, help, sentences};
use crate::play::protocol::{
    Board, BoardKey, BoardKind, Input, Key, Letters, MessageId, Phrase, Place, Reply, Span, Time, Timer,
    Toast, phrase,
};
use crate::play::turn::Turn;

/// Telegram passes on a reply to a deleted message as plain talk, which in a group is no guess.
const ANSWERABLE_FOR: Span = Span::minutes(1);
const PRIVATE_BOARDS_GO_EVERY: Span = Span::seconds(30);

/// The board at the bottom of the chat, with `above` in place of its last sentence.
pub(in crate::play) fn post(turn: &mut Turn, round: &Round, frame: &Frame, above: Option<Phrase>) {
    let mut board = of(turn, round, frame);
    board.above = above.unwrap_or(board.above);
    board
        .below
        .extend((frame.no_giving_up.is_none() && round.is_abandoned(turn)).then(|| phrase!("abandoned")));
    turn.reply(Reply::Board(board, Place::Bottom));
}

/// After a move that leaves the word running.
pub(in crate::play) fn after(turn: &mut Turn, round: &Round, frame: &Frame, made: Made) {
    let said = |turn: &Turn, sentence: &Phrase| turn.credit(Some(turn.sender()), sentence.clone());
    match made {
        Made::Nothing | Made::GaveUp => {}
        Made::Free(why) if turn.is_tap() => {
            turn.reply(Reply::Toast(Toast::new(why, Some(round.play.game.view()))))
        }
        Made::Free(why) => post(turn, round, frame, Some(said(turn, &why))),
        Made::Guess => show(turn, of(turn, round, frame), Some(last_sentence(round))),
        Made::Help(help) => {
            let board = of(turn, round, frame);
            let above = match board.below.contains(&help) {
                true if turn.is_private() => board.above.clone(),
                true => phrase!("asked-for-clue", name = &turn.sender().name),
                false => said(turn, &help),
            };
            // A tap's hint is in its toast too, so its board may merge like any other.
            let kind = if turn.is_tap() { BoardKind::Replaceable } else { BoardKind::WithHint };
            show(turn, Board { above, kind, ..board }, Some(help));
        }
    }
}

/// Over the tapped board, or else at the bottom.
pub(in crate::play) fn show(turn: &mut Turn, board: Board, toast: Option<Phrase>) {
    let Input::Tap { message, .. } = turn.event.input else {
        return turn.reply(Reply::Board(board, Place::Bottom));
    };
    if let Some(line) = toast {
        turn.reply(Reply::Toast(Toast::new(line, board.drawing.map(|_| board.view.clone()))));
    }
    turn.reply(Reply::Board(board, Place::Over(message)));
}

/// A running word's board.
pub(in crate::play) fn of(turn: &Turn, round: &Round, frame: &Frame) -> Board {
    let is_typed = frame.one_try.is_some();
    let asking = || phrase!("type-the-word", letters = round.play.game.word().letters());
    Board {
        game: round.id.clone(),
        kind: BoardKind::Replaceable,
        view: round.play.game.view(),
        drawing: (!is_typed).then(|| round.play.drawing()),
        letters: if is_typed { Letters::None } else { Letters::Keys },
        above: if is_typed { asking() } else { turn.credit(round.mover.as_ref(), last_sentence(round)) },
        below: captions(turn, round, frame),
        keys: vec![keys(turn, round, frame)],
    }
}

fn captions(turn: &Turn, round: &Round, frame: &Frame) -> Vec<Phrase> {
    let play = &round.play;
    let is_foreign = |lang: &_| *lang != turn.lang() && !round.is_classic();
    let captions = [
        set_by(round).filter(|_| frame.labels.is_empty()),
        play.evil.then(|| phrase!("evil")),
        play.lang().filter(is_foreign).map(|lang| phrase!("word-language", language = lang)),
        topic(turn, round),
        round.clue_shown.then(|| play.clue(turn.lang())).flatten(),
    ];
    frame.labels.iter().cloned().chain(captions.into_iter().flatten()).collect()
}

/// Not `Topic: animals` over the word `animal`.
fn topic(turn: &Turn, round: &Round) -> Option<Phrase> {
    let topic = phrase!("value", name = <&str>::from(round.play.topic?));
    let (shown, word) = ((turn.wording)(turn.lang(), &topic), round.play.game.word().as_str());
    let tells = shown.to_lowercase().starts_with(&word.to_lowercase());
    (round.play.evil || !tells).then(|| phrase!("word-topic", topic = topic))
}

fn keys(turn: &Turn, round: &Round, frame: &Frame) -> Vec<Key> {
    let helps = frame.no_help.is_none();
    let has_clue =
        !round.clue_shown && !round.play.evil && (round.play.pack.is_some() || round.play.clue.is_some());
    let give_up = if frame.one_try.is_some() { phrase!("key-skip") } else { phrase!("key-give-up") };
    let keys = [
        (helps && has_clue, phrase!("key-clue"), BoardKey::Clue),
        (helps && help::has_hints(turn, round), phrase!("key-hint"), BoardKey::Hint),
        (frame.no_giving_up.is_none(), give_up, BoardKey::GiveUp),
    ];
    let offered = keys.into_iter().filter(|(is_offered, ..)| *is_offered);
    offered
        .map(|(_, label, key)| Key::of_game(label, &round.id, key))
        .chain(frame.keys.iter().cloned())
        .collect()
}

pub(in crate::play) fn last_sentence(round: &Round) -> Phrase {
    let game = &round.play.game;
    let said = game.history().last().and_then(|outcome| sentences::sentence(outcome, game.word().alphabet()));
    said.unwrap_or_else(|| sentences::opening(game))
}

pub(super) fn set_by(round: &Round) -> Option<Phrase> {
    round.setter.as_ref().map(|setter| phrase!("set-by", name = &setter.name))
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
