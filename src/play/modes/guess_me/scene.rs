//! What the player sees while the bot guesses.

use super::{BotsGame, DONE, LENGTHS, NOT_IN_IT, UNDO};
use crate::play::protocol::{Action, BoardKey, Command, Face, Key, Phrase, Scene, phrase};

const MOST_IN_A_ROW: usize = 8;

fn key(game: &BotsGame, label: Phrase, choice: impl ToString) -> Key {
    Key::of_game(label, &game.id, BoardKey::Own { step: game.step, choice: choice.to_string() })
}

fn even_rows(keys: Vec<Key>) -> Vec<Vec<Key>> {
    let rows = keys.len().div_ceil(MOST_IN_A_ROW);
    keys.chunks(keys.len().div_ceil(rows)).map(<[Key]>::to_vec).collect()
}

pub(super) fn running(game: &BotsGame) -> Scene {
    match game.guess {
        Some(letter) => asking_for_places(game, letter),
        None => asking_for_length(game),
    }
}

fn asking_for_length(game: &BotsGame) -> Scene {
    let mut offers = even_rows(LENGTHS.map(|length| key(game, length.into(), length)).collect());
    offers.push(vec![Key::back(Action::Run(Command::Menu))]);
    Scene {
        headline: Some(phrase!("guessme-start", language = game.answers.lang)),
        remarks: vec![phrase!("guessme-length")],
        offers,
        ..Scene::of(game.id.clone())
    }
}

fn asking_for_places(game: &BotsGame, guess: char) -> Scene {
    let alphabet = game.answers.lang.alphabet();
    // The keys stand as the word does, so a place that is filled shows its letter.
    let label = |place: u8| match game.answers.letter_at(place) {
        Some(letter) => alphabet.capital(letter).into(),
        None if game.marked.contains(&place) => phrase!("key-ticked", label = place),
        None => place.into(),
    };
    let mut offers = even_rows(game.answers.places().map(|place| key(game, label(place), place)).collect());
    offers.push(vec![
        key(game, phrase!("key-done"), DONE),
        key(game, phrase!("key-not-in-it"), NOT_IN_IT),
        key(game, phrase!("key-undo"), UNDO),
    ]);
    let mut face = Face::from(game.answers.view());
    for place in &game.marked {
        face.slots[usize::from(*place) - 1] = Some(guess);
    }
    Scene {
        headline: Some(phrase!("guessme-guess", letter = alphabet.capital(guess))),
        face: Some(face),
        drawing: Some(game.drawing),
        remarks: vec![phrase!("guessme-how")],
        offers,
        ..Scene::of(game.id.clone())
    }
}

pub(super) fn last(game: &BotsGame, found: Option<&str>, onward: Vec<Key>) -> Scene {
    let ending = match found {
        Some(word) => phrase!("guessme-won", word = word),
        None => phrase!("guessme-lost"),
    };
    let again = Key::new(phrase!("key-again"), Action::Run(Command::GuessMe));
    Scene {
        ending: Some(ending),
        face: Some(game.answers.view().into()),
        drawing: Some(game.drawing),
        offers: vec![vec![again], onward],
        ..Scene::of(game.id.clone())
    }
}
