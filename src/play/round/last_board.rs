//! A finished word's board: the result, what the word teaches, and where to go next.

use super::{Round, board, feats, points, sentences};
use crate::engine::{Outcome, Status};
use crate::play::profile::DueWords;
use crate::play::protocol::{
    Board, BoardKey, BoardKind, Command, GameId, Key, KeyTarget, Letters, Phrase, phrase,
};
use crate::play::turn::{Done, Turn};

/// Counts the word and shows its last board. `remarks` go under the rest, and `keys` beside `Next word`.
pub(in crate::play) fn show(turn: &mut Turn, round: &Round, remarks: Vec<Phrase>, keys: Vec<Key>) -> Done {
    turn.profile.score.count(round.is_won());
    let ending = ending(round);
    let mut board = of(turn, round, credited(turn, round, ending.clone()));
    board.below.extend(board::set_by(round).into_iter().chain(points::earned(turn, round)));
    board.below.extend(feats::announce(turn, round).into_iter().chain(remarks));
    board.keys = vec![[vec![next_key(turn, &round.id)], keys].concat(), onward_keys(turn)?];
    board::show(turn, board, Some(ending));
    Ok(())
}

pub(in crate::play) fn ending(round: &Round) -> Phrase {
    let game = &round.play.game;
    match &round.wrong_answer {
        Some(typed) => phrase!("wrong-answer", typed = typed, word = game.word().as_str()),
        None => sentences::ending(game, round.play.drawing()),
    }
}

/// Whoever wins or gives up is named. A word that runs out of lives is nobody's doing.
pub(in crate::play) fn credited(turn: &Turn, round: &Round, ending: Phrase) -> Phrase {
    turn.credit((round.play.game.status() != Status::Hanged).then_some(turn.sender()), ending)
}

/// It has no keys.
pub(in crate::play) fn of(turn: &Turn, round: &Round, result: Phrase) -> Board {
    let game = &round.play.game;
    // The whole word has no sentence but the result.
    let (above, mut below) = match game.history().last() {
        Some(Outcome::Solved) => (result, Vec::new()),
        _ => (turn.credit(round.mover.as_ref(), board::last_sentence(round)), vec![result]),
    };
    below.extend(sentences::lesson(game.word(), round.play.clue.as_deref(), round.play.pack, turn.lang()));
    let is_unaided = !round.hinted && !round.clue_shown && turn.is_private();
    below.extend(
        round.play.lexicon().filter(|_| is_unaided).and_then(|words| sentences::comparison(game, words)),
    );
    Board {
        game: round.id.clone(),
        kind: BoardKind::Final,
        view: game.view(),
        drawing: Some(round.play.drawing()),
        letters: Letters::None,
        above,
        below,
        keys: Vec::new(),
    }
}

fn next_key(turn: &Turn, game: &GameId) -> Key {
    match turn.event.chat.id() {
        Some(_) => Key::of_game(phrase!("key-next"), game, BoardKey::Next),
        None => Key { label: phrase!("key-next"), target: KeyTarget::InlineQuery },
    }
}

/// `Daily word` and `Review` while they wait, and `Menu`.
pub(in crate::play) fn onward_keys(turn: &mut Turn) -> Done<Vec<Key>> {
    let mut keys = if turn.is_private() { waiting_keys(turn)? } else { Vec::new() };
    keys.extend(turn.event.chat.id().map(|_| Key::run(Command::Menu)));
    Ok(keys)
}

pub(in crate::play) fn waiting_keys(turn: &mut Turn) -> Done<Vec<Key>> {
    let daily = turn.profile.daily.is_unplayed(turn.today()).then(|| Key::run(Command::Daily));
    let review = review_label(turn)?.map(|label| Key { label, ..Key::run(Command::Review) });
    Ok(daily.into_iter().chain(review).collect())
}

/// With the count of words that are due, if any are.
pub(in crate::play) fn review_label(turn: &mut Turn) -> Done<Option<Phrase>> {
    if turn.profile.due.count(turn.now).is_none() {
        turn.profile.due = DueWords::of(&turn.records.first_due(turn.player(), DueWords::MOST)?, turn.now);
    }
    let review = Key::run(Command::Review).label;
    Ok(match turn.profile.due.count(turn.now).unwrap_or(0) {
        0 => None,
        DueWords::MOST => Some(phrase!("with-note", label = review, note = format!("{}+", DueWords::MOST))),
        count => Some(phrase!("with-note", label = review, note = count)),
    })
}
