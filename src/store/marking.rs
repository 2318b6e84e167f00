//! Tests that are being sat, and the teacher's word on their answers.

use anyhow::Result;

use super::Store;
use super::classes::IS_ON_THE_ROLL;
use super::entries::{ITEM, item};
use super::homework::ITS_ENTRY;
use super::results::{read_mark, results_with_entries};
use super::statement::{Value, values};
use crate::play::records::{MarkScheme, Marking, Sitting, Sittings, WrongAnswer};
use crate::play::{ClassId, Mark, PersonId, Time, WorkId};

/// Checking a test reads this many wrong answers at most, so that no other chat waits for it.
const MOST_WRONG_ANSWERS: usize = 20_000;

impl Store {
    fn homework_ids(&mut self, sql: &'static str, values: Vec<Value>) -> Result<Vec<WorkId>> {
        self.rows(sql, values)?.iter_mut().map(|row| Ok(WorkId(row.text()?))).collect()
    }
}

impl Sittings for Store {
    fn sitting(&mut self, test: &WorkId, pupil: PersonId) -> Result<Option<Sitting>> {
        const SQL: &str = "SELECT finished FROM sittings WHERE work = $1 AND person = $2";
        let Some(mut row) = self.row(SQL, values![test, pupil])? else { return Ok(None) };
        Ok(Some(if row.int()? == 1 { Sitting::AwaitingAnswers } else { Sitting::Writing }))
    }

    fn put_sitting(&mut self, test: &WorkId, pupil: PersonId, sitting: Sitting, now: Time) {
        const SQL: &str = "INSERT INTO sittings (work, person, finished, at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (work, person) DO UPDATE SET finished = excluded.finished, at = excluded.at";
        self.write(SQL, values![test, pupil, sitting == Sitting::AwaitingAnswers, now]);
    }

    fn end_sitting(&mut self, test: &WorkId, pupil: PersonId) {
        self.write("DELETE FROM sittings WHERE work = $1 AND person = $2", values![test, pupil]);
    }

    fn tests_being_written(&mut self, pupil: PersonId) -> Result<Vec<WorkId>> {
        const SQL: &str = "SELECT work FROM sittings JOIN homework ON homework.id = work
            WHERE person = $1 AND finished = 0 ORDER BY work";
        self.homework_ids(SQL, values![pupil])
    }

    fn share_a_word(&mut self, one: &WorkId, other: &WorkId) -> Result<bool> {
        let words_of =
            |id: &str| format!("SELECT spelling FROM homework JOIN entries ON {ITS_ENTRY} WHERE id = {id}");
        let sql = format!("{} AND spelling IN ({}) LIMIT 1", words_of("$1"), words_of("$2"));
        Ok(self.row(sql, values![one, other])?.is_some())
    }

    /// A pupil with results and no sitting has had the answers already.
    fn has_everyone_finished(&mut self, test: &WorkId) -> Result<bool> {
        const UNFINISHED: &str = "SELECT person FROM pupils
            WHERE class = (SELECT class FROM homework WHERE id = $1) AND has_left = 0 AND coalesce(
                (SELECT finished FROM sittings WHERE work = $1 AND sittings.person = pupils.person),
                (SELECT 1 FROM results WHERE work = $1 AND results.person = pupils.person LIMIT 1),
                0) = 0
            LIMIT 1";
        Ok(self.row(UNFINISHED, values![test])?.is_none())
    }

    fn awaiting_answers(&mut self, test: &WorkId) -> Result<Vec<PersonId>> {
        const SQL: &str = "SELECT person FROM sittings WHERE work = $1 AND finished = 1 ORDER BY person";
        self.rows(SQL, values![test])?.iter_mut().map(|row| Ok(PersonId(row.int()?))).collect()
    }

    fn tests_with_held_answers(&mut self, class: &ClassId) -> Result<Vec<WorkId>> {
        const SQL: &str = "SELECT id FROM homework WHERE class = $1 AND answers_out = 0
            AND EXISTS (SELECT 1 FROM sittings WHERE work = homework.id AND finished = 1) ORDER BY id";
        self.homework_ids(SQL, values![class])
    }

    fn let_answers_out(&mut self, test: &WorkId) -> Result<()> {
        self.require_whole_store()?;
        self.write("UPDATE homework SET answers_out = 1 WHERE id = $1", values![test]);
        Ok(())
    }
}

impl Marking for Store {
    fn wrong_answers(&mut self, test: &WorkId) -> Result<Vec<WrongAnswer>> {
        let sql = format!(
            "SELECT place, word, spelling, typed, mark, count(*) FROM (
                SELECT place, results.word, spelling, typed, mark FROM {}
                JOIN pupils ON pupils.class = homework.class AND pupils.person = results.person AND {IS_ON_THE_ROLL}
                WHERE homework.id = $1 AND typed <> '' AND mark <> $2 LIMIT $3
            ) AS wrong GROUP BY place, word, spelling, typed, mark ORDER BY place",
            results_with_entries()
        );
        let mut answers = Vec::new();
        for mut row in self.rows(sql, values![test, Mark::Right as usize, MOST_WRONG_ANSWERS])? {
            answers.push(WrongAnswer {
                place: row.size()?,
                key: row.text()?,
                word: row.text()?,
                typed: row.text()?,
                mark: read_mark(&mut row)?,
                pupils: row.size()?,
            });
        }
        Ok(answers)
    }

    fn mark_scheme(&mut self, test: &WorkId, key: &str) -> Result<Option<MarkScheme>> {
        let sql = format!(
            "SELECT {ITEM}, coalesce(answer, '') FROM homework JOIN entries ON {ITS_ENTRY}
            LEFT JOIN accepted_answers ON work = homework.id AND accepted_answers.word = entries.word
            WHERE homework.id = $1 AND entries.word = $2"
        );
        let mut scheme = None;
        for mut row in self.rows(sql, values![test, key])? {
            let item = item(&mut row)?;
            let scheme = scheme.get_or_insert(MarkScheme { item, accepted: Vec::new() });
            scheme.accepted.extend(row.any_text()?);
        }
        Ok(scheme)
    }

    fn set_accepted(&mut self, test: &WorkId, key: &str, answer: &str, is_accepted: bool) -> Result<()> {
        const ACCEPT: &str =
            "INSERT INTO accepted_answers (work, word, answer) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        const TAKE_BACK: &str = "DELETE FROM accepted_answers WHERE work = $1 AND word = $2 AND answer = $3";
        self.require_whole_store()?;
        self.write(if is_accepted { ACCEPT } else { TAKE_BACK }, values![test, key, answer]);
        Ok(())
    }

    fn mark_again(&mut self, test: &WorkId, key: &str, typed: &str, mark: Mark) {
        const SQL: &str = "UPDATE results SET mark = $4, wins = $5, losses = $6, misses = $6,
                typed = CASE WHEN $4 = $7 THEN '' ELSE typed END
            WHERE work = $1 AND word = $2 AND typed = $3 AND typed <> '' AND mark <> $7";
        let won = mark != Mark::Wrong;
        self.need_whole_store();
        self.write(SQL, values![test, key, typed, mark as usize, won, !won, Mark::Right as usize]);
    }
}
