//! Time zones, as people type them and as they are stored.

use jiff::tz::{self, Offset, TimeZone};

use crate::engine::{bare_name, without_accents};
use crate::play::protocol::{ClockTime, Span, Time};

const PLACES: &str = include_str!("places.txt");

const MINUTES_IN_A_DAY: i32 = 24 * 60;

/// The zone that a stored name stands for: `Europe/Madrid` or `UTC+03:00`.
///
/// This runs whenever a day is asked for. It never reads the places, so no change to them can move a stored zone.
pub(super) fn stored(name: &str) -> Option<TimeZone> {
    match name.strip_prefix("UTC").and_then(signed_minutes) {
        Some(minutes) => Some(TimeZone::fixed(Offset::from_seconds(minutes * 60).ok()?)),
        None => tz::db().get(name).ok(),
    }
}

/// The name to store for a local time, an offset, a place or a zone's own name.
pub(in crate::play) fn find(typed: &str, now: Time) -> Option<String> {
    let typed = typed.trim().to_lowercase();
    if let Some(minutes) = offset_by_clock(&typed, now).or_else(|| typed_offset(&typed)) {
        return Some(offset_name(minutes));
    }
    // The places come first, since the database has an `EST` with no summer time.
    by_place(&typed).or_else(|| by_whole_name(&typed)).or_else(|| by_end_of_name(&typed))
}

/// The offset of someone who says what time it is for them.
fn offset_by_clock(typed: &str, now: Time) -> Option<i32> {
    /// A clock cannot tell the two sides of the date line apart, so offsets are counted from this one.
    const FURTHEST_WEST: i32 = -(10 * 60 + 30);
    // A bare number is an offset, as in `/timezone 3`.
    if typed.parse::<u8>().is_ok() {
        return None;
    }
    let ClockTime(local) = ClockTime::parse(typed)?;
    let in_utc = now.0.rem_euclid(Span::days(1).0) / Span::minutes(1).0;
    let ahead = i32::from(local) - in_utc as i32;
    let to_a_quarter_hour = (ahead + 7).div_euclid(15) * 15;
    Some(FURTHEST_WEST + (to_a_quarter_hour - FURTHEST_WEST).rem_euclid(MINUTES_IN_A_DAY))
}

/// Reads `utc+3`, `gmt -5` or `5:45`.
fn typed_offset(typed: &str) -> Option<i32> {
    let offset = typed.trim_start_matches("utc").trim_start_matches("gmt");
    signed_minutes(&offset.replace(' ', "").replace('−', "-"))
}

fn signed_minutes(offset: &str) -> Option<i32> {
    let total = match offset.strip_prefix('-') {
        Some(amount) => -minutes(amount)?,
        None => minutes(offset)?,
    };
    if (-12 * 60..=14 * 60).contains(&total) { Some(total) } else { None }
}

fn minutes(amount: &str) -> Option<i32> {
    let (hours, minutes) = amount.split_once(':').unwrap_or((amount, "0"));
    let hours: u8 = hours.parse().ok()?;
    let minutes: u8 = minutes.parse().ok()?;
    if minutes < 60 { Some(i32::from(hours) * 60 + i32::from(minutes)) } else { None }
}

fn offset_name(minutes: i32) -> String {
    let sign = if minutes < 0 { '-' } else { '+' };
    format!("UTC{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
}

struct Place {
    name: &'static str,
    zone: &'static str,
}

fn places() -> impl Iterator<Item = Place> {
    let lines = PLACES.lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(": "))
        .flat_map(|(zone, names)| names.split(", ").map(move |name| Place { name, zone }))
}

fn by_place(typed: &str) -> Option<String> {
    let wanted = bare_name(typed);
    let place = places().find(|place| bare_name(place.name) == wanted)?;
    Some(place.zone.to_owned())
}

fn by_whole_name(typed: &str) -> Option<String> {
    let zone = tz::db().get(&without_accents(typed).replace(' ', "_")).ok()?;
    zone.iana_name().map(str::to_owned)
}

