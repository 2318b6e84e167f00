//! The words of a pupil's test stay out of their lessons, and out of a review that was already running.

use std::collections::HashSet;

use crate::play::protocol::{Action, Key, Note, phrase};
use crate::play::round::Round;
use crate::play::turn::{Done, Halt, Turn};

/// The words are in lower case, as a list may spell `Hund` either way. This reads nothing unless the pupil has begun a test.
pub(in crate::play) fn words(turn: &mut Turn) -> Done<HashSet<String>> {
    if !turn.profile.may_be_in_a_test {
        return Ok(HashSet::new());
    }
    Ok(turn.records.held_words(turn.player())?.iter().map(|word| word.to_lowercase()).collect())
}

pub(in crate::play) fn has(turn: &mut Turn, word: &str) -> Done<bool> {
    Ok(words(turn)?.contains(&word.to_lowercase()))
}

/// Refuses a move on a held word. `reopen` drops the word, and goes on with the next.
pub(in crate::play) fn refuse(turn: &mut Turn, round: &Round, reopen: Action) -> Done {
    if !has(turn, round.word())? {
        return Ok(());
    }
    let go_on = Key::new(phrase!("key-next"), reopen);
    Err(Halt::Refused(Note::from(phrase!("word-held")).with_keys(1, [go_on])))
}
