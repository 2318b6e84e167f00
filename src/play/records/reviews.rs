//! A person's review words.

use std::ops::Range;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::play::protocol::{Deal, ListId, PersonId, Span, Time};
use crate::words::Lang;

/// Keeps a person's review words apart: a language's code, or a list's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source(pub(crate) String);

impl Source {
    pub(in crate::play) fn of_language(lang: Option<Lang>) -> Self {
        Self(lang.map_or("", Lang::code).to_owned())
    }

    pub(crate) fn of_list(list: &ListId) -> Self {
        Self(list.0.clone())
    }

    pub(crate) fn is_list(&self) -> bool {
        !self.0.is_empty() && self.0.parse::<Lang>().is_err()
    }
}

/// A review word. One from a list takes its clue from there, and goes when its entry does.
pub(crate) struct Card {
    pub(crate) source: Source,
    pub(crate) deal: Deal,
    pub(crate) memory: Memory,
    pub(crate) due: Time,
}

/// How well a word is known, in FSRS's terms.
#[derive(Clone, Copy)]
pub(crate) struct Memory {
    pub(crate) stability: Span,
    /// In thousandths.
    pub(crate) difficulty: i64,
    pub(crate) reviews: i64,
    pub(crate) at: Time,
}

impl Memory {
    pub(crate) const KNOWN_FROM: Span = Span::days(21);

    pub(in crate::play) fn is_known(self) -> bool {
        self.stability >= Self::KNOWN_FROM
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CardCounts {
    pub(crate) due: usize,
    pub(crate) new: usize,
    pub(crate) learning: usize,
    pub(crate) known: usize,
}

impl CardCounts {
    pub(in crate::play) fn all(self) -> usize {
        self.new + self.learning + self.known
    }
}

pub(crate) trait Reviews {
    /// Unless it `replaces`, a card that is there already stays as it is.
    fn put_card(&mut self, person: PersonId, card: &Card, replaces: bool) -> Result<()>;
    fn drop_card(&mut self, person: PersonId, source: &Source, word: &str);
    /// In the order in which they fall due.
    fn cards(&mut self, person: PersonId, places: Range<usize>) -> Result<Vec<Card>>;
    /// One for each source that has the word.
    fn cards_for(&mut self, person: PersonId, word: &str) -> Result<Vec<Card>>;
    /// The words that fall due first, even if not yet, each with when.
    fn first_due(&mut self, person: PersonId, count: usize) -> Result<Vec<(String, Time)>>;
    fn card_counts(&mut self, person: PersonId, now: Time) -> Result<CardCounts>;
}
