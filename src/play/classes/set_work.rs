//! The teacher's page for homework that has been set.

use super::{assign, class_page, deadline, homework, roster};
use crate::play::profile::Question;
use crate::play::protocol::{Action, ClassAction, Command, Key, Note, Timer, WorkAction, WorkId, phrase};
use crate::play::records::{Assignment, Class, Deadline};
use crate::play::reports::report;
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn manage(turn: &mut Turn, id: &WorkId, action: WorkAction) -> Done {
    let (assignment, class) = taught(turn, id)?;
    match action {
        WorkAction::Open => show(turn, &assignment),
        WorkAction::Report => report::request(turn, &id.0)?,
        WorkAction::Deadlines => {
            let asking = deadline::question(turn, |days| Action::Work(id.clone(), WorkAction::Due(days)));
            turn.ask(Question::NewDeadline(id.clone()), asking);
        }
        WorkAction::Due(days) => move_deadline(turn, assignment, &class, deadline::in_days(turn, days))?,
        WorkAction::AskToDelete => {
            let asking = roster::warning(
                phrase!("work-delete-ask", title = homework::title(&assignment)),
                turn.records.results_in(&class.id, Some(id), None)?,
            );
            let delete = Key::new(phrase!("key-delete"), Action::Work(id.clone(), WorkAction::Delete));
            turn.answer(asking.with_keys(2, [delete, Key::back(page_above(&assignment))]));
        }
        WorkAction::Delete => {
            turn.records.delete_homework(id)?;
            homework::of_class(turn, &class, 0)?
        }
    }
    Ok(())
}

pub(in crate::play) fn move_to_date(turn: &mut Turn, id: &WorkId, typed: &str) -> Done {
    let (deadline, (assignment, class)) = (deadline::typed(turn, typed)?, taught(turn, id)?);
    move_deadline(turn, assignment, &class, Some(deadline))
}

fn taught(turn: &mut Turn, id: &WorkId) -> Done<(Assignment, Class)> {
    let found = turn.records.assignment(id)?.filter(|found| found.class_name.is_some());
    let assignment = found.ok_or(phrase!("work-gone"))?;
    class_page::taught(turn, &assignment.work.class).map(|class| (assignment, class))
}

fn page_above(assignment: &Assignment) -> Action {
    Action::Class(assignment.work.class.clone(), ClassAction::Homework(0))
}

fn show(turn: &mut Turn, assignment: &Assignment) {
    let keys = [
        (Key::run(Command::Report).label, WorkAction::Report),
        (phrase!("report-column", name = "due"), WorkAction::Deadlines),
        (phrase!("key-remove"), WorkAction::AskToDelete),
    ]
    .map(|(label, action)| Key::new(label, Action::Work(assignment.work.id.clone(), action)));
    let lines = vec![homework::title(assignment), homework::terms(&assignment.work)];
    turn.answer_with_back(page_above(assignment), Note::from(lines).with_keys(3, keys));
}

fn move_deadline(
    turn: &mut Turn,
    mut assignment: Assignment,
    class: &Class,
    deadline: Option<Deadline>,
) -> Done {
    if std::mem::replace(&mut assignment.work.deadline, deadline) != deadline {
        turn.records.set_deadline(&assignment.work.id, deadline)?;
        assign::tell(turn, class, &assignment.work, Timer::NewDeadline)?;
    }
    show(turn, &assignment);
    Ok(())
}
