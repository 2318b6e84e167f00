//! The log of moves, and erasing a person.

use std::collections::BTreeSet;

use anyhow::Result;
use regex::Regex;
use serde::de::DeserializeOwned;

use super::queue::{QUEUED, read_queued};
use super::statement::{Row, Statement, json, values};
use super::{Queued, RowId, Store};
use crate::play::records::{Logged, Player, Privacy};
use crate::play::{ChatKey, GameId, Person, PersonId, Time};

/// One person's moves are kept for about 500 games.
pub(super) const MOST_MOVES: i64 = 5_000;
/// Counting is not worth it at every move. Whoever moves most is trimmed most often.
pub(super) const TRIM_EVERY: u64 = 101;

const ERASURE: &[&str] = &[
    "DELETE FROM moves WHERE person = $1",
    "DELETE FROM scores WHERE person = $1",
    "DELETE FROM players WHERE person = $1",
    "UPDATE daily_tallies SET players = players - 1
        WHERE (lang, day, points) IN (SELECT lang, day, points FROM daily_results WHERE person = $1)",
    "DELETE FROM daily_results WHERE person = $1",
    "DELETE FROM daily_tables WHERE person = $1",
    "DELETE FROM league_members WHERE person = $1",
    "DELETE FROM league_weeks WHERE person = $1",
    "DELETE FROM sharers WHERE person = $1",
    "DELETE FROM consents WHERE person = $1",
    "DELETE FROM consents WHERE other = $1",
    "DELETE FROM challenges WHERE person = $1",
    "DELETE FROM challenges_taken WHERE chat = $1",
    "DELETE FROM duels WHERE person = $1",
    "DELETE FROM duels WHERE rival = $1",
    "DELETE FROM inline_games WHERE person = $1",
    "DELETE FROM reviews WHERE person = $1",
    "DELETE FROM covered_words WHERE person = $1",
    "DELETE FROM results WHERE person = $1",
    "DELETE FROM sittings WHERE person = $1",
    "DELETE FROM pupils WHERE person = $1",
    "DELETE FROM teachers WHERE person = $1",
    "DELETE FROM drafts WHERE person = $1",
    "DELETE FROM cells WHERE person = $1",
    "DELETE FROM pastes WHERE person = $1",
    "DELETE FROM pupils WHERE class IN (SELECT id FROM all_classes WHERE person = $1)",
    "DELETE FROM erased_pupils WHERE class IN (SELECT id FROM all_classes WHERE person = $1)",
    "DELETE FROM teachers WHERE class IN (SELECT id FROM classes WHERE person = $1)",
    "INSERT INTO untidy_lists (list) SELECT id FROM homework WHERE list IN (SELECT id FROM lists WHERE person = $1)
        OR class IN (SELECT id FROM classes WHERE person = $1)",
    "DELETE FROM homework WHERE list IN (SELECT id FROM lists WHERE person = $1)
        OR class IN (SELECT id FROM classes WHERE person = $1)",
    "DELETE FROM classes WHERE person = $1",
    "DELETE FROM lists WHERE person = $1",
    "DELETE FROM damaged WHERE chat = CAST(CAST($1 AS BIGINT) AS TEXT)",
];

/// Every name under which person `$1` is stored in a column.
const NAMES: &str = "SELECT name FROM scores WHERE person = $1
    UNION SELECT name FROM daily_tables WHERE person = $1
    UNION SELECT name FROM league_weeks WHERE person = $1
    UNION SELECT name FROM sharers WHERE person = $1
    UNION SELECT name FROM pupils WHERE person = $1
    UNION SELECT name FROM teachers WHERE person = $1
    UNION SELECT owner_name FROM all_classes WHERE person = $1";

/// The queued rows that can name person `$1`: those that they caused, those for the chats that have to do with
/// them, and the invitations to their classes. A namesake elsewhere is left alone.
const RELATED_ROWS: &str = "WITH taught (class) AS (
        SELECT id FROM all_classes WHERE person = $1 UNION SELECT class FROM teachers WHERE person = $1
    ), joined (class) AS (
        SELECT class FROM taught UNION SELECT class FROM pupils WHERE person = $1
    ), related (chat) AS (
        SELECT CAST($1 AS BIGINT)
        UNION SELECT chat FROM scores WHERE person = $1
        UNION SELECT chat FROM players WHERE person = $1
        UNION SELECT person FROM mentions WHERE chat IN (SELECT CAST(chat AS TEXT) FROM players WHERE person = $1)
        UNION SELECT chat FROM daily_tables WHERE person = $1
        UNION SELECT chat FROM league_members WHERE person = $1
        UNION SELECT other FROM consents WHERE person = $1
        UNION SELECT person FROM consents WHERE other = $1
        UNION SELECT chat FROM challenges_taken WHERE challenge IN (SELECT id FROM challenges WHERE person = $1)
        UNION SELECT person FROM all_classes WHERE id IN (SELECT class FROM joined)
        UNION SELECT person FROM teachers WHERE class IN (SELECT class FROM joined)
        UNION SELECT person FROM pupils WHERE class IN (SELECT class FROM taught)
    ), links (link) AS (
        SELECT link FROM all_classes WHERE id IN (SELECT class FROM taught)
        UNION SELECT teacher_link FROM classes WHERE id IN (SELECT class FROM taught)
    )
    SELECT id FROM outbox WHERE person = $1
        OR chat IN (SELECT CAST(chat AS TEXT) FROM related UNION SELECT chat FROM mentions WHERE person = $1)
        OR EXISTS (SELECT 1 FROM links WHERE envelope LIKE '%' || link || '%')";

