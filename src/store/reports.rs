//! The queries behind a report.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;

use super::Store;
use super::classes::IS_ON_THE_ROLL;
use super::homework::ITS_ENTRY;
use super::results::{read_mark, results_with_entries};
use super::statement::{Row, values};
use crate::play::records::{Homework, MissedWord, PlacedMark, PlacedWord, Reports, Totals};
use crate::play::{ClassId, Mark, PersonId, Time, WorkId};

/// The results in homework `$1` of the pupils whom a report names.
fn reported_results() -> String {
    format!(
        "{} WHERE homework.id = $1 AND person IN (SELECT person FROM pupils
            WHERE class = (SELECT class FROM homework WHERE id = $1) AND {IS_ON_THE_ROLL})",
        results_with_entries()
    )
}

fn is_right() -> String {
    format!("mark IN ({}, {})", Mark::Right as usize, Mark::Accepted as usize)
}

fn read_totals(row: &mut Row) -> Result<Totals> {
    Ok(Totals {
        played: row.size()?,
        solved: row.size()?,
        done: row.size()?,
        first_time: row.size()?,
        losses: row.int()?,
        misses: row.int()?,
        done_at: Time(row.int()?),
        played_at: Time(row.int()?),
    })
}

impl Reports for Store {
    fn homework_of_classes(&mut self, teacher: PersonId) -> Result<Vec<Homework>> {
        const IS_TAUGHT: &str = "homework.class IN (SELECT id FROM classes WHERE person = $1
            UNION ALL SELECT class FROM teachers WHERE person = $1)";
        self.homework_where(IS_TAUGHT, values![teacher])
    }

    fn homework_of_links(&mut self, owner: PersonId) -> Result<Vec<Homework>> {
        self.homework_where("lists.person = $1 AND homework.id = lists.id", values![owner])
    }

    fn totals(&mut self, id: &WorkId) -> Result<HashMap<PersonId, Totals>> {
        let sql = format!(
            "SELECT person, count(*), count(*) FILTER (WHERE wins > 0), count(*) FILTER (WHERE done_at > 0),
                count(*) FILTER (WHERE {}), CAST(sum(losses) AS BIGINT), CAST(sum(misses) AS BIGINT),
                max(done_at), max(results.at)
            FROM {} GROUP BY person",
            is_right(),
            reported_results()
        );
        let mut totals = HashMap::new();
        for mut row in self.rows(sql, values![id])? {
            totals.insert(PersonId(row.int()?), read_totals(&mut row)?);
        }
        Ok(totals)
    }

    fn most_missed(&mut self, id: &WorkId, count: usize) -> Result<Vec<MissedWord>> {
        let missed_by = format!("count(*) FILTER (WHERE NOT {})", is_right());
        let sql = format!(
            "SELECT spelling, {missed_by} AS missed_by, count(*) FROM {} GROUP BY spelling, place
            HAVING {missed_by} > 0 ORDER BY missed_by DESC, sum(losses) DESC, sum(misses) DESC, place LIMIT $2",
            reported_results()
        );
        let mut words = Vec::new();
        for mut row in self.rows(sql, values![id, count])? {
            words.push(MissedWord { word: row.text()?, missed_by: row.size()?, tried_by: row.size()? });
        }
        Ok(words)
    }

    fn first_words(&mut self, id: &WorkId, count: usize) -> Result<Vec<PlacedWord>> {
        let sql = format!(
            "SELECT place, spelling FROM homework JOIN entries ON {ITS_ENTRY} WHERE id = $1 ORDER BY place LIMIT $2"
        );
        let mut words = Vec::new();
        for mut row in self.rows(sql, values![id, count])? {
            words.push(PlacedWord { place: row.size()?, word: row.text()? });
        }
        Ok(words)
    }

    fn marks(&mut self, id: &WorkId, places: Range<usize>) -> Result<Vec<PlacedMark>> {
        let sql = format!(
            "SELECT person, place, mark, typed FROM {} AND place >= $2 AND place < $3",
            reported_results()
        );
        let mut marks = Vec::new();
        for mut row in self.rows(sql, values![id, places.start, places.end])? {
            marks.push(PlacedMark {
                pupil: PersonId(row.int()?),
                place: row.size()?,
                mark: read_mark(&mut row)?,
                typed: row.any_text()?,
            });
        }
        Ok(marks)
    }

    fn last_erasure(&mut self, class: &ClassId) -> Result<Option<Time>> {
        const SQL: &str = "SELECT at FROM erased_pupils WHERE class = $1";
        self.row(SQL, values![class])?.map(|mut row| Ok(Time(row.int()?))).transpose()
    }
}
