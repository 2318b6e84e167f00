//! `Assign`: the class, practice or a test, and the deadline.

use strum::VariantArray;

use super::{class_page, deadline, homework};
use crate::play::lists::change;
use crate::play::names;
use crate::play::profile::Question;
use crate::play::protocol::{
    Action, AssignStep, ClassId, Command, Key, LinkTo, ListId, Note, Phrase, Span, Timer, WorkId, WorkKind,
    phrase,
};
use crate::play::records::{Assignment, Class, Deadline, Homework, List};
use crate::play::turn::{Done, Turn};

const MAX_HOMEWORK: usize = 200;
/// The same homework again within this time is a double tap.
const REPEAT_WITHIN: Span = Span::minutes(1);

fn key(list: &List, label: Phrase, step: AssignStep) -> Key {
    Key::new(label, Action::Assign(list.id.clone(), step))
}

pub(in crate::play) fn step(turn: &mut Turn, id: &ListId, step: AssignStep) -> Done {
    let list = change::owned(turn, id)?;
    match step {
        AssignStep::Classes => choose_class(turn, &list)?,
        AssignStep::NewClass => turn.ask(Question::NewClass(Some(list.id)), phrase!("class-name-ask")),
        AssignStep::Kinds(class) => choose_kind(turn, &list, &class),
        AssignStep::Deadlines(class, kind) => {
            let due_in =
                |days: u8| Action::Assign(list.id.clone(), AssignStep::Due(class.clone(), kind, days));
            turn.ask(
                Question::Deadline(list.id.clone(), class.clone(), kind),
                deadline::question(turn, due_in),
            );
        }
        AssignStep::Due(class, kind, days) => set(turn, &list, &class, kind, deadline::in_days(turn, days))?,
    }
    Ok(())
}

fn choose_class(turn: &mut Turn, list: &List) -> Done {
    let classes = turn.records.classes_taught(turn.player())?.into_iter();
    let keys = classes.map(|class| key(list, class.name.into(), AssignStep::Kinds(class.id)));
    let new = key(list, Key::run(Command::Class).label, AssignStep::NewClass);
    turn.answer_with_back(
        list.page(),
        Note::from(phrase!("assign-class", list = &list.name)).with_keys(2, keys).with_keys(1, [new]),
    );
    Ok(())
}

fn choose_kind(turn: &mut Turn, list: &List, class: &ClassId) {
    let keys = WorkKind::VARIANTS
        .iter()
        .map(|kind| key(list, homework::kind(*kind), AssignStep::Deadlines(class.clone(), *kind)));
    turn.answer_with_back(
        Action::Assign(list.id.clone(), AssignStep::Classes),
        Note::from(phrase!("assign-kind")).with_keys(2, keys),
    );
}

pub(in crate::play) fn to_new_class(turn: &mut Turn, list: &ListId, name: &str) -> Done {
    let (list, class) = (change::owned(turn, list)?, class_page::create(turn, name)?);
    choose_kind(turn, &list, &class.id);
    Ok(())
}

pub(in crate::play) fn by_date(
    turn: &mut Turn,
    list: &ListId,
    class: &ClassId,
    kind: WorkKind,
    typed: &str,
) -> Done {
    let deadline = deadline::typed(turn, typed)?;
    let list = change::owned(turn, list)?;
    set(turn, &list, class, kind, Some(deadline))
}

fn set(turn: &mut Turn, list: &List, class: &ClassId, kind: WorkKind, deadline: Option<Deadline>) -> Done {
    let class = class_page::taught(turn, class)?;
    let work = Homework {
        id: WorkId(names::new_id(turn)),
        class: class.id.clone(),
        list: list.id.clone(),
        kind,
        deadline,
        set_at: turn.now,
    };
    admit(turn, &work)?;
    turn.records.add_homework(&work)?;
    let told = tell(turn, &class, &work, Timer::Homework)?;
    let mut lines = vec![phrase!("assigned", list = &list.name, class = &class.name), homework::terms(&work)];
    match told {
        0 => lines.extend([phrase!("assigned-to-nobody"), turn.link(LinkTo::Private, &class.link)]),
        count => lines.push(phrase!("assigned-and-told", count = count)),
    }
    let without_clue = turn.records.entries_without_a_clue(&list.id)?;
    lines.extend(
        (kind != WorkKind::Practice && without_clue > 0)
            .then(|| phrase!("test-without-clues", count = without_clue)),
    );
    turn.answer_with_back(class.page(), lines);
    Ok(())
}

fn admit(turn: &mut Turn, new: &Homework) -> Done {
    let earlier = turn.records.assignments_in(&new.class)?;
    let is_repeated = |Assignment { work, .. }: &Assignment| {
        (&work.list, work.kind, work.deadline) == (&new.list, new.kind, new.deadline)
            && work.set_at.left_of(REPEAT_WITHIN, turn.now).is_some()
    };
    match earlier.len() {
        _ if earlier.iter().any(is_repeated) => Err(phrase!("assigned-already").into()),
        MAX_HOMEWORK.. => Err(phrase!("too-much-homework", limit = MAX_HOMEWORK).into()),
        _ => Ok(()),
    }
}

/// Returns how many pupils there are.
pub(super) fn tell(
    turn: &mut Turn,
    class: &Class,
    work: &Homework,
    news: fn(WorkId) -> Timer,
) -> Done<usize> {
    let pupils = turn.records.pupils(&class.id)?;
    for pupil in &pupils {
        turn.wake_other(pupil.id, turn.now, news(work.id.clone()));
        if let Some(at) = deadline::reminder(work, turn.now) {
            turn.wake_other(pupil.id, at, Timer::DueSoon(work.id.clone()));
        }
    }
    if let Some((_, due)) = work.deadline {
        for teacher in turn.records.co_teachers(&class.id)?.iter().chain([&class.owner]) {
            turn.wake_other(teacher.id, due, Timer::Deadline(work.id.clone()));
        }
    }
    Ok(pupils.len())
}
