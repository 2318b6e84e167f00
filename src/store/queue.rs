//! What waits to be sent, and where each chat's board stands.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::{json, values};
use super::{Row, Store};
use crate::play::ChatKey;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PostedBoard {
    pub(crate) game: String,
    pub(crate) message: i32,
}

#[derive(Debug)]
pub(crate) struct Queued<T> {
    pub(crate) id: i64,
    pub(crate) envelope: T,
    /// Its chat's board at the time of reading.
    pub(crate) board: Option<PostedBoard>,
}

impl Store {
    pub(crate) fn enqueue(&mut self, chat: &ChatKey, envelope: &impl Serialize) -> Result<()> {
        self.execute(
            "INSERT INTO outbox (chat, envelope) VALUES ($1, $2)",
            values![chat.to_string(), json(envelope)?],
        )
        .map(drop)
    }

    /// `false` if it was gone already.
    pub(crate) fn dequeue(&mut self, id: i64) -> Result<bool> {
        Ok(self.execute("DELETE FROM outbox WHERE id = $1", values![id])? == 1)
    }

    pub(crate) fn queue_length(&mut self, chat: &ChatKey) -> Result<usize> {
        Ok(self.count("SELECT count(*) FROM outbox WHERE chat = $1", values![chat.to_string()])? as usize)
    }

    /// Ids rise in the order of commits, as transactions run one at a time, so none is passed over.
    pub(crate) fn queued_after<T: DeserializeOwned>(&mut self, id: i64) -> Result<Vec<Queued<T>>> {
        const SQL: &str = "SELECT id, envelope, coalesce(game, ''), coalesce(message, 0)
            FROM outbox LEFT JOIN boards ON boards.chat = outbox.chat WHERE id > $1 ORDER BY id";
        let rows = self.rows(SQL, values![id])?;
        self.readable(rows)
    }

    pub(crate) fn queued_for<T: DeserializeOwned>(&mut self, chat: &ChatKey) -> Result<Vec<Queued<T>>> {
        const SQL: &str =
            "SELECT id, envelope, '', CAST(0 AS BIGINT) FROM outbox WHERE chat = $1 ORDER BY id";
        let rows = self.rows(SQL, values![chat.to_string()])?;
        self.readable(rows)
    }

    /// A row that cannot be read is dropped, or it would stop every chat's replies for good.
    fn readable<T: DeserializeOwned>(&mut self, rows: Vec<Row>) -> Result<Vec<Queued<T>>> {
        let mut queued = Vec::with_capacity(rows.len());
        for mut row in rows {
            let (id, envelope) = (row.int()?, row.json());
            let board = Some(PostedBoard { game: row.text()?, message: row.int()? as i32 })
                .filter(|board| board.message != 0);
            match envelope {
                Ok(envelope) => queued.push(Queued { id, envelope, board }),
                Err(error) => {
                    log::error!("dropped a queued reply: {error}");
                    self.dequeue(id)?;
                }
            }
        }
        Ok(queued)
    }

    pub(crate) fn forget_board(&mut self, chat: &ChatKey) -> Result<()> {
        self.execute("DELETE FROM boards WHERE chat = $1", values![chat.to_string()]).map(drop)
    }

    /// Only for a chat that is still stored: a board may go out just after `/forget`.
    pub(crate) fn note_board(&mut self, chat: &ChatKey, board: &PostedBoard) -> Result<()> {
        const SQL: &str = "INSERT INTO boards SELECT id, $2, $3 FROM chats WHERE id = $1
            ON CONFLICT (chat) DO UPDATE SET game = excluded.game, message = excluded.message";
        self.execute(SQL, values![chat.to_string(), &board.game, i64::from(board.message)]).map(drop)
    }
}
