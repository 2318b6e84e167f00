//! The homework that has been set, and what pupils have done of it.

use anyhow::Result;

use crate::engine::Alphabet;
use crate::play::protocol::{
    ClassId, ClockTime, Day, Drawing, Entry, ListId, Mark, PersonId, Time, WorkId, WorkKind,
};
use crate::words::Lang;
use crate::words::import::Item;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deadline {
    pub(crate) at: Time,
    /// The date as the teacher gave it.
    pub(crate) day: Day,
    /// With no time of day, the work is due at the end of the day.
    pub(crate) clock: Option<ClockTime>,
    /// With no zone, the deadline comes when that date and time have passed everywhere.
    pub(crate) zone: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Homework {
    pub(crate) id: WorkId,
    pub(crate) class: ClassId,
    /// The class behind a list's own link has no name.
    pub(crate) class_name: Option<String>,
    pub(crate) list: ListId,
    pub(crate) list_name: String,
    pub(crate) kind: WorkKind,
    /// A dictation is spoken in this language.
    pub(crate) voice: Option<Lang>,
    pub(crate) deadline: Option<Deadline>,
    pub(crate) set_at: Time,
    /// When its pupils were last told, or are about to be, that the deadline has moved.
    pub(crate) told_at: Time,
    /// Whoever has finished the test may see its answers, whatever the deadline.
    pub(crate) are_answers_out: bool,
    /// How many words it has. Those that were added to the list later are not among them.
    pub(crate) size: usize,
    pub(crate) alphabet: Alphabet,
    pub(crate) drawing: Drawing,
}

impl Homework {
    pub(in crate::play) fn is_overdue(&self, now: Time) -> bool {
        self.deadline.as_ref().is_some_and(|deadline| deadline.at <= now)
    }
}

/// What a pupil has to do with each word.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Try,
    Win { times: i64 },
}

/// How far one pupil has come.
pub(crate) struct Progress {
    pub(crate) homework: Homework,
    pub(crate) done: usize,
}

impl Progress {
    pub(in crate::play) fn is_finished(&self) -> bool {
        self.done >= self.homework.size
    }
}

pub(crate) trait SetHomework {
    /// It is set on the words that its list has now.
    fn add_homework(&mut self, homework: &Homework) -> Result<()>;
    /// Stores its deadline, and when its pupils are told of that.
    fn move_deadline(&mut self, homework: &Homework) -> Result<()>;
    fn homework(&mut self, id: &WorkId) -> Result<Option<Homework>>;
    /// The newest comes first.
    fn homework_in(&mut self, class: &ClassId) -> Result<Vec<Homework>>;
    /// The newest comes first. Work that was due before the pupil joined is left out, unless they have begun it.
    fn homework_of(&mut self, pupil: PersonId) -> Result<Vec<Progress>>;
    /// It is `None` once the homework is gone, or the pupil is no longer in its class.
    fn progress(&mut self, id: &WorkId, pupil: PersonId, goal: Goal) -> Result<Option<Progress>>;
    /// Its words count from 0, in the list's order.
    fn word_of(&mut self, id: &WorkId, number: usize) -> Result<Option<Item>>;
    fn delete_homework(&mut self, id: &WorkId) -> Result<()>;
}

/// One game of a list's word.
pub(crate) struct Attempt<'a> {
    /// The key of the word's entry.
    pub(crate) key: &'a str,
    /// Only the mark of a first attempt is kept.
    pub(crate) mark: Mark,
    pub(crate) misses: usize,
    /// What was typed in a test, unless it was an answer of this very entry.
    pub(crate) typed: Option<&'a str>,
    /// A test's word is done once it is tried, and any other once it is won.
    pub(crate) is_done: bool,
    pub(crate) at: Time,
}

/// How a pupil's first try at a word went.
pub(crate) struct Answer {
    pub(crate) word: String,
    pub(crate) mark: Mark,
    pub(crate) typed: Option<String>,
}

/// An entry, with what one pupil has done of it.
pub(crate) struct EntryResult {
    pub(crate) entry: Entry,
    pub(crate) was_tried: bool,
    pub(crate) wins: i64,
    pub(crate) typed: Option<String>,
}

/// Which of a class's results to count.
#[derive(Clone, Copy)]
pub(crate) enum ResultsOf<'a> {
    Everyone,
    Homework(&'a WorkId),
    Pupil(PersonId),
}

pub(crate) trait Results {
    fn count_results(&mut self, class: &ClassId, of: ResultsOf) -> Result<usize>;
    /// How many times the pupil has won every word.
    fn laps(&mut self, id: &WorkId, pupil: PersonId) -> Result<i64>;
    /// Of the words that fall short of the goal, this gives one of those played least: the first from place `from`
    /// on. The other entries with its clue follow it.
    fn next_entries(
        &mut self,
        id: &WorkId,
        pupil: PersonId,
        goal: Goal,
        from: usize,
    ) -> Result<Vec<EntryResult>>;
    /// Does nothing if the word or the pupil has been removed.
    fn add_attempt(&mut self, id: &WorkId, pupil: PersonId, attempt: Attempt);
    /// They come in the list's order.
    fn answers(&mut self, id: &WorkId, pupil: PersonId) -> Result<Vec<Answer>>;
}
