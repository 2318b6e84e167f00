//! Classes, with their teachers and pupils.

use anyhow::Result;

use crate::play::protocol::{ClassId, Drawing, ListId, Person, PersonId, Time};

#[derive(Clone)]
pub(crate) struct Class {
    pub(crate) id: ClassId,
    pub(crate) owner: Person,
    pub(crate) name: String,
    pub(crate) link: String,
    /// The class behind a list's own link has no link for co-teachers.
    pub(crate) teacher_link: Option<String>,
    pub(crate) drawing: Drawing,
}

impl Class {
    /// The list whose own link this class stands behind.
    pub(in crate::play) fn own_list(&self) -> Option<ListId> {
        match self.teacher_link {
            Some(_) => None,
            None => Some(ListId(self.id.0.clone())),
        }
    }
}

pub(crate) struct Pupil {
    pub(crate) id: PersonId,
    /// The seat stands for the pupil in this class alone.
    pub(crate) seat: String,
    pub(crate) name: String,
    /// Format 1 did not keep when a pupil joined.
    pub(crate) joined: Option<Time>,
    pub(crate) left: Option<Time>,
}

pub(crate) trait Classes {
    fn put_class(&mut self, class: &Class) -> Result<()>;
    fn class(&mut self, id: &ClassId) -> Result<Option<Class>>;
    /// Either of its links finds a class, unless its owner is blocked.
    fn class_by_link(&mut self, link: &str) -> Result<Option<Class>>;
    /// These are their own and those where they are a co-teacher, in the order of their names.
    fn classes_taught(&mut self, teacher: PersonId) -> Result<Vec<Class>>;
    fn classes_joined(&mut self, pupil: PersonId) -> Result<Vec<Class>>;
    fn delete_class(&mut self, id: &ClassId) -> Result<()>;

    fn co_teachers(&mut self, class: &ClassId) -> Result<Vec<Person>>;
    fn add_teacher(&mut self, class: &ClassId, person: &Person);
    fn remove_teacher(&mut self, class: &ClassId, person: PersonId);

    /// A pupil who was there before gets their seat back.
    fn enrol(&mut self, class: &ClassId, person: &Person, seat: &str, now: Time);
    /// The pupil's results stay in the reports.
    fn leave(&mut self, class: &ClassId, person: PersonId, now: Time);
    /// These are the pupils who are in the class now.
    fn pupils(&mut self, class: &ClassId) -> Result<Vec<Pupil>>;
    /// These are all whom the reports name, with those who have left, in the order in which they joined.
    fn roll(&mut self, class: &ClassId) -> Result<Vec<Pupil>>;
    fn rename_pupil(&mut self, class: &ClassId, person: PersonId, name: &str);
    /// The pupil's results go too.
    fn remove_pupil(&mut self, class: &ClassId, person: PersonId) -> Result<()>;
    /// Notes, for the reports of all their classes, that a pupil is about to be erased.
    fn note_erasure(&mut self, pupil: PersonId, now: Time);
}
