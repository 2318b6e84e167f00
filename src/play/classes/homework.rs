//! Homework as it is listed and announced.

use crate::play::protocol::{
    Action, ClassAction, Command, Key, Note, Phrase, Reply, WorkAction, WorkId, WorkKind, phrase,
};
use crate::play::records::{Assignment, Class, Course, Homework};
use crate::play::turn::{Done, Turn};

const A_PAGE: usize = 20;

pub(in crate::play) fn kind(kind: WorkKind) -> Phrase {
    phrase!("work-kind", name = <&str>::from(kind))
}

/// `Test, due 2026-01-12`
pub(in crate::play) fn terms(work: &Homework) -> Phrase {
    work.deadline.map_or(kind(work.kind), |(day, _)| phrase!("work-due", kind = kind(work.kind), date = day))
}

/// `Fruit (7B)`
pub(in crate::play) fn title(Assignment { list_name, class_name, .. }: &Assignment) -> Phrase {
    class_name
        .as_ref()
        .map_or(list_name.into(), |class| phrase!("with-note", label = list_name, note = class))
}

/// The unfinished first, by their deadlines.
pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let mut all = turn.records.assignments_of(turn.player())?;
    let is_done = |(assignment, done): &(Assignment, usize)| *done >= assignment.size;
    all.sort_by_key(|each| {
        (
            is_done(each),
            each.0.work.deadline.is_none() || is_done(each),
            each.0.work.deadline.filter(|_| !is_done(each)),
        )
    });
    all.truncate(2 * A_PAGE);
    let line = |each @ (assignment, done): &(Assignment, usize)| match is_done(each) {
        true => phrase!("work-line-done", title = title(assignment), kind = kind(assignment.work.kind)),
        false => phrase!(
            "work-line",
            title = title(assignment),
            terms = terms(&assignment.work),
            done = *done,
            count = assignment.size
        ),
    };
    let heading = if all.is_empty() { phrase!("no-homework") } else { phrase!("your-homework") };
    let keys =
        all.iter().map(|(each, _)| Key::new(label(each, &all), Action::StartWork(each.work.id.clone())));
    let leave = is_pupil(turn)?.then(|| Key::new(phrase!("key-leave"), Action::ChooseToLeave));
    let note = Note::from([heading].into_iter().chain(all.iter().map(line)).collect::<Vec<Phrase>>());
    turn.answer_below(Command::Menu, note.with_keys(1, keys.chain(leave)));
    Ok(())
}

/// The list's name, and more only if that leaves doubt: a wrong tap could start a test.
fn label(one: &Assignment, all: &[(Assignment, usize)]) -> Phrase {
    match all.iter().filter(|(other, _)| other.list_name == one.list_name).count() {
        1 => (&one.list_name).into(),
        _ => phrase!("with-note", label = &one.list_name, note = terms(&one.work)),
    }
}

pub(in crate::play) fn is_pupil(turn: &mut Turn) -> Done<bool> {
    Ok(!turn.records.classes_joined(turn.player())?.is_empty())
}

/// Whether a class has set something that is unfinished and not yet overdue.
pub(in crate::play) fn waits(turn: &mut Turn) -> Done<bool> {
    let is_open = |(each, done): &(Assignment, usize)| {
        each.class_name.is_some()
            && *done < each.size
            && each.work.deadline.is_none_or(|(_, due)| due > turn.now)
    };
    Ok(turn.records.assignments_of(turn.player())?.iter().any(is_open))
}

pub(in crate::play) enum Occasion {
    Set,
    Moved,
    DueSoon,
}

/// Tells a pupil who has not finished it.
pub(in crate::play) fn announce(turn: &mut Turn, work: &WorkId, occasion: Occasion) -> Done {
    let course = Course { work, pupil: turn.player() };
    let Some((assignment, tried)) = turn.records.standing(course, 0)? else { return Ok(()) };
    let is_practice = assignment.work.kind == WorkKind::Practice;
    if tried < assignment.size || is_practice && turn.records.laps(course)? == 0 {
        let (title, count) = (title(&assignment), assignment.size);
        let news = match occasion {
            Occasion::Set => phrase!("work-set", title = title, count = count),
            // The deadline has since been lifted.
            Occasion::DueSoon if assignment.work.deadline.is_none() => return Ok(()),
            Occasion::Moved | Occasion::DueSoon => phrase!("work-reminder", title = title),
        };
        let start = Key::new(phrase!("key-start"), Action::StartWork(work.clone()));
        turn.reply(Reply::News(Note::from(vec![news, terms(&assignment.work)]).with_keys(1, [start])));
    }
    Ok(())
}

pub(super) fn of_class(turn: &mut Turn, class: &Class, page: usize) -> Done {
    let all = turn.records.assignments_in(&class.id)?;
    let key = |each: &Assignment| {
        let label = phrase!("with-note", label = &each.list_name, note = terms(&each.work));
        Key::new(label, Action::Work(each.work.id.clone(), WorkAction::Open))
    };
    let heading =
        if all.is_empty() { phrase!("no-homework") } else { phrase!("class-homework", class = &class.name) };
    let pages = Key::pages(page, all.len().div_ceil(A_PAGE), |page| {
        Action::Class(class.id.clone(), ClassAction::Homework(page))
    });
    let shown = all.chunks(A_PAGE).nth(page).unwrap_or_default();
    turn.answer_with_back(
        class.page(),
        Note::from(heading).with_keys(1, shown.iter().map(key)).with_keys(2, pages),
    );
    Ok(())
}
