//! `Words`: paging through a list's entries, to fix or remove one.

use super::change::{self, Change};
use super::remarks;
use crate::engine::Alphabet;
use crate::play::profile::{Question, fingerprint};
use crate::play::protocol::{Action, Key, ListAction, ListId, Note, Phrase, phrase};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};
use crate::words::import::{self, Item};

const A_PAGE: usize = 12;

pub(super) fn line(Item { word, clue, forms, .. }: &Item) -> Phrase {
    let word = phrase!("entry", word = Phrase::series([word].into_iter().chain(forms)));
    match clue {
        Some(clue) => phrase!("entry-with-clue", word = word, clue = phrase!("entry-clue", clue = clue)),
        None => word,
    }
}

pub(super) fn page(turn: &mut Turn, list: &List, page: usize) -> Done {
    let (pages, to) =
        (list.size.div_ceil(A_PAGE), |action: ListAction| Action::List(list.id.clone(), action));
    let page = page.min(pages.saturating_sub(1));
    let items = turn.records.entries(&list.id, page * A_PAGE..(page + 1) * A_PAGE)?;
    let heading = phrase!("entries", list = &list.name, page = page + 1, pages = pages);
    let key = |(item, place): (&Item, usize)| {
        list.key((&item.word).into(), ListAction::Entry(place, fingerprint(&item.word)))
    };
    let note = Note::from([heading].into_iter().chain(items.iter().map(line)).collect::<Vec<Phrase>>())
        .with_keys(3, items.iter().zip(page * A_PAGE..).map(key))
        .with_keys(2, Key::pages(page, pages, |page| to(ListAction::Words(page))));
    turn.answer_with_back(to(ListAction::Open), note);
    Ok(())
}

fn find(items: &[Item], place: usize, word: u16) -> Result<&Item, Phrase> {
    items.get(place).filter(|item| fingerprint(&item.word) == word).ok_or(phrase!("old-key"))
}

fn back(list: &List, place: usize) -> Key {
    list.key(phrase!("key-back"), ListAction::Words(place / A_PAGE))
}

pub(super) fn ask_to_fix(turn: &mut Turn, list: &List, place: usize, word: u16) -> Done {
    let items = turn.records.entries(&list.id, place..place.saturating_add(1))?;
    let item = find(&items, 0, word)?;
    let keys = [list.key(phrase!("key-remove"), ListAction::AskToDrop(place, word)), back(list, place)];
    let note = Note::from(vec![line(item), phrase!("entry-ask")]).with_keys(2, keys);
    turn.ask(Question::Entry(list.id.clone(), item.word.clone()), note);
    Ok(())
}

/// A word typed alone keeps its clue. It must be like the old one, or a stray `thanks` would replace that.
fn read_fix(typed: &str, old: &Item, alphabet: Alphabet) -> Result<Item, Phrase> {
    let read = |typed: &str| {
        import::entry(typed, alphabet).map_err(|why| phrase!("word-refused", reason = remarks::reason(why)))
    };
    match (read(typed)?, &old.clue) {
        (Item { word, clue: None, .. }, Some(_)) if !change::are_alike(&old.word, &word) => {
            Err(phrase!("entry-ask"))
        }
        (Item { clue: None, .. }, Some(clue)) => read(&format!("{typed}\n{clue}")),
        (fixed, _) => Ok(fixed),
    }
}

pub(in crate::play) fn fix(turn: &mut Turn, id: &ListId, word: &str, typed: &str) -> Done {
    let mut list = change::owned(turn, id)?;
    let mut items = change::all_entries(turn, &list)?;
    let place = items.iter().position(|item| item.word == word).ok_or(phrase!("list-gone"))?;
    let fixed = read_fix(typed, &items.remove(place), list.alphabet)?;
    if items.iter().any(|other| other.word.to_lowercase() == fixed.word.to_lowercase()) {
        return Err(phrase!("entry-repeated", word = fixed.word).into());
    }
    let fixes = (fixed.word != word).then(|| (word.to_owned(), fixed.word.clone())).into_iter().collect();
    items.insert(place, fixed);
    Change { items, alphabet: list.alphabet, fixes, dropped: Default::default() }.apply(turn, &mut list)?;
    page(turn, &list, place / A_PAGE)
}

pub(super) fn remove(turn: &mut Turn, mut list: List, place: usize, word: u16, is_confirmed: bool) -> Done {
    let old = change::all_entries(turn, &list)?;
    let asking = phrase!("entry-drop-ask", word = &find(&old, place, word)?.word);
    if old.len() == 1 {
        return Err(phrase!("entry-last").into());
    }
    let change = Change::between(&old, [&old[..place], &old[place + 1..]].concat(), list.alphabet);
    if is_confirmed {
        change.apply(turn, &mut list)?;
        turn.toast(phrase!("removed"));
        return page(turn, &list, place / A_PAGE);
    }
    let lines: Vec<Phrase> = [asking].into_iter().chain(change.results_dropped(turn, &list)?).collect();
    let delete = list.key(phrase!("key-delete"), ListAction::Drop(place, word));
    turn.answer(Note::from(lines).with_keys(2, [delete, back(&list, place)]));
    Ok(())
}
