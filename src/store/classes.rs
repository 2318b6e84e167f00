//! A list's pupils and their results. A result counts only while its word is in the list.

use anyhow::Result;

use super::Store;
use super::statement::{Row, values};
use crate::play::records::{Attempt, ClassList, Classes, Course, MissedWord, Progress, Pupil, Reports};
use crate::play::{ListId, Person, Time};
use crate::words::import::Item;

/// Of list `$1`.
const HAS_ENTRY: &str =
    "EXISTS (SELECT 1 FROM entries WHERE entries.list = $1 AND entries.word = results.word)";
const IS_PUPIL: &str = "EXISTS (SELECT 1 FROM pupils WHERE pupils.list = $1 AND pupils.person = $2)";

impl Classes for Store {
    fn enrol(&mut self, list: &ListId, person: &Person, seat: &str, now: Time) {
        const SQL: &str = "INSERT INTO pupils VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (list, person) DO UPDATE SET name = excluded.name, at = excluded.at";
        self.write(SQL, values![list, person.id, seat, &person.name, now]);
    }

    fn pupils(&mut self, list: &ListId) -> Result<Vec<Pupil>> {
        let rows =
            self.rows("SELECT seat, name FROM pupils WHERE list = $1 ORDER BY person", values![list])?;
        let pupil = |mut row: Row| Ok(Pupil { seat: row.text()?, name: row.text()? });
        let mut pupils = rows.into_iter().map(pupil).collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    fn remove_pupil(&mut self, list: &ListId, seat: &str) -> Result<()> {
        const RESULTS: &str = "DELETE FROM results WHERE list = $1 AND person IN (SELECT person FROM pupils WHERE list = $1 AND seat = $2)";
        self.require_whole_store()?;
        self.write(RESULTS, values![list, seat]);
        self.write("DELETE FROM pupils WHERE list = $1 AND seat = $2", values![list, seat]);
        Ok(())
    }

    fn list_of(&mut self, Course { list, pupil }: Course) -> Result<Option<ClassList>> {
        Ok(self.lists_where(&format!("id = $1 AND {IS_PUPIL}"), values![list, pupil])?.pop())
    }

    fn laps(&mut self, Course { list, pupil }: Course) -> Result<i64> {
        let sql = format!(
            "SELECT CASE WHEN count(*) < (SELECT size FROM lists WHERE id = $1) THEN 0 ELSE coalesce(min(wins), 0) END
            FROM results WHERE list = $1 AND person = $2 AND {HAS_ENTRY}"
        );
        self.count(sql, values![list, pupil])
    }

    /// It reads the entries from `from` up to the first new one, and the pupil's own results.
    fn next_entry(&mut self, Course { list, pupil }: Course, goal: i64, from: usize) -> Result<Option<Item>> {
        let first_new = |side: &str| {
            format!(
                "SELECT * FROM (SELECT -1 AS games, place, word FROM entries WHERE list = $1 AND place {side} $4
                AND NOT EXISTS (SELECT 1 FROM results WHERE list = $1 AND person = $2 AND word = entries.word)
                ORDER BY place LIMIT 1) AS new"
            )
        };
        let sql = format!(
            "SELECT word, clue FROM entries WHERE list = $1 AND place = (
                SELECT place FROM ({} UNION ALL {} UNION ALL
                    SELECT wins + losses, (SELECT place FROM entries WHERE list = $1 AND word = results.word), word
                    FROM results WHERE list = $1 AND person = $2 AND wins < $3
                ) AS open WHERE place IS NOT NULL ORDER BY games, place < $4, place LIMIT 1)",
            first_new(">="),
            first_new("<"),
        );
        let item = |mut row: Row| {
            Ok(Item { word: row.text()?, clue: Some(row.text()?).filter(|clue| !clue.is_empty()) })
        };
        self.row(sql, values![list, pupil, goal, from])?.map(item).transpose()
    }

    fn add_attempt(&mut self, Course { list, pupil }: Course, Attempt { word, won, misses, at }: Attempt) {
        let sql = format!(
            "INSERT INTO results SELECT list, $2, word, $4, $5, $6, $7 FROM entries WHERE list = $1 AND word = $3 AND {IS_PUPIL}
            ON CONFLICT (list, person, word) DO UPDATE SET wins = results.wins + excluded.wins,
                losses = results.losses + excluded.losses, misses = results.misses + excluded.misses, at = excluded.at"
        );
        self.write(sql, values![list, pupil, word, won, !won, misses, at]);
        self.write("UPDATE pupils SET at = $3 WHERE list = $1 AND person = $2", values![list, pupil, at]);
    }

    fn solved(&mut self, Course { list, pupil }: Course, goal: i64) -> Result<Option<(usize, usize)>> {
        let sql = format!(
            "SELECT (SELECT count(*) FROM results WHERE list = $1 AND person = $2 AND wins >= $3 AND {HAS_ENTRY}), size
            FROM lists WHERE id = $1 AND {IS_PUPIL}"
        );
        let read = |mut row: Row| Ok((row.int()? as usize, row.int()? as usize));
        self.row(sql, values![list, pupil, goal])?.map(read).transpose()
    }
}

impl Reports for Store {
    fn progress(&mut self, list: &ListId) -> Result<Vec<Progress>> {
        let sql = format!(
            "SELECT name, count(CASE WHEN wins > 0 THEN 1 END), count(word),
                CAST(coalesce(sum(losses), 0) AS BIGINT), CAST(coalesce(sum(misses), 0) AS BIGINT), pupils.at
            FROM pupils LEFT JOIN results ON results.list = pupils.list AND results.person = pupils.person AND {HAS_ENTRY}
            WHERE pupils.list = $1 GROUP BY pupils.person, name, pupils.at ORDER BY pupils.person"
        );
        let read = |mut row: Row| {
            let (name, solved, played) = (row.text()?, row.int()?, row.int()?);
            Ok(Progress {
                name,
                solved,
                played,
                losses: row.int()?,
                misses: row.int()?,
                last_seen: Time(row.int()?),
            })
        };
        let mut pupils = self.rows(sql, values![list])?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    fn most_missed(&mut self, list: &ListId, count: usize) -> Result<Vec<MissedWord>> {
        let sql = format!(
            "SELECT word, CAST(sum(losses) AS BIGINT), CAST(sum(misses) AS BIGINT) FROM results
            WHERE list = $1 AND losses + misses > 0 GROUP BY word HAVING {HAS_ENTRY} ORDER BY 2 DESC, 3 DESC, word LIMIT $2"
        );
        let read =
            |mut row: Row| Ok(MissedWord { word: row.text()?, losses: row.int()?, misses: row.int()? });
        self.rows(sql, values![list, count])?.into_iter().map(read).collect()
    }
}
