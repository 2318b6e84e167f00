//! A teacher's lists, classes and reports, and a pupil's homework.

pub(super) mod assign;
mod change;
pub(super) mod classes;
mod deadline;
pub(super) mod drafts;
pub(super) mod entries;
pub(super) mod from_pack;
mod gradebook;
pub(super) mod homework;
pub(super) mod joining;
pub(super) mod lists;
pub(super) mod names;
pub(super) mod remarks;
pub(super) mod report;
mod roster;
pub(super) mod set_work;
pub(super) mod upload;
