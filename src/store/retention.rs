//! How long rows are kept, the log of moves, and erasing a person. `/privacy` states these periods.

use anyhow::Result;

use super::backend::{json, values};
use super::{Row, Store};
use crate::play::{DAY, Day, Logged, PersonId, Privacy, Time};

/// Each statement takes the time before which its rows go.
const EXPIRY: [(&str, Time); 7] = [
    // Telegram keeps an update for one day.
    ("DELETE FROM updates WHERE at < $1", 2 * DAY),
    // Up to the first row that stays, so that the two weeks after it are not read.
    (
        "DELETE FROM moves WHERE id < coalesce(
            (SELECT id FROM moves WHERE at >= $1 ORDER BY id LIMIT 1), (SELECT max(id) + 1 FROM moves))",
        14 * DAY,
    ),
    ("DELETE FROM challenges WHERE expires < $1", 0),
    ("DELETE FROM results WHERE at < $1", 365 * DAY),
    ("DELETE FROM pupils WHERE at < $1", 365 * DAY),
    ("DELETE FROM mentions WHERE chat IN (SELECT id FROM chats WHERE id LIKE 'i%' AND at < $1)", 90 * DAY),
    // Only an inline message's id starts with a letter.
    ("DELETE FROM chats WHERE id LIKE 'i%' AND at < $1", 90 * DAY),
];

const ERASURE: [&str; 10] = [
    "DELETE FROM moves WHERE person = $1",
    "DELETE FROM scores WHERE person = $1",
    "DELETE FROM challenges WHERE person = $1",
    "DELETE FROM challenges_taken WHERE chat = $1",
    "DELETE FROM reviews WHERE person = $1",
    "DELETE FROM results WHERE person = $1",
    "DELETE FROM pupils WHERE person = $1",
    "DELETE FROM results WHERE list IN (SELECT id FROM lists WHERE person = $1)",
    "DELETE FROM pupils WHERE list IN (SELECT id FROM lists WHERE person = $1)",
    "DELETE FROM lists WHERE person = $1",
];

impl Store {
    pub(crate) fn prune(&mut self, now: Time) -> Result<()> {
        for (sql, age) in EXPIRY {
            self.execute(sql, values![now - age])?;
        }
        let today = Day(now / DAY);
        self.execute("DELETE FROM daily_words WHERE day < $1", values![today.0 - 365])?;
        // Last week stays, as some time zone is still in it.
        self.execute("DELETE FROM scores WHERE period BETWEEN 1 AND $1", values![today.week() - 2])?;
        self.execute("DELETE FROM challenges_taken WHERE NOT EXISTS (SELECT 1 FROM challenges WHERE id = challenges_taken.challenge)", &[])?;
        self.backend.drop_old_copies();
        Ok(())
    }

    pub(crate) fn note_erasure(&mut self) -> Result<()> {
        self.execute("INSERT INTO erasures SELECT coalesce(max(id), 0), 0 FROM outbox", &[]).map(drop)
    }

    /// Outside a transaction. Takes erased people's bytes out of the files, and says if there were any.
    pub(crate) fn scrub(&mut self) -> Result<bool> {
        const DRAINED: &str = "NOT EXISTS (SELECT 1 FROM outbox WHERE id <= last_queued)";
        let due =
            self.count(&format!("SELECT count(*) FROM erasures WHERE scrubbed = 0 OR {DRAINED}"), &[])? > 0;
        if due {
            self.backend.scrub()?;
            self.execute(&format!("DELETE FROM erasures WHERE {DRAINED}"), &[])?;
            self.execute("UPDATE erasures SET scrubbed = 1", &[])?;
        }
        Ok(due)
    }

    /// Not indexed: this is asked for by hand, and the log is written at every move.
    pub(crate) fn moves(&mut self, game: &str) -> Result<Vec<Logged>> {
        let rows = self
            .rows("SELECT at, person, tapped, step FROM moves WHERE game = $1 ORDER BY id", values![game])?;
        let read = |mut row: Row| {
            Ok(Logged { at: row.int()?, person: row.int()?, tapped: row.int()? == 1, step: row.json()? })
        };
        rows.into_iter().map(read).collect()
    }
}

impl Privacy for Store {
    fn log(&mut self, game: &str, logged: &Logged) -> Result<()> {
        let row = values![game, logged.person, logged.at, i64::from(logged.tapped), json(&logged.step)?];
        self.execute("INSERT INTO moves (game, person, at, tapped, step) VALUES ($1, $2, $3, $4, $5)", row)
            .map(drop)
    }

    fn erase(&mut self, person: PersonId) -> Result<()> {
        ERASURE.iter().try_for_each(|sql| self.execute(sql, values![person]).map(drop))
    }
}
