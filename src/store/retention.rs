//! How long rows are kept, and deleting the others in slices. `/privacy` states these periods.

use anyhow::Result;

use super::statement::{Value, values};
use super::{Locks, Store};
use crate::play::{Span, Time};

/// This many rows are found at a time, with no lock held.
const ROWS_A_SEARCH: usize = 20_000;
/// This many are deleted in one transaction, for which SQLite's writer has to wait.
const ROWS_A_SLICE: usize = 200;

/// The rows of a table that meet a condition on `$1`.
struct Doomed {
    table: &'static str,
    key: &'static [&'static str],
    condition: &'static str,
}

/// How long rows are kept. Their condition's `$1` is that long ago, in the same unit.
enum Kept {
    For(Span),
    Days(i64),
    Weeks(i64),
}

struct Expiry {
    rows: Doomed,
    kept: Kept,
}

const RESULT_KEY: &[&str] = &["work", "person", "word"];
const TIMERS: &str = "timers";
const OLD: &str = "at < $1";
const PAST_DAY: &str = "day < $1";

const EXPIRIES: &[Expiry] = &[
    // Telegram keeps an update for one day.
    Expiry {
        rows: Doomed { table: "updates", key: &["id"], condition: OLD },
        kept: Kept::For(Span::days(2)),
    },
    Expiry { rows: Doomed { table: "moves", key: &["id"], condition: OLD }, kept: Kept::For(Span::days(14)) },
    Expiry {
        rows: Doomed { table: "damaged", key: &["id"], condition: OLD },
        kept: Kept::For(Span::days(14)),
    },
    Expiry {
        rows: Doomed { table: "challenges", key: &["id"], condition: "expires < $1" },
        kept: Kept::For(Span::ZERO),
    },
    Expiry {
        rows: Doomed {
            table: "challenges_taken",
            key: &["chat", "challenge"],
            condition: "NOT EXISTS (SELECT 1 FROM challenges WHERE id = challenges_taken.challenge AND expires >= $1)",
        },
        kept: Kept::For(Span::ZERO),
    },
    Expiry {
        rows: Doomed { table: "results", key: RESULT_KEY, condition: OLD },
        kept: Kept::For(Span::days(365)),
    },
    Expiry {
        rows: Doomed { table: "pupils", key: &["class", "person"], condition: OLD },
        kept: Kept::For(Span::days(365)),
    },
    Expiry {
        rows: Doomed { table: "sittings", key: &["work", "person"], condition: OLD },
        kept: Kept::For(Span::days(365)),
    },
    Expiry {
        rows: Doomed { table: "erased_pupils", key: &["class"], condition: OLD },
        kept: Kept::For(Span::days(365)),
    },
    Expiry {
        rows: Doomed { table: "drafts", key: &["person"], condition: OLD },
        kept: Kept::For(Span::days(1)),
    },
    Expiry {
        rows: Doomed { table: "cells", key: &["person", "place"], condition: OLD },
        kept: Kept::For(Span::days(1)),
    },
    Expiry { rows: Doomed { table: "pastes", key: &["id"], condition: OLD }, kept: Kept::For(Span::days(1)) },
    Expiry {
        rows: Doomed { table: "spoken_texts", key: &["digest"], condition: OLD },
        kept: Kept::For(Span::days(365)),
    },
    // Only an inline message's id starts with a letter.
    Expiry {
        rows: Doomed {
            table: "mentions",
            key: &["chat", "person"],
            condition: "chat LIKE 'i%' AND EXISTS (SELECT 1 FROM chats WHERE id = chat AND at < $1)",
        },
        kept: Kept::For(Span::days(90)),
    },
    Expiry {
        rows: Doomed { table: "chats", key: &["id"], condition: "id LIKE 'i%' AND at < $1" },
        kept: Kept::For(Span::days(90)),
    },
    Expiry {
        rows: Doomed {
            table: "inline_games",
            key: &["chat"],
            condition: "at < $1 AND NOT EXISTS (SELECT 1 FROM chats WHERE id = chat)",
        },
        kept: Kept::For(Span::days(90)),
    },
    Expiry {
        rows: Doomed { table: "daily_words", key: &["lang", "day"], condition: PAST_DAY },
        kept: Kept::Days(365),
    },
    Expiry {
        rows: Doomed { table: "daily_results", key: &["person", "day"], condition: PAST_DAY },
        kept: Kept::Days(7),
    },
    Expiry {
        rows: Doomed { table: "daily_tables", key: &["chat", "day", "person"], condition: PAST_DAY },
        kept: Kept::Days(7),
    },
    Expiry {
        rows: Doomed { table: "daily_tallies", key: &["lang", "day", "points"], condition: PAST_DAY },
        kept: Kept::Days(7),
    },
    Expiry {
        rows: Doomed { table: "league_weeks", key: &["chat", "week", "person"], condition: "week < $1" },
        kept: Kept::Weeks(2),
    },
    Expiry { rows: Doomed { table: "sharers", key: &["person"], condition: OLD }, kept: Kept::For(Span::days(365)) },
    // A request to compare lapses if it is not accepted, and a friendship once either friend has lost their link.
    Expiry {
        rows: Doomed {
            table: "consents",
            key: &["person", "other"],
            condition: "at < $1 AND NOT EXISTS (SELECT 1 FROM consents AS back JOIN sharers ON sharers.person = back.person
                WHERE back.person = consents.other AND back.other = consents.person)",
        },
        kept: Kept::For(Span::days(7)),
    },
    // Last week stays, as some time zone is still in it. The all-time scores are stored as period 0.
    Expiry {
        rows: Doomed {
            table: "scores",
            key: &["chat", "period", "person"],
            condition: "period BETWEEN 1 AND $1",
        },
        kept: Kept::Weeks(2),
    },
];

