//! Homework and its results. A result counts only while its word is in the list.

use anyhow::{Context, Result};
use strum::VariantArray;

use super::Store;
use super::lists::{ITEM, item};
use super::statement::{Row, Value, values};
use crate::play::records::{Answer, Assignment, Attempt, Course, Courses, Deadline, Homework};
use crate::play::{ClassId, Day, ListId, Mark, PersonId, Time, WorkId};
use crate::words::import::Item;

const NO_DEADLINE: Deadline = (Day(0), Time(0));
/// The list and the class of homework `$1`.
pub(super) const LIST: &str = "(SELECT list FROM homework WHERE id = $1)";
pub(super) const CLASS: &str = "(SELECT class FROM homework WHERE id = $1)";
/// Of person `$2`, in the row of `homework` that is being read.
const OWN_RESULTS: &str = "results WHERE work = homework.id AND results.person = $2
    AND EXISTS (SELECT 1 FROM entries WHERE entries.list = homework.list AND entries.word = results.word)";
const OWN_CLASSES: &str = "(SELECT class FROM pupils WHERE person = $2 AND has_left = 0)";

impl Store {
    fn assignments(
        &mut self,
        count: &str,
        condition: &str,
        values: Vec<Value>,
    ) -> Result<Vec<(Assignment, usize)>> {
        let sql = format!(
            "SELECT homework.id, class, list, kind, due_day, due, set_at, coalesce(classes.name, ''), lists.name, size,
                alphabet, coalesce(classes.drawing, lists.drawing), CAST({count} AS BIGINT)
            FROM homework JOIN lists ON lists.id = list LEFT JOIN classes ON classes.id = class
            WHERE {condition} ORDER BY set_at DESC, homework.id"
        );
        self.rows(sql, values)?.iter_mut().map(|row| Ok((assignment(row)?, row.size()?))).collect()
    }
}

fn assignment(row: &mut Row) -> Result<Assignment> {
    let work = Homework {
        id: WorkId(row.text()?),
        class: ClassId(row.text()?),
        list: ListId(row.text()?),
        kind: row.text()?.parse()?,
        deadline: Some((Day(row.int()?), Time(row.int()?))).filter(|(_, due)| due.0 != 0),
        set_at: Time(row.int()?),
    };
    let (class_name, list_name, size) = (row.any_text()?, row.text()?, row.size()?);
    Ok(Assignment { work, class_name, list_name, size, alphabet: row.json()?, drawing: row.text()?.parse()? })
}

/// From the columns `spelling, mark, typed`.
pub(super) fn answer(row: &mut Row) -> Result<Answer> {
    Ok(Answer {
        word: row.text()?,
        mark: *Mark::VARIANTS.get(row.size()?).context("no such mark")?,
        typed: row.any_text()?,
    })
}

impl Courses for Store {
    fn add_homework(
        &mut self,
        Homework { id, class, list, kind, deadline, set_at }: &Homework,
    ) -> Result<()> {
        let (day, due) = deadline.unwrap_or(NO_DEADLINE);
        self.require_whole_store()?;
        self.write(
            "INSERT INTO homework VALUES ($1, $2, $3, $4, $5, $6, $7)",
            values![id, class, list, kind.to_string(), day, due, *set_at],
        );
        Ok(())
    }

    fn set_deadline(&mut self, id: &WorkId, deadline: Option<Deadline>) -> Result<()> {
        let (day, due) = deadline.unwrap_or(NO_DEADLINE);
        self.require_whole_store()?;
        self.write("UPDATE homework SET due_day = $2, due = $3 WHERE id = $1", values![id, day, due]);
        Ok(())
    }

    fn assignment(&mut self, id: &WorkId) -> Result<Option<Assignment>> {
        Ok(self.assignments("0", "homework.id = $1", values![id])?.pop().map(|(found, _)| found))
    }

    fn assignments_in(&mut self, class: &ClassId) -> Result<Vec<Assignment>> {
        Ok(self.assignments("0", "class = $1", values![class])?.into_iter().map(|(found, _)| found).collect())
    }

    fn assignments_of(&mut self, pupil: PersonId) -> Result<Vec<(Assignment, usize)>> {
        let done = format!("(SELECT count(*) FROM {OWN_RESULTS} AND done_at > $1)");
        self.assignments(&done, &format!("class IN {OWN_CLASSES}"), values![Time(0), pupil])
    }

