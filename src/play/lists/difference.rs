//! Which of a list's entries stay, are fixed, or go, when it gets other words.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use similar::TextDiff;

use super::marking_again;
use crate::engine::Alphabet;
use crate::play::protocol::{Entry, ListChange, ListId};
use crate::play::records::WholeLists;
use crate::words::import::Item;

/// A word that keeps its clue and this share of its letters has been fixed, not replaced.
const ALIKE: f32 = 0.6;
/// A new word is compared with this many old ones of its clue, as thousands may share one.
const MOST_COMPARED: usize = 20;

/// One entry as it is to be.
pub(super) struct Successor<'a> {
    pub(super) item: Item,
    /// The entry whose results it keeps.
    pub(super) of: Option<&'a Entry>,
}

/// What a fix leaves as it was.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Clue(&'a str),
    /// An entry with no clue may change only its accents, capitals and punctuation.
    Letters(String),
}

impl<'a> Likeness<'a> {
    fn of(item: &'a Item, alphabet: Alphabet) -> Self {
        match &item.clue {
            Some(clue) => Self::Clue(clue),
            None => Self::Letters(alphabet.spell(&item.word)),
        }
    }
}

/// Pairs each item with the old entry of the same word, or else with one that it is a fix of.
pub(super) fn successors(old: &[Entry], items: Vec<Item>, alphabet: Alphabet) -> Vec<Successor<'_>> {
    let mut unpaired: HashMap<&str, &Entry> =
        old.iter().map(|entry| (entry.item.word.as_str(), entry)).collect();
    let mut successors = Vec::with_capacity(items.len());
    for item in items {
        let of = unpaired.remove(item.word.as_str());
        successors.push(Successor { item, of });
    }

    let mut gone: HashMap<Likeness, Vec<&Entry>> = HashMap::new();
    for entry in old.iter().filter(|entry| unpaired.contains_key(entry.item.word.as_str())) {
        gone.entry(Likeness::of(&entry.item, alphabet)).or_default().push(entry);
    }
    let mut fixes = Vec::new();
    for (place, new) in successors.iter().enumerate().filter(|(_, new)| new.of.is_none()) {
        if let Some(candidates) = gone.get_mut(&Likeness::of(&new.item, alphabet))
            && let Some(found) =
                candidates.iter().take(MOST_COMPARED).position(|old| is_fix(&old.item, &new.item))
        {
            fixes.push((place, candidates.remove(found).place));
        }
    }
    for (place, old_place) in fixes {
        successors[place].of = old.get(old_place);
    }
    successors
}

/// The two have the same [`Likeness`].
fn is_fix(old: &Item, new: &Item) -> bool {
    let is_as_long = old.word.len().abs_diff(new.word.len()) <= old.word.len() / 2;
    is_as_long && (old.clue.is_none() || are_alike(&old.word, &new.word))
}

pub(super) fn are_alike(old: &str, new: &str) -> bool {
    TextDiff::from_chars(old.to_lowercase(), new.to_lowercase()).ratio() >= ALIKE
}

/// A change whose effect on results is not yet known.
pub(super) struct Difference {
    change: ListChange,
    /// These entries keep their results, and now take other answers as right.
    respelt: Vec<Entry>,
    dropped_keys: HashSet<String>,
}

impl Difference {
    /// `edition` is the list's before the change.
    pub(super) fn between(
        old: &[Entry],
        edition: i64,
        successors: Vec<Successor>,
        alphabet: Alphabet,
    ) -> Self {
        let old_keys: HashSet<&str> = old.iter().map(|entry| entry.key.as_str()).collect();
        let mut dropped_keys = old_keys.clone();
        let mut respelt = Vec::new();
        let mut change = ListChange {
            size: successors.len(),
            bytes: successors.iter().map(|new| new.item.bytes()).sum(),
            alphabet,
            edition,
            rewritten: Vec::new(),
            now_right: Vec::new(),
            words_dropped: 0,
            results_dropped: 0,
        };
        for (place, Successor { item, of }) in successors.into_iter().enumerate() {
            let entry = match of {
                Some(kept) => Entry { place, key: kept.key.clone(), edition: kept.edition, item },
                None => {
                    change.edition = edition + 1;
                    Entry { place, key: unused_key(&item.word, &old_keys), edition: change.edition, item }
                }
            };
            dropped_keys.remove(entry.key.as_str());
            if of.is_some_and(|predecessor| !take_the_same_answers(&predecessor.item, &entry.item)) {
                respelt.push(entry.clone());
            }
            if old.get(place) != Some(&entry) {
                change.rewritten.push(entry);
            }
        }
        change.words_dropped = dropped_keys.len();
        Self { change, respelt, dropped_keys: dropped_keys.into_iter().map(str::to_owned).collect() }
    }

    /// The change that gives a new list its words.
    pub(super) fn first_change(items: Vec<Item>, alphabet: Alphabet) -> ListChange {
        Self::between(&[], 0, successors(&[], items, alphabet), alphabet).change
    }

    pub(super) fn counted(mut self, records: &mut dyn WholeLists, list: &ListId) -> Result<ListChange> {
        if !self.dropped_keys.is_empty() {
            let results = records.results_by_key(list)?;
            self.change.results_dropped = self.dropped_keys.iter().filter_map(|key| results.get(key)).sum();
        }
        self.change.now_right = marking_again::now_right(records, list, &self.respelt, self.change.alphabet)?;
        Ok(self.change)
    }
}

fn take_the_same_answers(old: &Item, new: &Item) -> bool {
    old.word == new.word && old.forms == new.forms && old.written == new.written
}

/// A word's key is the word, unless a fixed entry still has that. No playable word holds a `#`.
fn unused_key(word: &str, taken: &HashSet<&str>) -> String {
    let mut key = word.to_owned();
    while taken.contains(key.as_str()) {
        key.push('#');
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(lines: &[&str]) -> Vec<Item> {
        lines.iter().map(|line| crate::words::import::entry(line, Alphabet::Latin).unwrap()).collect()
    }

    fn change(old: &[Entry], lines: &[&str]) -> ListChange {
        let successors = successors(old, items(lines), Alphabet::Latin);
        Difference::between(
            old,
            old.iter().map(|entry| entry.edition).max().unwrap_or(0),
            successors,
            Alphabet::Latin,
        )
        .change
    }

    fn keys(entries: &[Entry]) -> Vec<&str> {
        entries.iter().map(|entry| entry.key.as_str()).collect()
    }

    #[test]
    fn a_fix_keeps_its_key_and_only_what_differs_is_rewritten() {
        let old = change(&[], &["otter - swims", "badjer - digs", "cafe", "mole - blind"]).rewritten;
        let change = change(&old, &["otter - swims", "badger - digs", "café", "bat - blind"]);
        assert_eq!(keys(&change.rewritten), ["badjer", "cafe", "bat"]);
        assert_eq!(change.words_dropped, 1);
        let editions: Vec<i64> = change.rewritten.iter().map(|entry| entry.edition).collect();
        assert_eq!((editions, change.edition), (vec![1, 1, 2], 2));
    }

    #[test]
    fn a_new_word_does_not_take_the_results_of_one_that_was_once_spelt_so() {
        let first = change(&[], &["desert - sweet"]).rewritten;
        let fixed = change(&first, &["dessert - sweet"]).rewritten;
        let change = change(&fixed, &["dessert - sweet", "desert - sand"]);
        assert_eq!(keys(&change.rewritten), ["desert#"]);
    }
}
