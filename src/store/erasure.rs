//! The log of moves, and erasing a person.

use anyhow::Result;

use super::Store;
use super::statement::{Row, json, values};
use crate::play::records::{Logged, Privacy};
use crate::play::{GameId, PersonId, Time};

/// For one person: about 500 games.
pub(super) const MOST_MOVES: i64 = 5_000;
/// Counting is not worth it at every move. Whoever moves most is trimmed most often.
pub(super) const TRIM_EVERY: u64 = 101;

const ERASURE: &[&str] = &[
    "DELETE FROM moves WHERE person = $1",
    "DELETE FROM scores WHERE person = $1",
    "DELETE FROM players WHERE person = $1",
    "DELETE FROM daily_results WHERE person = $1",
    "DELETE FROM daily_tables WHERE person = $1",
    "DELETE FROM challenges WHERE person = $1",
    "DELETE FROM challenges_taken WHERE chat = $1",
    "DELETE FROM duels WHERE person = $1",
    "DELETE FROM duels WHERE rival = $1",
    "DELETE FROM reviews WHERE person = $1",
    "DELETE FROM results WHERE person = $1",
    "DELETE FROM pupils WHERE person = $1",
    "DELETE FROM teachers WHERE person = $1",
    "DELETE FROM drafts WHERE person = $1",
    "DELETE FROM pastes WHERE person = $1",
    "DELETE FROM pupils WHERE class IN (SELECT id FROM all_classes WHERE person = $1)",
    "DELETE FROM teachers WHERE class IN (SELECT id FROM classes WHERE person = $1)",
    "INSERT INTO untidy_lists (list) SELECT id FROM homework WHERE list IN (SELECT id FROM lists WHERE person = $1)
        OR class IN (SELECT id FROM classes WHERE person = $1)",
    "DELETE FROM homework WHERE list IN (SELECT id FROM lists WHERE person = $1)
        OR class IN (SELECT id FROM classes WHERE person = $1)",
    "DELETE FROM classes WHERE person = $1",
    "DELETE FROM lists WHERE person = $1",
    // What cannot be parsed can still be searched.
    "DELETE FROM damaged WHERE chat || ' ' || state LIKE '%' || CAST($1 AS BIGINT) || '%'",
];

impl Privacy for Store {
    fn log(&mut self, game: &GameId, logged: &Logged) -> Result<()> {
        const TRIM: &str = "DELETE FROM moves WHERE id IN
            (SELECT id FROM moves WHERE person = $1 ORDER BY id DESC LIMIT 5000 OFFSET $2)";
        let row = values![game, logged.person, logged.at, logged.tapped, json(&logged.step)?];
        self.write_rows("INSERT INTO moves (game, person, at, tapped, step) {rows}", [row]);
        self.moves_logged += 1;
        if self.moves_logged.is_multiple_of(TRIM_EVERY) {
            self.write(TRIM, values![logged.person, MOST_MOVES]);
        }
        Ok(())
    }

    fn erase(&mut self, person: PersonId) -> Result<()> {
        self.require_whole_store()?;
        self.open.players.clear();
        ERASURE.iter().for_each(|sql| self.write(*sql, values![person]));
        Ok(())
    }
}

impl Store {
    /// Not indexed: this is asked for by hand, and the log is written at every move.
    pub(crate) fn moves(&mut self, game: &GameId) -> Result<Vec<Logged>> {
        let rows = self
            .rows("SELECT at, person, tapped, step FROM moves WHERE game = $1 ORDER BY id", values![game])?;
        let read = |mut row: Row| {
            Ok(Logged {
                at: Time(row.int()?),
                person: PersonId(row.int()?),
                tapped: row.int()? == 1,
                step: row.json()?,
            })
        };
        rows.into_iter().map(read).collect()
    }
}
