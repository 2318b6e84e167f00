//! A person's own word lists: sending, correcting and keeping them.

pub(super) mod change;
pub(super) mod drafts;
pub(super) mod entries;
pub(super) mod from_pack;
pub(super) mod remarks;
pub(super) mod shelf;
pub(super) mod upload;
