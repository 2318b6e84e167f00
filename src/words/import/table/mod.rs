//! Bytes become rows of cells.

pub(super) mod archive;
pub(super) mod row;
pub(super) mod text;
pub(super) mod workbook;
