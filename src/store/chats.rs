//! Updates seen, chats' states, and who is blocked.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use super::backend::{json, values};
use crate::play::{ChatKey, PersonId, Time};

pub(crate) enum Loaded<T> {
    Missing,
    /// The version that the caller has is the stored one.
    Unchanged,
    Changed(i64, T),
}

impl Store {
    /// `false` for a repeat. Ids can fall after a quiet week, so this is a set, not a high-water mark.
    pub(crate) fn note_update(&mut self, id: i64, now: Time) -> Result<bool> {
        Ok(self.execute("INSERT INTO updates VALUES ($1, $2) ON CONFLICT DO NOTHING", values![id, now])? == 1)
    }

    pub(crate) fn load_chat<T: DeserializeOwned>(
        &mut self,
        chat: &ChatKey,
        known: Option<i64>,
    ) -> Result<Loaded<T>> {
        const SQL: &str =
            "SELECT version, CASE WHEN version = $2 THEN '' ELSE state END FROM chats WHERE id = $1";
        let Some(mut row) = self.row(SQL, values![chat.to_string(), known.unwrap_or(0)])? else {
            return Ok(Loaded::Missing);
        };
        let version = row.int()?;
        Ok(if known == Some(version) { Loaded::Unchanged } else { Loaded::Changed(version, row.json()?) })
    }

    /// Returns the new version.
    pub(crate) fn save_chat(&mut self, chat: &ChatKey, state: &impl Serialize, now: Time) -> Result<i64> {
        const SQL: &str = "INSERT INTO chats VALUES ($1, $2, $3, $4)
            ON CONFLICT (id) DO UPDATE SET version = excluded.version, at = excluded.at, state = excluded.state";
        let version: i64 = rand::random_range(1..i64::MAX);
        self.execute(SQL, values![chat.to_string(), version, now, json(state)?])?;
        Ok(version)
    }

    pub(crate) fn delete_chat(&mut self, chat: &ChatKey) -> Result<()> {
        self.forget_board(chat)?;
        for sql in ["DELETE FROM chats WHERE id = $1", "DELETE FROM mentions WHERE chat = $1"] {
            self.execute(sql, values![chat.to_string()])?;
        }
        Ok(())
    }

    pub(crate) fn change_mentions(
        &mut self,
        chat: &ChatKey,
        before: &BTreeSet<PersonId>,
        after: &BTreeSet<PersonId>,
    ) -> Result<()> {
        for person in before.difference(after) {
            self.execute(
                "DELETE FROM mentions WHERE chat = $1 AND person = $2",
                values![chat.to_string(), *person],
            )?;
        }
        for person in after.difference(before) {
            self.execute(
                "INSERT INTO mentions VALUES ($1, $2) ON CONFLICT DO NOTHING",
                values![chat.to_string(), *person],
            )?;
        }
        Ok(())
    }

    pub(crate) fn chats_mentioning(&mut self, person: PersonId) -> Result<Vec<ChatKey>> {
        let key = |id: String| match id.strip_prefix('i') {
            Some(inline) => Ok(ChatKey::Inline(inline.to_owned())),
            None => Ok(ChatKey::Chat(id.parse()?)),
        };
        let rows = self.rows("SELECT chat FROM mentions WHERE person = $1", values![person])?;
        rows.into_iter().map(|mut row| key(row.text()?)).collect()
    }

    /// The rows that follow a group into its supergroup. Any that the supergroup has already are added to.
    pub(crate) fn move_group_rows(&mut self, from: i64, to: i64) -> Result<()> {
        const COPIES: [&str; 3] = [
            "INSERT INTO scores SELECT $2, period, person, name, points FROM scores WHERE chat = $1
                ON CONFLICT (chat, period, person) DO UPDATE SET points = scores.points + excluded.points",
            "INSERT INTO challenges_taken SELECT challenge, $2 FROM challenges_taken WHERE chat = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO blocked SELECT $2 FROM blocked WHERE id = $1 ON CONFLICT DO NOTHING",
        ];
        for sql in COPIES {
            self.execute(sql, values![from, to])?;
        }
        self.execute("DELETE FROM scores WHERE chat = $1", values![from])?;
        self.execute("DELETE FROM challenges_taken WHERE chat = $1", values![from]).map(drop)
    }

    pub(crate) fn is_blocked(&mut self, chat: &ChatKey, person: PersonId) -> Result<bool> {
        let ids = values![chat.id().unwrap_or(person), person];
        Ok(self.count("SELECT count(*) FROM blocked WHERE id = $1 OR id = $2", ids)? > 0)
    }

    pub(crate) fn set_blocked(&mut self, id: i64, blocked: bool) -> Result<()> {
        let sql = if blocked {
            "INSERT INTO blocked VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocked WHERE id = $1"
        };
        self.transaction(|store| store.execute(sql, values![id]).map(drop))
    }
}
