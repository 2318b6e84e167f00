//! Which classes and homework a teacher may reach.

use crate::play::protocol::{
    Action, ClassAction, ClassId, Key, ListAction, Note, Phrase, Time, WorkAction, WorkId, phrase,
};
use crate::play::records::{Class, Homework};
use crate::play::turn::{Done, Turn};

const MAX_CLASSES: usize = 20;

impl Class {
    pub(super) fn key(&self, label: Phrase, action: ClassAction) -> Key {
        Key::new(label, self.action(action))
    }

    pub(super) fn action(&self, action: ClassAction) -> Action {
        Action::Class(self.id.clone(), action)
    }

    pub(super) fn page(&self) -> Action {
        match self.own_list() {
            Some(list) => Action::List(list, ListAction::Open),
            None => self.action(ClassAction::Open),
        }
    }
}

impl Homework {
    pub(in crate::play) fn key(&self, label: Phrase, action: WorkAction) -> Key {
        Key::new(label, self.action(action))
    }

    pub(super) fn action(&self, action: WorkAction) -> Action {
        Action::Work(self.id.clone(), action)
    }

    /// A test has `Check answers`, and `Show answers` while they are held.
    pub(in crate::play) fn marking_keys(&self, now: Time) -> Vec<Key> {
        let mut keys = Vec::new();
        if self.kind.is_a_test() {
            keys.push(self.key(phrase!("key-check-answers"), WorkAction::CheckAnswers));
        }
        keys.extend(self.show_answers_key(now));
        keys
    }

    pub(in crate::play) fn show_answers_key(&self, now: Time) -> Option<Key> {
        let are_held = self.kind.is_a_test() && !self.are_answers_out && !self.is_overdue(now);
        if are_held { Some(self.key(phrase!("key-show-answers"), WorkAction::ShowAnswers)) } else { None }
    }
}

/// Gives the sender's classes, if there is room for one more.
pub(super) fn room_for_a_class(turn: &mut Turn) -> Done<Vec<Class>> {
    let classes = turn.records.classes_taught(turn.player())?;
    if classes.len() >= MAX_CLASSES {
        return Err(phrase!("too-many-classes", limit = MAX_CLASSES).into());
    }
    Ok(classes)
}

pub(super) fn class(turn: &mut Turn, id: &ClassId) -> Done<Class> {
    let class = turn.records.class(id)?.ok_or(phrase!("class-gone"))?;
    let teacher = turn.player();
    if class.owner.id == teacher || turn.records.co_teachers(id)?.iter().any(|other| other.id == teacher) {
        Ok(class)
    } else {
        Err(phrase!("class-gone").into())
    }
}

pub(super) fn homework(turn: &mut Turn, id: &WorkId) -> Done<(Homework, Class)> {
    let homework = turn.records.homework(id)?.ok_or(phrase!("work-gone"))?;
    let class = class(turn, &homework.class)?;
    Ok((homework, class))
}

/// A question before a deletion, with the results that a yes would drop.
pub(super) fn warning(asking: Phrase, results: usize) -> Note {
    let mut note = Note::from(asking);
    if results > 0 {
        note.lines.push(phrase!("results-dropped", count = results));
    }
    note
}
