//! A deadline as a teacher chooses or types it, and when pupils are reminded of it.

use jiff::civil::Date;

use crate::play::protocol::{Action, ClockTime, Day, Key, Note, Phrase, Span, Time, phrase};
use crate::play::records::{Deadline, Homework};
use crate::play::turn::Turn;

/// In the interface's languages, as each stands in a date.
const MONTHS: [&str; 12] = [
    "january enero января januar janvier janeiro gennaio січня urtarrilak stycznia ocak januari",
    "february febrero февраля februar février fevereiro febbraio лютого otsailak lutego şubat februari",
    "march marzo марта märz mars março березня martxoak marca mart maret",
    "april abril апреля avril aprile квітня apirilak kwietnia nisan",
    "may mayo мая mai maio maggio травня maiatzak maja mayıs mei",
    "june junio июня juni juin junho giugno червня ekainak czerwca haziran",
    "july julio июля juli juillet julho luglio липня uztailak lipca temmuz",
    "august agosto августа août серпня abuztuak sierpnia ağustos agustus",
    "september septiembre сентября septembre setembro settembre вересня irailak września eylül",
    "october octubre октября oktober octobre outubro ottobre жовтня urriak października ekim",
    "november noviembre ноября novembre novembro листопада azaroak listopada kasım",
    "december diciembre декабря dezember décembre dezembro dicembre грудня abenduak grudnia aralık desember",
];
/// With no year, a date further ahead than this is more likely one that has just passed.
const FURTHEST_WITH_NO_YEAR: i64 = 330;
const FURTHEST_IN_DAYS: i64 = 366;
/// A deadline is a midnight, so these are five in the afternoon: on the day before, and on the day.
const REMIND_BEFORE: [Span; 2] = [Span::hours(31), Span::hours(7)];

pub(super) fn question(turn: &Turn, due_in: impl Fn(u8) -> Action) -> Note {
    let choices =
        [(phrase!("key-tomorrow"), 1), (phrase!("key-in-a-week"), 7), (phrase!("key-no-deadline"), 0)];
    Note::from(phrase!("assign-deadline", date = example(turn)))
        .with_keys(3, choices.map(|(label, days)| Key::new(label, due_in(days))))
}

/// 0 days is no deadline.
pub(super) fn in_days(turn: &Turn, days: u8) -> Option<Deadline> {
    (days > 0).then(|| end_of(turn, Day(turn.today().0 + i64::from(days))))
}

pub(super) fn typed(turn: &Turn, text: &str) -> Result<Deadline, Phrase> {
    let day = read(text, turn.today());
    day.map(|day| end_of(turn, day)).ok_or(phrase!("bad-date", date = example(turn)))
}

fn end_of(turn: &Turn, day: Day) -> Deadline {
    (day, turn.profile.settings.calendar.instant(day.next(), ClockTime(0)))
}

fn example(turn: &Turn) -> Day {
    Day(turn.today().0 + 3)
}

/// `None` if it would come hard on the heels of the homework itself.
pub(super) fn reminder(work: &Homework, now: Time) -> Option<Time> {
    let (_, due) = work.deadline?;
    REMIND_BEFORE.into_iter().map(|before| due - before).find(|at| *at - now >= Span::hours(1))
}

/// By its name, or three letters of it or more.
fn month(part: &str) -> Option<i16> {
    let is_named =
        |names: &&str| part.chars().count() >= 3 && names.split(' ').any(|name| name.starts_with(part));
    MONTHS.iter().position(is_named).map(|place| place as i16 + 1)
}

fn number(part: &&str) -> Option<i16> {
    month(part).or_else(|| part.trim_end_matches(char::is_alphabetic).parse().ok())
}

/// Beside a month's name, other words are passed over: `Friday 9 Jan`, `9 de enero`. A time of day is no date.
fn parts(typed: &str) -> Vec<&str> {
    let mut parts: Vec<&str> =
        typed.split(|c: char| !c.is_alphanumeric() && c != ':').filter(|part| !part.is_empty()).collect();
    if parts.iter().any(|part| month(part).is_some()) {
        parts.retain(|part| part.contains(':') || number(part).is_some());
    }
    parts
}

/// `2026-01-20`, `20.1.`, `1/20/26` or `20 Jan`, from today to a year ahead. Of two readings, the nearer.
fn read(typed: &str, today: Day) -> Option<Day> {
    let typed = typed.to_lowercase();
    let parts = parts(&typed);
    let this_year = today.date().year();
    let (years, first, second) = match parts.iter().map(number).collect::<Option<Vec<i16>>>()?[..] {
        [year, month, day] if year >= 1_000 => return within_reach(year, month, day, today),
        [first, second, year] => ([2_000 + year % 100; 2], first, second),
        [first, second] => ([this_year, this_year + 1], first, second),
        _ => return None,
    };
    let is_month_first = month(parts[0]).is_some();
    let may_be_month_first = is_month_first || typed.contains('/') && month(parts[1]).is_none();
    let readings =
        [(!is_month_first).then_some((second, first)), may_be_month_first.then_some((first, second))];
    readings
        .into_iter()
        .flatten()
        .flat_map(|(month, day)| years.map(|year| within_reach(year, month, day, today)))
        .flatten()
        .filter(|day| parts.len() > 2 || day.0 - today.0 <= FURTHEST_WITH_NO_YEAR)
        .min()
}

fn within_reach(year: i16, month: i16, day: i16, today: Day) -> Option<Day> {
    let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    Some(Day::from(date)).filter(|day| (0..=FURTHEST_IN_DAYS).contains(&(day.0 - today.0)))
}

#[test]
fn dates_are_read_as_teachers_type_them() {
    let today = Day::from(jiff::civil::date(2026, 1, 5));
    let read = |typed| read(typed, today).map_or("-".to_owned(), |day| day.to_string());
    for typed in [
        "2026-01-20",
        "20.1.",
        "20.01.2026",
        "1/20",
        "20/1/26",
        "20 Jan",
        "January 20th",
        "Tuesday 20 Jan",
        "20 de enero",
        "20 января",
        "20. Januar 2026",
    ] {
        assert_eq!(read(typed), "2026-01-20", "{typed}");
    }
    assert_eq!(
        ["2/3", "2.3.", "4.1.27", "5.1."].map(read),
        ["2026-02-03", "2026-03-02", "2027-01-04", "2026-01-05"]
    );
    assert_eq!(["2025-12-31", "2030-01-01", "30.2.", "soon", "7", "", "9:10", "4 Jan"].map(read), ["-"; 8]);
}
