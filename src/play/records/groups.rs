//! A group's rankings, the players of its match, and the daily results that it sees.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::play::protocol::{ChatId, Day, Person, PersonId, RoomCode, Team};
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
    /// Seats go up in the order of joining, and say which team a player is in.
    pub(crate) seat: u32,
    /// This is `false` once they have left, or have been dropped for missing their turn.
    pub(crate) is_active: bool,
    /// They have tapped `Leave`, been benched or gone from the group, and stand in no ranking.
    #[serde(default)]
    pub(in crate::play) has_left: bool,
    pub(in crate::play) points: i64,
    /// The milliseconds that were left of the words they won. They break ties.
    pub(in crate::play) spare_time: i64,
    pub(in crate::play) tried: Option<TriedLetters>,
    /// There is one for each word that they have guessed at or explained.
    #[serde(default)]
    pub(in crate::play) results: Vec<WordResult>,
    /// The matches that they have won this evening.
    #[serde(default)]
    pub(in crate::play) wins: u32,
}

/// What one player made of one word of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct WordResult {
    word_number: u8,
    pub(in crate::play) is_found: bool,
    pub(in crate::play) misses: usize,
    pub(in crate::play) points: i64,
    /// The milliseconds that were left when a racer found it.
    pub(in crate::play) spare_time: i64,
}

impl Player {
    pub(in crate::play) fn new(person: Person, seat: u32) -> Self {
        Self {
            person,
            seat,
            is_active: true,
            has_left: false,
            points: 0,
            spare_time: 0,
            tried: None,
            results: Vec::new(),
            wins: 0,
        }
    }

    pub(in crate::play) fn team(&self) -> Team {
        Team::of_seat(self.seat)
    }

    pub(in crate::play) fn result(&self, word_number: u8) -> Option<&WordResult> {
        self.results.iter().find(|result| result.word_number == word_number)
    }

    /// Adds an empty result if the word has none yet.
    pub(in crate::play) fn result_mut(&mut self, word_number: u8) -> &mut WordResult {
        match self.results.iter().position(|result| result.word_number == word_number) {
            Some(place) => &mut self.results[place],
            None => self.results.push_mut(WordResult { word_number, ..WordResult::default() }),
        }
    }

    /// Gives them a word's points. Their total never falls below zero.
    pub(in crate::play) fn score(&mut self, word_number: u8, points: i64) {
        self.result_mut(word_number).points = points;
        self.points = (self.points + points).max(0);
    }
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
    /// The room that this person hosts, if one is open.
    fn room_of(&mut self, host: PersonId) -> Result<Option<RoomCode>>;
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
