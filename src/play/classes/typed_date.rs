//! A date, with or without an hour, as a teacher types it.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use crate::play::protocol::{ClockTime, Day};

/// The months in the interface's languages, as each stands in a date.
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

pub(super) struct Typed {
    /// The text without its time of day, in lower case.
    pub(super) date: String,
    pub(super) clock: Option<ClockTime>,
}

/// Takes out `14:00`, `2 pm`, `14h30` or `14.30 Uhr`. It gives `None` if that is no time of day.
pub(super) fn split(typed: &str) -> Option<Typed> {
    static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?:\b|t)(\d\d?(?:(?:[:.]\d\d)? ?(?:am|pm|uhr)|:\d\d|h(?:\d\d)?))\b";
        Regex::new(pattern).expect("the pattern is valid")
    });
    let typed = typed.to_lowercase();
    let Some(found) = CLOCK.captures(&typed) else { return Some(Typed { date: typed, clock: None }) };
    let clock = ClockTime::parse(found[1].trim_end_matches("uhr"))?;
    Some(Typed { date: CLOCK.replace(&typed, " ").trim().to_owned(), clock: Some(clock) })
}

#[derive(Clone, Copy)]
enum Part {
    Number(i16),
    Month(i16),
}

/// A month is known by its name, or by three letters of it or more. Other words are passed over.
fn part(word: &str) -> Option<Part> {
    let is_named =
        |names: &&str| word.chars().count() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    match MONTHS.iter().position(is_named) {
        Some(place) => Some(Part::Month(place as i16 + 1)),
        None => word.trim_end_matches(char::is_alphabetic).parse().ok().map(Part::Number),
    }
}

struct MonthAndDay {
    month: i16,
    day: i16,
}

/// Only a date with slashes may have its month's number first.
fn readings(first: Part, second: Part, has_slashes: bool) -> Vec<MonthAndDay> {
    match (first, second) {
        (Part::Month(month), Part::Number(day)) | (Part::Number(day), Part::Month(month)) => {
            vec![MonthAndDay { month, day }]
        }
        (Part::Number(day), Part::Number(month)) if has_slashes => {
            vec![MonthAndDay { month, day }, MonthAndDay { month: day, day: month }]
        }
        (Part::Number(day), Part::Number(month)) => vec![MonthAndDay { month, day }],
        (Part::Month(_), Part::Month(_)) => Vec::new(),
    }
}

/// Reads `2026-01-20`, `20.1.`, `1/20/26` or `20 jan`, from today to a year ahead. Of two readings it takes the nearer.
pub(super) fn day(date: &str, today: Day) -> Option<Day> {
    let parts: Vec<Part> = date.split(|sign: char| !sign.is_alphanumeric()).filter_map(part).collect();
    let has_slashes = date.contains('/');
    let this_year = today.date().year();
    match parts[..] {
        [Part::Number(year), Part::Number(month) | Part::Month(month), Part::Number(day)]
            if year >= 1_000 =>
        {
            nearest(&[MonthAndDay { month, day }], &[year], today, FURTHEST_IN_DAYS)
        }
        [first, second, Part::Number(year)] => {
            nearest(&readings(first, second, has_slashes), &[2_000 + year % 100], today, FURTHEST_IN_DAYS)
        }
        [first, second] => nearest(
            &readings(first, second, has_slashes),
            &[this_year, this_year + 1],
            today,
            FURTHEST_WITH_NO_YEAR,
        ),
        _ => None,
    }
}

fn nearest(readings: &[MonthAndDay], years: &[i16], today: Day, most_days: i64) -> Option<Day> {
    let mut days = Vec::new();
    for reading in readings {
        days.extend(years.iter().filter_map(|year| reading.in_year(*year)));
    }
    days.into_iter().filter(|day| (0..=most_days).contains(&(day.0 - today.0))).min()
}

impl MonthAndDay {
    fn in_year(&self, year: i16) -> Option<Day> {
        let date = Date::new(year, self.month.try_into().ok()?, self.day.try_into().ok()?).ok()?;
        Some(date.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> String {
        let today = Day::from(jiff::civil::date(2026, 1, 5));
        let Some(Typed { date, clock }) = split(typed) else { return "-".to_owned() };
        match (day(&date, today), clock) {
            (Some(day), Some(clock)) => format!("{day} {clock}"),
            (Some(day), None) => day.to_string(),
            (None, _) => "-".to_owned(),
        }
    }

    #[test]
    fn dates_are_read_as_teachers_type_them() {
        let typed = "2026-01-20|20.1.|20.01.2026|1/20|20/1/26|20 Jan|January 20th|Tuesday 20 Jan|20 de enero|\
            20 января|20. Januar 2026";
        for typed in typed.split('|') {
            assert_eq!(read(typed), "2026-01-20", "{typed}");
        }
        assert_eq!(
            ["2/3", "2.3.", "4.1.27", "5.1."].map(read),
            ["2026-02-03", "2026-03-02", "2027-01-04", "2026-01-05"]
        );
        assert_eq!(["2025-12-31", "2030-01-01", "30.2.", "soon", "7", "", "4 Jan"].map(read), ["-"; 7]);
    }

    #[test]
    fn a_date_may_have_an_hour() {
        let typed = "2026-01-20 14:00|2026-01-20T14:00|20.1. 14:00|20 Jan at 2 pm|Jan 20, 2:00pm|20/1 14h|\
            20.01.2026 um 14 Uhr|20 января в 14:00|14:00 20.01";
        for typed in typed.split('|') {
            assert_eq!(read(typed), "2026-01-20 14:00", "{typed}");
        }
        assert_eq!(["20 Jan 25:00", "20 Jan 14"].map(read), ["-"; 2]);
    }
}