/// Most zones are named after a city, as `America/New_York` is.
fn by_end_of_name(typed: &str) -> Option<String> {
    let wanted = bare_name(typed);
    for name in tz::db().available() {
        if let Some((_region, city)) = name.as_str().rsplit_once('/')
            && bare_name(city) == wanted
        {
            return Some(name.to_string());
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use jiff::Timestamp;

    use super::*;

    /// A zone's offsets in hours, in January and in July.
    fn hours(name: &str) -> [f32; 2] {
        let zone = stored(name).unwrap_or_else(|| panic!("{name} is no zone"));
        ["2027-01-15T12:00Z", "2027-07-15T12:00Z"]
            .map(|instant| zone.to_offset(instant.parse::<Timestamp>().unwrap()).seconds() as f32 / 3600.0)
    }

    #[test]
    fn zones_are_found_as_people_type_them() {
        let table = [
            ("new york", "America/New_York"),
            ("europe/KYIV", "Europe/Kyiv"),
            ("São Paulo", "America/Sao_Paulo"),
            ("N'Djamena", "Africa/Ndjamena"),
            ("МОСКВА", "Europe/Moscow"),
            ("Roma", "Europe/Rome"),
            ("Barcelona", "Europe/Madrid"),
            ("Valencia, Venezuela", "America/Caracas"),
            ("Mumbai", "Asia/Kolkata"),
            ("munchen", "Europe/Berlin"),
            ("北京", "Asia/Shanghai"),
            ("İstanbul", "Europe/Istanbul"),
            ("GMT+3", "UTC+03:00"),
            ("-3:30", "UTC-03:30"),
            ("utc", "UTC"),
            ("3", "UTC+03:00"),
            ("5:33", "UTC+05:30"),
            ("7 pm", "UTC-05:00"),
            ("23:58", "UTC+00:00"),
        ];
        for (typed, name) in table {
            assert_eq!(find(typed, Time(0)).as_deref(), Some(name), "{typed}");
        }
        for typed in ["+15", "Mars/Olympus", "../../etc/passwd", "+3:75", "", "?", "e", "otter"] {
            assert_eq!(find(typed, Time(0)), None, "{typed}");
        }
    }

    #[test]
    fn the_zones_of_the_united_states_follow_summer_time() {
        let table = [
            ("Pacific", -8.0),
            ("pdt", -8.0),
            ("Mountain", -7.0),
            ("MST", -7.0),
            ("central time", -6.0),
            ("EST", -5.0),
        ];
        for (typed, winter) in table {
            let name = find(typed, Time(0)).unwrap();
            assert!(name.starts_with("America/"), "{typed} is {name}");
            assert_eq!(hours(&name), [winter, winter + 1.0], "{typed}");
        }
    }

    #[test]
    fn a_stored_name_keeps_its_meaning() {
        assert_eq!(hours("EST"), [-5.0, -5.0]);
        assert_eq!(hours("UTC"), [0.0, 0.0]);
        assert_eq!(hours("UTC-03:30"), [-3.5, -3.5]);
        assert_eq!(hours("UTC+05:45"), [5.75, 5.75]);
        assert_eq!(stored("Canada/Pacific").unwrap().iana_name(), Some("Canada/Pacific"));
    }

    #[test]
    fn every_place_has_a_zone_and_is_listed_once() {
        for line in PLACES.lines() {
            assert!(line.is_empty() || line.starts_with('#') || line.contains(": "), "{line}");
        }
        let mut listed: HashMap<String, &str> = HashMap::new();
        for Place { name, zone } in places() {
            assert_eq!(stored(zone).as_ref().and_then(TimeZone::iana_name), Some(zone));
            assert!(!bare_name(name).is_empty(), "{zone}");
            assert_eq!(listed.insert(bare_name(name), name), None, "{name}");
        }
        assert!(listed.len() > 1000);
    }

    #[test]
    fn a_place_overrules_the_database_only_on_purpose() {
        let mut by_last_part: HashMap<String, Vec<String>> = HashMap::new();
        for zone in tz::db().available() {
            let last_part = zone.as_str().rsplit('/').next().unwrap();
            by_last_part.entry(bare_name(last_part)).or_default().push(zone.to_string());
        }
        let mut overruling = Vec::new();
        for place in places() {
            let Some(namesakes) = by_last_part.get(&bare_name(place.name)) else { continue };
            if namesakes.iter().any(|zone| hours(zone) != hours(place.zone)) {
                overruling.push(place.name);
            }
        }
        assert_eq!(
            overruling.join(", "),
            "EST, Central, Mountain, MST, Pacific, Victoria, San Juan, St John's"
        );
    }
}
