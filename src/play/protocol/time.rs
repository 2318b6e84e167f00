//! Instants, lengths of time, and dates.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::time::Duration;

use jiff::civil::{Date, date};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC. The outbox counts from the start of the process instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Time(pub(crate) i64);

/// A length of time in milliseconds. It may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span(pub(crate) i64);

impl Span {
    pub(crate) const ZERO: Self = Self(0);
    /// Replicas' clocks may differ by this much without any of them having been set back.
    pub(crate) const CLOCK_SKEW: Self = Self::seconds(2);

    pub(crate) const fn seconds(count: i64) -> Self {
        Self(count * 1_000)
    }

    pub(crate) const fn minutes(count: i64) -> Self {
        Self::seconds(count * 60)
    }

    pub(crate) const fn hours(count: i64) -> Self {
        Self::minutes(count * 60)
    }

    pub(crate) const fn days(count: i64) -> Self {
        Self::hours(count * 24)
    }

    /// The count of units is rounded up, so that a player who waits that long has waited enough.
    pub(crate) fn in_whole(self, unit: Self) -> i64 {
        (self.0 + unit.0 - 1) / unit.0
    }
}

impl Time {
    /// What is left of a wait that began at `self`. One that began in the future is over: the clock was set back.
    pub(crate) fn left_of(self, wait: Span, now: Self) -> Option<Span> {
        let left = (self + wait - now).min(wait);
        let has_begun = self <= now + Span::CLOCK_SKEW;
        if has_begun && left > Span::ZERO { Some(left) } else { None }
    }

    pub(crate) fn utc_day(self) -> Day {
        Day(self.0.div_euclid(Span::days(1).0))
    }
}

impl Add<Span> for Time {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub<Span> for Time {
    type Output = Self;

    fn sub(self, span: Span) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Self) -> Span {
        Span(self.0.saturating_sub(earlier.0))
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i64> for Span {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl From<Timestamp> for Time {
    fn from(instant: Timestamp) -> Self {
        Self(instant.as_millisecond())
    }
}

impl From<Duration> for Span {
    fn from(duration: Duration) -> Self {
        Self(duration.as_millis().try_into().unwrap_or(i64::MAX))
    }
}

impl From<Span> for Duration {
    fn from(span: Span) -> Self {
        Self::from_millis(span.0.try_into().unwrap_or(0))
    }
}

/// Days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub(crate) i64);

const EPOCH: Date = date(1970, 1, 1);

impl Day {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub(crate) fn week(self) -> i64 {
        const DAYS_FROM_MONDAY_TO_THE_EPOCH: i64 = 3;
        (self.0 + DAYS_FROM_MONDAY_TO_THE_EPOCH).div_euclid(7)
    }

    pub(crate) fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(24 * self.0))
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self(date.duration_since(EPOCH).as_hours() / 24)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.date().fmt(out)
    }
}

/// A time of day, in minutes after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ClockTime(pub(crate) u16);

impl ClockTime {
    pub(crate) fn new(hour: u16, minute: u16) -> Self {
        Self(hour * 60 + minute)
    }

    pub(crate) fn hour(self) -> u16 {
        self.0 / 60
    }

    pub(crate) fn minute(self) -> u16 {
        self.0 % 60
    }

    /// Reads `19:00`, `19.30`, `19h30`, `19` or `7 pm`.
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        let typed = typed.to_lowercase().replace(' ', "");
        if let Some(clock) = typed.strip_suffix("am") {
            Self::parse_half_day(clock, 0)
        } else if let Some(clock) = typed.strip_suffix("pm") {
            Self::parse_half_day(clock, 12)
        } else {
            Self::parse_24_hours(typed.trim_end_matches('h'))
        }
    }

    /// A half of the day begins with 12 and goes on from 1.
    fn parse_half_day(clock: &str, first_hour: u16) -> Option<Self> {
        let time = Self::parse_24_hours(clock)?;
        match time.hour() {
            12 => Some(Self::new(first_hour, time.minute())),
            hour @ 1..12 => Some(Self::new(first_hour + hour, time.minute())),
            _ => None,
        }
    }

    fn parse_24_hours(clock: &str) -> Option<Self> {
        let (hour, minute) = clock.split_once([':', '.', 'h']).unwrap_or((clock, "00"));
        // Rust would read a number with a plus sign, which here means an offset.
        if clock.contains('+') || minute.len() != 2 {
            return None;
        }
        let hour: u16 = hour.parse().ok()?;
        let minute: u16 = minute.parse().ok()?;
        if hour < 24 && minute < 60 { Some(Self::new(hour, minute)) } else { None }
    }
}

impl fmt::Display for ClockTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:02}:{:02}", self.hour(), self.minute())
    }
}

#[test]
fn times_of_day_are_read_as_people_type_them() {
    let read = |typed| ClockTime::parse(typed).map_or("-".to_owned(), |time| time.to_string());
    let typed = ["19:00", "7 PM", "12am", "9.05", "19h30", "8h", "0", "24:00", "7:5", "13pm", "+3:00", ""];
    assert_eq!(typed.map(read).join(" "), "19:00 19:00 00:00 09:05 19:30 08:00 00:00 - - - - -");
}
