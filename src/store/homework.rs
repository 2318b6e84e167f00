//! The homework that has been set.

use anyhow::Result;

use super::Store;
use super::entries::{ITEM, item};
use super::statement::{Row, Value, values};
use crate::play::records::{Deadline, Goal, Homework, Progress, SetHomework};
use crate::play::{ClassId, ClockTime, Day, ListId, PersonId, Time, WorkId};
use crate::words::import::Item;

/// This ties `entries` to the row of `homework` that is being read.
pub(super) const ITS_ENTRY: &str = "entries.list = homework.list AND entries.edition <= homework.edition";
/// The column `due` holds this where there is no deadline.
const NEVER_DUE: Time = Time(0);
/// The column `due_clock` holds this where a deadline has no time of day.
const END_OF_THE_DAY: i64 = -1;

const TABLES: &str =
    "homework JOIN lists ON lists.id = homework.list LEFT JOIN classes ON classes.id = homework.class";
const IS_A_PUPIL: &str =
    "JOIN pupils ON pupils.class = homework.class AND pupils.person = $1 AND has_left = 0";
const NEWEST_FIRST: &str = "ORDER BY set_at DESC, homework.id";

/// How many words the row of `homework` has. They need counting only once its list has gained some.
pub(super) fn size() -> String {
    format!(
        "CASE WHEN lists.edition <= homework.edition THEN lists.size
        ELSE (SELECT count(*) FROM entries WHERE {ITS_ENTRY}) END"
    )
}

/// The results of person `$1` in the row of `homework`. A result counts only while its word is in the list.
pub(super) fn own_results() -> String {
    format!(
        "results WHERE work = homework.id AND results.person = $1
        AND EXISTS (SELECT 1 FROM entries WHERE {ITS_ENTRY} AND entries.word = results.word)"
    )
}

/// Every stored result has at least 0 wins, so that is the goal of having tried a word.
pub(super) fn wins_wanted(goal: Goal) -> i64 {
    match goal {
        Goal::Try => 0,
        Goal::Win { times } => times,
    }
}

/// The columns that [`read_homework`] reads.
fn columns() -> String {
    format!(
        "homework.id, homework.class, coalesce(classes.name, ''), homework.list, lists.name, kind, voice,
        due, due_day, due_clock, due_zone, set_at, told_at, answers_out, {}, alphabet,
        coalesce(classes.drawing, lists.drawing)",
        size()
    )
}

fn read_homework(row: &mut Row) -> Result<Homework> {
    Ok(Homework {
        id: WorkId(row.text()?),
        class: ClassId(row.text()?),
        class_name: row.any_text()?,
        list: ListId(row.text()?),
        list_name: row.text()?,
        kind: row.text()?.parse()?,
        voice: row.text()?.parse().ok(),
        deadline: read_deadline(row)?,
        set_at: Time(row.int()?),
        told_at: Time(row.int()?),
        are_answers_out: row.int()? == 1,
        size: row.size()?,
        alphabet: row.json()?,
        drawing: row.text()?.parse()?,
    })
}

fn read_deadline(row: &mut Row) -> Result<Option<Deadline>> {
    let deadline = Deadline {
        at: Time(row.int()?),
        day: Day(row.int()?),
        clock: u16::try_from(row.int()?).ok().map(ClockTime),
        zone: row.any_text()?,
    };
    Ok(if deadline.at == NEVER_DUE { None } else { Some(deadline) })
}

fn read_progress(mut row: Row) -> Result<Progress> {
    Ok(Progress { homework: read_homework(&mut row)?, done: row.size()? })
}

impl Store {
    pub(super) fn homework_where(&mut self, condition: &str, values: Vec<Value>) -> Result<Vec<Homework>> {
        let sql = format!("SELECT {} FROM {TABLES} WHERE {condition} {NEWEST_FIRST}", columns());
        self.rows(sql, values)?.iter_mut().map(read_homework).collect()
    }

