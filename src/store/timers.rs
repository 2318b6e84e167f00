//! When each chat is to be woken. A timer is deleted in the commit that acts on it, under its chat's lock.

use std::collections::HashMap;

use anyhow::Result;

use super::Store;
use super::statement::{Row, Statement, from_json, json, values};
use crate::play::{ChatKey, Span, Time, Timer};

/// Keeps a commit short after a long stop, when many are due.
const WOKEN_AT_ONCE: i64 = 100;

pub(super) fn due_in(chats: &HashMap<ChatKey, Time>) -> Statement {
    const SQL: &str = "WITH woken (chat, now) AS ({rows})
        SELECT timers.chat, timer FROM woken JOIN timers ON timers.chat = woken.chat AND +due <= woken.now
        ORDER BY due, timer";
    Statement::for_rows(SQL, chats.iter().map(|(chat, now)| values![chat, *now]))
}

/// Each as it is stored, so that one which cannot be read can still be deleted.
pub(super) fn by_chat(rows: Vec<Row>) -> Result<HashMap<ChatKey, Vec<String>>> {
    let mut timers: HashMap<ChatKey, Vec<String>> = HashMap::new();
    for mut row in rows {
        timers.entry(row.text()?.parse()?).or_default().push(row.text()?);
    }
    Ok(timers)
}

pub(super) fn next_until(until: Time) -> Statement {
    Statement::new(
        "SELECT due, chat FROM timers WHERE due <= $1 ORDER BY due, chat LIMIT $2",
        values![until, WOKEN_AT_ONCE],
    )
}

pub(super) fn alarms(rows: Vec<Row>) -> Vec<(Time, ChatKey)> {
    let alarm = |mut row: Row| Some((Time(row.int().ok()?), row.text().ok()?.parse().ok()?));
    rows.into_iter().filter_map(alarm).collect()
}

impl Store {
    /// Once a transaction for each timer.
    pub(crate) fn set_timer(&mut self, chat: &ChatKey, timer: &Timer, due: Time, now: Time) -> Result<()> {
        const SQL: &str = "INSERT INTO timers {rows}
            ON CONFLICT (chat, timer) DO UPDATE SET due = excluded.due, set_at = excluded.set_at";
        self.write_rows(SQL, [values![chat, json(timer)?, due, now]]);
        Ok(())
    }

    /// Deletes timers that a snapshot found, and returns those that can be read. One that another chat has set
    /// since then stays.
    pub(crate) fn take_timers(&mut self, chat: &ChatKey, stored: &[String]) -> Vec<Timer> {
        self.write_rows(
            "DELETE FROM timers WHERE (chat, timer) IN ({rows})",
            stored.iter().map(|timer| values![chat, timer]),
        );
        stored.iter().filter_map(|timer| from_json(timer).ok()).collect()
    }

    /// The earliest timers, of those due by then.
    pub(crate) fn alarms_until(&mut self, until: Time) -> Result<Vec<(Time, ChatKey)>> {
        self.read([next_until(until)]).map(|[rows]| alarms(rows))
    }

    pub(crate) fn last_timer_set_at(&mut self) -> Result<Time> {
        self.count("SELECT coalesce(max(set_at), 0) FROM timers", values![]).map(Time)
    }

    /// After the clock was set back by `step`, so that no wait grows.
    pub(crate) fn bring_timers_forward(&mut self, step: Span) {
        self.write("UPDATE timers SET due = due - $1, set_at = set_at - $1", values![step.0]);
    }
}
