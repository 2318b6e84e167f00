//! How a piece of homework is named, to its pupils and its teachers.

use super::deadline;
use crate::play::profile::Calendar;
use crate::play::protocol::{Phrase, Span, WorkKind, phrase};
use crate::play::records::Homework;
use crate::play::turn::Turn;

pub(in crate::play) fn kind(kind: WorkKind) -> Phrase {
    phrase!("work-kind", name = <&str>::from(kind))
}

/// `Fruit (7B)`
pub(in crate::play) fn title(homework: &Homework) -> Phrase {
    match &homework.class_name {
        Some(class) => phrase!("with-note", label = &homework.list_name, note = class),
        None => Phrase::from(&homework.list_name),
    }
}

/// `Test, due 2026-01-12`, by the reader's calendar.
pub(in crate::play) fn terms(homework: &Homework, calendar: &Calendar) -> Phrase {
    match &homework.deadline {
        Some(due) => phrase!("work-due", kind = kind(homework.kind), date = deadline::shown(due, calendar)),
        None => kind(homework.kind),
    }
}

/// In its last hour a deadline is told in minutes, which needs no time zone.
pub(super) fn terms_now(turn: &Turn, homework: &Homework) -> Phrase {
    match homework.deadline.as_ref().map(|due| due.at - turn.now) {
        Some(left) if left > Span::ZERO && left <= Span::hours(1) => {
            phrase!("work-due-soon", kind = kind(homework.kind), minutes = left.in_whole(Span::minutes(1)))
        }
        _ => terms(homework, &turn.profile.settings.calendar),
    }
}

/// `Fruit (Test, due 2026-01-12)`
pub(in crate::play) fn list_with_terms(homework: &Homework, calendar: &Calendar) -> Phrase {
    phrase!("with-note", label = &homework.list_name, note = terms(homework, calendar))
}
