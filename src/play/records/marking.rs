//! Tests that are being sat, and the teacher's word on their answers.

use anyhow::Result;

use crate::play::protocol::{ClassId, Mark, PersonId, Time, WorkId};
use crate::words::import::Item;

/// A pupil's test, from its first word until they have been given its answers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sitting {
    Writing,
    AwaitingAnswers,
}

pub(crate) trait Sittings {
    fn sitting(&mut self, test: &WorkId, pupil: PersonId) -> Result<Option<Sitting>>;
    fn put_sitting(&mut self, test: &WorkId, pupil: PersonId, sitting: Sitting, now: Time);
    fn end_sitting(&mut self, test: &WorkId, pupil: PersonId);
    /// The tests that the pupil has begun and not finished.
    fn tests_being_written(&mut self, pupil: PersonId) -> Result<Vec<WorkId>>;
    /// Whether two pieces of homework have a word in common.
    fn share_a_word(&mut self, one: &WorkId, other: &WorkId) -> Result<bool>;
    fn has_everyone_finished(&mut self, test: &WorkId) -> Result<bool>;
    fn awaiting_answers(&mut self, test: &WorkId) -> Result<Vec<PersonId>>;
    /// The class's tests whose answers someone is waiting for.
    fn tests_with_held_answers(&mut self, class: &ClassId) -> Result<Vec<WorkId>>;
    fn let_answers_out(&mut self, test: &WorkId) -> Result<()>;
}

/// A text that the judge found wrong for one word of a test.
pub(crate) struct WrongAnswer {
    pub(crate) place: usize,
    pub(crate) key: String,
    pub(crate) word: String,
    pub(crate) typed: String,
    /// It is `Wrong` or `Accepted`.
    pub(crate) mark: Mark,
    pub(crate) pupils: usize,
}

/// A test's entry as it stands now.
pub(crate) struct MarkScheme {
    pub(crate) item: Item,
    /// These are in the form in which the judge compares them.
    pub(crate) accepted: Vec<String>,
}

pub(crate) trait Marking {
    /// They come in the list's order.
    fn wrong_answers(&mut self, test: &WorkId) -> Result<Vec<WrongAnswer>>;
    fn mark_scheme(&mut self, test: &WorkId, key: &str) -> Result<Option<MarkScheme>>;
    /// Says whether this answer is to be right for those who have yet to type it.
    fn set_accepted(&mut self, test: &WorkId, key: &str, answer: &str, is_accepted: bool) -> Result<()>;
    /// Gives this mark to everyone who typed just this text, unless they are right already.
    fn mark_again(&mut self, test: &WorkId, key: &str, typed: &str, mark: Mark);
}
