//! The arithmetic of measuring a sample.

use std::collections::BTreeMap;

const SAMPLE: usize = 60;

/// Some of the items, evenly spread. An odd step meets both kinds where they alternate.
pub(super) fn spread<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().step_by((items.len() / SAMPLE) | 1)
}

pub(super) fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

pub(super) fn share<T>(items: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    ratio(items.iter().filter(|item| holds(item)).count(), items.len())
}

/// It is 0 up to `low`, and rises evenly to 1 at `high`.
pub(super) fn ramp(value: f64, low: f64, high: f64) -> f64 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

/// Of equally common values, it is the greatest.
pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(value, _)| value)
}
