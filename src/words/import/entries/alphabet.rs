//! Which alphabet a list is written in.

use std::collections::{BTreeSet, HashMap};

use crate::engine::{Alphabet, Word};
use crate::words::import::Item;

/// The alphabets of the word packs come first in `Alphabet::ALL`, and are those of most lists.
const COMMON: usize = 5;

/// Those that play all of these words, in the order of `Alphabet::ALL`.
pub(crate) fn alphabets_for(items: &[Item]) -> Vec<Alphabet> {
    let written: BTreeSet<char> = items.iter().flat_map(|item| item.word.chars()).collect();
    Alphabet::ALL.into_iter().filter(|alphabet| written.iter().all(|c| alphabet.takes(*c))).collect()
}

/// The one that plays the most words. Among equals, the one whose own letters the list uses.
pub(super) fn likeliest<'a>(words: impl Iterator<Item = &'a str>, usual: Alphabet) -> Alphabet {
    let (mut known, mut accented) = (HashMap::new(), 0);
    let (mut played, mut owned) = ([0_usize; Alphabet::ALL.len()], [0_usize; Alphabet::ALL.len()]);
    for word in words {
        let fits = word.chars().map(|written| *known.entry(written).or_insert_with(|| Fit::of(written)));
        let fit = fits.fold(Fit::ALL, Fit::and);
        accented += usize::from(!word.is_ascii());
        for place in 0..Alphabet::ALL.len() {
            played[place] += (fit.takes >> place & 1) as usize;
            owned[place] += (fit.owns >> place & 1) as usize;
        }
    }
    let merit = |(place, alphabet): &(usize, Alphabet)| {
        // Hungarian owns every accent of `pingüino` and `árbol`, so a rarer alphabet must lead clearly.
        let head_start = if *place < COMMON || *alphabet == usual { accented / 8 } else { 0 };
        (played[*place], owned[*place] + head_start, *alphabet == usual)
    };
    Alphabet::ALL.into_iter().enumerate().rev().max_by_key(merit).map_or(usual, |(_, alphabet)| alphabet)
}

/// Sets of alphabets, with a bit for each place in `Alphabet::ALL`.
#[derive(Clone, Copy)]
struct Fit {
    takes: u64,
    owns: u64,
}

impl Fit {
    const ALL: Self = Self { takes: u64::MAX, owns: u64::MAX };

    fn of(written: char) -> Self {
        let set = |holds: &dyn Fn(Alphabet) -> bool| {
            Alphabet::ALL.into_iter().rev().fold(0, |set, alphabet| set << 1 | u64::from(holds(alphabet)))
        };
        let owns =
            |alphabet: Alphabet| written.is_ascii() && !written.is_alphabetic() || alphabet.owns(written);
        Self { takes: set(&|alphabet| alphabet.takes(written)), owns: set(&owns) }
    }

    fn and(self, other: Self) -> Self {
        Self { takes: self.takes & other.takes, owns: self.owns & other.owns }
    }
}

/// How many of these the likeliest alphabet plays.
pub(in crate::words::import) fn count_playable(words: &[String]) -> usize {
    let alphabet = likeliest(words.iter().map(String::as_str), Alphabet::Latin);
    words.iter().filter(|word| Word::new(word, alphabet).is_ok()).count()
}
