//! Which day it is for a player, even while they change time zone.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{self, Offset, TimeZone};
use serde::{Deserialize, Serialize};

use crate::engine::without_accents;
use crate::play::protocol::{ClockTime, Day, Span, Time};

/// The first day in a new zone lasts at least this long, so a move east cannot jump over it.
const SHORTEST_DAY: Span = Span::hours(12);
/// No day lasts this long, even across the date line.
const LONGEST_DAY: Span = Span::days(4);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Calendar {
    /// The calendar follows UTC until a zone is chosen.
    zone: Option<String>,
    changed: Option<Change>,
}

/// The last change of zone. Formats 1 and 2 stored it as a pair, which serde reads in this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Change {
    /// The day on which it was made.
    day: Day,
    /// When that day ends.
    ends: Time,
}

impl Calendar {
    pub(in crate::play) fn of_zone(name: &str) -> Self {
        Self { zone: Some(name.to_owned()), changed: None }
    }

    pub(in crate::play) fn zone_name(&self) -> &str {
        self.zone.as_deref().unwrap_or("UTC")
    }

    pub(in crate::play) fn today(&self, now: Time) -> Day {
        match self.change(now) {
            Some(Change { day, ends }) if now < ends => day,
            Some(Change { day, ends }) if now < ends + SHORTEST_DAY => day.next(),
            Some(Change { day, .. }) => self.day_in_zone(now).max(day.next()),
            None => self.day_in_zone(now),
        }
    }

    pub(in crate::play) fn day_in_zone(&self, at: Time) -> Day {
        self.local(at).date().into()
    }

    pub(in crate::play) fn clock_time(&self, at: Time) -> ClockTime {
        let local = self.local(at);
        ClockTime::new(local.hour() as u16, local.minute() as u16)
    }

    fn local(&self, at: Time) -> DateTime {
        self.zone().to_datetime(Timestamp::from_millisecond(at.0).unwrap_or_default())
    }

    /// When the clock shows this time on this day.
    pub(in crate::play) fn instant(&self, day: Day, time: ClockTime) -> Time {
        let local = day.date().at(time.hour() as i8, time.minute() as i8, 0, 0);
        // Only a day at the very end of the calendar has no instant.
        self.zone().to_timestamp(local).unwrap_or(Timestamp::MAX).into()
    }

    /// When the clock next shows this time.
    pub(in crate::play) fn next(&self, time: ClockTime, now: Time) -> Time {
        let today = self.day_in_zone(now);
        let later_today = self.instant(today, time);
        if later_today > now { later_today } else { self.instant(today.next(), time) }
    }

    pub(in crate::play) fn end_of_today(&self, now: Time) -> Time {
        let midnight = self.today(now).next().date().to_zoned_datetime(self.zone());
        let midnight = midnight.map_or(now, |start| start.timestamp().into());
        match self.change(now) {
            Some(Change { ends, .. }) if now < ends => ends,
            Some(Change { ends, .. }) => midnight.max(ends + SHORTEST_DAY),
            None => midnight,
        }
    }

    /// Today keeps its length; the new zone starts with tomorrow. `false` if there is no such zone.
    pub(in crate::play) fn move_to(&mut self, typed: &str, now: Time) -> bool {
        let offset = offset_by_clock(typed, now);
        let Some((name, _)) = find_zone(offset.as_deref().unwrap_or(typed)) else { return false };
        self.changed = Some(Change { day: self.today(now), ends: self.end_of_today(now) });
        self.zone = Some(name);
        true
    }

    /// A move east may cut tomorrow so short that the player's usual hour is not in it.
    pub(in crate::play) fn is_tomorrow_short(&self, now: Time) -> bool {
        let begins = self.end_of_today(now);
        self.end_of_today(begins) - begins < Span::hours(22)
    }

    /// A change made while the clock was far ahead would stop the date until then.
    fn change(&self, now: Time) -> Option<Change> {
        self.changed.filter(|change| change.ends < now + LONGEST_DAY)
    }

    fn zone(&self) -> TimeZone {
        self.zone.as_deref().and_then(find_zone).map_or(TimeZone::UTC, |(_, zone)| zone)
    }
}

/// For someone who says what time it is for them. A bare number is an offset, as in `/timezone 3`.
fn offset_by_clock(typed: &str, now: Time) -> Option<String> {
    const DAY: i32 = 24 * 60;
    const FURTHEST_WEST: i32 = 10 * 60 + 30;
    let ClockTime(local) = ClockTime::parse(typed).filter(|_| typed.parse::<u8>().is_err())?;
    let ahead = i32::from(local) - i32::from(Calendar::default().clock_time(now).0);
    let to_a_quarter_hour = (ahead + 7).div_euclid(15) * 15;
    Some(offset_name((to_a_quarter_hour + FURTHEST_WEST).rem_euclid(DAY) - FURTHEST_WEST))
}

