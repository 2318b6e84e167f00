//! Classes: who is in them, and the homework that they are set.

pub(super) mod assign;
pub(super) mod class_page;
mod deadline;
pub(super) mod homework;
pub(super) mod joining;
mod roster;
pub(super) mod set_work;
