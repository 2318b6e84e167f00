//! The rows outside a chat, as `play` sees them. The store implements these traits.
//!
//! A write costs nothing until the commit. A read costs a round trip, so an ordinary guess makes none.

mod classes;
mod daily;
mod groups;
mod homework;
mod lists;
mod marking;
mod reports;
mod reviews;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub(crate) use classes::*;
pub(crate) use daily::*;
pub(crate) use groups::*;
pub(crate) use homework::*;
pub(crate) use lists::*;
pub(crate) use marking::*;
pub(crate) use reports::*;
pub(crate) use reviews::*;

use crate::play::protocol::{ChatId, Day, Deal, GameId, Person, PersonId, Time};
use crate::words::Lang;

macro_rules! all_records {
    ($($part:ident),*) => {
        /// All that one event does to them is kept or undone together.
        pub(crate) trait Records: $($part +)* {}

        impl<T: $($part +)*> Records for T {}
    };
}
all_records!(
    Challenges,
    Classes,
    Dailies,
    DailyResults,
    Drafts,
    Friends,
    Leagues,
    Lessons,
    Lists,
    Marking,
    Results,
    SetHomework,
    Sittings,
    Players,
    Privacy,
    Rankings,
    Reviews,
    Seating
);

/// A word that waits to be played, behind a link or an inline message. It is stored as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct SetWord {
    pub(crate) setter: Person,
    pub(super) lang: Lang,
    pub(super) deal: Deal,
}

/// The challenges that a person and their rival have won against each other.
pub(crate) struct Duel {
    pub(crate) own: i64,
    pub(crate) theirs: i64,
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
    fn duel(&mut self, person: PersonId, rival: PersonId) -> Result<Duel>;
    /// How many of a person's expire between these times.
    fn challenges_expiring(&mut self, setter: PersonId, after: Time, until: Time) -> Result<i64>;
    /// Keeps the newest of a person's words whose ids have this prefix.
    fn trim_challenges(&mut self, setter: PersonId, prefix: &str, keep: i64);
}

pub(crate) struct DailyWord {
    pub(crate) day: Day,
    pub(crate) word: String,
}

pub(crate) trait Dailies {
    /// The words of about the last year.
    fn daily_words(&mut self, lang: Lang) -> Result<Vec<DailyWord>>;
    fn add_daily_word(&mut self, lang: Lang, day: Day, word: &str);
}

/// What was done in a game. It is stored as JSON.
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
