//! What each pupil has done of their homework.

use anyhow::{Context, Result};
use strum::VariantArray;

use super::Store;
use super::entries::{ITEM, item};
use super::homework::{ITS_ENTRY, own_results, size, wins_wanted};
use super::statement::{Row, values};
use crate::play::records::{Answer, Attempt, EntryResult, Goal, Results, ResultsOf};
use crate::play::{ClassId, Entry, Mark, PersonId, Time, WorkId};

/// A word is dealt with this many others that have its clue, at most.
const MOST_SYNONYMS: usize = 20;
/// The column `done_at` holds this until the word is done.
const NOT_DONE: Time = Time(0);

/// Each row of `results` with its homework and its entry.
pub(super) fn results_with_entries() -> String {
    format!(
        "homework JOIN results ON results.work = homework.id
        JOIN entries ON {ITS_ENTRY} AND entries.word = results.word"
    )
}

pub(super) fn read_mark(row: &mut Row) -> Result<Mark> {
    Mark::VARIANTS.get(row.size()?).copied().context("no such mark")
}

fn read_entry_result(mut row: Row) -> Result<EntryResult> {
    Ok(EntryResult {
        entry: Entry { place: row.size()?, key: row.text()?, edition: row.int()?, item: item(&mut row)? },
        was_tried: row.int()? > 0,
        wins: row.int()?,
        typed: row.any_text()?,
    })
}

/// The place of the next word for person `$1` in homework `$2`, with a goal of `$3` wins, from place `$4` on.
/// It reads the entries only up to the first new one, and the pupil's own results.
fn next_place() -> String {
    let first_new = |side: &str| {
        format!(
            "SELECT games, place FROM (SELECT -1 AS games, place FROM entries
                WHERE list = (SELECT list FROM homework WHERE id = $2) AND place {side} $4
                AND edition <= (SELECT edition FROM homework WHERE id = $2)
                AND NOT EXISTS (SELECT 1 FROM results WHERE work = $2 AND person = $1 AND word = entries.word)
            ORDER BY place LIMIT 1) AS new"
        )
    };
    format!(
        "SELECT place FROM ({} UNION ALL {} UNION ALL
            SELECT wins + losses, place FROM {} WHERE homework.id = $2 AND person = $1 AND wins < $3
        ) AS open ORDER BY games, place < $4, place LIMIT 1",
        first_new(">="),
        first_new("<"),
        results_with_entries()
    )
}

impl Results for Store {
    fn count_results(&mut self, class: &ClassId, of: ResultsOf) -> Result<usize> {
        const IN_CLASS: &str = "SELECT count(*) FROM homework JOIN results ON work = id WHERE class = $1";
        let mut row = match of {
            ResultsOf::Everyone => self.only_row(IN_CLASS, values![class])?,
            ResultsOf::Homework(id) => {
                self.only_row(format!("{IN_CLASS} AND id = $2"), values![class, id])?
            }
            ResultsOf::Pupil(pupil) => {
                self.only_row(format!("{IN_CLASS} AND person = $2"), values![class, pupil])?
            }
        };
        row.size()
    }

    fn laps(&mut self, id: &WorkId, pupil: PersonId) -> Result<i64> {
        let sql = format!(
            "SELECT (SELECT CASE WHEN count(*) < {} THEN 0 ELSE coalesce(min(wins), 0) END FROM {})
            FROM homework JOIN lists ON lists.id = homework.list WHERE homework.id = $2",
            size(),
            own_results()
        );
        self.count(sql, values![pupil, id])
    }

    fn next_entries(
        &mut self,
        id: &WorkId,
        pupil: PersonId,
        goal: Goal,
        from: usize,
    ) -> Result<Vec<EntryResult>> {
        let sql = format!(
            "WITH asked (asked_place, asked_clue) AS (
                SELECT place, clue FROM entries WHERE list = (SELECT list FROM homework WHERE id = $2) AND place = ({})
            ), with_its_clue (found) AS (
                SELECT place FROM entries WHERE list = (SELECT list FROM homework WHERE id = $2)
                    AND edition <= (SELECT edition FROM homework WHERE id = $2)
                    AND substr(clue, 1, 16) = (SELECT substr(asked_clue, 1, 16) FROM asked WHERE asked_clue <> '')
                    AND clue = (SELECT asked_clue FROM asked)
                ORDER BY place LIMIT $5
            )
            SELECT place, entries.word, entries.edition, {ITEM},
                coalesce(wins + losses, 0), coalesce(wins, 0), coalesce(typed, '')
            FROM asked CROSS JOIN homework JOIN entries ON {ITS_ENTRY}
            LEFT JOIN results ON work = $2 AND person = $1 AND results.word = entries.word
            WHERE homework.id = $2 AND place IN (SELECT asked_place FROM asked UNION SELECT found FROM with_its_clue)
            ORDER BY place <> asked_place, place LIMIT $5",
            next_place()
        );
        let values = values![pupil, id, wins_wanted(goal), from, 1 + MOST_SYNONYMS];
        self.rows(sql, values)?.into_iter().map(read_entry_result).collect()
    }

    fn add_attempt(&mut self, id: &WorkId, pupil: PersonId, attempt: Attempt) {
        const SEEN: &str = "UPDATE pupils SET at = $3 WHERE class = (SELECT class FROM homework WHERE id = $1) AND person = $2";
        let sql = format!(
            "INSERT INTO results (work, person, word, wins, losses, misses, at, mark, typed, done_at)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10 FROM homework WHERE id = $1
                AND EXISTS (SELECT 1 FROM entries WHERE {ITS_ENTRY} AND entries.word = $3)
                AND EXISTS (SELECT 1 FROM pupils WHERE pupils.class = homework.class AND person = $2)
            ON CONFLICT (work, person, word) DO UPDATE SET wins = results.wins + excluded.wins,
                losses = results.losses + excluded.losses, misses = results.misses + excluded.misses, at = excluded.at,
                done_at = CASE results.done_at WHEN 0 THEN excluded.done_at ELSE results.done_at END"
        );
        let Attempt { key, mark, misses, typed, is_done, at } = attempt;
        let won = mark != Mark::Wrong;
        let done_at = if is_done { at } else { NOT_DONE };
        let typed = typed.unwrap_or_default();
        self.write(sql, values![id, pupil, key, won, !won, misses, at, mark as usize, typed, done_at]);
        self.write(SEEN, values![id, pupil, at]);
    }

    fn answers(&mut self, id: &WorkId, pupil: PersonId) -> Result<Vec<Answer>> {
        let sql = format!(
            "SELECT spelling, mark, typed FROM {} WHERE homework.id = $1 AND person = $2 ORDER BY place",
            results_with_entries()
        );
        let mut answers = Vec::new();
        for mut row in self.rows(sql, values![id, pupil])? {
            answers.push(Answer { word: row.text()?, mark: read_mark(&mut row)?, typed: row.any_text()? });
        }
        Ok(answers)
    }
}
