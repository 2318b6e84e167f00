//! Showing many things: in pages, as the first few, or ranked.

use std::ops::Range;

use super::action::Action;
use super::key::Key;
use super::phrase::{Phrase, phrase};

/// One page of a long list. Pages count from 0.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub(crate) number: usize,
    pub(crate) count: usize,
    size: usize,
    total: usize,
}

impl Page {
    /// A list may have shrunk since a key was shown, so a page past the end is the last one.
    pub(crate) fn new(wanted: usize, size: usize, total: usize) -> Self {
        let count = total.div_ceil(size).max(1);
        Self { number: wanted.min(count - 1), count, size, total }
    }

    /// The places of this page's items in the whole list.
    pub(crate) fn places(self) -> Range<usize> {
        let first = self.number * self.size;
        first..self.total.min(first + self.size)
    }

    /// The keys to the pages beside this one.
    pub(crate) fn keys(self, open: impl Fn(usize) -> Action) -> Vec<Key> {
        let mut keys = Vec::new();
        if self.number > 0 {
            keys.push(Key::new(phrase!("key-previous"), open(self.number - 1)));
        }
        if self.number + 1 < self.count {
            keys.push(Key::new(phrase!("key-more"), open(self.number + 1)));
        }
        keys
    }
}

/// The first `most` items, followed by "and N more" if there are others.
pub(crate) fn first_and_more(items: impl ExactSizeIterator<Item = Phrase>, most: usize) -> Vec<Phrase> {
    let left_out = items.len().saturating_sub(most);
    let mut shown: Vec<Phrase> = items.take(most).collect();
    if left_out > 0 {
        shown.push(phrase!("and-more", count = left_out));
    }
    shown
}

pub(crate) struct Ranked<T> {
    /// From 1. Equal scores share a rank, and the next rank is skipped.
    pub(crate) rank: usize,
    pub(crate) entrant: T,
}

/// Puts the highest score first. Entrants with equal scores keep their order.
pub(crate) fn rank<T, Score: Ord>(mut entrants: Vec<T>, score: impl Fn(&T) -> Score) -> Vec<Ranked<T>> {
    entrants.sort_by_key(|entrant| std::cmp::Reverse(score(entrant)));
    let mut ranking: Vec<Ranked<T>> = Vec::with_capacity(entrants.len());
    for entrant in entrants {
        let rank = match ranking.last() {
            Some(above) if score(&above.entrant) == score(&entrant) => above.rank,
            _ => ranking.len() + 1,
        };
        ranking.push(Ranked { rank, entrant });
    }
    ranking
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_scores_share_a_rank() {
        let ranking = rank(vec![3, 9, 3, 1, 9], |points| *points);
        let places: Vec<(usize, i32)> = ranking.iter().map(|place| (place.rank, place.entrant)).collect();
        assert_eq!(places, [(1, 9), (1, 9), (3, 3), (3, 3), (5, 1)]);
    }

    #[test]
    fn a_page_past_the_end_is_the_last() {
        assert_eq!(Page::new(0, 12, 30).places(), 0..12);
        assert_eq!(Page::new(usize::MAX, 12, 30).places(), 24..30);
        assert_eq!(Page::new(3, 12, 0).places(), 0..0);
    }
}
