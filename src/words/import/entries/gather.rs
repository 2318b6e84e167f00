//! A repeated word gathers its clues and forms.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::MAX_FORMS;
use crate::words::import::{Item, MAX_CLUE, Reason};

const BETWEEN_CLUES: &str = "; ";

pub(super) struct Gathered {
    items: Vec<Item>,
    places: HashMap<String, usize>,
    /// A list made from a pack may hold both `Essen` and `essen`, and so may its export.
    minds_case: bool,
}

impl Gathered {
    pub(super) fn new(minds_case: bool) -> Self {
        Self { items: Vec::new(), places: HashMap::new(), minds_case }
    }

    /// For a repeat, the place of the item that took its clue.
    pub(super) fn add(&mut self, item: Item) -> Result<Option<usize>, Reason> {
        let key = if self.minds_case { item.word.clone() } else { item.word.to_lowercase() };
        match self.places.entry(key) {
            Entry::Occupied(place) => join(&mut self.items[*place.get()], item).map(|()| Some(*place.get())),
            Entry::Vacant(place) => {
                place.insert(self.items.len());
                self.items.push(item);
                Ok(None)
            }
        }
    }

    pub(super) fn into_items(self) -> Vec<Item> {
        self.items
    }
}

/// Adds to a list, whose entries keep their places. Gives back the repeats whose clues found no room.
pub(crate) fn merge(items: &mut Vec<Item>, added: Vec<Item>) -> Vec<Item> {
    let places = items.iter().enumerate().map(|(place, item)| (item.word.to_lowercase(), place)).collect();
    let mut gathered = Gathered { items: std::mem::take(items), places, minds_case: false };
    let left_out = added.into_iter().filter(|item| gathered.add(item.clone()).is_err()).collect();
    *items = gathered.items;
    left_out
}

fn join(kept: &mut Item, repeat: Item) -> Result<(), Reason> {
    match (&mut kept.clue, repeat.clue) {
        (Some(clues), Some(clue)) if !holds(clues, &clue) => {
            if clues.chars().count() + BETWEEN_CLUES.len() + clue.chars().count() > MAX_CLUE {
                return Err(Reason::ClueTooLong);
            }
            clues.extend([BETWEEN_CLUES, &clue]);
        }
        (Some(_), _) => {}
        (none, clue) => *none = clue,
    }
    add_forms(kept, repeat.forms.into_iter());
    Ok(())
}

fn holds(clues: &str, clue: &str) -> bool {
    let framed = |text: &str| format!("{BETWEEN_CLUES}{}{BETWEEN_CLUES}", text.to_lowercase());
    framed(clues).contains(&framed(clue))
}

pub(super) fn add_forms(item: &mut Item, forms: impl Iterator<Item = String>) {
    for form in forms {
        if item.forms.len() < MAX_FORMS && form != item.word && !item.forms.contains(&form) {
            item.forms.push(form);
        }
    }
}
