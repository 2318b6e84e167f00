//! Which day it is for a player, even while they change time zone.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::zones;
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

    /// Whether the owner has chosen a time zone. Until then the calendar's UTC is only a guess.
    pub(in crate::play) fn has_chosen_zone(&self) -> bool {
        self.zone.is_some()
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

    /// Today keeps its length, and the new zone starts with tomorrow. The name is one that [`zones::find`] gave.
    pub(super) fn move_to(&mut self, name: String, now: Time) {
        self.changed = Some(Change { day: self.today(now), ends: self.end_of_today(now) });
        self.zone = Some(name);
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
        self.zone.as_deref().and_then(zones::stored).unwrap_or(TimeZone::UTC)
    }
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
        "UTC-12:00",
        "UTC+05:45",
    ];

    fn at(text: &str) -> Time {
        text.parse::<Timestamp>().unwrap().into()
    }

    fn settled_in(zone: &str) -> Calendar {
        let mut calendar = Calendar::default();
        calendar.move_to(zone.to_owned(), Time(0));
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
    fn a_change_that_was_stored_as_a_pair_is_read() {
        let calendar: Calendar = serde_json::from_str(r#"{"zone":"Asia/Tokyo","changed":[3,400]}"#).unwrap();
        assert_eq!(calendar.changed, Some(Change { day: Day(3), ends: Time(400) }));
    }

    #[test]
    fn utc_counts_as_chosen_only_once_it_is() {
        assert!(!Calendar::default().has_chosen_zone());
        assert!(settled_in("UTC").has_chosen_zone());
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
                    calendar.move_to(zone.to_string(), now);
                    prop_assert_eq!((calendar.today(now), calendar.end_of_today(now)), (today, ends));
                }
                yesterday = today;
            }
            prop_assert_eq!(calendar.today(start + Span::days(12)), calendar.day_in_zone(start + Span::days(12)));
        }
    }
}
