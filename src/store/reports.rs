//! The queries behind a report. They name only the pupils who are in the class now.

use anyhow::Result;

use super::Store;
use super::homework::{CLASS, LIST, answer};
use super::statement::{Row, values};
use crate::play::records::{Answer, MissedWord, Progress, Reports};
use crate::play::{ClassId, PersonId, Time, WorkId};

/// The results of homework `$1`, each with its entry.
fn results() -> String {
    format!(
        "results JOIN entries ON list = {LIST} AND entries.word = results.word WHERE work = $1
        AND person IN (SELECT person FROM pupils WHERE class = {CLASS} AND has_left = 0)"
    )
}

fn progress(row: &mut Row) -> Result<Progress> {
    Ok(Progress {
        pupil: PersonId(row.int()?),
        name: row.text()?,
        played: row.size()?,
        solved: row.size()?,
        done: row.size()?,
        first_time: row.size()?,
        losses: row.int()?,
        misses: row.int()?,
        done_at: Time(row.int()?),
        last_seen: Time(row.int()?),
        joined: Some(Time(row.int()?)).filter(|joined| joined.0 != 0),
    })
}

impl Reports for Store {
    fn progress(&mut self, work: &WorkId) -> Result<Vec<Progress>> {
        let sql = format!(
            "SELECT pupils.person, name, count(word), count(*) FILTER (WHERE wins > 0), count(*) FILTER (WHERE done_at > 0),
                count(*) FILTER (WHERE mark = 0), CAST(coalesce(sum(losses), 0) AS BIGINT),
                CAST(coalesce(sum(misses), 0) AS BIGINT), coalesce(max(done_at), 0), pupils.at, joined
            FROM pupils LEFT JOIN results ON work = $1 AND results.person = pupils.person
                AND EXISTS (SELECT 1 FROM entries WHERE list = {LIST} AND entries.word = results.word)
            WHERE class = {CLASS} AND has_left = 0 GROUP BY pupils.person, name, pupils.at, joined ORDER BY pupils.person"
        );
        let mut pupils =
            self.rows(sql, values![work])?.iter_mut().map(progress).collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    fn pupils_who_left(&mut self, class: &ClassId) -> Result<i64> {
        self.count("SELECT count(*) FROM pupils WHERE class = $1 AND has_left = 1", values![class])
    }

    fn most_missed(&mut self, work: &WorkId, count: usize) -> Result<Vec<MissedWord>> {
        let sql = format!(
            "SELECT spelling, count(*) FILTER (WHERE mark > 0), count(*) FROM {} GROUP BY spelling, place
            HAVING max(mark) > 0 ORDER BY 2 DESC, sum(losses) DESC, sum(misses) DESC, place LIMIT $2",
            results()
        );
        let read = |mut row: Row| {
            Ok(MissedWord { word: row.text()?, missed_by: row.size()?, tried_by: row.size()? })
        };
        self.rows(sql, values![work, count])?.into_iter().map(read).collect()
    }

    fn marks(&mut self, work: &WorkId, words: usize) -> Result<Vec<(PersonId, Answer)>> {
        let sql = format!("SELECT person, spelling, mark, typed FROM {} AND place < $2", results());
        self.rows(sql, values![work, words])?
            .into_iter()
            .map(|mut row| Ok((PersonId(row.int()?), answer(&mut row)?)))
            .collect()
    }
}
