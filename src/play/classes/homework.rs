//! `/homework`: what a pupil has been set.

use super::{labels, study};
use crate::play::protocol::{Action, Command, Key, Note, Phrase, Time, first_and_more, phrase};
use crate::play::records::{Homework, Progress};
use crate::play::turn::{Done, Turn};

const MOST_LISTED: usize = 30;

/// Homework is listed in this order, and the newest first within it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Due(Time),
    NoDeadline,
    Finished,
}

fn urgency(progress: &Progress) -> Urgency {
    match &progress.homework.deadline {
        _ if progress.is_finished() => Urgency::Finished,
        Some(deadline) => Urgency::Due(deadline.at),
        None => Urgency::NoDeadline,
    }
}

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let mut all = turn.records.homework_of(turn.player())?;
    all.sort_by_key(urgency);
    let mut note = Note::from(if all.is_empty() { phrase!("no-homework") } else { phrase!("your-homework") });
    note.lines.extend(first_and_more(all.iter().map(|progress| line(turn, progress)), MOST_LISTED));
    all.truncate(MOST_LISTED);
    for Progress { homework, .. } in &all {
        let mut row = vec![Key::new(label(turn, homework, &all), Action::StartWork(homework.id.clone()))];
        if !homework.kind.is_a_test() {
            row.push(study::key(&homework.id));
        }
        note.keys.push(row);
    }
    if is_pupil(turn)? {
        note.keys.push(vec![Key::new(phrase!("key-leave"), Action::ChooseToLeave)]);
    }
    turn.answer_below(Command::Menu, note);
    Ok(())
}

fn line(turn: &Turn, progress: &Progress) -> Phrase {
    let homework = &progress.homework;
    let title = labels::title(homework);
    if progress.is_finished() {
        return phrase!("work-line-done", title = title, kind = labels::kind(homework.kind));
    }
    let terms = labels::terms_now(turn, homework);
    phrase!("work-line", title = title, terms = terms, done = progress.done, count = homework.size)
}

/// A key has the list's name, and more only if that leaves doubt: a wrong tap could start a test.
fn label(turn: &Turn, homework: &Homework, all: &[Progress]) -> Phrase {
    let namesakes = all.iter().filter(|other| other.homework.list_name == homework.list_name);
    if namesakes.count() > 1 {
        labels::list_with_terms(homework, &turn.profile.settings.calendar)
    } else {
        Phrase::from(&homework.list_name)
    }
}

pub(in crate::play) fn is_pupil(turn: &mut Turn) -> Done<bool> {
    Ok(!turn.records.classes_joined(turn.player())?.is_empty())
}

/// Whether a class has set something that is unfinished and not yet overdue.
pub(in crate::play) fn waits(turn: &mut Turn) -> Done<bool> {
    let all = turn.records.homework_of(turn.player())?;
    Ok(all.iter().any(|progress| {
        progress.homework.class_name.is_some()
            && !progress.is_finished()
            && !progress.homework.is_overdue(turn.now)
    }))
}
