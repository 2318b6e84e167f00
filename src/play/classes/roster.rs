//! A class's pupils and co-teachers, as a teacher manages them.

use super::{held_answers, roll, teaching};
use crate::play::names;
use crate::play::profile::Question;
use crate::play::protocol::{ClassAction, ClassId, LinkTo, Note, Page, Phrase, phrase};
use crate::play::records::{Class, Pupil, ResultsOf};
use crate::play::turn::{Done, Turn};

const A_PAGE: usize = 30;

pub(super) fn pupils(turn: &mut Turn, class: &Class, page: usize) -> Done {
    let pupils = roll::of(turn.records, &class.id, turn.lang())?;
    let page = Page::new(page, A_PAGE, pupils.len());
    let heading =
        if pupils.is_empty() { phrase!("no-pupils") } else { phrase!("pupils-choose", class = &class.name) };
    let keys = pupils[page.places()]
        .iter()
        .map(|pupil| class.key(pupil.label(), ClassAction::Pupil(pupil.seat.clone())));
    let pages = page.keys(|number| class.action(ClassAction::Pupils(number)));
    turn.answer_with_back(class.page(), Note::from(heading).with_keys(2, keys).with_keys(2, pages));
    Ok(())
}

fn in_seat(turn: &mut Turn, class: &Class, seat: &str) -> Done<Pupil> {
    let pupils = roll::of(turn.records, &class.id, turn.lang())?;
    Ok(pupils.into_iter().find(|pupil| pupil.seat == seat).ok_or(phrase!("pupil-gone"))?)
}

pub(super) fn pupil(turn: &mut Turn, class: &Class, seat: &str) -> Done {
    let pupil = in_seat(turn, class, seat)?;
    let results = turn.records.count_results(&class.id, ResultsOf::Pupil(pupil.id))?;
    let keys = [
        class.key(phrase!("key-rename"), ClassAction::RenamePupil(pupil.seat.clone())),
        class.key(phrase!("key-remove"), ClassAction::Remove(pupil.seat.clone())),
    ];
    let note = Note::from(phrase!("pupil-page", name = pupil.label(), count = results)).with_keys(2, keys);
    turn.answer_with_back(class.action(ClassAction::Pupils(0)), note);
    Ok(())
}

pub(super) fn remove(turn: &mut Turn, class: &Class, seat: &str) -> Done {
    let pupil = in_seat(turn, class, seat)?;
    turn.records.remove_pupil(&class.id, pupil.id)?;
    held_answers::stop_waiting_for_the_absent(turn, &class.id)?;
    turn.toast(phrase!("removed"));
    pupils(turn, class, 0)
}

pub(super) fn ask_for_name(turn: &mut Turn, class: &Class, seat: String) -> Done {
    let pupil = in_seat(turn, class, &seat)?;
    turn.ask(Question::PupilName { class: class.id.clone(), seat }, phrase!("name-ask", name = pupil.name));
    Ok(())
}

pub(in crate::play) fn rename(turn: &mut Turn, class: &ClassId, seat: &str, typed: &str) -> Done {
    let class = teaching::class(turn, class)?;
    let pupil = in_seat(turn, &class, seat)?;
    turn.records.rename_pupil(&class.id, pupil.id, &names::tidy(typed));
    pupils(turn, &class, 0)
}

pub(super) fn teachers(turn: &mut Turn, class: &Class) -> Done {
    let others = turn.records.co_teachers(&class.id)?;
    let link = turn.link(LinkTo::Private, class.teacher_link.as_deref().unwrap_or_default());
    let mut lines = vec![phrase!("teacher-link", class = &class.name), link];
    if !others.is_empty() {
        lines.push(phrase!("co-teachers", names = Phrase::series(others.iter().map(|other| &other.name))));
    }
    let remove_all = class.key(phrase!("key-drop-teachers"), ClassAction::DropTeachers);
    turn.answer_with_back(class.page(), Note::from(lines).with_keys(1, [remove_all]));
    Ok(())
}

/// Their link changes too, or they could come back.
pub(super) fn drop_teachers(turn: &mut Turn, class: Class) -> Done {
    let class = Class { teacher_link: Some(names::new_link(turn)), ..class };
    turn.records.put_class(&class)?;
    for teacher in turn.records.co_teachers(&class.id)? {
        turn.records.remove_teacher(&class.id, teacher.id);
    }
    turn.toast(phrase!("removed"));
    teachers(turn, &class)
}
