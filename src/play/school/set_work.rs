//! The teacher's page for homework that has been set.

use super::{classes, homework, report, roster};
use crate::play::protocol::{Action, ClassAction, Command, Key, Note, Phrase, WorkAction, WorkId, phrase};
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn manage(turn: &mut Turn, id: &WorkId, action: WorkAction) -> Done {
    let assignment = turn
        .records
        .assignment(id)?
        .filter(|found| found.class_name.is_some())
        .ok_or(phrase!("work-gone"))?;
    let (class, title) = (classes::taught(turn, &assignment.work.class)?, homework::title(&assignment));
    let key = |label: Phrase, action: WorkAction| Key::new(label, Action::Work(id.clone(), action));
    let back = Action::Class(class.id.clone(), ClassAction::Homework(0));
    match action {
        WorkAction::Open => {
            let keys = [
                key(Key::run(Command::Report).label, WorkAction::Report),
                key(phrase!("key-remove"), WorkAction::AskToDelete),
            ];
            turn.answer_with_back(
                back,
                Note::from(vec![title, homework::terms(&assignment.work)]).with_keys(2, keys),
            );
        }
        WorkAction::Report => report::request(turn, &id.0)?,
        WorkAction::AskToDelete => {
            let asking = roster::warning(
                phrase!("work-delete-ask", title = title),
                turn.records.results_in(&class.id, Some(id), None)?,
            );
            turn.answer(
                asking.with_keys(2, [key(phrase!("key-delete"), WorkAction::Delete), Key::back(back)]),
            );
        }
        WorkAction::Delete => {
            turn.records.delete_homework(id)?;
            homework::of_class(turn, &class, 0)?
        }
    }
    Ok(())
}
