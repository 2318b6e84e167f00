//! A person's review words, and the words that their lessons have covered.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::play::protocol::{Deal, ListId, PersonId, Span, Subject, Time};
use crate::words::Lang;
use crate::words::import::Item;

/// Where a word is from, which keeps a person's review words apart. It is stored as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub(crate) enum Source {
    Language(Lang),
    List(ListId),
    /// The word came with no language and from no list.
    Other,
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        match text.parse() {
            Ok(lang) => Self::Language(lang),
            Err(_) if text.is_empty() => Self::Other,
            Err(_) => Self::List(ListId(text)),
        }
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        match source {
            Source::Language(lang) => lang.code().to_owned(),
            Source::List(list) => list.0,
            Source::Other => Self::new(),
        }
    }
}

impl From<&Subject> for Source {
    fn from(subject: &Subject) -> Self {
        match subject {
            Subject::Language { lang, .. } => Self::Language(*lang),
            Subject::List(list) => Self::List(list.clone()),
        }
    }
}

/// A review word. One from a list takes its clue from there, and goes when its entry does.
pub(crate) struct Card {
    pub(crate) source: Source,
    pub(crate) deal: Deal,
    pub(crate) memory: Memory,
    /// The word is due from the start of the player's day in which this falls.
    pub(crate) due: Time,
}

impl Card {
    /// Whether the word was lost when it was last played, and so fell due at once.
    pub(in crate::play) fn was_lost(&self) -> bool {
        self.due <= self.memory.at
    }
}

/// How well a word is known, in FSRS's terms.
#[derive(Clone, Copy)]
pub(crate) struct Memory {
    pub(crate) stability: Span,
    /// The difficulty is counted in thousandths.
    pub(crate) difficulty: i64,
    pub(crate) reviews: i64,
    /// When the word was last played.
    pub(crate) at: Time,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Familiarity {
    /// The word has not been reviewed yet.
    New,
    Learning,
    Known,
}

impl Memory {
    pub(crate) const KNOWN_FROM: Span = Span::days(21);

    pub(in crate::play) fn familiarity(self) -> Familiarity {
        if self.stability >= Self::KNOWN_FROM {
            Familiarity::Known
        } else if self.reviews == 0 {
            Familiarity::New
        } else {
            Familiarity::Learning
        }
    }
}

#[derive(Clone, Copy, Default)]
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

    pub(in crate::play) fn of<'a>(shelves: impl IntoIterator<Item = &'a Shelf>) -> Self {
        let mut sum = Self::default();
        for Shelf { counts, .. } in shelves {
            sum.due += counts.due;
            sum.new += counts.new;
            sum.learning += counts.learning;
            sum.known += counts.known;
        }
        sum
    }
}

/// A person's review words from one source.
pub(crate) struct Shelf {
    pub(crate) source: Source,
    pub(crate) list_name: Option<String>,
    pub(crate) counts: CardCounts,
}

pub(crate) trait Reviews {
    /// Adds the card, or replaces the one that the person has for its word and source.
    fn put_card(&mut self, person: PersonId, card: &Card) -> Result<()>;
    /// Adds the card, unless the person has one for its word and source.
    fn add_card(&mut self, person: PersonId, card: &Card) -> Result<()>;
    fn drop_card(&mut self, person: PersonId, source: &Source, word: &str);
    /// The cards stand in the order of [`Self::shelves`], then from new to known, and then by their word.
    fn cards(&mut self, person: PersonId, places: Range<usize>) -> Result<Vec<Card>>;
    /// There is one for each source that has the word.
    fn cards_for(&mut self, person: PersonId, word: &str) -> Result<Vec<Card>>;
    fn card_words(&mut self, person: PersonId, source: &Source) -> Result<Vec<String>>;
    /// The card that has been due longest. Those that were lost come after all the others.
    fn next_card(
        &mut self,
        person: PersonId,
        source: Option<&Source>,
        due_before: Time,
    ) -> Result<Option<Card>>;
    /// The cards that were played longest ago.
    fn oldest_cards(&mut self, person: PersonId, source: &Source, count: usize) -> Result<Vec<Card>>;
    /// The words that fall due first, even if not yet, each with when.
    fn first_due(&mut self, person: PersonId, count: usize) -> Result<Vec<(String, Time)>>;
    fn shelves(&mut self, person: PersonId, due_before: Time) -> Result<Vec<Shelf>>;
}

/// A word is covered once a lesson has taught it, the learner has said that they know it, or it is in their review.
pub(crate) trait Lessons {
    fn cover(&mut self, person: PersonId, source: &Source, word: &str);
    fn covered_words(&mut self, person: PersonId, lang: Lang) -> Result<HashSet<String>>;
    /// The first entries that are not covered, in the list's order.
    fn uncovered_entries(&mut self, person: PersonId, list: &ListId, most: usize) -> Result<Vec<Item>>;
    fn count_uncovered(&mut self, person: PersonId, list: &ListId) -> Result<usize>;
    /// The words of the pupil's tests whose answers have not come yet.
    fn held_words(&mut self, person: PersonId) -> Result<HashSet<String>>;
    /// Counts a report of a pack's word by someone who reads `reader`. Nothing is kept of who it was.
    fn add_flag(&mut self, lang: Lang, word: &str, reader: Lang);
}
