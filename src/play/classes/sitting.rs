//! From a test's first word to its last, its words are closed to the pupil.

use crate::play::profile::DueWords;
use crate::play::protocol::{Action, Key, Note, WorkId, phrase};
use crate::play::records::Sitting;
use crate::play::turn::{Done, Halt, Turn};

pub(in crate::play) fn begin(turn: &mut Turn, test: &WorkId) {
    turn.records.put_sitting(test, turn.player(), Sitting::Writing, turn.now);
    turn.profile.may_be_in_a_test = true;
    turn.profile.due = DueWords::UNKNOWN;
}

/// A test that the pupil is writing, and that has a word of this homework.
pub(super) fn closing_test(turn: &mut Turn, homework: &WorkId) -> Done<Option<WorkId>> {
    let tests = turn.records.tests_being_written(turn.player())?;
    turn.profile.may_be_in_a_test = !tests.is_empty();
    for test in tests {
        if turn.records.share_a_word(&test, homework)? {
            return Ok(Some(test));
        }
    }
    Ok(None)
}

/// Refuses to open homework that would show a word of such a test.
pub(in crate::play) fn require_open(turn: &mut Turn, homework: &WorkId) -> Done {
    let Some(test) = closing_test(turn, homework)? else { return Ok(()) };
    let go_on = Key::new(phrase!("key-back-to-test"), Action::StartWork(test));
    Err(Halt::Refused(Note::from(phrase!("finish-test-first")).with_keys(1, [go_on])))
}

/// The same for a move, which reads nothing unless a test has been begun.
pub(in crate::play) fn require_still_open(turn: &mut Turn, homework: &WorkId) -> Done {
    if turn.profile.may_be_in_a_test { require_open(turn, homework) } else { Ok(()) }
}
