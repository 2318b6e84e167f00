//! What a list's files hold. Each is read only when its turn to be sent has come.

use anyhow::Result;

use super::reading::{OpenDraft, Reading};
use super::remarks;
use crate::play::protocol::{FileContent, ListId, PersonId};
use crate::play::records::Uploads;

pub(in crate::play) fn export(records: &mut dyn Uploads, id: &ListId) -> Result<Option<FileContent>> {
    let Some(list) = records.list(id)? else { return Ok(None) };
    let items = records.entries(id, 0..list.size)?;
    Ok(Some(FileContent::List { name: list.name, items }))
}

pub(in crate::play) fn remarks(
    records: &mut dyn Uploads,
    owner: PersonId,
    draft: &str,
) -> Result<Option<FileContent>> {
    let Some(open) = OpenDraft::of(records, owner)?.filter(|open| open.draft.id == draft) else {
        return Ok(None);
    };
    let Ok(reading) = Reading::new(&open.table, open.draft.choices, open.list.alphabet) else {
        return Ok(None);
    };
    Ok(Some(FileContent::Text { name: "skipped.txt", lines: remarks::list_remarks(&reading.words) }))
}
