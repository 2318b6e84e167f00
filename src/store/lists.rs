//! Word lists, their entries, and drafts. Names are sorted here, as collations differ.

use std::ops::Range;

use anyhow::Result;

use super::Store;
use super::statement::{Row, Value, json, values};
use crate::play::records::{Draft, Drafts, List, Lists};
use crate::play::{ListId, Person, PersonId, Time};
use crate::words::import::Item;

/// From the columns `word, clue, forms`.
pub(super) fn item(row: &mut Row) -> Result<Item> {
    Ok(Item {
        word: row.text()?,
        clue: row.any_text()?,
        forms: row.text()?.lines().map(str::to_owned).collect(),
        written: None,
    })
}

impl Store {
    fn lists_where(&mut self, condition: &str, values: Vec<Value>) -> Result<Vec<List>> {
        let list = |mut row: Row| {
            Ok(List {
                id: ListId(row.text()?),
                owner: Person { id: PersonId(row.int()?), name: row.text()? },
                name: row.text()?,
                alphabet: row.json()?,
                link: row.text()?,
                drawing: row.text()?.parse()?,
                size: row.size()?,
                bytes: row.size()?,
            })
        };
        let sql = format!(
            "SELECT id, person, owner_name, name, alphabet, link, drawing, size, bytes FROM lists WHERE {condition}"
        );
        self.rows(sql, values)?.into_iter().map(list).collect()
    }

    pub(super) fn add_entries(&mut self, id: &ListId, items: &[Item]) {
        let row = |(place, item): (usize, &Item)| {
            values![id, place, &item.word, item.clue.as_deref().unwrap_or(""), item.forms.join("\n")]
        };
        self.write_rows("INSERT INTO entries {rows}", items.iter().enumerate().map(row));
    }

    /// There may be millions of results, so those without an entry are deleted later, in slices. No read sees them.
    fn tidy_later(&mut self, id: &ListId) {
        self.write("INSERT INTO untidy_lists (list) SELECT id FROM homework WHERE list = $1", values![id]);
    }
}

impl Lists for Store {
    fn put_list(&mut self, list: &List, now: Time) -> Result<()> {
        const SQL: &str =
            "INSERT INTO lists (id, person, owner_name, name, alphabet, link, drawing, size, bytes)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
            ON CONFLICT (id) DO UPDATE SET owner_name = $3, name = $4, alphabet = $5, size = $8, bytes = $9";
        let List { id, owner, name, alphabet, link, drawing, size, bytes } = list;
        self.require_whole_store()?;
        self.write(
            SQL,
            values![id, owner.id, &owner.name, name, json(alphabet)?, link, drawing.name(), *size, *bytes],
        );
        self.write(
            "INSERT INTO homework VALUES ($1, $1, $1, 'practice', 0, 0, $2) ON CONFLICT DO NOTHING",
            values![id, now],
        );
        Ok(())
    }

    fn put_entries(&mut self, id: &ListId, items: &[Item]) -> Result<()> {
        self.require_whole_store()?;
        self.write("DELETE FROM entries WHERE list = $1", values![id]);
        self.add_entries(id, items);
        self.tidy_later(id);
        Ok(())
    }

    fn move_results(&mut self, id: &ListId, from: &str, to: &str) {
        const RESULTS: &str = "(work, person) IN
            (SELECT id, person FROM homework JOIN pupils ON pupils.class = homework.class WHERE list = $1)";
        for (table, rows) in [("results", RESULTS), ("reviews", "deal = '' AND source = $1")] {
            // Any that the new word has are left over from an entry that is gone.
            self.write(format!("DELETE FROM {table} WHERE {rows} AND word = $2"), values![id, to]);
            self.write(
                format!("UPDATE {table} SET word = $3 WHERE {rows} AND word = $2"),
                values![id, from, to],
            );
        }
        // SQLite's `lower` knows only ASCII.
        self.write(
            format!(
                "UPDATE results SET mark = 0, wins = 1, losses = 0, misses = 0, typed = ''
                WHERE {RESULTS} AND word = $2 AND (lower(typed) = lower($2) OR typed = $3)"
            ),
            values![id, to, to.to_lowercase()],
        );
    }

    fn list(&mut self, id: &ListId) -> Result<Option<List>> {
        Ok(self.lists_where("id = $1", values![id])?.pop())
    }

    fn lists_of(&mut self, owner: PersonId) -> Result<Vec<List>> {
        let mut lists = self.lists_where("person = $1", values![owner])?;
        lists.sort_by_cached_key(|list| list.name.to_lowercase());
        Ok(lists)
    }

    fn entries(&mut self, id: &ListId, places: Range<usize>) -> Result<Vec<Item>> {
        const SQL: &str = "SELECT word, clue, forms FROM entries WHERE list = $1 AND place >= $2 AND place < $3 ORDER BY place";
        self.rows(SQL, values![id, places.start, places.end])?.iter_mut().map(item).collect()
    }

    fn words_played(&mut self, id: &ListId, most: usize) -> Result<Vec<String>> {
        const SQL: &str =
            "SELECT word FROM homework JOIN results ON work = homework.id WHERE list = $1 LIMIT $2";
        self.rows(SQL, values![id, most])?.iter_mut().map(Row::text).collect()
    }

    fn delete_list(&mut self, id: &ListId) -> Result<()> {
        self.require_whole_store()?;
        self.tidy_later(id);
        self.write("DELETE FROM homework WHERE list = $1", values![id]);
        self.write("DELETE FROM pupils WHERE class = $1", values![id]);
        self.write("DELETE FROM lists WHERE id = $1", values![id]);
        Ok(())
    }
}

impl Drafts for Store {
    fn put_draft(&mut self, person: PersonId, draft: &Draft, now: Time) -> Result<()> {
        const SQL: &str = "INSERT INTO drafts VALUES ($1, $2, $3, $4) ON CONFLICT (person) DO UPDATE SET list = $2, at = $3, draft = $4";
        self.write(SQL, values![person, &draft.list, now, json(draft)?]);
        Ok(())
    }

    fn draft(&mut self, person: PersonId) -> Result<Option<Draft>> {
        Ok(self
            .row("SELECT draft FROM drafts WHERE person = $1", values![person])?
            .and_then(|mut row| row.json().ok()))
    }

    fn drop_draft(&mut self, person: PersonId, list: &ListId) {
        self.write("DELETE FROM drafts WHERE person = $1 AND list = $2", values![person, list]);
    }

    fn add_to_paste(&mut self, person: PersonId, part: &str, now: Time) {
        self.write("INSERT INTO pastes (person, at, part) VALUES ($1, $2, $3)", values![person, now, part]);
    }

    fn take_paste(&mut self, person: PersonId) -> Result<String> {
        let mut parts =
            self.rows("SELECT part FROM pastes WHERE person = $1 ORDER BY id", values![person])?;
        self.write("DELETE FROM pastes WHERE person = $1", values![person]);
        parts.iter_mut().map(Row::text).collect()
    }
}
