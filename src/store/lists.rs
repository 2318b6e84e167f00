//! Word lists and their entries. Names are sorted here, as collations differ.
//!
//! An entry's `spelling` is the word that is played. Its `word` is the key of its results and review words.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;

use super::Store;
use super::entries::{ITEM, item};
use super::statement::{Row, Value, json, values};
use crate::play::records::{Entry, Homework, List, Lists, Marking, WholeLists};
use crate::play::{GivenAnswer, ListChange, ListId, Mark, Person, PersonId, Time, WorkId};
use crate::words::import::Item;

fn read_list(mut row: Row) -> Result<List> {
    Ok(List {
        id: ListId(row.text()?),
        owner: Person { id: PersonId(row.int()?), name: row.text()? },
        name: row.text()?,
        alphabet: row.json()?,
        link: row.text()?,
        drawing: row.text()?.parse()?,
        size: row.size()?,
        bytes: row.size()?,
        edition: row.int()?,
    })
}

impl Store {
    fn lists_where(&mut self, condition: &str, values: Vec<Value>) -> Result<Vec<List>> {
        let sql = format!(
            "SELECT id, person, owner_name, name, alphabet, link, drawing, size, bytes, edition FROM lists WHERE {condition}"
        );
        self.rows(sql, values)?.into_iter().map(read_list).collect()
    }

    fn put_entry(&mut self, list: &ListId, entry: &Entry) {
        const SQL: &str = "INSERT INTO entries (list, place, word, edition, spelling, clue, forms, written) {rows}
            ON CONFLICT (list, place) DO UPDATE SET word = excluded.word, edition = excluded.edition,
                spelling = excluded.spelling, clue = excluded.clue, forms = excluded.forms, written = excluded.written";
        let item = &entry.item;
        let clue = item.clue.as_deref().unwrap_or_default();
        let written = item.written.as_deref().unwrap_or_default();
        let row = values![
            list,
            entry.place,
            &entry.key,
            entry.edition,
            &item.word,
            clue,
            item.forms.join("\n"),
            written
        ];
        self.write_rows(SQL, [row]);
    }

    /// There may be millions of results, so those without an entry are deleted later, in slices. No read sees them.
    fn tidy_later(&mut self, id: &ListId) {
        self.write("INSERT INTO untidy_lists (list) SELECT id FROM homework WHERE list = $1", values![id]);
    }
}

impl Lists for Store {
    fn put_list(&mut self, list: &List, now: Time) -> Result<()> {
        const LIST: &str =
            "INSERT INTO lists (id, person, owner_name, name, alphabet, link, drawing, size, bytes, edition)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
            ON CONFLICT (id) DO UPDATE SET owner_name = $3, name = $4, alphabet = $5, size = $8, bytes = $9, edition = $10";
        const OWN_HOMEWORK: &str = "INSERT INTO homework (id, class, list, kind, due_day, due, set_at)
            VALUES ($1, $1, $1, 'practice', 0, 0, $2) ON CONFLICT DO NOTHING";
        let List { id, owner, name, alphabet, link, drawing, size, bytes, edition } = list;
        self.require_whole_store()?;
        self.write(
            LIST,
            values![
                id,
                owner.id,
                &owner.name,
                name,
                json(alphabet)?,
                link,
                drawing.name(),
                *size,
                *bytes,
                *edition
            ],
        );
        self.write(OWN_HOMEWORK, values![id, now]);
        Ok(())
    }

    fn change_entries(&mut self, id: &ListId, change: &ListChange) -> Result<()> {
        self.require_whole_store()?;
        self.write("DELETE FROM entries WHERE list = $1 AND place >= $2", values![id, change.size]);
        for entry in &change.rewritten {
            self.put_entry(id, entry);
        }
        for answer in &change.now_right {
            self.mark_again(&answer.test, &answer.key, &answer.typed, Mark::Right);
        }
        if change.words_dropped > 0 {
            self.refill_emptied_homework(id, change.edition);
            self.tidy_later(id);
        }
        Ok(())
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
        let sql = format!(
            "SELECT {ITEM} FROM entries WHERE list = $1 AND place >= $2 AND place < $3 ORDER BY place"
        );
        self.rows(sql, values![id, places.start, places.end])?.iter_mut().map(item).collect()
    }

    fn entries_without_a_clue(&mut self, id: &ListId) -> Result<usize> {
        self.only_row("SELECT count(*) FROM entries WHERE list = $1 AND clue = ''", values![id])?.size()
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

impl WholeLists for Store {
    fn all_entries(&mut self, id: &ListId) -> Result<Vec<Entry>> {
        let sql = format!("SELECT place, word, edition, {ITEM} FROM entries WHERE list = $1 ORDER BY place");
        let mut entries = Vec::new();
        for mut row in self.rows(sql, values![id])? {
            entries.push(Entry {
                place: row.size()?,
                key: row.text()?,
                edition: row.int()?,
                item: item(&mut row)?,
            });
        }
        Ok(entries)
    }

    fn tests_on(&mut self, id: &ListId) -> Result<Vec<Homework>> {
        self.homework_where("homework.list = $1 AND kind <> 'practice'", values![id])
    }

    fn answers_judged_wrong(&mut self, test: &WorkId) -> Result<Vec<GivenAnswer>> {
        const SQL: &str =
            "SELECT DISTINCT word, typed FROM results WHERE work = $1 AND typed <> '' AND mark <> $2";
        let mut answers = Vec::new();
        for mut row in self.rows(SQL, values![test, Mark::Right as usize])? {
            answers.push(GivenAnswer { test: test.clone(), key: row.text()?, typed: row.text()? });
        }
        Ok(answers)
    }

    fn results_by_key(&mut self, id: &ListId) -> Result<HashMap<String, usize>> {
        const SQL: &str = "SELECT word, count(*) FROM homework JOIN results ON work = homework.id WHERE list = $1 GROUP BY word";
        let mut counts = HashMap::new();
        for mut row in self.rows(SQL, values![id])? {
            counts.insert(row.text()?, row.size()?);
        }
        Ok(counts)
    }
}