fn offset_name(minutes: i32) -> String {
    let sign = if minutes < 0 { '-' } else { '+' };
    format!("UTC{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
}

/// `Europe/Madrid`, `new york`, `UTC+3` or `-05:30`, with the name to store it by.
fn find_zone(typed: &str) -> Option<(String, TimeZone)> {
    let typed = typed.trim().to_lowercase();
    if let Some(minutes) = offset_minutes(&typed) {
        return Some((offset_name(minutes), TimeZone::fixed(Offset::from_seconds(minutes * 60).ok()?)));
    }
    let name = without_accents(&typed).replace(' ', "_");
    let by_city = || {
        let city = format!("/{name}");
        let found = tz::db().available().find(|known| known.as_str().to_lowercase().ends_with(&city))?;
        tz::db().get(found.as_str()).ok()
    };
    let zone = tz::db().get(&name).ok().or_else(by_city)?;
    Some((zone.iana_name()?.to_owned(), zone))
}

fn offset_minutes(typed: &str) -> Option<i32> {
    let offset = typed.trim_start_matches("utc").trim_start_matches("gmt").replace(' ', "").replace('−', "-");
    let (sign, amount) = offset.strip_prefix('-').map_or((1, offset.as_str()), |amount| (-1, amount));
    let (hours, minutes) = amount.split_once(':').unwrap_or((amount, "0"));
    let (hours, minutes) =
        (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok().filter(|minutes| *minutes < 60)?);
    Some(sign * (i32::from(hours) * 60 + i32::from(minutes)))
        .filter(|total| (-12 * 60..=14 * 60).contains(total))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const ZONES: [&str; 7] = [
        "Europe/Madrid",
        "America/New_York",
        "America/Santiago",
        "Pacific/Kiritimati",
        "Pacific/Pago_Pago",
        "UTC-12",
        "+5:45",
    ];

    fn at(text: &str) -> Time {
        text.parse::<Timestamp>().unwrap().into()
    }

    fn settled_in(zone: &str) -> Calendar {
        let mut calendar = Calendar::default();
        assert!(calendar.move_to(zone, Time(0)), "{zone}");
        calendar
    }

    #[test]
    fn days_are_23_and_25_hours_long_when_the_clocks_change() {
        let madrid = settled_in("Europe/Madrid");
        for (start, day, hours) in
            [("2026-03-28T23:00Z", "2026-03-29", 23), ("2026-10-24T22:00Z", "2026-10-25", 25)]
        {
            assert_eq!(madrid.today(at(start)).to_string(), day);
            assert_eq!(madrid.today(at(start) - Span(1)).next(), madrid.today(at(start)));
            assert_eq!(madrid.end_of_today(at(start)), at(start) + Span::hours(hours));
        }
    }

    #[test]
    fn zones_are_found_as_people_type_them() {
        let table = [
            ("new york", "America/New_York"),
            ("europe/KYIV", "Europe/Kyiv"),
            ("São Paulo", "America/Sao_Paulo"),
            ("GMT+3", "UTC+03:00"),
            ("-3:30", "UTC-03:30"),
            ("utc", "UTC"),
            ("3", "UTC+03:00"),
            ("5:33", "UTC+05:30"),
            ("7 pm", "UTC-05:00"),
            ("23:58", "UTC+00:00"),
        ];
        for (typed, name) in table {
            assert_eq!(settled_in(typed).zone_name(), name);
        }
        for typed in ["+15", "Mars/Olympus", "../../etc/passwd", "+3:75", ""] {
            assert!(!Calendar::default().move_to(typed, Time(0)), "{typed}");
        }
    }

    #[test]
    fn a_change_that_was_stored_as_a_pair_is_read() {
        let calendar: Calendar = serde_json::from_str(r#"{"zone":"Asia/Tokyo","changed":[3,400]}"#).unwrap();
        assert_eq!(calendar.changed, Some(Change { day: Day(3), ends: Time(400) }));
    }

    #[test]
    fn weeks_start_on_monday() {
        let week = |text| Calendar::default().today(at(text)).week();
        assert_eq!(week("2026-12-21T00:00Z"), week("2026-12-27T23:59Z"));
        assert_eq!(week("2026-12-21T00:00Z") + 1, week("2026-12-28T00:00Z"));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn no_day_is_repeated_or_skipped_whatever_the_moves(
            start in prop::sample::select(&["2026-03-05T00:00Z", "2026-03-26T00:00Z", "2026-09-03T00:00Z", "2026-10-23T00:00Z"][..]),
            moves in prop::collection::btree_map(0..300i64, prop::sample::select(&ZONES[..]), 0..8),
            home in prop::sample::select(&ZONES[..]),
        ) {
            let mut calendar = settled_in(home);
            let start = at(start);
            let mut yesterday = calendar.today(start);
            for step in 0..12 * 48 {
                let now = start + Span::minutes(step * 30);
                let today = calendar.today(now);
                prop_assert!(today == yesterday || today == yesterday.next());
                if let Some(zone) = moves.get(&step) {
                    let ends = calendar.end_of_today(now);
                    calendar.move_to(zone, now);
                    prop_assert_eq!((calendar.today(now), calendar.end_of_today(now)), (today, ends));
                }
                yesterday = today;
            }
            prop_assert_eq!(calendar.today(start + Span::days(12)), calendar.day_in_zone(start + Span::days(12)));
        }
    }
}
