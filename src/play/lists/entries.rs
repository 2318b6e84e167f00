//! `Words`: paging through a list's entries, to fix or remove one.

use super::{about, change};
use crate::play::profile::{Question, fingerprint};
use crate::play::protocol::{
    Action, Key, ListAction, ListChange, ListFinding, ListId, ListJob, Note, Page, Phrase, Reply, RowEdit,
    TableOccasion, Toast, phrase,
};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};
use crate::words::import::Item;

pub(super) const A_PAGE: usize = 12;

pub(super) fn line(item: &Item) -> Phrase {
    let word = phrase!("entry", word = Phrase::series([&item.word].into_iter().chain(&item.forms)));
    match &item.clue {
        Some(clue) => phrase!("entry-with-clue", word = word, clue = phrase!("entry-clue", clue = clue)),
        None => word,
    }
}

pub(super) fn page(turn: &mut Turn, list: &List, wanted: usize) -> Done {
    show(turn, list, wanted.saturating_mul(A_PAGE), TableOccasion::Browsing)
}

/// Shows the page that has the entry at this place.
fn show(turn: &mut Turn, list: &List, place: usize, occasion: TableOccasion) -> Done {
    let page = Page::new(place / A_PAGE, A_PAGE, list.size);
    let mut lines = vec![phrase!("entries", list = &list.name, page = page.number + 1, pages = page.count)];
    let mut keys = Vec::new();
    for (item, place) in turn.records.entries(&list.id, page.places())?.iter().zip(page.places()) {
        lines.push(line(item));
        keys.push(list.key((&item.word).into(), ListAction::Entry(place, fingerprint(&item.word))));
    }
    let turning = page.keys(|number| Action::List(list.id.clone(), ListAction::Words(number)));
    let note = Note::from(lines).with_keys(3, keys).with_keys(2, turning);
    let table = about::table(turn, list, place, occasion);
    turn.answer_with_back(list.page(), note.with_full_view(table));
    Ok(())
}

/// Gives the entry that a key names, unless another has taken its place.
fn find(turn: &mut Turn, list: &List, place: usize, word: u16) -> Done<Item> {
    let item = turn.records.entries(&list.id, place..place.saturating_add(1))?.pop();
    Ok(item.filter(|item| fingerprint(&item.word) == word).ok_or(phrase!("old-key"))?)
}

fn back(list: &List, place: usize) -> Key {
    list.key(phrase!("key-back"), ListAction::Words(place / A_PAGE))
}

pub(super) fn ask_to_fix(turn: &mut Turn, list: &List, place: usize, word: u16) -> Done {
    let item = find(turn, list, place, word)?;
    let keys = [list.key(phrase!("key-remove"), ListAction::AskToDrop(place, word)), back(list, place)];
    let note = Note::from(vec![line(&item), phrase!("entry-ask")]).with_keys(2, keys);
    turn.ask(Question::Entry { list: list.id.clone(), word: item.word }, note);
    Ok(())
}

pub(in crate::play) fn fix(turn: &mut Turn, id: &ListId, word: &str, typed: &str) -> Done {
    let list = change::owned(turn, id)?;
    let job = ListJob::Fix { list: id.clone(), word: word.to_owned(), typed: typed.to_owned() };
    let ListFinding::Edit { place, change } = change::finding(turn, job)? else {
        return Err(change::mismatch());
    };
    edit(turn, list, *place, change, TableOccasion::Fixed)
}

/// Fixes or adds an entry from the page's table.
pub(in crate::play) fn save_row(turn: &mut Turn, row: &RowEdit) -> Done {
    let list = change::owned(turn, &row.list)?;
    let ListFinding::Edit { place, change } = change::finding(turn, ListJob::Row(row.clone()))? else {
        return Err(change::mismatch());
    };
    turn.reply(Reply::Toast(Toast::Notice(phrase!("table-saved", word = row.word.trim()))));
    let occasion = if row.replaces.is_some() { TableOccasion::Fixed } else { TableOccasion::Added };
    edit(turn, list, *place, change, occasion)
}

pub(super) fn ask_to_remove(turn: &mut Turn, list: &List, place: usize, word: u16) -> Done {
    let item = find(turn, list, place, word)?;
    let mut lines = vec![phrase!("entry-drop-ask", word = item.word)];
    if let Some(warning) = change::results_warning(removal(turn, list, place)?.results_dropped) {
        lines.push(warning);
    }
    let delete = list.key(phrase!("key-delete"), ListAction::Drop(place, word));
    let question = Note::from(lines).with_keys(2, [delete, back(list, place)]);
    let table = about::table(turn, list, place, TableOccasion::Removing(question.clone().into()));
    turn.answer(question.with_full_view(table));
    Ok(())
}

pub(super) fn remove(turn: &mut Turn, list: List, place: usize, word: u16) -> Done {
    find(turn, &list, place, word)?;
    let change = removal(turn, &list, place)?;
    turn.toast(phrase!("removed"));
    edit(turn, list, place, change, TableOccasion::Removed)
}

fn removal<'a>(turn: &Turn<'a>, list: &List, place: usize) -> Done<&'a ListChange> {
    if list.size == 1 {
        return Err(phrase!("entry-last").into());
    }
    match change::finding(turn, ListJob::Remove { list: list.id.clone(), place })? {
        ListFinding::Edit { change, .. } => Ok(change),
        _ => Err(change::mismatch()),
    }
}

fn edit(turn: &mut Turn, mut list: List, place: usize, change: &ListChange, occasion: TableOccasion) -> Done {
    change::apply(turn, &mut list, change)?;
    // The keys under an earlier preview would undo this.
    turn.records.drop_draft(list.owner.id, &list.id);
    show(turn, &list, place, occasion)
}
