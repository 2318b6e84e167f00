//! How long rows are kept, and deleting the others in slices. `/privacy` states these periods.

use anyhow::Result;

use super::statement::{Value, values};
use super::{Locks, Store};
use crate::play::{Span, Time};

/// Found with no lock held.
const ROWS_A_SEARCH: usize = 20_000;
/// Deleted in one transaction, for which SQLite's writer has to wait.
const ROWS_A_SLICE: usize = 200;

/// The rows of a table that meet a condition on `$1`.
struct Doomed {
    table: &'static str,
    key: &'static [&'static str],
    condition: &'static str,
}

const fn doomed(table: &'static str, key: &'static [&'static str], condition: &'static str) -> Doomed {
    Doomed { table, key, condition }
}

const RESULT_KEY: &[&str] = &["work", "person", "word"];
const OLD: &str = "at < $1";

/// Each with how long its rows are kept.
const EXPIRY: &[(Doomed, Span)] = &[
    // Telegram keeps an update for one day.
    (doomed("updates", &["id"], OLD), Span::days(2)),
    (doomed("moves", &["id"], OLD), Span::days(14)),
    (doomed("damaged", &["id"], OLD), Span::days(14)),
    (doomed("challenges", &["id"], "expires < $1"), Span::ZERO),
    (
        doomed(
            "challenges_taken",
            &["chat", "challenge"],
            "NOT EXISTS (SELECT 1 FROM challenges WHERE id = challenges_taken.challenge AND expires >= $1)",
        ),
        Span::ZERO,
    ),
    (doomed("results", RESULT_KEY, OLD), Span::days(365)),
    (doomed("pupils", &["class", "person"], OLD), Span::days(365)),
    (doomed("drafts", &["person"], OLD), Span::days(1)),
    (doomed("pastes", &["id"], OLD), Span::days(1)),
    // Only an inline message's id starts with a letter.
    (
        doomed(
            "mentions",
            &["chat", "person"],
            "chat LIKE 'i%' AND EXISTS (SELECT 1 FROM chats WHERE id = chat AND at < $1)",
        ),
        Span::days(90),
    ),
    (doomed("chats", &["id"], "id LIKE 'i%' AND at < $1"), Span::days(90)),
];
const PAST_DAILY_WORDS: Doomed = doomed("daily_words", &["lang", "day"], "day < $1");
const PAST_RESULTS: Doomed = doomed("daily_results", &["person", "day"], "day < $1");
const PAST_TABLES: Doomed = doomed("daily_tables", &["chat", "day", "person"], "day < $1");
const PAST_WEEKS: Doomed = doomed("scores", &["chat", "period", "person"], "period BETWEEN 1 AND $1");

/// What a changed or deleted list or homework leaves behind, entries first.
const LEFTOVERS: [Doomed; 3] = [
    doomed("entries", &["list", "place"], "list = $1 AND NOT EXISTS (SELECT 1 FROM lists WHERE id = $1)"),
    doomed(
        "results",
        RESULT_KEY,
        "work = $1 AND NOT EXISTS
            (SELECT 1 FROM entries WHERE list = (SELECT list FROM homework WHERE id = $1) AND word = results.word)",
    ),
    doomed(
        "reviews",
        &["person", "word", "source"],
        "deal = '' AND source = $1 AND NOT EXISTS (SELECT 1 FROM entries WHERE list = $1 AND word = reviews.word)",
    ),
];

/// Called between slices, to let other writers in. An error ends the work.
pub(crate) type Pause<'a> = &'a mut dyn FnMut() -> Result<()>;

impl Store {
    /// The time that retention goes by. It follows `now`, but gains at most a tenth on the time that the bot has
    /// really run. So a leap of the clock erases nothing, and the time spent stopped is made up for slowly.
    pub(crate) fn advance_retention_clock(&mut self, now: Time, ran_for: Span) -> Result<Time> {
        self.transaction(Locks::Chats(&[]), |store| {
            let before = store.row("SELECT at FROM retention_clock", values![])?;
            let before = before.map_or(Ok(now), |mut row| row.int().map(Time))?;
            let reached = now.clamp(before, before + ran_for + Span(ran_for.0 / 10));
            const SQL: &str =
                "INSERT INTO retention_clock VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET at = excluded.at";
            store.write(SQL, values![reached]);
            Ok(reached.min(now))
        })
    }

    /// One table's fault does not spare the others.
    pub(crate) fn sweep(&mut self, now: Time, pause: Pause) -> Result<()> {
        let today = now.utc_day();
        // Last week stays, as some time zone is still in it.
        let by_date = [
            (&PAST_DAILY_WORDS, today.0 - 365),
            (&PAST_RESULTS, today.0 - 7),
            (&PAST_TABLES, today.0 - 7),
            (&PAST_WEEKS, today.week() - 2),
        ];
        let mut swept = Ok(());
        for (rows, limit) in EXPIRY.iter().map(|(rows, age)| (rows, (now - *age).0)).chain(by_date) {
            swept = swept.and(self.delete_in_slices(rows, &limit.into(), pause));
        }
        self.backend.drop_old_copies();
        swept
    }

    pub(crate) fn tidy_lists(&mut self, pause: Pause) -> Result<()> {
        for mut row in self.rows("SELECT id, list FROM untidy_lists ORDER BY id", values![])? {
            let (id, list) = (row.int()?, Value::from(row.text()?));
            LEFTOVERS.iter().try_for_each(|rows| self.delete_in_slices(rows, &list, pause))?;
            self.rows("DELETE FROM untidy_lists WHERE id = $1", values![id])?;
        }
        Ok(())
    }

    fn delete_in_slices(
        &mut self,
        Doomed { table, key, condition }: &Doomed,
        limit: &Value,
        pause: Pause,
    ) -> Result<()> {
        let search =
            format!("SELECT {} FROM {table} WHERE {condition} LIMIT {ROWS_A_SEARCH}", key.join(", "));
        let this_row: String =
            key.iter().zip(2..).map(|(column, place)| format!("{column} = ${place} AND ")).collect();
        // The condition is asked again, as the row may have been used since it was found.
        let delete = format!("DELETE FROM {table} WHERE {this_row}{condition}");
        loop {
            let found = self.rows(search.clone(), vec![limit.clone()])?;
            for slice in found.chunks(ROWS_A_SLICE) {
                pause()?;
                self.transaction(Locks::Chats(&[]), |store| {
                    for row in slice {
                        store.write(
                            delete.clone(),
                            [limit].into_iter().chain(row.0.as_slice()).cloned().collect(),
                        );
                    }
                    Ok(())
                })?;
            }
            if found.len() < ROWS_A_SEARCH {
                return Ok(());
            }
        }
    }
}
