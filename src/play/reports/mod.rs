//! What a teacher is told of a class's results.

mod gradebook;
pub(super) mod report;