    fn delete_homework(&mut self, id: &WorkId) -> Result<()> {
        self.require_whole_store()?;
        self.write("INSERT INTO untidy_lists (list) VALUES ($1)", values![id]);
        self.write("DELETE FROM homework WHERE id = $1", values![id]);
        Ok(())
    }

    fn results_in(
        &mut self,
        class: &ClassId,
        work: Option<&WorkId>,
        pupil: Option<PersonId>,
    ) -> Result<usize> {
        let (mut sql, mut values) = (
            "SELECT count(*) FROM homework JOIN results ON work = id WHERE class = $1".to_owned(),
            values![class],
        );
        for (column, value) in [("work", work.map(Value::from)), ("person", pupil.map(Value::from))] {
            if let Some(value) = value {
                values.push(value);
                sql += &format!(" AND {column} = ${}", values.len());
            }
        }
        self.only_row(sql, values)?.size()
    }

    fn standing(&mut self, Course { work, pupil }: Course, goal: i64) -> Result<Option<(Assignment, usize)>> {
        let reached = format!("(SELECT count(*) FROM {OWN_RESULTS} AND wins >= $3)");
        Ok(self
            .assignments(
                &reached,
                &format!("homework.id = $1 AND class IN {OWN_CLASSES}"),
                values![work, pupil, goal],
            )?
            .pop())
    }

    fn laps(&mut self, Course { work, pupil }: Course) -> Result<i64> {
        let sql = format!(
            "SELECT (SELECT CASE WHEN count(*) < size THEN 0 ELSE coalesce(min(wins), 0) END FROM {OWN_RESULTS})
            FROM homework JOIN lists ON lists.id = list WHERE homework.id = $1"
        );
        self.count(sql, values![work, pupil])
    }

    /// It reads the entries from `from` up to the first new one, and the pupil's own results.
    fn next_entry(&mut self, Course { work, pupil }: Course, goal: i64, from: usize) -> Result<Option<Item>> {
        let first_new = |side: &str| {
            format!(
                "SELECT * FROM (SELECT -1 AS games, place, word FROM entries WHERE list = {LIST} AND place {side} $4
                AND NOT EXISTS (SELECT 1 FROM results WHERE work = $1 AND person = $2 AND word = entries.word)
                ORDER BY place LIMIT 1) AS new"
            )
        };
        let sql = format!(
            "SELECT {ITEM} FROM entries WHERE list = {LIST} AND place = (
                SELECT place FROM ({} UNION ALL {} UNION ALL
                    SELECT wins + losses, (SELECT place FROM entries WHERE list = {LIST} AND word = results.word), word
                    FROM results WHERE work = $1 AND person = $2 AND wins < $3
                ) AS open WHERE place IS NOT NULL ORDER BY games, place < $4, place LIMIT 1)",
            first_new(">="),
            first_new("<"),
        );
        self.row(sql, values![work, pupil, goal, from])?.as_mut().map(item).transpose()
    }

    fn add_attempt(
        &mut self,
        Course { work, pupil }: Course,
        Attempt { word, mark, misses, typed, is_done, at }: Attempt,
    ) {
        let sql = format!(
            "INSERT INTO results SELECT $1, $2, word, $4, $5, $6, $7, $8, $9, $10 FROM entries
            WHERE list = {LIST} AND spelling = $3 AND {CLASS} IN (SELECT class FROM pupils WHERE person = $2)
            ON CONFLICT (work, person, word) DO UPDATE SET wins = results.wins + $4, losses = results.losses + $5,
                misses = results.misses + $6, at = $7, done_at = CASE results.done_at WHEN 0 THEN $10 ELSE results.done_at END"
        );
        let (won, done_at) = (mark != Mark::Wrong, if is_done { at } else { Time(0) });
        self.write(
            sql,
            values![work, pupil, word, won, !won, misses, at, mark as usize, typed.unwrap_or(""), done_at],
        );
        self.write(
            format!("UPDATE pupils SET at = $3 WHERE class = {CLASS} AND person = $2"),
            values![work, pupil, at],
        );
    }

    fn answers(&mut self, Course { work, pupil }: Course) -> Result<Vec<Answer>> {
        let sql = format!(
            "SELECT spelling, mark, typed FROM results JOIN entries ON list = {LIST} AND entries.word = results.word
            WHERE work = $1 AND person = $2 ORDER BY place"
        );
        self.rows(sql, values![work, pupil])?.iter_mut().map(answer).collect()
    }
}
