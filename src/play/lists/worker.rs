//! All that reads a whole list or parses cells. It runs beside the commits, while the owner's chat waits.

use super::difference::{self, Difference, Successor};
use super::{reading, remarks};
use crate::engine::Alphabet;
use crate::play::protocol::{Entry, Fact, ListFinding, ListId, ListJob, ListTask, Phrase, Time, phrase};
use crate::play::records::{List, Uploads};
use crate::play::turn::{Done, Halt};
use crate::words::import::{self, Item};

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
    let lowercase = fixed.word.to_lowercase();
    if old.iter().any(|other| other.item.word != word && other.item.word.to_lowercase() == lowercase) {
        return Err(phrase!("entry-repeated", word = fixed.word).into());
    }
    let mut successors = unchanged(&old);
    successors[place].item = fixed;
    edit(records, &list, place, Difference::between(&old, list.edition, successors, list.alphabet))
}

/// A word typed alone keeps its clue. It must be like the old one, or a stray `thanks` would replace that.
fn read_fix(typed: &str, old: &Item, alphabet: Alphabet) -> Result<Item, Phrase> {
    let read = |typed: &str| {
        import::entry(typed, alphabet).map_err(|why| phrase!("word-refused", reason = remarks::reason(why)))
    };
    let fixed = read(typed)?;
    match &old.clue {
        Some(clue) if fixed.clue.is_none() => {
            if !difference::are_alike(&old.word, &fixed.word) {
                return Err(phrase!("entry-ask"));
            }
            read(&format!("{typed}\n{clue}"))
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
