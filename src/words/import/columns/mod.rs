//! Rows become words with clues.

pub(super) mod header;
pub(super) mod layout;
pub(super) mod titles;
