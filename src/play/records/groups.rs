//! A group's rankings, the players of its match, and its daily table.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::play::protocol::{ChatId, Day, Person, PersonId};
use crate::words::Lang;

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
    fn clear_rankings(&mut self, group: ChatId);
}

/// A player of a match. Each is a row of its own, so that a tap costs the same however many there are. Stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) person: Person,
    /// In the order of joining, from 0.
    pub(crate) seat: u32,
    /// `false` once they have been dropped for missing their turns, or benched.
    pub(crate) is_active: bool,
    pub(in crate::play) missed_turns: u8,
    pub(in crate::play) points: i64,
    /// The milliseconds that were left of the words they won. It breaks ties.
    pub(in crate::play) spare_time: i64,
    pub(in crate::play) tried: Option<TriedLetters>,
}

/// A racer's guesses at the last word that they guessed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct TriedLetters {
    pub(in crate::play) word_number: u8,
    pub(in crate::play) letters: String,
}

/// The rows that a scene is drawn from. They are only read, so any connection can serve them.
pub(crate) trait Players {
    /// For whoever tapped, this costs no round trip.
    fn player(&mut self, group: ChatId, person: PersonId) -> Result<Option<Player>>;
    /// By seat.
    fn players(&mut self, group: ChatId) -> Result<Vec<Player>>;
    /// The first who is active from this seat on, going round.
    fn next_player(&mut self, group: ChatId, seat: u32) -> Result<Option<Player>>;
}

pub(crate) trait Seating {
    fn put_player(&mut self, group: ChatId, player: &Player) -> Result<()>;
    fn clear_players(&mut self, group: ChatId);
}

/// A daily word's result, without the word. Stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    pub(crate) day: Day,
    /// Format 1 did not keep it.
    pub(in crate::play) lang: Option<Lang>,
    pub(in crate::play) won: bool,
    /// For each guess, whether it missed.
    pub(in crate::play) guesses: Vec<bool>,
}

pub(crate) trait DailyTables {
    /// It is kept for the player to add to a table. No group sees it before that.
    fn put_daily_result(&mut self, person: PersonId, result: &DailyResult) -> Result<()>;
    /// `false` if they have no result for that day.
    fn add_to_table(&mut self, group: ChatId, day: Day, person: &Person) -> Result<bool>;
    fn daily_table(&mut self, group: ChatId, day: Day) -> Result<Vec<(String, DailyResult)>>;
}
