//! Daily results, and the three ways in which other people see them: leagues, friends, and everyone's tally.

use anyhow::Result;

use super::{DailyResult, Standing};
use crate::play::protocol::{ChatId, Day, LinkId, Person, PersonId, STANDARD_MISSES, Time};
use crate::words::Lang;

impl DailyResult {
    pub(in crate::play) fn misses(&self) -> usize {
        self.guesses.iter().filter(|missed| **missed).count()
    }

    pub(crate) fn lang_code(&self) -> Option<&'static str> {
        self.lang.map(Lang::code)
    }

    /// A win scores the lives that were left.
    pub(crate) fn points(&self) -> i64 {
        if self.won { i64::from(STANDARD_MISSES) - self.misses() as i64 } else { 0 }
    }
}

/// How everyone who played a word did, beside one result. That result is counted too.
pub(crate) struct Comparison {
    pub(crate) players: i64,
    pub(crate) worse: i64,
    pub(crate) equal: i64,
}

pub(crate) trait DailyResults {
    /// A person's first result of a day is kept and counted in the tally. Any other is ignored.
    fn put_daily_result(&mut self, person: PersonId, result: &DailyResult) -> Result<()>;
    /// The person's results of about the last week.
    fn daily_results(&mut self, person: PersonId) -> Result<Vec<DailyResult>>;
    fn compare_with_everyone(&mut self, lang: Lang, day: Day, points: i64) -> Result<Comparison>;
}

pub(crate) struct TableRow {
    pub(crate) name: String,
    pub(crate) result: DailyResult,
}

/// Each row is one person's, and each read stops at the first few of an index. So nothing here costs more in a
/// large league than in a small one.
pub(crate) trait Leagues {
    fn join_league(&mut self, group: ChatId, person: PersonId);
    /// The person's results and points leave the group with them.
    fn leave_league(&mut self, group: ChatId, person: PersonId);
    fn close_league(&mut self, group: ChatId);
    fn leagues_of(&mut self, person: PersonId) -> Result<Vec<ChatId>>;
    fn put_on_table(&mut self, group: ChatId, person: &Person, result: &DailyResult) -> Result<()>;
    fn set_week_points(&mut self, group: ChatId, week: i64, person: &Person, points: i64);
    /// The best results of a day, the best first.
    fn table_rows(&mut self, group: ChatId, day: Day, count: usize) -> Result<Vec<TableRow>>;
    /// The leaders of a week, the best first.
    fn week_leaders(&mut self, group: ChatId, week: i64, count: usize) -> Result<Vec<Standing>>;
}

/// Someone who has a link to share, which others know them by.
pub(crate) struct Sharer {
    pub(crate) link: LinkId,
    pub(crate) person: Person,
}

/// Which of two people have agreed to compare their results. They are friends once both have.
pub(crate) struct Consent {
    pub(crate) own: bool,
    pub(crate) theirs: bool,
}

pub(crate) struct Friend {
    pub(crate) sharer: Sharer,
    /// `None` if they have not played on the day that was asked for.
    pub(crate) result: Option<DailyResult>,
}

pub(crate) trait Friends {
    fn put_sharer(&mut self, sharer: &Sharer, now: Time);
    /// `None` if the link has lapsed, or its owner is erased or blocked.
    fn sharer(&mut self, link: &LinkId) -> Result<Option<Person>>;
    fn consent(&mut self, person: PersonId, other: PersonId) -> Result<Consent>;
    fn give_consent(&mut self, person: PersonId, other: PersonId, now: Time);
    /// Takes back the consent of both.
    fn end_friendship(&mut self, person: PersonId, other: PersonId);
    /// The count of this person's friends, and of those whom they have asked.
    fn consents_given(&mut self, person: PersonId) -> Result<usize>;
    /// The count of this person's friends, and of those who have asked them.
    fn consents_received(&mut self, person: PersonId) -> Result<usize>;
    fn friends(&mut self, person: PersonId, day: Day) -> Result<Vec<Friend>>;
}
