//! The board on which the bot guesses.

use super::{DONE, Game, LENGTHS, NOT_IN_IT, UNDO};
use crate::play::protocol::{Action, Board, BoardKey, BoardKind, Command, Key, Letters, Phrase, phrase};

const MOST_IN_A_ROW: usize = 8;

fn key(game: &Game, label: Phrase, choice: impl ToString) -> Key {
    Key::of_game(label, &game.id, BoardKey::Own(game.step, choice.to_string()))
}

fn board(game: &Game, above: Phrase, keys: Vec<Vec<Key>>) -> Board {
    Board {
        game: game.id.clone(),
        view: game.answers.view(),
        drawing: Some(game.drawing),
        letters: Letters::None,
        above,
        below: Vec::new(),
        keys,
        kind: BoardKind::Replaceable,
    }
}

fn rows(keys: Vec<Key>) -> Vec<Vec<Key>> {
    keys.chunks(keys.len().div_ceil(keys.len().div_ceil(MOST_IN_A_ROW))).map(<[Key]>::to_vec).collect()
}

pub(super) fn running(game: &Game) -> Board {
    let Some(guess) = game.guess else {
        let mut keys = rows(LENGTHS.map(|length| key(game, length.into(), length)).collect());
        keys.push(vec![Key::back(Action::Run(Command::Menu))]);
        let above = phrase!("guessme-start", language = game.answers.lang);
        return Board { drawing: None, below: vec![phrase!("guessme-length")], ..board(game, above, keys) };
    };
    let capital = |letter: char| game.answers.lang.alphabet().capital(letter);
    // The keys stand as the word does, so a place that is filled shows its letter.
    let label = |place: u8| match game.answers.letter_at(place) {
        Some(letter) => capital(letter).into(),
        None if game.marked.contains(&place) => phrase!("key-ticked", label = place),
        None => place.into(),
    };
    let mut keys = rows((1..=game.answers.length).map(|place| key(game, label(place), place)).collect());
    let answers =
        [(phrase!("key-done"), DONE), (phrase!("key-not-in-it"), NOT_IN_IT), (phrase!("key-undo"), UNDO)];
    keys.push(answers.map(|(label, choice)| key(game, label, choice)).into());
    let mut board = board(game, phrase!("guessme-guess", letter = capital(guess)), keys);
    game.marked.iter().for_each(|place| board.view.slots[usize::from(*place) - 1] = Some(guess));
    Board { below: vec![phrase!("guessme-how")], ..board }
}

pub(super) fn last(game: &Game, found: Option<&str>, onward: Vec<Key>) -> Board {
    let above = found.map_or(phrase!("guessme-lost"), |word| phrase!("guessme-won", word = word));
    let again = Key::new(phrase!("key-again"), Action::Run(Command::GuessMe));
    Board { kind: BoardKind::Final, ..board(game, above, vec![vec![again], onward]) }
}
