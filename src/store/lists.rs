//! Word lists and their entries. Names are sorted here, as collations differ.

use anyhow::Result;

use super::Store;
use super::statement::{Row, Value, json, values};
use crate::play::records::{ClassList, Lists};
use crate::play::{ListId, Person, PersonId};
use crate::words::import::Item;

/// From the columns `word, clue, forms`.
pub(super) fn item(row: &mut Row) -> Result<Item> {
    let (word, clue, _forms) = (row.text()?, row.text()?, row.text()?);
    Ok(Item { word, clue: Some(clue).filter(|clue| !clue.is_empty()) })
}

impl Store {
    pub(super) fn lists_where(&mut self, condition: &str, values: Vec<Value>) -> Result<Vec<ClassList>> {
        let list = |mut row: Row| {
            Ok(ClassList {
                id: ListId(row.text()?),
                owner: Person { id: PersonId(row.int()?), name: row.text()? },
                name: row.text()?,
                alphabet: row.json()?,
                link: row.text()?,
                size: row.int()? as usize,
                bytes: row.int()? as usize,
            })
        };
        let sql = format!(
            "SELECT id, person, owner_name, name, alphabet, link, size, bytes FROM lists WHERE {condition}"
        );
        self.rows(sql, values)?.into_iter().map(list).collect()
    }

    pub(super) fn add_entries(&mut self, id: &ListId, items: &[Item]) {
        let row = |(place, item): (usize, &Item)| {
            values![id, place, &item.word, item.clue.as_deref().unwrap_or(""), ""]
        };
        self.write_rows("INSERT INTO entries {rows}", items.iter().enumerate().map(row));
    }

    /// There may be millions of results, so those without an entry are deleted later, in slices. No read sees them.
    fn tidy_later(&mut self, id: &ListId) {
        self.write("INSERT INTO untidy_lists (list) VALUES ($1)", values![id]);
    }
}

impl Lists for Store {
    fn put_list(&mut self, list: &ClassList) -> Result<()> {
        const SQL: &str = "INSERT INTO lists (id, person, owner_name, name, alphabet, link, size, bytes)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO UPDATE SET owner_name = excluded.owner_name,
            alphabet = excluded.alphabet, link = excluded.link, size = excluded.size, bytes = excluded.bytes";
        let ClassList { id, owner, name, alphabet, link, size, bytes } = list;
        self.require_whole_store()?;
        self.write(SQL, values![id, owner.id, &owner.name, name, json(alphabet)?, link, *size, *bytes]);
        Ok(())
    }

    fn put_entries(&mut self, id: &ListId, items: &[Item]) -> Result<()> {
        self.require_whole_store()?;
        self.write("DELETE FROM entries WHERE list = $1", values![id]);
        self.add_entries(id, items);
        self.tidy_later(id);
        Ok(())
    }

    fn list(&mut self, id: &ListId) -> Result<Option<ClassList>> {
        Ok(self.lists_where("id = $1", values![id])?.pop())
    }

    fn list_by_link(&mut self, link: &str) -> Result<Option<ClassList>> {
        const OPEN: &str = "link = $1 AND NOT EXISTS (SELECT 1 FROM blocked WHERE blocked.id = person)";
        Ok(self.lists_where(OPEN, values![link])?.pop())
    }

    fn lists_of(&mut self, owner: PersonId) -> Result<Vec<ClassList>> {
        let mut lists = self.lists_where("person = $1", values![owner])?;
        lists.sort_by_cached_key(|list| list.name.to_lowercase());
        Ok(lists)
    }

    fn list_words(&mut self, id: &ListId) -> Result<Vec<String>> {
        self.rows("SELECT word FROM entries WHERE list = $1", values![id])?
            .into_iter()
            .map(|mut row| row.text())
            .collect()
    }

    fn delete_list(&mut self, id: &ListId) -> Result<()> {
        self.require_whole_store()?;
        self.write("DELETE FROM pupils WHERE list = $1", values![id]);
        self.write("DELETE FROM lists WHERE id = $1", values![id]);
        self.tidy_later(id);
        Ok(())
    }
}
