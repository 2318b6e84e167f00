//! From cells to a preview: when they have just been sent, and when a key asks to read them in another way.

use super::difference::{self, Difference};
use super::remarks;
use super::table::ROWS_A_PAGE;
use crate::engine::Alphabet;
use crate::play::protocol::{
    DraftAction, Entry, ListChange, ListFinding, ListId, PersonId, Phrase, Preview, Source, Target, Time,
    phrase,
};
use crate::play::records::{Draft, List, Uploads};
use crate::play::turn::Done;
use crate::words::import::{self, Choices, Item, Layout, Limits, Refusal, Table, WordList};

const REMARKS_BESIDE_A_FILE: usize = 5;
/// More remarks than this go into a file.
const REMARKS_IN_A_MESSAGE: usize = 20;
/// This much of a person's last upload can be kept.
const MAX_CELLS_MEBIBYTES: usize = 10;

/// Some cells, read with some choices.
pub(super) struct Reading<'a> {
    table: &'a Table,
    choices: Choices,
    pub(super) words: WordList,
}

impl<'a> Reading<'a> {
    pub(super) fn new(table: &'a Table, choices: Choices, usual: Alphabet) -> Result<Self, Phrase> {
        let words = table.read(choices, usual, Limits::BOT).map_err(remarks::refusal)?;
        Ok(Self { table, choices, words })
    }
}

pub(super) fn list(records: &mut dyn Uploads, id: &ListId) -> Done<List> {
    Ok(records.list(id)?.ok_or(phrase!("list-gone"))?)
}

pub(super) fn cells_of(
    records: &mut dyn Uploads,
    owner: PersonId,
    source: &Source,
    upload: Option<&[u8]>,
) -> Done<Table> {
    let table = match source {
        Source::Text(text) => Table::of_file(text.as_bytes(), Limits::BOT),
        Source::Paste { last_part } => {
            Table::of_file((records.paste(owner)? + last_part).as_bytes(), Limits::BOT)
        }
        Source::File(_) => Table::of_file(upload.ok_or(phrase!("file-not-fetched"))?, Limits::BOT),
    };
    Ok(table.map_err(remarks::refusal)?)
}

pub(super) fn read_new(
    records: &mut dyn Uploads,
    owner: PersonId,
    table: &Table,
    target: &Target,
    now: Time,
) -> Done<ListFinding> {
    let usual = match target {
        Target::NewList { usual } => *usual,
        Target::AddTo(id) | Target::Replace(id) => list(records, id)?.alphabet,
    };
    let reading = Reading::new(table, Choices::default(), usual)?;
    if reading.words.items.is_empty() {
        return Ok(ListFinding::NoWords { remarks: first_remarks(&reading.words) });
    }
    let preview = match target {
        Target::NewList { .. } => {
            let change = Difference::first_change(reading.words.items.clone(), reading.words.alphabet);
            preview(reading, change)
        }
        Target::AddTo(id) => {
            let list = list(records, id)?;
            preview_in(records, &list, list.size, reading)?
        }
        Target::Replace(id) => {
            let list = list(records, id)?;
            preview_in(records, &list, 0, reading)?
        }
    };
    keep_cells(records, owner, table, now)?;
    Ok(preview)
}

fn keep_cells(records: &mut dyn Uploads, owner: PersonId, table: &Table, now: Time) -> Done {
    let cells = serde_json::to_string(table).map_err(anyhow::Error::from)?;
    if cells.len() > MAX_CELLS_MEBIBYTES << 20 {
        return Err(phrase!("cells-too-big", limit = MAX_CELLS_MEBIBYTES).into());
    }
    Ok(records.put_cells(owner, &cells, now)?)
}

/// The owner's draft, with all that reading it needs.
pub(super) struct OpenDraft {
    pub(super) draft: Draft,
    pub(super) list: List,
    pub(super) table: Table,
}

impl OpenDraft {
    pub(super) fn of(records: &mut dyn Uploads, owner: PersonId) -> anyhow::Result<Option<Self>> {
        let Some(draft) = records.draft(owner)? else { return Ok(None) };
        let Some(list) = records.list(&draft.list)? else { return Ok(None) };
        // Cells are kept for a day, however often their draft is used.
        let Ok(table) = serde_json::from_str(&records.cells(owner)?) else { return Ok(None) };
        Ok(Some(Self { draft, list, table }))
    }
}

