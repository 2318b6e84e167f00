//! How soon and how often what has failed is tried again.

use crate::play::Span;

const FIRST_WAIT: Span = Span(500);
const LONGEST_WAIT: Span = Span::seconds(15);

/// A file or a task is given up after this many passing faults, which take about a quarter of an hour.
/// A message is never given up.
pub(super) const MOST_FAILURES: u32 = 64;
/// A file or a task that was under way at more crashes than this is dropped.
pub(super) const CRASHES_FORGIVEN: u8 = 1;

pub(super) fn wait_after(earlier_failures: u32) -> Span {
    (FIRST_WAIT * (1 << earlier_failures.min(16))).min(LONGEST_WAIT)
}
