//! When homework is due, so that nobody is late through a time zone, and when pupils are reminded of it.

use strum::VariantArray;

use super::typed_date::{self, Typed};
use crate::play::profile::Calendar;
use crate::play::protocol::{Action, ClockTime, Day, DueIn, Key, Note, Phrase, Setting, Span, Time, phrase};
use crate::play::records::{Deadline, Homework};
use crate::play::turn::Turn;

/// A date ends here later than anywhere else.
const LAST_ZONE: &str = "UTC-12:00";
const MIDNIGHT: ClockTime = ClockTime(0);
const QUARTER_HOUR: Span = Span::minutes(15);
/// A reminder does not come hard on the heels of the homework itself.
const LEAST_TIME_TO_A_REMINDER: Span = Span::hours(1);

pub(super) fn question(turn: &Turn, choose: impl Fn(DueIn) -> Action) -> Note {
    let keys = DueIn::VARIANTS.iter().map(|due| Key::new(label(*due), choose(*due)));
    Note::from(phrase!("assign-deadline", date = example(turn))).with_keys(2, keys)
}

fn label(due: DueIn) -> Phrase {
    match due {
        DueIn::QuarterHour => phrase!("key-in-15-minutes"),
        DueIn::Day => phrase!("key-tomorrow"),
        DueIn::Week => phrase!("key-in-a-week"),
        DueIn::Never => phrase!("key-no-deadline"),
    }
}

fn example(turn: &Turn) -> String {
    format!("{} 14:00", Day(turn.today().0 + 3))
}

pub(super) fn chosen(turn: &Turn, due: DueIn) -> Option<Deadline> {
    let calendar = &turn.profile.settings.calendar;
    let today = calendar.day_in_zone(turn.now);
    match due {
        DueIn::QuarterHour => {
            let at = turn.now + QUARTER_HOUR;
            let zone = Some(calendar.zone_name().to_owned());
            Some(Deadline { at, day: calendar.day_in_zone(at), clock: Some(calendar.clock_time(at)), zone })
        }
        DueIn::Day => Some(on(calendar, today.next(), None)),
        DueIn::Week => Some(on(calendar, Day(today.0 + 7), None)),
        DueIn::Never => None,
    }
}

pub(super) fn typed(turn: &Turn, text: &str) -> Result<Deadline, Phrase> {
    let deadline = typed_date::split(text).and_then(|typed| read(turn, &typed));
    deadline.filter(|deadline| deadline.at > turn.now).ok_or(phrase!("bad-date", date = example(turn)))
}

fn read(turn: &Turn, typed: &Typed) -> Option<Deadline> {
    let calendar = &turn.profile.settings.calendar;
    let today = calendar.day_in_zone(turn.now);
    let tomorrow = (turn.wording)(turn.lang(), &label(DueIn::Day)).to_lowercase();
    let day = if typed.date.is_empty() && typed.clock.is_some() {
        today
    } else if typed.date.starts_with(&tomorrow) && !typed.date.contains(char::is_numeric) {
        today.next()
    } else {
        typed_date::day(&typed.date, binding(calendar).day_in_zone(turn.now))?
    };
    Some(on(calendar, day, typed.clock))
}

/// A teacher who has chosen no zone may be anywhere, so their deadlines go by the last one.
fn binding(calendar: &Calendar) -> Calendar {
    Calendar::of_zone(if calendar.has_chosen_zone() { calendar.zone_name() } else { LAST_ZONE })
}

fn on(calendar: &Calendar, day: Day, clock: Option<ClockTime>) -> Deadline {
    let at = match clock {
        Some(clock) => binding(calendar).instant(day, clock),
        None => binding(calendar).instant(day.next(), MIDNIGHT),
    };
    let zone = if calendar.has_chosen_zone() { Some(calendar.zone_name().to_owned()) } else { None };
    Deadline { at, day, clock, zone }
}

pub(super) fn offer_a_zone(turn: &Turn, note: &mut Note, homework: &Homework) {
    let has_no_zone = homework.deadline.as_ref().is_some_and(|deadline| deadline.zone.is_none());
    if has_no_zone && !turn.profile.settings.calendar.has_chosen_zone() {
        note.lines.push(phrase!("deadline-everywhere"));
        note.keys.push(vec![Key::new(phrase!("key-set-zone"), Action::Choose(Setting::TimeZone))]);
    }
}

/// A reader with a zone of their own sees the deadline in that, with its hour unless it ends their day too.
pub(super) fn shown(deadline: &Deadline, reader: &Calendar) -> Phrase {
    let Deadline { at, day, clock, zone } = deadline;
    let ends_the_readers_day = clock.is_none() && reader.instant(day.next(), MIDNIGHT) == *at;
    if zone.is_some() && reader.has_chosen_zone() && !ends_the_readers_day {
        return format!("{} {}", reader.day_in_zone(*at), reader.clock_time(*at)).into();
    }
    match (clock, zone) {
        (None, _) => Phrase::Date(*day),
        (Some(clock), None) => format!("{day} {clock}").into(),
        (Some(clock), Some(zone)) => {
            let city = zone.rsplit('/').next().unwrap_or(zone).replace('_', " ");
            format!("{day} {clock} {city}").into()
        }
    }
}

/// A whole day's reminder comes in the afternoon before, or else in that day's own. With no zone, that is by UTC.
fn reminder_times(deadline: &Deadline) -> Vec<Time> {
    let hours_before = match (deadline.clock, &deadline.zone) {
        (Some(_), _) => vec![24],
        (None, Some(_)) => vec![31, 7],
        (None, None) => vec![43, 21],
    };
    hours_before.into_iter().map(|hours| deadline.at - Span::hours(hours)).collect()
}

pub(super) fn next_reminder(deadline: &Deadline, now: Time) -> Option<Time> {
    reminder_times(deadline).into_iter().find(|at| *at - now >= LEAST_TIME_TO_A_REMINDER)
}

/// A reminder's timer may be one that was set for an earlier deadline.
pub(super) fn is_time_to_remind(deadline: &Deadline, now: Time) -> bool {
    now < deadline.at && reminder_times(deadline).iter().any(|at| *at <= now)
}