/// What a changed or deleted list or homework leaves behind. The entries come before what goes by them.
const LEFTOVERS: &[Doomed] = &[
    Doomed {
        table: TIMERS,
        key: &["chat", "timer"],
        condition: "work = $1 AND work <> '' AND NOT EXISTS (SELECT 1 FROM homework WHERE id = $1)",
    },
    Doomed {
        table: "entries",
        key: &["list", "place"],
        condition: "list = $1 AND NOT EXISTS (SELECT 1 FROM lists WHERE id = $1)",
    },
    Doomed {
        table: "results",
        key: RESULT_KEY,
        condition: "work = $1 AND NOT EXISTS
            (SELECT 1 FROM entries WHERE list = (SELECT list FROM homework WHERE id = $1) AND word = results.word)",
    },
    Doomed {
        table: "sittings",
        key: &["work", "person"],
        condition: "work = $1 AND NOT EXISTS (SELECT 1 FROM homework WHERE id = $1)",
    },
    Doomed {
        table: "accepted_answers",
        key: &["work", "word", "answer"],
        condition: "work = $1 AND NOT EXISTS
            (SELECT 1 FROM entries WHERE list = (SELECT list FROM homework WHERE id = $1) AND word = accepted_answers.word)",
    },
    Doomed {
        table: "reviews",
        key: &["person", "word", "source"],
        condition: "deal = '' AND source = $1
            AND NOT EXISTS (SELECT 1 FROM entries WHERE list = $1 AND word = reviews.word)",
    },
    Doomed {
        table: "covered_words",
        key: &["person", "source", "word"],
        condition: "length(source) > 2 AND source = $1
            AND NOT EXISTS (SELECT 1 FROM entries WHERE list = $1 AND word = covered_words.word)",
    },
];

/// This is called between slices, to let other writers in. An error ends the work.
pub(crate) type Pause<'a> = &'a mut dyn FnMut() -> Result<()>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deletion {
    Finished,
    MoreRemain,
}

/// What is known of the time, apart from the clock of this machine.
#[derive(Clone, Copy)]
pub(crate) struct Evidence {
    /// The bot has really run for this long since the retention clock was last advanced.
    pub(crate) ran_for: Span,
    /// Telegram has shown that it is at least this late.
    pub(crate) vouched: Option<Time>,
}

