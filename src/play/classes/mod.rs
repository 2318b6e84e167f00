//! Classes: who is in them, the homework that they are set, and how it is marked.

pub(super) mod assign;
pub(super) mod check_answers;
pub(super) mod class_page;
mod deadline;
mod dictation;
pub(super) mod held_answers;
pub(super) mod homework;
pub(super) mod joining;
pub(super) mod labels;
pub(super) mod notices;
pub(super) mod questions;
pub(super) mod reporting;
pub(super) mod roll;
pub(super) mod roster;
pub(super) mod set_work;
pub(super) mod sitting;
pub(super) mod study;
mod teaching;
mod typed_date;
