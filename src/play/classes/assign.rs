//! `Assign`: the class, practice or a test, and the deadline.

use super::{class_page, deadline, dictation, labels, notices, teaching};
use crate::play::lists::change;
use crate::play::names;
use crate::play::profile::Question;
use crate::play::protocol::{
    Action, AssignStep, ClassId, Command, Key, LinkTo, ListId, Note, Phrase, Span, Time, Timer, WorkId,
    WorkKind, phrase,
};
use crate::play::records::{Class, Deadline, Homework, List};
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
        AssignStep::Kinds(class) => choose_kind(turn, &list, &class)?,
        AssignStep::Deadlines(class, kind) => {
            let choose =
                |due| Action::Assign(id.clone(), AssignStep::Due { class: class.clone(), kind, due });
            let asking = deadline::question(turn, choose);
            turn.ask(Question::Deadline { list: list.id, class, kind }, asking);
        }
        AssignStep::Due { class, kind, due } => set(turn, &list, &class, kind, deadline::chosen(turn, due))?,
    }
    Ok(())
}

fn choose_class(turn: &mut Turn, list: &List) -> Done {
    let classes = turn.records.classes_taught(turn.player())?;
    let keys = classes.into_iter().map(|class| key(list, class.name.into(), AssignStep::Kinds(class.id)));
    let new_class = key(list, Key::run(Command::Class).label, AssignStep::NewClass);
    let note =
        Note::from(phrase!("assign-class", list = &list.name)).with_keys(2, keys).with_keys(1, [new_class]);
    turn.answer_with_back(list.page(), note);
    Ok(())
}

fn choose_kind(turn: &mut Turn, list: &List, class: &ClassId) -> Done {
    let mut kinds = vec![WorkKind::Practice, WorkKind::Test, WorkKind::Lenient];
    if dictation::voice(turn, list)?.is_some() {
        kinds.push(WorkKind::Dictation);
    }
    let choice = |kind| key(list, labels::kind(kind), AssignStep::Deadlines(class.clone(), kind));
    let note = Note::from(phrase!("assign-kind")).with_keys(2, kinds.into_iter().map(choice));
    turn.answer_with_back(Action::Assign(list.id.clone(), AssignStep::Classes), note);
    Ok(())
}

pub(in crate::play) fn to_new_class(turn: &mut Turn, list: &ListId, name: &str) -> Done {
    let list = change::owned(turn, list)?;
    let class = class_page::create(turn, name)?;
    choose_kind(turn, &list, &class.id)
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
    let class = teaching::class(turn, class)?;
    let voice = match kind {
        WorkKind::Dictation => Some(dictation::voice(turn, list)?.ok_or(phrase!("speech-failed"))?),
        WorkKind::Practice | WorkKind::Test | WorkKind::Lenient => None,
    };
    let homework = Homework {
        id: WorkId(names::new_id(turn)),
        class: class.id.clone(),
        class_name: Some(class.name.clone()),
        list: list.id.clone(),
        list_name: list.name.clone(),
        kind,
        voice,
        deadline,
        set_at: turn.now,
        told_at: Time::default(),
        are_answers_out: false,
        size: list.size,
        alphabet: list.alphabet,
        drawing: class.drawing,
    };
    admit(turn, &homework)?;
    turn.records.add_homework(&homework)?;
    let told = notices::tell_class(turn, &class, &homework, Timer::Homework(homework.id.clone()), turn.now)?;
    confirm(turn, &class, &homework, told)
}

fn admit(turn: &mut Turn, new: &Homework) -> Done {
    let earlier = turn.records.homework_in(&new.class)?;
    let due_day = |homework: &Homework| homework.deadline.as_ref().map(|deadline| deadline.day);
    let is_repeated = |old: &Homework| {
        let is_same = old.list == new.list && old.kind == new.kind && due_day(old) == due_day(new);
        is_same && old.set_at.left_of(REPEAT_WITHIN, turn.now).is_some()
    };
    if earlier.iter().any(is_repeated) {
        return Err(phrase!("assigned-already").into());
    }
    if earlier.len() >= MAX_HOMEWORK {
        return Err(phrase!("too-much-homework", limit = MAX_HOMEWORK).into());
    }
    Ok(())
}

fn confirm(turn: &mut Turn, class: &Class, homework: &Homework, told: usize) -> Done {
    let mut note = Note::from(phrase!("assigned", list = &homework.list_name, class = &class.name));
    note.lines.push(labels::terms_now(turn, homework));
    if told == 0 {
        note.lines.extend([phrase!("assigned-to-nobody"), turn.link(LinkTo::Private, &class.link)]);
    } else {
        note.lines.push(phrase!("assigned-and-told", count = told));
    }
    if matches!(homework.kind, WorkKind::Test | WorkKind::Lenient) {
        let without_clue = turn.records.entries_without_a_clue(&homework.list)?;
        if without_clue > 0 {
            note.lines.push(phrase!("test-without-clues", count = without_clue));
        }
    }
    deadline::offer_a_zone(turn, &mut note, homework);
    turn.answer_with_back(class.page(), note);
    Ok(())
}
