//! Word lists, their pupils and the pupils' results. Names are sorted here, as collations differ.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::backend::{json, values};
use super::{Row, Store, Value};
use crate::play::{
    Attempt, ClassList, Classes, Lists, MissedWord, Person, PersonId, Progress, Pupil, Reports, Time,
};
use crate::words::import::Item;

impl Store {
    fn lists_where(&mut self, condition: &str, values: &[Value]) -> Result<Vec<ClassList>> {
        let list = |mut row: Row| {
            Ok(ClassList {
                id: row.text()?,
                owner: Person { id: row.int()?, name: row.text()? },
                name: row.text()?,
                alphabet: row.json()?,
                link: row.text()?,
                size: row.int()? as usize,
            })
        };
        let sql =
            format!("SELECT id, person, owner_name, name, alphabet, link, size FROM lists WHERE {condition}");
        self.rows(&sql, values)?.into_iter().map(list).collect()
    }
}

impl Lists for Store {
    fn put_list(&mut self, list: &ClassList, items: &[Item]) -> Result<()> {
        const SQL: &str =
            "INSERT INTO lists VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO UPDATE SET
            owner_name = excluded.owner_name, alphabet = excluded.alphabet, link = excluded.link,
            size = excluded.size, items = excluded.items";
        let ClassList { id, owner, name, alphabet, link, size } = list;
        self.execute(
            SQL,
            values![id, owner.id, &owner.name, name, json(alphabet)?, link, *size as i64, json(items)?],
        )?;
        let kept: HashSet<&str> = items.iter().map(|item| item.word.as_str()).collect();
        for mut row in self.rows("SELECT DISTINCT word FROM results WHERE list = $1", values![id])? {
            let word = row.text()?;
            if !kept.contains(word.as_str()) {
                self.execute("DELETE FROM results WHERE list = $1 AND word = $2", values![id, word])?;
            }
        }
        Ok(())
    }

    fn list(&mut self, id: &str) -> Result<Option<ClassList>> {
        Ok(self.lists_where("id = $1", values![id])?.pop())
    }

    fn list_by_link(&mut self, link: &str) -> Result<Option<ClassList>> {
        Ok(self
            .lists_where(
                "link = $1 AND NOT EXISTS (SELECT 1 FROM blocked WHERE blocked.id = person)",
                values![link],
            )?
            .pop())
    }

    fn lists_of(&mut self, owner: PersonId) -> Result<Vec<ClassList>> {
        let mut lists = self.lists_where("person = $1", values![owner])?;
        lists.sort_by_cached_key(|list| list.name.to_lowercase());
        Ok(lists)
    }

    fn list_items(&mut self, id: &str) -> Result<Vec<Item>> {
        self.row("SELECT items FROM lists WHERE id = $1", values![id])?
            .map_or(Ok(Vec::new()), |mut row| row.json())
    }

    fn delete_list(&mut self, id: &str) -> Result<()> {
        for sql in [
            "DELETE FROM results WHERE list = $1",
            "DELETE FROM pupils WHERE list = $1",
            "DELETE FROM lists WHERE id = $1",
        ] {
            self.execute(sql, values![id])?;
        }
        Ok(())
    }
}

impl Classes for Store {
    fn enrol(&mut self, list: &str, person: &Person, seat: &str, now: Time) -> Result<()> {
        const SQL: &str = "INSERT INTO pupils VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (list, person) DO UPDATE SET name = excluded.name, at = excluded.at";
        self.execute(SQL, values![list, person.id, seat, &person.name, now]).map(drop)
    }

    fn is_pupil(&mut self, list: &str, person: PersonId) -> Result<bool> {
        Ok(self
            .count("SELECT count(*) FROM pupils WHERE list = $1 AND person = $2", values![list, person])?
            > 0)
    }

    fn pupils(&mut self, list: &str) -> Result<Vec<Pupil>> {
        let rows =
            self.rows("SELECT seat, name FROM pupils WHERE list = $1 ORDER BY person", values![list])?;
        let mut pupils = rows
            .into_iter()
            .map(|mut row| Ok(Pupil { seat: row.text()?, name: row.text()? }))
            .collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    fn remove_pupil(&mut self, list: &str, seat: &str) -> Result<()> {
        const RESULTS: &str = "DELETE FROM results WHERE list = $1 AND person IN (SELECT person FROM pupils WHERE list = $1 AND seat = $2)";
        self.execute(RESULTS, values![list, seat])?;
        self.execute("DELETE FROM pupils WHERE list = $1 AND seat = $2", values![list, seat]).map(drop)
    }

    fn add_attempt(
        &mut self,
        list: &str,
        person: PersonId,
        word: &str,
        attempt: Attempt,
        now: Time,
    ) -> Result<()> {
        const SQL: &str = "INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (list, person, word) DO UPDATE SET
            wins = results.wins + excluded.wins, losses = results.losses + excluded.losses,
            misses = results.misses + excluded.misses, at = excluded.at";
        self.execute(SQL, values![list, person, word, attempt.wins, attempt.losses, attempt.misses, now])?;
        self.execute("UPDATE pupils SET at = $3 WHERE list = $1 AND person = $2", values![list, person, now])
            .map(drop)
    }

    fn attempts(&mut self, list: &str, person: PersonId) -> Result<HashMap<String, Attempt>> {
        let rows = self.rows(
            "SELECT word, wins, losses, misses FROM results WHERE list = $1 AND person = $2",
            values![list, person],
        )?;
        let read = |mut row: Row| {
            Ok((row.text()?, Attempt { wins: row.int()?, losses: row.int()?, misses: row.int()? }))
        };
        rows.into_iter().map(read).collect()
    }
}

impl Reports for Store {
    fn progress(&mut self, list: &str) -> Result<Vec<Progress>> {
        const SQL: &str = "SELECT name, count(CASE WHEN wins > 0 THEN 1 END), count(word),
                CAST(coalesce(sum(losses), 0) AS BIGINT), CAST(coalesce(sum(misses), 0) AS BIGINT), pupils.at
            FROM pupils LEFT JOIN results ON results.list = pupils.list AND results.person = pupils.person
            WHERE pupils.list = $1 GROUP BY pupils.person, name, pupils.at ORDER BY pupils.person";
        let read = |mut row: Row| {
            let (name, solved, played) = (row.text()?, row.int()?, row.int()?);
            Ok(Progress {
                name,
                solved,
                played,
                losses: row.int()?,
                misses: row.int()?,
                last_seen: row.int()?,
            })
        };
        let mut pupils = self.rows(SQL, values![list])?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    fn most_missed(&mut self, list: &str, count: usize) -> Result<Vec<MissedWord>> {
        const SQL: &str = "SELECT word, CAST(sum(losses) AS BIGINT), CAST(sum(misses) AS BIGINT) FROM results
            WHERE list = $1 GROUP BY word HAVING sum(losses + misses) > 0 ORDER BY 2 DESC, 3 DESC, word LIMIT $2";
        let rows = self.rows(SQL, values![list, count as i64])?;
        rows.into_iter()
            .map(|mut row| Ok(MissedWord { word: row.text()?, losses: row.int()?, misses: row.int()? }))
            .collect()
    }
}
