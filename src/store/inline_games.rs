//! The inline games that each person has begun, for their quota.

use anyhow::Result;

use super::Store;
use super::statement::values;
use crate::play::{ChatKey, PersonId, Time};

pub(crate) struct InlineGame {
    pub(crate) chat: ChatKey,
    pub(crate) begun_at: Time,
}

impl Store {
    pub(crate) fn note_inline_game(&mut self, game: &InlineGame, person: PersonId) {
        const SQL: &str = "INSERT INTO inline_games (chat, person, at) {rows} ON CONFLICT DO NOTHING";
        self.write_rows(SQL, [values![&game.chat, person, game.begun_at]]);
    }

    /// The game that comes after a person's `newer` newest.
    pub(crate) fn inline_game_after(&mut self, person: PersonId, newer: usize) -> Result<Option<InlineGame>> {
        const SQL: &str =
            "SELECT chat, at FROM inline_games WHERE person = $1 ORDER BY at DESC, chat LIMIT 1 OFFSET $2";
        let Some(mut row) = self.row(SQL, values![person, newer])? else { return Ok(None) };
        Ok(Some(InlineGame { chat: row.text()?.parse()?, begun_at: Time(row.int()?) }))
    }
}
