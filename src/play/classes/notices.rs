//! Telling a class of its homework. Each pupil is told by a timer in their own chat, and so in their own language.

use super::{deadline, labels, study};
use crate::play::protocol::{
    Action, Key, Note, PersonId, Phrase, Reply, Span, Time, Timer, WorkId, WorkKind, phrase,
};
use crate::play::records::{Class, Goal, Homework};
use crate::play::turn::{Done, Turn};

/// A deadline that is moved again and again is told at most this often.
const BETWEEN_MOVES: Span = Span::minutes(5);

/// Returns how many pupils there are.
pub(super) fn tell_class(
    turn: &mut Turn,
    class: &Class,
    homework: &Homework,
    news: Timer,
    at: Time,
) -> Done<usize> {
    let pupils = turn.records.pupils(&class.id)?;
    for pupil in &pupils {
        turn.wake_other(pupil.id, at, news.clone());
        set_reminder(turn, pupil.id, homework);
    }
    set_summary(turn, class.owner.id, homework);
    for teacher in turn.records.co_teachers(&class.id)? {
        set_summary(turn, teacher.id, homework);
    }
    Ok(pupils.len())
}

/// A notice that still waits tells of the newest deadline, so no second one is needed.
pub(super) fn time_to_tell_of_a_move(homework: &Homework, now: Time) -> Time {
    if homework.told_at > now {
        homework.told_at.min(now + BETWEEN_MOVES)
    } else {
        now.max(homework.told_at + BETWEEN_MOVES)
    }
}

pub(super) fn set_reminder(turn: &mut Turn, pupil: PersonId, homework: &Homework) {
    if let Some(due) = &homework.deadline
        && let Some(at) = deadline::next_reminder(due, turn.now)
    {
        turn.wake_other(pupil, at, Timer::DueSoon(homework.id.clone()));
    }
}

pub(super) fn set_summary(turn: &mut Turn, teacher: PersonId, homework: &Homework) {
    if let Some(due) = &homework.deadline
        && due.at > turn.now
    {
        turn.wake_other(teacher, due.at, Timer::Deadline(homework.id.clone()));
    }
}

pub(in crate::play) fn announce(turn: &mut Turn, id: &WorkId) -> Done {
    if let Some(homework) = unfinished(turn, id)? {
        tell(turn, &homework, phrase!("work-set", title = labels::title(&homework), count = homework.size));
    }
    Ok(())
}

pub(in crate::play) fn tell_of_a_move(turn: &mut Turn, id: &WorkId) -> Done {
    if let Some(homework) = unfinished(turn, id)? {
        tell(turn, &homework, phrase!("work-moved", title = labels::title(&homework)));
    }
    Ok(())
}

pub(in crate::play) fn remind(turn: &mut Turn, id: &WorkId) -> Done {
    if let Some(homework) = unfinished(turn, id)?
        && homework.deadline.as_ref().is_some_and(|due| deadline::is_time_to_remind(due, turn.now))
    {
        tell(turn, &homework, phrase!("work-reminder", title = labels::title(&homework)));
    }
    Ok(())
}

fn unfinished(turn: &mut Turn, id: &WorkId) -> Done<Option<Homework>> {
    let pupil = turn.player();
    let Some(tried) = turn.records.progress(id, pupil, Goal::Try)? else { return Ok(None) };
    let is_finished = match tried.homework.kind {
        WorkKind::Practice => tried.is_finished() && turn.records.laps(id, pupil)? > 0,
        WorkKind::Test | WorkKind::Lenient | WorkKind::Dictation => tried.is_finished(),
    };
    Ok(if is_finished { None } else { Some(tried.homework) })
}

fn tell(turn: &mut Turn, homework: &Homework, news: Phrase) {
    let mut keys = vec![Key::new(phrase!("key-start"), Action::StartWork(homework.id.clone()))];
    if !homework.kind.is_a_test() {
        keys.insert(0, study::key(&homework.id));
    }
    let note = Note::from(vec![news, labels::terms_now(turn, homework)]).with_keys(2, keys);
    turn.reply(Reply::News(note));
}
