//! A class's pupils and co-teachers, as a teacher manages them.

use crate::play::names;
use crate::play::profile::Question;
use crate::play::protocol::{Action, ClassAction, Key, LinkTo, Note, Phrase, phrase};
use crate::play::records::{Class, Pupil};
use crate::play::turn::{Done, Turn};

const A_PAGE: usize = 30;

/// A question, with the results that a yes would drop.
pub(super) fn warning(asking: Phrase, results: usize) -> Note {
    [asking]
        .into_iter()
        .chain((results > 0).then(|| phrase!("results-dropped", count = results)))
        .collect::<Vec<_>>()
        .into()
}

pub(super) fn pupils(turn: &mut Turn, class: &Class, page: usize) -> Done {
    let pupils = turn.records.pupils(&class.id)?;
    // Telegram refuses a key with no visible label, and a name can be just that.
    let key = |pupil: &Pupil| {
        let name = Some(names::tidy(&pupil.name)).filter(|name| !name.is_empty());
        class.key(name.map_or(phrase!("more-entries"), Phrase::from), ClassAction::Pupil(pupil.seat.clone()))
    };
    let heading =
        if pupils.is_empty() { phrase!("no-pupils") } else { phrase!("pupils-choose", class = &class.name) };
    let pages = Key::pages(page, pupils.len().div_ceil(A_PAGE), |page| {
        Action::Class(class.id.clone(), ClassAction::Pupils(page))
    });
    let shown = pupils.chunks(A_PAGE).nth(page).unwrap_or_default();
    turn.answer_with_back(
        class.page(),
        Note::from(heading).with_keys(2, shown.iter().map(key)).with_keys(2, pages),
    );
    Ok(())
}

fn in_seat(turn: &mut Turn, class: &Class, seat: &str) -> Done<Pupil> {
    Ok(turn
        .records
        .pupils(&class.id)?
        .into_iter()
        .find(|pupil| pupil.seat == seat)
        .ok_or(phrase!("pupil-gone"))?)
}

pub(super) fn pupil(turn: &mut Turn, class: &Class, seat: &str) -> Done {
    let Pupil { id, seat, name } = in_seat(turn, class, seat)?;
    let results = turn.records.results_in(&class.id, None, Some(id))?;
    let keys = [
        class.key(phrase!("key-rename"), ClassAction::RenamePupil(seat.clone())),
        class.key(phrase!("key-remove"), ClassAction::Remove(seat)),
    ];
    let note = Note::from(phrase!("pupil-page", name = name, count = results)).with_keys(2, keys);
    turn.answer_with_back(Action::Class(class.id.clone(), ClassAction::Pupils(0)), note);
    Ok(())
}

pub(super) fn remove(turn: &mut Turn, class: &Class, seat: &str) -> Done {
    let pupil = in_seat(turn, class, seat)?;
    turn.records.remove_pupil(&class.id, pupil.id)?;
    turn.toast(phrase!("removed"));
    pupils(turn, class, 0)
}

pub(super) fn ask_for_name(turn: &mut Turn, class: &Class, seat: String) -> Done {
    let pupil = in_seat(turn, class, &seat)?;
    turn.ask(Question::PupilName(class.id.clone(), seat), phrase!("name-ask", name = pupil.name));
    Ok(())
}

pub(super) fn rename(turn: &mut Turn, class: &Class, seat: &str, typed: &str) -> Done {
    let pupil = in_seat(turn, class, seat)?;
    turn.records.rename_pupil(&class.id, pupil.id, &names::tidy(typed));
    pupils(turn, class, 0)
}

pub(super) fn teachers(turn: &mut Turn, class: &Class) -> Done {
    let others = turn.records.co_teachers(&class.id)?;
    let link = turn.link(LinkTo::Private, class.teacher_link.as_deref().unwrap_or_default());
    let mut lines = vec![phrase!("teacher-link", class = &class.name), link];
    lines.extend(
        others
            .first()
            .map(|_| phrase!("co-teachers", names = Phrase::series(others.iter().map(|other| &other.name)))),
    );
    let drop = class.key(phrase!("key-drop-teachers"), ClassAction::DropTeachers);
    turn.answer_with_back(class.page(), Note::from(lines).with_keys(1, [drop]));
    Ok(())
}

/// With their link, or they could come back.
pub(super) fn drop_teachers(turn: &mut Turn, class: Class) -> Done {
    let class = Class { teacher_link: Some(names::new_link(turn)), ..class };
    turn.records.put_class(&class)?;
    turn.records
        .co_teachers(&class.id)?
        .iter()
        .for_each(|other| turn.records.remove_teacher(&class.id, other.id));
    turn.toast(phrase!("removed"));
    teachers(turn, &class)
}
