//! The rows outside a chat, as `play` sees them. The store implements these traits.
//!
//! A write costs nothing until the commit. A read costs a round trip, so an ordinary guess makes none.

use std::ops::Range;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::engine::Alphabet;
use crate::play::protocol::{ChatId, Day, Deal, GameId, ListId, Person, PersonId, Span, Time};
use crate::words::Lang;
use crate::words::import::Item;

/// All that one event does to them is kept or undone together.
pub(crate) trait Records:
    Challenges + Classes + Dailies + Lists + Privacy + Rankings + Reviews
{
}

impl<T: Challenges + Classes + Dailies + Lists + Privacy + Rankings + Reviews> Records for T {}

/// A word that waits to be played, behind a link or an inline message. Stored as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct SetWord {
    pub(crate) setter: Person,
    pub(super) lang: Lang,
    pub(super) deal: Deal,
}

pub(crate) trait Challenges {
    fn add_challenge(&mut self, id: &str, word: &SetWord, expires: Time) -> Result<()>;
    /// `None` once it has expired, or its setter is blocked.
    fn challenge(&mut self, id: &str, now: Time) -> Result<Option<SetWord>>;
    /// `false` if this chat has played it before.
    fn take_challenge(&mut self, id: &str, chat: ChatId) -> Result<bool>;
    /// `false` if this chat has not played it, or has challenged back before.
    fn answer_challenge(&mut self, id: &str, chat: ChatId) -> Result<bool>;
    fn add_duel(&mut self, winner: PersonId, loser: PersonId);
    /// How many challenges each has won against the other.
    fn duels(&mut self, pair: [PersonId; 2]) -> Result<[i64; 2]>;
    /// How many of a person's expire between these times.
    fn challenges_expiring(&mut self, setter: PersonId, after: Time, until: Time) -> Result<i64>;
    /// Keeps the newest of a person's words whose ids have this prefix.
    fn trim_challenges(&mut self, setter: PersonId, prefix: &str, keep: i64);
}

pub(crate) trait Dailies {
    /// The words of about the last year.
    fn daily_words(&mut self, lang: Lang) -> Result<Vec<(Day, String)>>;
    fn add_daily_word(&mut self, lang: Lang, day: Day, word: &str);
}

#[derive(Clone, Copy)]
pub(crate) enum Period {
    AllTime,
    /// Counted from 1970, starting on Mondays.
    Week(i64),
}

pub(crate) struct Standing {
    pub(crate) name: String,
    pub(crate) points: i64,
}

pub(crate) trait Rankings {
    /// A total never falls below zero.
    fn add_points(&mut self, group: ChatId, period: Period, person: &Person, points: i64);
    fn top(&mut self, group: ChatId, period: Period, count: usize) -> Result<Vec<Standing>>;
}

/// Keeps a person's review words apart: a language's code, or a list's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source(pub(crate) String);

impl Source {
    pub(super) fn of_language(lang: Option<Lang>) -> Self {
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

    pub(super) fn is_known(self) -> bool {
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
    pub(super) fn all(self) -> usize {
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

#[derive(Clone)]
pub(crate) struct ClassList {
    pub(crate) id: ListId,
    pub(crate) owner: Person,
    pub(crate) name: String,
    pub(crate) alphabet: Alphabet,
    pub(crate) link: String,
    /// In words.
    pub(crate) size: usize,
    /// Of its words and clues.
    pub(crate) bytes: usize,
}

impl ClassList {
    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

pub(crate) trait Lists {
    /// Adds or changes a list, apart from its entries.
    fn put_list(&mut self, list: &ClassList) -> Result<()>;
    /// Results stay for the words that stay.
    fn put_entries(&mut self, id: &ListId, items: &[Item]) -> Result<()>;
    fn list(&mut self, id: &ListId) -> Result<Option<ClassList>>;
    /// `None` too if its owner is blocked.
    fn list_by_link(&mut self, link: &str) -> Result<Option<ClassList>>;
    /// By name.
    fn lists_of(&mut self, owner: PersonId) -> Result<Vec<ClassList>>;
    fn list_words(&mut self, id: &ListId) -> Result<Vec<String>>;
    /// With its pupils and their results.
    fn delete_list(&mut self, id: &ListId) -> Result<()>;
}

pub(crate) struct Pupil {
    /// Stands for the pupil in this class alone.
    pub(crate) seat: String,
    pub(crate) name: String,
}

/// One pupil's way through one list.
#[derive(Clone, Copy)]
pub(crate) struct Course<'a> {
    pub(crate) list: &'a ListId,
    pub(crate) pupil: PersonId,
}

/// One game of a list's word.
pub(crate) struct Attempt<'a> {
    pub(crate) word: &'a str,
    pub(crate) won: bool,
    pub(crate) misses: usize,
    pub(crate) at: Time,
}

pub(crate) trait Classes {
    /// A pupil who is there already keeps their seat and results.
    fn enrol(&mut self, list: &ListId, person: &Person, seat: &str, now: Time);
    /// By name.
    fn pupils(&mut self, list: &ListId) -> Result<Vec<Pupil>>;
    fn remove_pupil(&mut self, list: &ListId, seat: &str) -> Result<()>;
    /// `None` once the list is gone, or the pupil is no longer in its class.
    fn list_of(&mut self, course: Course) -> Result<Option<ClassList>>;
    /// How many times the pupil has won every word.
    fn laps(&mut self, course: Course) -> Result<i64>;
    /// Of the words won fewer than `goal` times, one of those played least: the first from place `from` on.
    fn next_entry(&mut self, course: Course, goal: i64, from: usize) -> Result<Option<Item>>;
    /// Does nothing if the word or the pupil has been removed.
    fn add_attempt(&mut self, course: Course, attempt: Attempt);
    /// The words won `goal` times, and all the words. `None` as for [`Self::list_of`].
    fn solved(&mut self, course: Course, goal: i64) -> Result<Option<(usize, usize)>>;
}

pub(crate) struct Progress {
    pub(crate) name: String,
    /// Distinct words.
    pub(crate) solved: i64,
    pub(crate) played: i64,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
    pub(crate) last_seen: Time,
}

pub(crate) struct MissedWord {
    pub(crate) word: String,
    pub(crate) losses: i64,
    pub(crate) misses: i64,
}

/// These read every result of a list, so they are no part of [`Records`].
pub(crate) trait Reports: Lists {
    /// By name.
    fn progress(&mut self, list: &ListId) -> Result<Vec<Progress>>;
    fn most_missed(&mut self, list: &ListId, count: usize) -> Result<Vec<MissedWord>>;
}

/// Stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Step {
    Opening { deal: Deal, lang: Lang, group: Option<ChatId> },
    Guess(String),
    Hint,
    Clue,
    GiveUp,
}

/// A step of a game. It holds no name.
#[derive(Clone, Debug)]
pub(crate) struct Logged {
    pub(crate) at: Time,
    pub(crate) person: PersonId,
    pub(crate) tapped: bool,
    pub(crate) step: Step,
}

pub(crate) trait Privacy {
    /// A person's oldest steps make way once they have too many.
    fn log(&mut self, game: &GameId, logged: &Logged) -> Result<()>;
    /// Deletes every row that is about this person or was made by them, other than chats.
    fn erase(&mut self, person: PersonId) -> Result<()>;
}