pub(super) fn adjust(records: &mut dyn Uploads, owner: PersonId, action: &DraftAction) -> Done<ListFinding> {
    let OpenDraft { draft, list, table } = OpenDraft::of(records, owner)?.ok_or(phrase!("draft-gone"))?;
    let mut reading = Reading::new(&table, draft.choices, list.alphabet)?;
    match action {
        DraftAction::Columns => return Ok(ListFinding::Columns(reading.words.layout)),
        DraftAction::Alphabets => {
            return Ok(ListFinding::Alphabets(import::alphabets_for(&reading.words.items)));
        }
        _ => {}
    }
    let choices = choices_after(action, draft.choices, &reading.words.layout)?;
    if choices != draft.choices {
        drop(reading);
        reading = Reading::new(&table, choices, list.alphabet)?;
    }
    if reading.words.items.is_empty() {
        return Err(phrase!("draft-no-words").into());
    }
    preview_in(records, &list, draft.from, reading)
}

fn choices_after(action: &DraftAction, before: Choices, layout: &Layout) -> Result<Choices, Phrase> {
    let Layout { word, clue, .. } = *layout;
    // Other words may need another alphabet.
    let columns = |word: usize, clue: Option<usize>| Choices {
        word: Some(word),
        clue: clue.or(Some(word)),
        alphabet: None,
        ..before
    };
    Ok(match *action {
        DraftAction::Show | DraftAction::Confirm | DraftAction::Columns | DraftAction::Alphabets => before,
        DraftAction::Reading(reading) => Choices { reading, ..Choices::default() },
        DraftAction::Swap => columns(clue.ok_or(phrase!("old-key"))?, Some(word)),
        DraftAction::Word(column) if clue == Some(column) => columns(column, Some(word)),
        DraftAction::Word(column) => columns(column, clue),
        DraftAction::Clue(column) if column == word => columns(clue.unwrap_or(word), Some(word)),
        DraftAction::Clue(column) if clue == Some(column) => {
            Choices { alphabet: before.alphabet, ..columns(word, None) }
        }
        DraftAction::Clue(column) => Choices { alphabet: before.alphabet, ..columns(word, Some(column)) },
        DraftAction::FirstRow(keeps) => Choices { keeps_first_row: Some(keeps), ..before },
        DraftAction::Alphabet(place) => Choices { alphabet: Alphabet::ALL.get(place).copied(), ..before },
    })
}

/// The list keeps its first `kept` entries, and the reading's take the place of the rest.
fn preview_in(
    records: &mut dyn Uploads,
    list: &List,
    kept: usize,
    mut reading: Reading,
) -> Done<ListFinding> {
    let old = records.all_entries(&list.id)?;
    let kept = &old[..kept.min(old.len())];
    let mut items = joined(kept, &reading.words);
    let mut alphabet = reading.words.alphabet;
    if !kept.is_empty() {
        alphabet = match common_alphabet(&items, &reading, list.alphabet) {
            Some(common) => common,
            // No alphabet plays both the old words and the new, so the new are read in the list's.
            None => {
                let choices = Choices { alphabet: Some(list.alphabet), ..reading.choices };
                reading = Reading::new(reading.table, choices, list.alphabet)?;
                items = joined(kept, &reading.words);
                list.alphabet
            }
        };
    }
    if items.len() > Limits::BOT.words {
        return Err(remarks::refusal(Refusal::TooManyWords(Limits::BOT)).into());
    }
    let successors = difference::successors(&old, items, alphabet);
    let change = Difference::between(&old, list.edition, successors, alphabet).counted(records, &list.id)?;
    Ok(preview(reading, change))
}

fn joined(kept: &[Entry], words: &WordList) -> Vec<Item> {
    if kept.is_empty() {
        return words.items.clone();
    }
    let mut items = kept.iter().map(|entry| entry.item.clone()).collect();
    import::merge(&mut items, words.items.clone());
    items
}

fn common_alphabet(items: &[Item], reading: &Reading, usual: Alphabet) -> Option<Alphabet> {
    let playing = import::alphabets_for(items);
    let preferred = [reading.choices.alphabet, Some(usual), Some(reading.words.alphabet)];
    preferred.into_iter().flatten().find(|wanted| playing.contains(wanted)).or(playing.first().copied())
}

fn preview(reading: Reading, change: ListChange) -> ListFinding {
    let words = reading.words;
    ListFinding::Preview(Box::new(Preview {
        choices: reading.choices,
        has_more_remarks: remarks::list_remarks(&words).len() > REMARKS_IN_A_MESSAGE,
        first_remarks: first_remarks(&words),
        count: words.items.len(),
        first_items: words.items.into_iter().take(ROWS_A_PAGE).collect(),
        layout: words.layout,
        change,
    }))
}

fn first_remarks(words: &WordList) -> Vec<Phrase> {
    let mut lines = remarks::list_remarks(words);
    if lines.len() > REMARKS_IN_A_MESSAGE {
        lines.truncate(REMARKS_BESIDE_A_FILE);
        lines.push(match words.skipped.len() {
            0 => phrase!("more-entries"),
            count => phrase!("skipped-many", count = count),
        });
    }
    lines
}
