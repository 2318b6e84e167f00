//! The daily word with other people: a group's league and its table, friends, and the result that is shared.

pub(super) mod friends;
pub(super) mod league;
pub(super) mod result;
pub(super) mod table;
