//! A repeated word gathers its clues.

use std::collections::HashMap;

use crate::words::import::limits::MAX_CLUE;
use crate::words::import::list::{Item, Reason};

const MAX_FORMS: usize = 4;

#[derive(Default)]
pub(super) struct Gathered {
    pub(super) items: Vec<Item>,
    pub(super) places: HashMap<String, usize>,
    /// A list made from a pack may hold both `Essen` and `essen`, and so may its export.
    pub(super) minds_case: bool,
}

impl Gathered {
    /// Gives the place of the item that it became or joined. A repeat is refused if its clue finds no room.
    pub(super) fn add(&mut self, item: Item) -> Result<usize, Reason> {
        let key = if self.minds_case { item.word.clone() } else { item.word.to_lowercase() };
        let place = *self.places.entry(key).or_insert(self.items.len());
        let Some(kept) = self.items.get_mut(place) else {
            self.items.push(item);
            return Ok(place);
        };
        let framed = |text: &str| format!("; {}; ", text.to_lowercase());
        match (&mut kept.clue, item.clue) {
            (None, clue) => kept.clue = clue,
            (Some(clues), Some(clue)) if !framed(clues).contains(&framed(&clue)) => {
                let joined = format!("{clues}; {clue}");
                if joined.chars().count() > MAX_CLUE {
                    return Err(Reason::ClueTooLong);
                }
                *clues = joined;
            }
            (Some(_), _) => {}
        }
        kept.written = kept.written.take().or(item.written);
        add_forms(kept, item.forms.into_iter());
        Ok(place)
    }
}

/// Adds to a list, whose entries keep their places. Gives back the repeats whose clues found no room.
pub(crate) fn merge(items: &mut Vec<Item>, mut added: Vec<Item>) -> Vec<Item> {
    let places = items.iter().enumerate().map(|(place, item)| (item.word.to_lowercase(), place)).collect();
    let mut gathered = Gathered { items: std::mem::take(items), places, minds_case: false };
    added.retain(|item| gathered.add(item.clone()).is_err());
    *items = gathered.items;
    added
}

pub(super) fn add_forms(item: &mut Item, forms: impl Iterator<Item = String>) {
    for form in forms {
        if item.forms.len() < MAX_FORMS && form != item.word && !item.forms.contains(&form) {
            item.forms.push(form);
        }
    }
}
