//! Which words fit a view, answered with bit sets instead of a pass over the words.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use fixedbitset::FixedBitSet;

use crate::engine::{Alphabet, Keys, View, Word, is_separator};

const LETTERS_IN_A_HINT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hint {
    pub(crate) fitting: usize,
    /// The untried letters in the most fitting words, each with its count.
    pub(crate) letters: Vec<(char, usize)>,
}

impl Hint {
    /// `counts` comes in the alphabet's order, which breaks ties.
    pub(super) fn new(fitting: usize, counts: impl Iterator<Item = (char, usize)>) -> Self {
        let mut letters: Vec<(char, usize)> = counts.filter(|(_, count)| *count > 0).collect();
        letters.sort_by_key(|(_, count)| Reverse(*count));
        letters.truncate(LETTERS_IN_A_HINT);
        Self { fitting, letters }
    }
}

pub(crate) struct Index {
    /// Each number of slots has a shelf.
    shelves: HashMap<usize, Shelf>,
}

/// A word with its place in the indexed list.
struct Placed<'a> {
    place: usize,
    word: &'a Word,
}

/// The words of one length. Bit `n` of every set stands for `places[n]`.
struct Shelf {
    places: Vec<usize>,
    /// For each slot, the words that have each character there.
    columns: Vec<BTreeMap<char, FixedBitSet>>,
    /// For each key, the words in which it is a hit.
    holding: Vec<(char, FixedBitSet)>,
}

impl Index {
    pub(crate) fn new<'a>(alphabet: Alphabet, words: impl Iterator<Item = &'a Word>) -> Self {
        let mut by_slots: HashMap<usize, Vec<Placed>> = HashMap::new();
        for (place, word) in words.enumerate() {
            let slots = word.as_str().chars().count();
            by_slots.entry(slots).or_default().push(Placed { place, word });
        }
        let mut shelves = HashMap::new();
        for (slots, words) in by_slots {
            shelves.insert(slots, Shelf::new(alphabet, slots, &words));
        }
        Self { shelves }
    }

    /// The places, in the indexed list, of the words that fit.
    pub(crate) fn fitting(&self, view: &View) -> Vec<usize> {
        let Some(shelf) = self.shelves.get(&view.slots.len()) else { return Vec::new() };
        shelf.fitting(view).ones().map(|bit| shelf.places[bit]).collect()
    }

    /// As [`Self::fitting`], for slots that hold keys rather than true letters: `e` stands for `é` too.
    pub(crate) fn fitting_keys(&self, view: &View) -> Vec<usize> {
        let Some(shelf) = self.shelves.get(&view.slots.len()) else { return Vec::new() };
        let tried = view.tried();
        let mut fitting = shelf.all();
        for (column, slot) in shelf.columns.iter().zip(&view.slots) {
            for (written, words) in column {
                let keys = view.alphabet.keys_for(*written);
                let agrees = match slot {
                    Some(key) => keys.meets(Keys::of(*key)),
                    None => keys != Keys::NONE && !keys.meets(tried),
                };
                if !agrees {
                    fitting.difference_with(words);
                }
            }
        }
        fitting.ones().map(|bit| shelf.places[bit]).collect()
    }

    pub(crate) fn hint(&self, view: &View) -> Hint {
        let Some(shelf) = self.shelves.get(&view.slots.len()) else { return Hint::default() };
        let fitting = shelf.fitting(view);
        let tried = view.tried();
        let untried = shelf.holding.iter().filter(|(letter, _)| !tried.meets(Keys::of(*letter)));
        let counts = untried.map(|(letter, words)| (*letter, words.intersection_count(&fitting)));
        Hint::new(fitting.count_ones(..), counts)
    }
}

impl Shelf {
    fn new(alphabet: Alphabet, slots: usize, words: &[Placed]) -> Self {
        let empty = FixedBitSet::with_capacity(words.len());
        let mut columns: Vec<BTreeMap<char, FixedBitSet>> = vec![BTreeMap::new(); slots];
        for (bit, Placed { word, .. }) in words.iter().enumerate() {
            for (column, written) in columns.iter_mut().zip(word.as_str().chars()) {
                column.entry(written).or_insert_with(|| empty.clone()).insert(bit);
            }
        }
        let mut holding = Vec::new();
        for letter in alphabet.letters().chars() {
            let mut holders = empty.clone();
            for (written, words) in columns.iter().flatten() {
                if alphabet.keys_for(*written).meets(Keys::of(letter)) {
                    holders.union_with(words);
                }
            }
            holding.push((letter, holders));
        }
        Self { places: words.iter().map(|placed| placed.place).collect(), columns, holding }
    }

    fn all(&self) -> FixedBitSet {
        let mut all = FixedBitSet::with_capacity(self.places.len());
        all.insert_range(..);
        all
    }

    fn fitting(&self, view: &View) -> FixedBitSet {
        let tried = view.tried();
        let mut fitting = self.all();
        for (column, slot) in self.columns.iter().zip(&view.slots) {
            match slot {
                Some(shown) => match column.get(shown) {
                    Some(words) => fitting.intersect_with(words),
                    None => fitting.clear(),
                },
                None => {
                    for (written, words) in column {
                        let would_show =
                            is_separator(*written) || view.alphabet.keys_for(*written).meets(tried);
                        if would_show {
                            fitting.difference_with(words);
                        }
                    }
                }
            }
        }
        for guess in &view.wrong_words {
            let guessed = self.spelled(view.alphabet, &fitting, &view.alphabet.spell(guess));
            fitting.difference_with(&guessed);
        }
        fitting
    }

    /// The words of `among` that `spelling` would win.
    ///
    /// A slot takes no key (a hyphen), one, or two (ß), so the words are carried from slot to slot
    /// in groups, by how much of the spelling they have used.
    fn spelled(&self, alphabet: Alphabet, among: &FixedBitSet, spelling: &str) -> FixedBitSet {
        let mut groups: BTreeMap<&str, FixedBitSet> = BTreeMap::from([(spelling, among.clone())]);
        for column in &self.columns {
            for (rest, group) in std::mem::take(&mut groups) {
                for (written, words) in column {
                    let after_slot =
                        alphabet.fold(*written).try_fold(rest, |rest, key| rest.strip_prefix(key));
                    if let Some(rest) = after_slot {
                        groups.entry(rest).or_default().union_with(&(&group & words));
                    }
                }
            }
        }
        groups.remove("").unwrap_or_default()
    }
}