    /// Homework that has lost all its words has no marks to keep, so it takes the list as that now stands.
    pub(super) fn refill_emptied_homework(&mut self, list: &ListId, edition: i64) {
        let sql = format!(
            "UPDATE homework SET edition = $2
            WHERE list = $1 AND edition < $2 AND NOT EXISTS (SELECT 1 FROM entries WHERE {ITS_ENTRY})"
        );
        self.write(sql, values![list, edition]);
    }
}

impl SetHomework for Store {
    fn add_homework(&mut self, homework: &Homework) -> Result<()> {
        const SQL: &str = "INSERT INTO homework (id, class, list, kind, voice, set_at, due_day, due, edition)
            VALUES ($1, $2, $3, $4, $5, $6, 0, 0, (SELECT edition FROM lists WHERE id = $3))";
        let Homework { id, class, list, kind, voice, set_at, .. } = homework;
        self.require_whole_store()?;
        self.write(
            SQL,
            values![id, class, list, kind.to_string(), voice.map_or("", |lang| lang.code()), *set_at],
        );
        self.move_deadline(homework)
    }

    fn move_deadline(&mut self, homework: &Homework) -> Result<()> {
        const SQL: &str = "UPDATE homework SET told_at = $2, due = $3, due_day = $4, due_clock = $5, due_zone = $6 WHERE id = $1";
        let mut values = values![&homework.id, homework.told_at];
        values.extend(match &homework.deadline {
            Some(Deadline { at, day, clock, zone }) => {
                let clock = clock.map_or(END_OF_THE_DAY, |clock| clock.0.into());
                values![*at, *day, clock, zone.as_deref().unwrap_or_default()]
            }
            None => values![NEVER_DUE, Day(0), END_OF_THE_DAY, ""],
        });
        self.require_whole_store()?;
        self.write(SQL, values);
        Ok(())
    }

    fn homework(&mut self, id: &WorkId) -> Result<Option<Homework>> {
        Ok(self.homework_where("homework.id = $1", values![id])?.pop())
    }

    fn homework_in(&mut self, class: &ClassId) -> Result<Vec<Homework>> {
        self.homework_where("homework.class = $1", values![class])
    }

    fn homework_of(&mut self, pupil: PersonId) -> Result<Vec<Progress>> {
        let sql = format!(
            "SELECT {columns}, (SELECT count(*) FROM {own} AND done_at > 0) FROM {TABLES} {IS_A_PUPIL}
            WHERE due = 0 OR due >= pupils.joined OR EXISTS (SELECT 1 FROM {own}) {NEWEST_FIRST}",
            columns = columns(),
            own = own_results()
        );
        self.rows(sql, values![pupil])?.into_iter().map(read_progress).collect()
    }

    fn progress(&mut self, id: &WorkId, pupil: PersonId, goal: Goal) -> Result<Option<Progress>> {
        let sql = format!(
            "SELECT {}, (SELECT count(*) FROM {} AND wins >= $3) FROM {TABLES} {IS_A_PUPIL} WHERE homework.id = $2",
            columns(),
            own_results()
        );
        self.row(sql, values![pupil, id, wins_wanted(goal)])?.map(read_progress).transpose()
    }

    fn word_of(&mut self, id: &WorkId, number: usize) -> Result<Option<Item>> {
        let sql = format!(
            "SELECT {ITEM} FROM homework JOIN entries ON {ITS_ENTRY} WHERE id = $1 ORDER BY place LIMIT 1 OFFSET $2"
        );
        self.row(sql, values![id, number])?.as_mut().map(item).transpose()
    }

    fn delete_homework(&mut self, id: &WorkId) -> Result<()> {
        self.require_whole_store()?;
        self.write("INSERT INTO untidy_lists (list) VALUES ($1)", values![id]);
        self.write("DELETE FROM homework WHERE id = $1", values![id]);
        Ok(())
    }
}
