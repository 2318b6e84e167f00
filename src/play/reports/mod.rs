//! What a teacher is told of a class's results: a message, a CSV and a gradebook.
//!
//! The files are read one piece of homework at a time, so that a whole year never has to fit in memory.

mod column;
pub(super) mod csv;
pub(super) mod gradebook;
pub(super) mod grid;
mod mean;
pub(super) mod message;
mod overview;
mod scope;
mod standing;
