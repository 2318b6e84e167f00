//! All that reads a whole list or parses cells. It runs beside the commits, while the owner's chat waits.

use super::difference::{self, Difference, Successor};
use super::{reading, remarks};
use crate::engine::Alphabet;
use crate::play::protocol::{
    Entry, Fact, ListFinding, ListId, ListJob, ListTask, Phrase, RowEdit, Time, phrase,
};
use crate::play::records::{List, Uploads};
use crate::play::turn::{Done, Halt};
use crate::words::import::{self, Item, Limits, Reason, Refusal};

pub(in crate::play) fn run(
    records: &mut dyn Uploads,
    task: &ListTask,
    upload: Option<&[u8]>,
    now: Time,
) -> anyhow::Result<Fact> {
    let found = match &task.job {
        ListJob::Read { source, target } => reading::cells_of(records, task.owner, source, upload)
            .and_then(|table| reading::read_new(records, task.owner, &table, target, now)),
        ListJob::Adjust(action) => reading::adjust(records, task.owner, action),
        ListJob::Fix { list, word, typed } => fix(records, list, word, typed),
        ListJob::Row(row) => save_row(records, row),
        ListJob::Remove { list, place } => remove(records, list, *place),
        ListJob::Alphabets(list) => {
            let items: Vec<Item> = records.all_entries(list)?.into_iter().map(|entry| entry.item).collect();
            Ok(ListFinding::Alphabets(import::alphabets_for(&items)))
        }
        ListJob::CountResults(list) => {
            Ok(ListFinding::Results { count: records.results_by_key(list)?.values().sum() })
        }
    };
    match found {
        Ok(finding) => Ok(Fact::List(Ok(finding))),
        Err(Halt::Refused(mut why)) => Ok(Fact::List(Err(why.lines.swap_remove(0)))),
        Err(Halt::Failed(fault)) => Err(fault),
        Err(Halt::Needs(need)) => anyhow::bail!("a task cannot wait for {need:?}"),
    }
}

fn unchanged(old: &[Entry]) -> Vec<Successor<'_>> {
    old.iter().map(|entry| Successor { item: entry.item.clone(), of: Some(entry) }).collect()
}

fn fix(records: &mut dyn Uploads, id: &ListId, word: &str, typed: &str) -> Done<ListFinding> {
    let list = reading::list(records, id)?;
    let old = records.all_entries(id)?;
    let place = old.iter().position(|entry| entry.item.word == word).ok_or(phrase!("list-gone"))?;
    let fixed = read_fix(typed, &old[place].item, list.alphabet)?;
    put(records, &list, &old, place, fixed)
}

fn save_row(records: &mut dyn Uploads, row: &RowEdit) -> Done<ListFinding> {
    let list = reading::list(records, &row.list)?;
    let old = records.all_entries(&row.list)?;
    let place = match &row.replaces {
        Some(word) => {
            old.iter().position(|entry| entry.item.word == *word).ok_or(phrase!("table-changed"))?
        }
        None => old.len(),
    };
    let item = read_row(row, old.get(place).map(|entry| &entry.item), list.alphabet)?;
    put(records, &list, &old, place, item)
}

/// Puts the item in the place of an entry, whose results it keeps, or after the last.
fn put(records: &mut dyn Uploads, list: &List, old: &[Entry], place: usize, item: Item) -> Done<ListFinding> {
    let lowercase = item.word.to_lowercase();
    let keeps_its_word = old.get(place).is_some_and(|entry| entry.item.word == item.word);
    let is_the_same = |other: &Entry| other.place != place && other.item.word.to_lowercase() == lowercase;
    if !keeps_its_word && old.iter().any(is_the_same) {
        return Err(phrase!("entry-repeated", word = item.word).into());
    }
    let mut successors = unchanged(old);
    match successors.get_mut(place) {
        Some(successor) => successor.item = item,
        None => successors.push(Successor { item, of: None }),
    }
    if successors.len() > Limits::BOT.words {
        return Err(remarks::refusal(Refusal::TooManyWords(Limits::BOT)).into());
    }
    edit(records, list, place, Difference::between(old, list.edition, successors, list.alphabet))
}

fn refused(why: Reason) -> Phrase {
    phrase!("word-refused", reason = remarks::reason(why))
}

/// A word whose cell is as it was is not read again, since its file may have told how to read it.
fn read_row(row: &RowEdit, old: Option<&Item>, alphabet: Alphabet) -> Result<Item, Phrase> {
    if row.word.trim().is_empty() {
        return Err(phrase!("table-word-missing"));
    }
    match old {
        Some(old) if old.word_cell() == row.word.trim() => {
            let reread = import::entry_of_cells(&old.word, &row.clue, alphabet).map_err(refused)?;
            Ok(Item { clue: reread.clue, ..old.clone() })
        }
        _ => import::entry_of_cells(&row.word, &row.clue, alphabet).map_err(refused),
    }
}

/// A word typed alone keeps its clue. It must be like the old one, or a stray `thanks` would replace that.
fn read_fix(typed: &str, old: &Item, alphabet: Alphabet) -> Result<Item, Phrase> {
    let fixed = import::entry(typed, alphabet).map_err(refused)?;
    match &old.clue {
        Some(clue) if fixed.clue.is_none() => {
            if !difference::are_alike(&old.word, &fixed.word) {
                return Err(phrase!("entry-ask"));
            }
            import::entry(&format!("{typed}\n{clue}"), alphabet).map_err(refused)
        }
        _ => Ok(fixed),
    }
}

fn remove(records: &mut dyn Uploads, id: &ListId, place: usize) -> Done<ListFinding> {
    let list = reading::list(records, id)?;
    let old = records.all_entries(id)?;
    if place >= old.len() {
        return Err(phrase!("old-key").into());
    }
    let mut successors = unchanged(&old);
    successors.remove(place);
    edit(records, &list, place, Difference::between(&old, list.edition, successors, list.alphabet))
}

fn edit(records: &mut dyn Uploads, list: &List, place: usize, difference: Difference) -> Done<ListFinding> {
    Ok(ListFinding::Edit { place, change: difference.counted(records, &list.id)? })
}
