//! A class's links: the invitation, `Join`, and leaving. Nothing is stored or shared until `Join`.

use super::{class_page, deadline, homework};
use crate::play::names;
use crate::play::protocol::{Action, ClassId, Command, Key, Note, Phrase, Timer, WorkId, phrase};
use crate::play::records::Class;
use crate::play::turn::{Done, Turn};

const MAX_PUPILS: usize = 500;
const MAX_CO_TEACHERS: usize = 10;
/// As many as fit under a message.
const CLASSES_TO_LEAVE: usize = 90;

fn behind(turn: &mut Turn, link: &str) -> Done<Class> {
    Ok(turn.records.class_by_link(link)?.ok_or(phrase!("link-dead"))?)
}

pub(in crate::play) fn invite(turn: &mut Turn, link: &str) -> Done {
    let class = behind(turn, link)?;
    let (owner, others) = (&class.owner.name, turn.records.co_teachers(&class.id)?);
    let teachers = Phrase::series([owner].into_iter().chain(others.iter().map(|other| &other.name)));
    let lines = match class.own_list().map(|list| turn.records.list(&list)).transpose()?.flatten() {
        Some(list) => vec![
            phrase!("list-invitation", owner = owner, list = list.name, count = list.size),
            phrase!("will-be-seen", teachers = teachers),
        ],
        None if class.link == link => vec![
            phrase!("class-invitation", owner = owner, class = &class.name),
            phrase!("will-be-seen", teachers = teachers),
        ],
        None => vec![phrase!("teacher-invitation", owner = owner, class = &class.name)],
    };
    turn.say(
        Note::from(lines)
            .with_keys(2, [Key::new(phrase!("key-join"), Action::Join(link.to_owned())), Key::cancel()]),
    );
    Ok(())
}

/// Returns the practice that starts at once, behind a list's own link.
pub(in crate::play) fn join(turn: &mut Turn, link: &str) -> Done<Option<WorkId>> {
    let class = behind(turn, link)?;
    if class.link != link {
        return join_as_teacher(turn, &class).map(|()| None);
    }
    if turn.records.pupils(&class.id)?.iter().filter(|pupil| pupil.id != turn.player()).count() >= MAX_PUPILS
    {
        return Err(phrase!("class-full", limit = MAX_PUPILS).into());
    }
    let seat = names::new_id(turn);
    turn.records.enrol(&class.id, turn.sender(), &seat, turn.now);
    if let Some(list) = class.own_list() {
        turn.answer(phrase!("list-joined", list = class.name));
        return Ok(Some(list.own_work()));
    }
    turn.answer(phrase!("class-joined", class = class.name));
    let assignments = turn.records.assignments_in(&class.id)?;
    for work in assignments.iter().map(|assignment| &assignment.work) {
        if let Some(at) = deadline::reminder(work, turn.now) {
            turn.wake_at(at, Timer::DueSoon(work.id.clone()));
        }
    }
    if assignments.is_empty() { Ok(None) } else { homework::overview(turn).map(|()| None) }
}

fn join_as_teacher(turn: &mut Turn, class: &Class) -> Done {
    if class.owner.id != turn.player() {
        class_page::room_for_a_class(turn)?;
        if turn.records.co_teachers(&class.id)?.len() >= MAX_CO_TEACHERS {
            return Err(phrase!("too-many-teachers", limit = MAX_CO_TEACHERS).into());
        }
        turn.records.add_teacher(&class.id, turn.sender());
    }
    for work in turn.records.assignments_in(&class.id)?.into_iter().map(|assignment| assignment.work) {
        if let Some((_, due)) = work.deadline.filter(|(_, due)| *due > turn.now) {
            turn.wake_at(due, Timer::Deadline(work.id));
        }
    }
    class_page::show(turn, class)
}

pub(in crate::play) fn choose_to_leave(turn: &mut Turn) -> Done {
    let classes = turn.records.classes_joined(turn.player())?.into_iter().take(CLASSES_TO_LEAVE);
    let keys = classes.map(|class| Key::new(class.name.into(), Action::Leave(class.id)));
    turn.answer_below(Command::Homework, Note::from(phrase!("leave-choose")).with_keys(1, keys));
    Ok(())
}

pub(in crate::play) fn leave(turn: &mut Turn, id: &ClassId) -> Done {
    let class = turn.records.class(id)?.ok_or(phrase!("class-gone"))?;
    turn.records.leave(id, turn.player());
    turn.answer_below(Command::Menu, phrase!("class-left", class = class.name));
    Ok(())
}
