//! A teacher's words on their way into a list: a paste, the cells that were sent last, and their draft.

use std::time::Duration;

use anyhow::Result;

use super::statement::{Row, json, values};
use super::{Locks, Store};
use crate::play::records::{Draft, Drafts, Uploads};
use crate::play::{ListId, PersonId, Time};

/// Each part is written in a transaction of its own, for which SQLite's writer has to wait.
const BYTES_A_PART: usize = 256 << 10;
/// This is longer than SQLite sleeps between its first tries for the lock.
const BETWEEN_PARTS: Duration = Duration::from_millis(15);

pub(super) fn in_parts(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let (part, rest) = text.split_at(text.floor_char_boundary(BYTES_A_PART));
        parts.push(part);
        text = rest;
    }
    parts
}

impl Drafts for Store {
    fn put_draft(&mut self, person: PersonId, draft: &Draft, now: Time) -> Result<()> {
        const SQL: &str = "INSERT INTO drafts (person, list, at, draft) VALUES ($1, $2, $3, $4)
            ON CONFLICT (person) DO UPDATE SET list = $2, at = $3, draft = $4";
        self.write(SQL, values![person, &draft.list, now, json(draft)?]);
        Ok(())
    }

    fn draft(&mut self, person: PersonId) -> Result<Option<Draft>> {
        let row = self.row("SELECT draft FROM drafts WHERE person = $1", values![person])?;
        Ok(row.and_then(|mut row| row.json().ok()))
    }

    fn drop_draft(&mut self, person: PersonId, list: &ListId) {
        const CELLS: &str =
            "DELETE FROM cells WHERE person IN (SELECT person FROM drafts WHERE person = $1 AND list = $2)";
        self.write(CELLS, values![person, list]);
        self.write("DELETE FROM drafts WHERE person = $1 AND list = $2", values![person, list]);
    }

    fn add_to_paste(&mut self, person: PersonId, part: &str, now: Time) {
        self.write("INSERT INTO pastes (person, at, part) VALUES ($1, $2, $3)", values![person, now, part]);
    }

    fn drop_paste(&mut self, person: PersonId) {
        self.write("DELETE FROM pastes WHERE person = $1", values![person]);
    }
}

impl Uploads for Store {
    fn paste(&mut self, person: PersonId) -> Result<String> {
        let mut parts =
            self.rows("SELECT part FROM pastes WHERE person = $1 ORDER BY id", values![person])?;
        parts.iter_mut().map(Row::text).collect()
    }

    fn put_cells(&mut self, person: PersonId, cells: &str, now: Time) -> Result<()> {
        // Someone who has been erased meanwhile has no chat, and nothing of theirs is stored.
        const ADD: &str = "INSERT INTO cells (person, place, at, part)
            SELECT $1, $2, $3, $4 FROM chats WHERE id = CAST(CAST($1 AS BIGINT) AS TEXT)";
        let parts = in_parts(cells);
        let old_parts = self
            .only_row("SELECT coalesce(max(place) + 1, 0) FROM cells WHERE person = $1", values![person])?
            .size()?;
        for place in 0..parts.len().max(old_parts) {
            if place > 0 {
                std::thread::sleep(BETWEEN_PARTS);
            }
            self.transaction(Locks::Chats(&[]), |store| {
                store.write("DELETE FROM drafts WHERE person = $1", values![person]);
                store.write("DELETE FROM cells WHERE person = $1 AND place = $2", values![person, place]);
                if let Some(part) = parts.get(place) {
                    store.write(ADD, values![person, place, now, *part]);
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn cells(&mut self, person: PersonId) -> Result<String> {
        let mut parts =
            self.rows("SELECT part FROM cells WHERE person = $1 ORDER BY place", values![person])?;
        parts.iter_mut().map(Row::text).collect()
    }
}
