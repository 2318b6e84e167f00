//! A change to a list's entries: what it would drop, and making it within the owner's quota.

use std::collections::HashSet;

use similar::TextDiff;

use crate::engine::Alphabet;
use crate::play::names;
use crate::play::protocol::{Drawing, ListId, Person, Phrase, phrase};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};
use crate::words::import::{Item, Limits, Refusal};

const MAX_LISTS: usize = 50;
/// For all of one person's lists together.
const MAX_MEBIBYTES: usize = 10;
/// Counting results stops here, so that no other chat waits for it.
const RESULTS_COUNTED: usize = 20_000;
/// Each moves every pupil's result, so past this many the others count as new words.
const MOST_FIXES: usize = 100;
/// A word that keeps its clue and this share of its letters has been fixed, not replaced.
const ALIKE: f32 = 0.6;

pub(super) struct Change {
    pub(super) items: Vec<Item>,
    pub(super) alphabet: Alphabet,
    /// Old and new spellings of one entry.
    pub(super) fixes: Vec<(String, String)>,
    pub(super) dropped: HashSet<String>,
}

impl Change {
    pub(super) fn between(old: &[Item], items: Vec<Item>, alphabet: Alphabet) -> Self {
        let words =
            |items: &[Item]| -> HashSet<String> { items.iter().map(|item| item.word.clone()).collect() };
        let (before, after) = (words(old), words(&items));
        let mut added: Vec<&Item> = items.iter().filter(|item| !before.contains(&item.word)).collect();
        let mut fixes = Vec::new();
        let gone = old.iter().filter(|item| !after.contains(&item.word));
        for old in gone.take(MOST_FIXES) {
            let fixed =
                added.iter().position(|new| is_fix(old, new, alphabet)).map(|place| added.swap_remove(place));
            fixes.extend(fixed.map(|new| (old.word.clone(), new.word.clone())));
        }
        let mut dropped = &before - &after;
        dropped.retain(|word| fixes.iter().all(|(old, _)| old != word));
        Self { items, alphabet, fixes, dropped }
    }

    pub(super) fn results_dropped(&self, turn: &mut Turn, list: &List) -> Done<Option<Phrase>> {
        if self.dropped.is_empty() {
            return Ok(None);
        }
        let played = turn.records.words_played(&list.id, RESULTS_COUNTED)?;
        Ok(match played.iter().filter(|word| self.dropped.contains(*word)).count() {
            count if played.len() == RESULTS_COUNTED => Some(phrase!("results-dropped-many", count = count)),
            0 => None,
            count => Some(phrase!("results-dropped", count = count)),
        })
    }

    pub(super) fn apply(&self, turn: &mut Turn, list: &mut List) -> Done {
        if self.items.len() > Limits::BOT.words {
            return Err(super::remarks::refusal(Refusal::TooManyWords(Limits::BOT)).into());
        }
        (list.size, list.bytes, list.alphabet) =
            (self.items.len(), self.items.iter().map(Item::bytes).sum(), self.alphabet);
        let lists = turn.records.lists_of(list.owner.id)?;
        let others: usize = lists.iter().filter(|other| other.id != list.id).map(|other| other.bytes).sum();
        if others + list.bytes > MAX_MEBIBYTES << 20 {
            return Err(phrase!("lists-too-big", limit = MAX_MEBIBYTES).into());
        }
        turn.records.put_list(list, turn.now)?;
        turn.records.put_entries(&list.id, &self.items)?;
        self.fixes.iter().for_each(|(old, new)| turn.records.move_results(&list.id, old, new));
        // The keys under an earlier preview would undo this.
        turn.records.drop_draft(list.owner.id, &list.id);
        Ok(())
    }
}

fn is_fix(old: &Item, new: &Item, alphabet: Alphabet) -> bool {
    let is_as_long = old.word.len().abs_diff(new.word.len()) <= old.word.len() / 2;
    let is_alike = || match old.clue.is_some() {
        true => are_alike(&old.word, &new.word),
        false => alphabet.spell(&old.word) == alphabet.spell(&new.word),
    };
    old.clue == new.clue && is_as_long && is_alike()
}

pub(super) fn are_alike(old: &str, new: &str) -> bool {
    TextDiff::from_chars(old.to_lowercase(), new.to_lowercase()).ratio() >= ALIKE
}

/// The sender's lists, if there is room for one more.
pub(super) fn room_for_a_list(turn: &mut Turn) -> Done<Vec<List>> {
    let lists = turn.records.lists_of(turn.player())?;
    if lists.len() >= MAX_LISTS {
        Err(phrase!("too-many-lists", limit = MAX_LISTS).into())
    } else {
        Ok(lists)
    }
}

/// It is stored by the first change that is applied to it.
pub(super) fn new_list(turn: &mut Turn, owner: &Person, name: &str) -> Done<List> {
    let lists = room_for_a_list(turn)?;
    Ok(List {
        id: ListId(names::new_id(turn)),
        owner: owner.clone(),
        name: names::unused(turn, name, &lists.iter().map(|list| list.name.as_str()).collect::<Vec<_>>()),
        alphabet: turn.profile.settings.pack.lang().alphabet(),
        link: names::new_link(turn),
        drawing: turn.profile.settings.picture().unwrap_or(Drawing::Flower),
        size: 0,
        bytes: 0,
    })
}

pub(in crate::play) fn owned(turn: &mut Turn, id: &ListId) -> Done<List> {
    Ok(turn.records.list(id)?.filter(|list| list.owner.id == turn.player()).ok_or(phrase!("list-gone"))?)
}

pub(in crate::play) fn all_entries(turn: &mut Turn, list: &List) -> Done<Vec<Item>> {
    Ok(turn.records.entries(&list.id, 0..list.size)?)
}
