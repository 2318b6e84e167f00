//! A teacher's screens: a list as a table, and the gradebook as a grid.

mod checking;
mod gradebook;
mod list;
mod parts;
mod reading;
mod rows;

pub(in crate::web) use gradebook::gradebook;
pub(in crate::web) use list::list_table;
