//! Reading an entry of a list.

use anyhow::Result;

use super::statement::Row;
use crate::words::import::Item;

/// The columns that [`item`] reads.
pub(super) const ITEM: &str = "spelling, clue, forms, written";

pub(super) fn item(row: &mut Row) -> Result<Item> {
    Ok(Item {
        word: row.text()?,
        clue: row.any_text()?,
        forms: row.text()?.lines().map(str::to_owned).collect(),
        written: row.any_text()?,
    })
}