/// What the store knew of a person just before it erased them, for taking them out of what is queued.
pub(crate) struct Traces {
    pub(crate) person: PersonId,
    pub(crate) names: BTreeSet<String>,
    pub(crate) queued: Vec<RowId>,
}

impl Privacy for Store {
    fn log(&mut self, game: &GameId, logged: &Logged) -> Result<()> {
        let row = values![game, logged.person, logged.at, logged.tapped, json(&logged.step)?];
        self.write_rows("INSERT INTO moves (game, person, at, tapped, step) {rows}", [row]);
        self.moves_logged += 1;
        if self.moves_logged.is_multiple_of(TRIM_EVERY) {
            let trim = format!(
                "DELETE FROM moves WHERE id IN (SELECT id FROM moves WHERE id IN
                    (SELECT id FROM moves WHERE person = $1 ORDER BY id DESC LIMIT 5000 OFFSET $2) {})",
                self.unless_locked()
            );
            self.write(trim, values![logged.person, MOST_MOVES]);
        }
        Ok(())
    }

    fn erase(&mut self, person: PersonId) -> Result<()> {
        self.require_whole_store()?;
        let traces = self.traces_of(person)?;
        self.open.erased.push(traces);
        self.open.players.clear();
        for sql in ERASURE {
            self.write(*sql, values![person]);
        }
        self.write("UPDATE outbox SET person = $2 WHERE person = $1", values![person, Person::NOBODY.id]);
        // A file that has been sent cannot be searched for their name.
        self.drop_sent_files();
        Ok(())
    }
}

impl Store {
    fn traces_of(&mut self, person: PersonId) -> Result<Traces> {
        let mut traces = Traces { person, names: BTreeSet::new(), queued: Vec::new() };
        let [names, players, queued] = self.read([
            Statement::new(NAMES, values![person]),
            Statement::new("SELECT player FROM players WHERE person = $1", values![person]),
            Statement::new(RELATED_ROWS, values![person]),
        ])?;
        for mut row in names {
            traces.names.insert(row.text()?);
        }
        for mut row in players {
            if let Ok(player) = row.json::<Player>() {
                traces.names.insert(player.person.name);
            }
        }
        for mut row in queued {
            traces.queued.push(RowId(row.int()?));
        }
        Ok(traces)
    }

    /// Gives the traces of those whom this transaction has erased since it was last asked.
    pub(crate) fn take_erased(&mut self) -> Vec<Traces> {
        std::mem::take(&mut self.open.erased)
    }

    pub(crate) fn queued_rows<T: DeserializeOwned>(&mut self, ids: &[RowId]) -> Result<Vec<Queued<T>>> {
        let sql = format!("{QUEUED} WHERE id IN ({{rows}})");
        let [rows] = self.read([Statement::for_rows(sql, ids.iter().map(|id| values![id.0]))])?;
        read_queued(rows)
    }

    /// Takes a person out of other chats' damaged records, which stay for the operator. What cannot be parsed can
    /// still be searched.
    pub(crate) fn erase_from_damaged(&mut self, person: PersonId) -> Result<()> {
        let with_name = Regex::new(&format!(r#""id":{person},"name":"(?:[^"\\]|\\.)*"#))?;
        let bare_id = Regex::new(&format!(r"([\[:,]){person}\b"))?;
        let nobody = Person::NOBODY.id;
        let holders = "SELECT id, chat, state FROM damaged WHERE state LIKE $1";
        for mut row in self.rows(holders, values![format!("%{person}%")])? {
            let id = row.int()?;
            let is_private = row.text()?.parse::<ChatKey>().is_ok_and(|chat| chat.is_private());
            let state = row.text()?;
            // Someone else's private chat holds the id only beside the name, so any other match is a coincidence.
            if is_private && !with_name.is_match(&state) {
                continue;
            }
            let state = with_name.replace_all(&state, format!(r#""id":{nobody},"name":""#));
            let state = bare_id.replace_all(&state, format!("${{1}}{nobody}"));
            self.write("UPDATE damaged SET state = $2 WHERE id = $1", values![id, state.as_ref()]);
        }
        Ok(())
    }

    /// It has no index: this is asked for by hand, and the log is written at every move.
    pub(crate) fn moves(&mut self, game: &GameId) -> Result<Vec<Logged>> {
        let rows = self
            .rows("SELECT at, person, tapped, step FROM moves WHERE game = $1 ORDER BY id", values![game])?;
        rows.into_iter().map(read_logged).collect()
    }
}

fn read_logged(mut row: Row) -> Result<Logged> {
    Ok(Logged {
        at: Time(row.int()?),
        person: PersonId(row.int()?),
        tapped: row.int()? == 1,
        step: row.json()?,
    })
}
