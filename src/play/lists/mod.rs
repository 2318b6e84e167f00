//! A person's own word lists: sending, correcting and keeping them.

mod about;
pub(super) mod change;
mod difference;
pub(super) mod drafts;
pub(super) mod entries;
pub(super) mod files;
pub(super) mod from_pack;
mod marking_again;
mod reading;
pub(super) mod remarks;
pub(super) mod shelf;
pub(super) mod table;
pub(super) mod upload;
pub(super) mod worker;
