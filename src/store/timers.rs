//! When each chat is to be woken. A timer is deleted in the commit that acts on it, under its chat's lock.

use std::collections::HashMap;

use anyhow::Result;

use super::Store;
use super::statement::{Row, Statement, from_json, json, values};
use crate::play::{ChatKey, Span, Time, Timer};

/// This keeps a commit short after a long stop, when many are due.
const WOKEN_AT_ONCE: i64 = 100;

/// This names a chat's row of timers that fire together.
const BUNDLE: &str = "bundle";

/// A chat that is to be woken.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Alarm {
    pub(crate) due: Time,
    pub(crate) chat: ChatKey,
}

pub(crate) struct DueTimer {
    /// It is kept as it is stored, so that one which cannot be read can still be deleted.
    stored: String,
    /// For a bundle, its timers, one on each line.
    bundled: String,
    /// How often in a row acting on it has failed.
    pub(crate) failures: i64,
}

impl DueTimer {
    pub(crate) fn read(&self) -> impl Iterator<Item = Timer> {
        let timers = if self.stored == BUNDLE { &self.bundled } else { &self.stored };
        timers.lines().filter_map(|timer| from_json(timer).ok())
    }
}

pub(super) fn due_in(chats: &HashMap<ChatKey, Time>) -> Statement {
    const SQL: &str = "WITH woken (chat, now) AS ({rows})
        SELECT timers.chat, timer, bundled, failures
        FROM woken JOIN timers ON timers.chat = woken.chat AND +due <= woken.now ORDER BY due, timer";
    Statement::for_rows(SQL, chats.iter().map(|(chat, now)| values![chat, *now]))
}

pub(super) fn by_chat(rows: Vec<Row>) -> Result<HashMap<ChatKey, Vec<DueTimer>>> {
    let mut timers: HashMap<ChatKey, Vec<DueTimer>> = HashMap::new();
    for mut row in rows {
        let chat = row.text()?.parse()?;
        let timer = DueTimer { stored: row.text()?, bundled: row.text()?, failures: row.int()? };
        timers.entry(chat).or_default().push(timer);
    }
    Ok(timers)
}

/// The two kinds are counted apart, so that no match waits while thousands of pupils are told of homework.
pub(super) fn next_until(until: Time, with_homework: bool) -> Statement {
    const SQL: &str = "SELECT due, chat FROM
            (SELECT due, chat FROM timers WHERE work = '' AND due <= $1 ORDER BY due, chat LIMIT $2) AS of_play
        UNION ALL SELECT due, chat FROM
            (SELECT due, chat FROM timers WHERE work <> '' AND due <= $1 ORDER BY due, chat LIMIT $3) AS of_homework
        ORDER BY due, chat";
    let of_homework = if with_homework { WOKEN_AT_ONCE } else { 0 };
    Statement::new(SQL, values![until, WOKEN_AT_ONCE, of_homework])
}

pub(super) fn alarms(rows: Vec<Row>) -> Vec<Alarm> {
    rows.into_iter().filter_map(|row| read_alarm(row).ok()).collect()
}

fn read_alarm(mut row: Row) -> Result<Alarm> {
    Ok(Alarm { due: Time(row.int()?), chat: row.text()?.parse()? })
}

impl Store {
    /// It is called once a transaction for each timer.
    pub(crate) fn set_timer(&mut self, chat: &ChatKey, timer: &Timer, due: Time, now: Time) -> Result<()> {
        const SQL: &str = "INSERT INTO timers (chat, timer, due, set_at, work) {rows}
            ON CONFLICT (chat, timer) DO UPDATE SET due = excluded.due, set_at = excluded.set_at, failures = 0";
        let work = timer.homework().map(|work| work.0.as_str()).unwrap_or_default();
        self.write_rows(SQL, [values![chat, json(timer)?, due, now, work]]);
        Ok(())
    }

    /// They join the chat's bundle, which stays due when its first timer is. That leaves the index of due times alone,
    /// whose pages would be a quarter of what a typed guess writes. A chat that is gone gets none.
    ///
    /// It is called once a transaction for each chat.
    pub(crate) fn bundle_timers(
        &mut self,
        chat: &ChatKey,
        timers: &[&Timer],
        due: Time,
        now: Time,
    ) -> Result<()> {
        const SQL: &str = "WITH joining (chat, timer, due, set_at, bundled) AS ({rows})
            INSERT INTO timers (chat, timer, due, set_at, bundled)
            SELECT chat, timer, due, set_at, bundled FROM joining WHERE EXISTS (SELECT 1 FROM chats WHERE id = chat)
            ON CONFLICT (chat, timer) DO UPDATE SET bundled = timers.bundled || excluded.bundled";
        let mut lines = String::new();
        for timer in timers {
            lines += &serde_json::to_string(timer)?;
            lines.push('\n');
        }
        self.write_rows(SQL, [values![chat, BUNDLE, due, now, lines]]);
        Ok(())
    }

    pub(crate) fn delete_timer(&mut self, chat: &ChatKey, timer: &DueTimer) {
        self.write_rows("DELETE FROM timers WHERE (chat, timer) IN ({rows})", [values![chat, &timer.stored]]);
    }

    /// Counts a failure, and lets the timer fall due again.
    pub(crate) fn postpone_timer(&mut self, chat: &ChatKey, timer: &DueTimer, due: Time) {
        const SQL: &str =
            "UPDATE timers SET due = $3, failures = failures + 1 WHERE chat = $1 AND timer = $2";
        self.write(SQL, values![chat, &timer.stored, due]);
    }

    /// The earliest timers, of those due by then.
    pub(crate) fn alarms_until(&mut self, until: Time) -> Result<Vec<Alarm>> {
        let [rows] = self.read([next_until(until, true)])?;
        Ok(alarms(rows))
    }

    pub(crate) fn last_timer_set_at(&mut self) -> Result<Time> {
        self.count("SELECT coalesce(max(set_at), 0) FROM timers", values![]).map(Time)
    }

    /// It follows a clock that was set back by `step`, so that no wait grows.
    pub(crate) fn bring_timers_forward(&mut self, step: Span) {
        self.need_whole_store();
        self.write("UPDATE timers SET due = due - $1, set_at = set_at - $1", values![step.0]);
    }
}
