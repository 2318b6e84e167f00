//! The teacher's pages for homework that has been set.

use super::{check_answers, deadline, held_answers, labels, notices, reporting, teaching};
use crate::play::profile::Question;
use crate::play::protocol::{
    ClassAction, Command, FullView, Key, Note, Page, ResultsView, Timer, WorkAction, WorkId, phrase,
};
use crate::play::records::{Class, Deadline, Homework, ResultsOf};
use crate::play::turn::{Done, Turn};

const A_PAGE: usize = 20;

pub(super) fn list(turn: &mut Turn, class: &Class, page: usize) -> Done {
    let all = turn.records.homework_in(&class.id)?;
    let page = Page::new(page, A_PAGE, all.len());
    let heading =
        if all.is_empty() { phrase!("no-homework") } else { phrase!("class-homework", class = &class.name) };
    let calendar = &turn.profile.settings.calendar;
    let keys = all[page.places()]
        .iter()
        .map(|each| each.key(labels::list_with_terms(each, calendar), WorkAction::Open));
    let pages = page.keys(|number| class.action(ClassAction::Homework(number)));
    turn.answer_with_back(class.page(), Note::from(heading).with_keys(1, keys).with_keys(2, pages));
    Ok(())
}

pub(in crate::play) fn manage(turn: &mut Turn, id: &WorkId, action: WorkAction) -> Done {
    let (homework, class) = teaching::homework(turn, id)?;
    if class.own_list().is_some() && action != WorkAction::Report {
        return Err(phrase!("old-key").into());
    }
    match action {
        WorkAction::Open => show(turn, &class, &homework),
        WorkAction::Report => reporting::request(turn, Some(&id.0)),
        WorkAction::Deadlines => {
            let asking = deadline::question(turn, |due| homework.action(WorkAction::Due(due)));
            turn.ask(Question::NewDeadline(id.clone()), asking);
            Ok(())
        }
        WorkAction::Due(due) => move_deadline(turn, &class, homework, deadline::chosen(turn, due)),
        WorkAction::CheckAnswers => check_answers::open(turn, &homework),
        WorkAction::WrongAnswers(page) => check_answers::show(turn, &homework, page),
        WorkAction::Accept { page, answer, is_accepted } => {
            check_answers::settle(turn, &homework, answer, is_accepted)?;
            check_answers::show(turn, &homework, page)
        }
        WorkAction::ShowAnswers => {
            held_answers::let_out(turn, id)?;
            let news = phrase!("answers-shown", title = labels::title(&homework));
            let grid = ResultsView { news: Some(news.clone()), ..reporting::grid_of(turn, id) };
            turn.say(Note::from(news).with_full_view(FullView::Results(Box::new(grid))));
            Ok(())
        }
        WorkAction::AskToDelete => ask_to_delete(turn, &class, &homework),
        WorkAction::Delete => {
            turn.records.delete_homework(id)?;
            list(turn, &class, 0)
        }
    }
}

pub(in crate::play) fn move_to_date(turn: &mut Turn, id: &WorkId, typed: &str) -> Done {
    let deadline = deadline::typed(turn, typed)?;
    let (homework, class) = teaching::homework(turn, id)?;
    move_deadline(turn, &class, homework, Some(deadline))
}

fn show(turn: &mut Turn, class: &Class, homework: &Homework) -> Done {
    let keys = [
        homework.key(Key::run(Command::Report).label, WorkAction::Report),
        homework.key(phrase!("report-column", name = "due"), WorkAction::Deadlines),
        homework.key(phrase!("key-remove"), WorkAction::AskToDelete),
    ];
    let lines = vec![labels::title(homework), labels::terms_now(turn, homework)];
    let mut note = Note::from(lines).with_keys(3, keys).with_keys(2, homework.marking_keys(turn.now));
    deadline::offer_a_zone(turn, &mut note, homework);
    turn.answer_with_back(class.action(ClassAction::Homework(0)), note);
    Ok(())
}

fn move_deadline(turn: &mut Turn, class: &Class, mut homework: Homework, deadline: Option<Deadline>) -> Done {
    if homework.deadline != deadline {
        homework.deadline = deadline;
        homework.told_at = notices::time_to_tell_of_a_move(&homework, turn.now);
        turn.records.move_deadline(&homework)?;
        notices::tell_class(
            turn,
            class,
            &homework,
            Timer::NewDeadline(homework.id.clone()),
            homework.told_at,
        )?;
    }
    show(turn, class, &homework)
}

fn ask_to_delete(turn: &mut Turn, class: &Class, homework: &Homework) -> Done {
    let results = turn.records.count_results(&class.id, ResultsOf::Homework(&homework.id))?;
    let asking = teaching::warning(phrase!("work-delete-ask", title = labels::title(homework)), results);
    let keys = [
        homework.key(phrase!("key-delete"), WorkAction::Delete),
        Key::back(homework.action(WorkAction::Open)),
    ];
    turn.answer(asking.with_keys(2, keys));
    Ok(())
}
