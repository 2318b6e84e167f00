//! The `file_id` under which Telegram keeps each text that has been spoken.

use anyhow::Result;

use super::statement::values;
use super::{Locks, Store};
use crate::play::Time;

impl Store {
    /// `digest` stands for a voice and a text, so that the text is not stored.
    pub(crate) fn spoken_file(&mut self, digest: &str) -> Result<Option<String>> {
        let row = self.row("SELECT file_id FROM spoken_texts WHERE digest = $1", values![digest])?;
        row.map(|mut row| row.text()).transpose()
    }

    pub(crate) fn keep_spoken_file(&mut self, digest: &str, file_id: &str, now: Time) -> Result<()> {
        const SQL: &str = "INSERT INTO spoken_texts (digest, file_id, at) VALUES ($1, $2, $3)
            ON CONFLICT (digest) DO UPDATE SET file_id = $2, at = $3";
        self.transaction(Locks::Chats(&[]), |store| {
            store.write(SQL, values![digest, file_id, now]);
            Ok(())
        })
    }

    pub(crate) fn drop_spoken_file(&mut self, digest: &str) -> Result<()> {
        self.transaction(Locks::Chats(&[]), |store| {
            store.write("DELETE FROM spoken_texts WHERE digest = $1", values![digest]);
            Ok(())
        })
    }
}
