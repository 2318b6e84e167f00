//! Classes, their homework, and what pupils have done.

use anyhow::Result;

use crate::engine::Alphabet;
use crate::play::protocol::{ClassId, Day, Drawing, ListId, Mark, Person, PersonId, Time, WorkId, WorkKind};
use crate::words::import::Item;

#[derive(Clone)]
pub(crate) struct Class {
    pub(crate) id: ClassId,
    pub(crate) owner: Person,
    pub(crate) name: String,
    pub(crate) link: String,
    /// For co-teachers. `None` for the class behind a list's own link.
    pub(crate) teacher_link: Option<String>,
    pub(crate) drawing: Drawing,
}

impl Class {
    pub(in crate::play) fn own_list(&self) -> Option<ListId> {
        self.teacher_link.is_none().then(|| ListId(self.id.0.clone()))
    }
}

pub(crate) struct Pupil {
    pub(crate) id: PersonId,
    /// Stands for the pupil in this class alone.
    pub(crate) seat: String,
    pub(crate) name: String,
}

/// The teacher's date, and when it ends.
pub(crate) type Deadline = (Day, Time);

#[derive(Clone)]
pub(crate) struct Homework {
    pub(crate) id: WorkId,
    pub(crate) class: ClassId,
    pub(crate) list: ListId,
    pub(crate) kind: WorkKind,
    pub(crate) deadline: Option<Deadline>,
    pub(crate) set_at: Time,
}

/// Homework with what is to be known of its class and list.
#[derive(Clone)]
pub(crate) struct Assignment {
    pub(crate) work: Homework,
    /// `None` behind a list's own link.
    pub(crate) class_name: Option<String>,
    pub(crate) list_name: String,
    pub(crate) size: usize,
    pub(crate) alphabet: Alphabet,
    pub(crate) drawing: Drawing,
}

pub(crate) trait Classes {
    fn put_class(&mut self, class: &Class) -> Result<()>;
    fn class(&mut self, id: &ClassId) -> Result<Option<Class>>;
    /// By either of its links. `None` too if its owner is blocked.
    fn class_by_link(&mut self, link: &str) -> Result<Option<Class>>;
    /// By name: their own, and those where they are a co-teacher.
    fn classes_taught(&mut self, teacher: PersonId) -> Result<Vec<Class>>;
    fn classes_joined(&mut self, pupil: PersonId) -> Result<Vec<Class>>;
    fn delete_class(&mut self, id: &ClassId) -> Result<()>;

    fn co_teachers(&mut self, class: &ClassId) -> Result<Vec<Person>>;
    fn add_teacher(&mut self, class: &ClassId, person: &Person);
    fn remove_teacher(&mut self, class: &ClassId, person: PersonId);

    /// A pupil who was there before gets their seat and results back.
    fn enrol(&mut self, class: &ClassId, person: &Person, seat: &str, now: Time);
    /// Their results are kept out of sight, so that leaving gives no second try at a test.
    fn leave(&mut self, class: &ClassId, person: PersonId);
    /// By name.
    fn pupils(&mut self, class: &ClassId) -> Result<Vec<Pupil>>;
    fn rename_pupil(&mut self, class: &ClassId, person: PersonId, name: &str);
    /// With their results.
    fn remove_pupil(&mut self, class: &ClassId, person: PersonId) -> Result<()>;
}

/// One pupil's way through one piece of homework.
#[derive(Clone, Copy)]
pub(crate) struct Course<'a> {
    pub(crate) work: &'a WorkId,
    pub(crate) pupil: PersonId,
}

/// One game of a list's word.
pub(crate) struct Attempt<'a> {
    pub(crate) word: &'a str,
    /// It counts only for a first attempt.
    pub(crate) mark: Mark,
    pub(crate) misses: usize,
    /// A wrong answer in a test.
    pub(crate) typed: Option<&'a str>,
    /// A test's word is done once it is tried, and any other once it is won.
    pub(crate) is_done: bool,
    pub(crate) at: Time,
}

pub(crate) struct Answer {
    pub(crate) word: String,
    pub(crate) mark: Mark,
    pub(crate) typed: Option<String>,
}

pub(crate) trait Courses {
    fn add_homework(&mut self, work: &Homework) -> Result<()>;
    fn set_deadline(&mut self, id: &WorkId, deadline: Option<Deadline>) -> Result<()>;
    fn assignment(&mut self, id: &WorkId) -> Result<Option<Assignment>>;
    /// Newest first.
    fn assignments_in(&mut self, class: &ClassId) -> Result<Vec<Assignment>>;
    /// Newest first, each with how many of its words the pupil has done.
    fn assignments_of(&mut self, pupil: PersonId) -> Result<Vec<(Assignment, usize)>>;
    fn delete_homework(&mut self, id: &WorkId) -> Result<()>;
    fn results_in(
        &mut self,
        class: &ClassId,
        work: Option<&WorkId>,
        pupil: Option<PersonId>,
    ) -> Result<usize>;

    /// With the words won `goal` times, or for a goal of 0 those tried. `None` once the homework is gone, or the
    /// pupil is no longer in its class.
    fn standing(&mut self, course: Course, goal: i64) -> Result<Option<(Assignment, usize)>>;
    /// How many times the pupil has won every word.
    fn laps(&mut self, course: Course) -> Result<i64>;
    /// Of the words that are new or won fewer than `goal` times, one of those played least: the first from place
    /// `from` on.
    fn next_entry(&mut self, course: Course, goal: i64, from: usize) -> Result<Option<Item>>;
    /// Does nothing if the word or the pupil has been removed. It counts for a pupil who has left.
    fn add_attempt(&mut self, course: Course, attempt: Attempt);
    /// In the list's order.
    fn answers(&mut self, course: Course) -> Result<Vec<Answer>>;
}

pub(crate) struct Progress {
    pub(crate) pupil: PersonId,
    pub(crate) name: String,
    /// These four count distinct words.
    pub(crate) played: usize,
    pub(crate) solved: usize,
    pub(crate) done: usize,
    pub(crate) first_time: usize,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
    /// When the last word was done.
    pub(crate) done_at: Time,
    pub(crate) last_seen: Time,
    /// Format 1 did not keep it.
    pub(crate) joined: Option<Time>,
}

pub(crate) struct MissedWord {
    pub(crate) word: String,
    /// Those who did not get it right first time, and all who tried.
    pub(crate) missed_by: usize,
    pub(crate) tried_by: usize,
}

/// These read every result of some homework, so they are no part of `Records`.
pub(crate) trait Reports: Classes + Courses + super::Lists {
    /// By name.
    fn progress(&mut self, work: &WorkId) -> Result<Vec<Progress>>;
    fn pupils_who_left(&mut self, class: &ClassId) -> Result<i64>;
    fn most_missed(&mut self, work: &WorkId, count: usize) -> Result<Vec<MissedWord>>;
    /// Everyone's, for the list's first `words` words.
    fn marks(&mut self, work: &WorkId, words: usize) -> Result<Vec<(PersonId, Answer)>>;
}
