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
    /// By number of slots.
    shelves: HashMap<usize, Shelf>,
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
        let mut by_slots: HashMap<usize, Vec<(usize, &Word)>> = HashMap::new();
        for (place, word) in words.enumerate() {
            by_slots.entry(word.as_str().chars().count()).or_default().push((place, word));
        }
        let shelve =
            |(slots, words): (usize, Vec<(usize, &Word)>)| (slots, Shelf::new(alphabet, slots, &words));
        Self { shelves: by_slots.into_iter().map(shelve).collect() }
    }

    /// The places, in the indexed list, of the words that fit.
    pub(crate) fn fitting(&self, view: &View) -> Vec<usize> {
        let Some(shelf) = self.shelves.get(&view.slots.len()) else { return Vec::new() };
        shelf.fitting(view).ones().map(|bit| shelf.places[bit]).collect()
    }

    /// As [`Self::fitting`], for slots that hold keys rather than true letters: `e` stands for `é` too.
    pub(crate) fn fitting_keys(&self, view: &View) -> Vec<usize> {
        let Some(shelf) = self.shelves.get(&view.slots.len()) else { return Vec::new() };
        let (mut fitting, tried) = (shelf.all(), view.tried());
        for (column, slot) in shelf.columns.iter().zip(&view.slots) {
            let agrees = |keys: Keys| {
                slot.map_or(keys != Keys::NONE && !keys.meets(tried), |key| keys.meets(Keys::of(key)))
            };
            let others = column.iter().filter(|(written, _)| !agrees(view.alphabet.keys_for(**written)));
            others.for_each(|(_, words)| fitting.difference_with(words));
        }
        fitting.ones().map(|bit| shelf.places[bit]).collect()
    }

    pub(crate) fn hint(&self, view: &View) -> Hint {
        let Some(shelf) = self.shelves.get(&view.slots.len()) else { return Hint::default() };
        let (fitting, tried) = (shelf.fitting(view), view.tried());
        let untried = shelf.holding.iter().filter(|(letter, _)| !tried.meets(Keys::of(*letter)));
        let counts = untried.map(|(letter, words)| (*letter, words.intersection_count(&fitting)));
        Hint::new(fitting.count_ones(..), counts)
    }
}

impl Shelf {
    fn new(alphabet: Alphabet, slots: usize, words: &[(usize, &Word)]) -> Self {
        let empty = FixedBitSet::with_capacity(words.len());
        let mut columns: Vec<BTreeMap<char, FixedBitSet>> = vec![BTreeMap::new(); slots];
        for (bit, (_, word)) in words.iter().enumerate() {
            for (column, written) in columns.iter_mut().zip(word.as_str().chars()) {
                column.entry(written).or_insert_with(|| empty.clone()).insert(bit);
            }
        }
        let holders = |letter: char| {
            let cells = columns.iter().flatten();
            let revealed = cells.filter(|(written, _)| alphabet.keys_for(**written).meets(Keys::of(letter)));
            (letter, revealed.fold(empty.clone(), |all, (_, words)| &all | words))
        };
        let holding = alphabet.letters().chars().map(holders).collect();
        Self { places: words.iter().map(|(place, _)| *place).collect(), columns, holding }
    }

    fn all(&self) -> FixedBitSet {
        let mut all = FixedBitSet::with_capacity(self.places.len());
        all.insert_range(..);
        all
    }

    fn fitting(&self, view: &View) -> FixedBitSet {
        let (mut fitting, tried) = (self.all(), view.tried());
        for (column, slot) in self.columns.iter().zip(&view.slots) {
            match slot {
                Some(shown) => match column.get(shown) {
                    Some(words) => fitting.intersect_with(words),
                    None => fitting.clear(),
                },
                None => column
                    .iter()
                    .filter(|(written, _)| {
                        is_separator(**written) || view.alphabet.keys_for(**written).meets(tried)
                    })
                    .for_each(|(_, words)| fitting.difference_with(words)),
            }
        }
        for guess in &view.wrong_words {
            let guessed = self.spelled(view.alphabet, &fitting, &view.alphabet.spell(guess));
            fitting.difference_with(&guessed);
        }
        fitting
    }

    /// Those of `among` that `spelling` would win.
    ///
    /// A slot takes no key (a hyphen), one, or two (ß), so the words are carried from slot to slot
    /// in groups, by how much of the spelling they have used.
    fn spelled(&self, alphabet: Alphabet, among: &FixedBitSet, spelling: &str) -> FixedBitSet {
        let mut groups: BTreeMap<&str, FixedBitSet> = BTreeMap::from([(spelling, among.clone())]);
        for column in &self.columns {
            for (rest, group) in std::mem::take(&mut groups) {
                for (written, words) in column {
                    if let Some(rest) =
                        alphabet.fold(*written).try_fold(rest, |rest, key| rest.strip_prefix(key))
                    {
                        groups.entry(rest).or_default().union_with(&(&group & words));
                    }
                }
            }
        }
        groups.remove("").unwrap_or_default()
    }
}