impl Kept {
    fn limit(&self, now: Time) -> i64 {
        match *self {
            Self::For(span) => (now - span).0,
            Self::Days(days) => now.utc_day().0 - days,
            Self::Weeks(weeks) => now.utc_day().week() - weeks,
        }
    }
}

impl Store {
    /// Returns the time that retention goes by. It follows `now` as far as the evidence reaches, with a tenth to
    /// spare on the running time. So a leap of the clock erases nothing, and a stop delays nothing.
    pub(crate) fn advance_retention_clock(&mut self, now: Time, evidence: Evidence) -> Result<Time> {
        const SAVE: &str = "INSERT INTO retention_clock (id, at) VALUES (1, $1)
            ON CONFLICT (id) DO UPDATE SET at = excluded.at";
        self.transaction(Locks::Chats(&[]), |store| {
            let before = match store.row("SELECT at FROM retention_clock", values![])? {
                Some(mut row) => Time(row.int()?),
                None => now,
            };
            let mut latest = before + evidence.ran_for + Span(evidence.ran_for.0 / 10);
            if let Some(vouched) = evidence.vouched {
                latest = latest.max(vouched);
            }
            let reached = now.clamp(before, latest);
            store.write(SAVE, values![reached]);
            Ok(reached.min(now))
        })
    }

    /// One call deletes a bounded part of a backlog, so that no erasure waits long behind it.
    /// A fault in one table does not spare the others.
    pub(crate) fn sweep(&mut self, now: Time, pause: Pause) -> Result<Deletion> {
        let mut swept = Deletion::Finished;
        let mut fault = None;
        for Expiry { rows, kept } in EXPIRIES {
            match self.delete_some(rows, &Value::Int(kept.limit(now)), pause) {
                Ok(Deletion::Finished) => {}
                Ok(Deletion::MoreRemain) => swept = Deletion::MoreRemain,
                Err(error) => fault = Some(error),
            }
        }
        self.backend.drop_old_copies(now);
        self.drop_sent_files();
        self.flush()?;
        match fault {
            Some(error) => Err(error),
            None => Ok(swept),
        }
    }

    pub(crate) fn tidy_lists(&mut self, pause: Pause) -> Result<()> {
        for mut row in self.rows("SELECT id, list FROM untidy_lists ORDER BY id", values![])? {
            let id = row.int()?;
            let list = Value::Text(row.text()?);
            for rows in LEFTOVERS {
                while self.delete_some(rows, &list, pause)? == Deletion::MoreRemain {}
            }
            self.rows("DELETE FROM untidy_lists WHERE id = $1", values![id])?;
        }
        Ok(())
    }

    /// Deletes the rows that one search finds, with `argument` as the condition's `$1`.
    fn delete_some(&mut self, rows: &Doomed, argument: &Value, pause: Pause) -> Result<Deletion> {
        let Doomed { table, key, condition } = rows;
        let columns = key.join(", ");
        // In the order of their key, a slice's rows share a few pages, where each might have one of its own.
        let search = format!(
            "SELECT {columns} FROM (SELECT {columns} FROM {table} WHERE {condition} LIMIT {ROWS_A_SEARCH}) AS found
            ORDER BY {columns}"
        );
        // The condition is asked again, as the row may have been used since it was found.
        let mut delete = format!("DELETE FROM {table} WHERE {condition}");
        for (column, place) in key.iter().zip(2..) {
            delete += &format!(" AND {column} = ${place}");
        }

        // A commit deletes many chats' timers at once, in an order of its own, and could deadlock with a slice.
        let locks = if *table == TIMERS { Locks::WholeStore } else { Locks::Chats(&[]) };
        let found = self.rows(search, vec![argument.clone()])?;
        for slice in found.chunks(ROWS_A_SLICE) {
            pause()?;
            self.transaction(locks, |store| {
                for row in slice {
                    let mut values = vec![argument.clone()];
                    values.extend_from_slice(row.0.as_slice());
                    store.write(delete.clone(), values);
                }
                Ok(())
            })?;
        }
        Ok(if found.len() < ROWS_A_SEARCH { Deletion::Finished } else { Deletion::MoreRemain })
    }
}
