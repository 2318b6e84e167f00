//! The menu, and the page below it that leads to teaching.

use crate::play::classes::homework;
use crate::play::protocol::{Command, Key, LiveKey, Note, phrase};
use crate::play::round::last_board;
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn menu(turn: &mut Turn) -> Done {
    let keys = if turn.is_private() { private_keys(turn)? } else { group_keys() };
    turn.answer(Note::from(phrase!("menu")).with_keys(2, keys));
    Ok(())
}

fn private_keys(turn: &mut Turn) -> Done<Vec<Key>> {
    let mut review = Key::page(Command::Review);
    if let Some(label) = last_board::review_label(turn)? {
        review.label = label;
    }
    let mut keys = vec![Key::run(Command::Play)];
    if homework::is_pupil(turn)? {
        keys.push(Key::page(Command::Homework));
    }
    keys.extend([
        Key::page(Command::Daily),
        review,
        Key::page(Command::Challenge),
        Key::run(Command::GuessMe),
    ]);
    keys.extend(
        [Command::Stats, Command::Learn, Command::Teach, Command::Settings, Command::Help].map(Key::page),
    );
    Ok(keys)
}

fn group_keys() -> Vec<Key> {
    let games = [Command::New, Command::Match, Command::Daily].map(Key::run);
    let pages = [Command::Top, Command::Settings, Command::Help].map(Key::page);
    [games, pages].concat()
}

pub(in crate::play) fn teach(turn: &mut Turn) -> Done {
    use Command::*;
    let keys = [
        Key::page(List),
        Key::page(Lists),
        Key::page(Class),
        Key::page(Classes),
        Key::run(Report),
        Key::live(LiveKey::Choose),
    ];
    turn.answer_below(Menu, Note::from(phrase!("teach")).with_keys(2, keys));
    Ok(())
}
