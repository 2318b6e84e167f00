//! A class's links: the invitation, `Join`, and leaving. Nothing is stored or shared until `Join`.

use super::{class_page, held_answers, homework, notices, teaching};
use crate::play::names;
use crate::play::protocol::{Action, ClassId, Command, Key, Note, Phrase, WorkId, phrase};
use crate::play::records::Class;
use crate::play::turn::{Done, Turn};

const MAX_PUPILS: usize = 500;
const MAX_CO_TEACHERS: usize = 10;
/// This many keys fit under a message.
const CLASSES_TO_LEAVE: usize = 90;

fn behind(turn: &mut Turn, link: &str) -> Done<Class> {
    Ok(turn.records.class_by_link(link)?.ok_or(phrase!("link-dead"))?)
}

pub(in crate::play) fn invite(turn: &mut Turn, link: &str) -> Done {
    let class = behind(turn, link)?;
    let owner = &class.owner.name;
    let mut note = Note::from(match class.own_list() {
        Some(list) => {
            let list = turn.records.list(&list)?.ok_or(phrase!("link-dead"))?;
            phrase!("list-invitation", owner = owner, list = list.name, count = list.size)
        }
        None if class.link == link => phrase!("class-invitation", owner = owner, class = &class.name),
        None => phrase!("teacher-invitation", owner = owner, class = &class.name),
    });
    if class.link == link {
        let others = turn.records.co_teachers(&class.id)?;
        let teachers = Phrase::series([owner].into_iter().chain(others.iter().map(|other| &other.name)));
        note.lines.push(phrase!("will-be-seen", teachers = teachers));
    }
    turn.say(
        note.with_keys(2, [Key::new(phrase!("key-join"), Action::Join(link.to_owned())), Key::cancel()]),
    );
    Ok(())
}

/// Returns the practice that starts at once, behind a list's own link.
pub(in crate::play) fn join(turn: &mut Turn, link: &str) -> Done<Option<WorkId>> {
    let class = behind(turn, link)?;
    if class.link != link {
        join_as_teacher(turn, &class)?;
        return Ok(None);
    }
    let pupil = turn.player();
    let others = turn.records.pupils(&class.id)?.iter().filter(|other| other.id != pupil).count();
    if others >= MAX_PUPILS {
        return Err(phrase!("class-full", limit = MAX_PUPILS).into());
    }
    let seat = names::new_id(turn);
    turn.records.enrol(&class.id, turn.sender(), &seat, turn.now);
    if let Some(list) = class.own_list() {
        turn.answer(phrase!("list-joined", list = class.name));
        return Ok(Some(list.own_work()));
    }
    turn.answer(phrase!("class-joined", class = class.name));
    let set_already = turn.records.homework_in(&class.id)?;
    for each in &set_already {
        notices::set_reminder(turn, pupil, each);
    }
    if set_already.iter().any(|each| !each.is_overdue(turn.now)) {
        homework::overview(turn)?;
    }
    Ok(None)
}

fn join_as_teacher(turn: &mut Turn, class: &Class) -> Done {
    if class.owner.id != turn.player() {
        teaching::room_for_a_class(turn)?;
        if turn.records.co_teachers(&class.id)?.len() >= MAX_CO_TEACHERS {
            return Err(phrase!("too-many-teachers", limit = MAX_CO_TEACHERS).into());
        }
        turn.records.add_teacher(&class.id, turn.sender());
    }
    for each in turn.records.homework_in(&class.id)? {
        notices::set_summary(turn, turn.player(), &each);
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
    turn.records.leave(id, turn.player(), turn.now);
    held_answers::stop_waiting_for_the_absent(turn, id)?;
    turn.answer_below(Command::Menu, phrase!("class-left", class = class.name));
    Ok(())
}
