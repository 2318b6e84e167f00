//! What waits to be sent, and where each chat's board stands.

use std::io::Write;

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::statement::{Row, json, values};
use super::{Claim, Store};
use crate::play::{ChatKey, GameId, MessageId, PersonId};

/// The mark of a row that no sender has taken.
const UNCLAIMED: i64 = 0;

pub(super) const QUEUED: &str = "SELECT id, envelope, tries, coalesce(game, ''), coalesce(message, 0)
    FROM outbox LEFT JOIN boards ON boards.chat = outbox.chat";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RowId(pub(crate) i64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PostedBoard {
    pub(crate) game: GameId,
    pub(crate) message: MessageId,
}

#[derive(Debug)]
pub(crate) struct Queued<T> {
    pub(crate) id: RowId,
    /// It is `None` if it cannot be read.
    pub(crate) envelope: Option<T>,
    /// Its chat's board at the time of reading.
    pub(crate) board: Option<PostedBoard>,
    /// How often work on it has begun and not ended.
    pub(crate) tries: u8,
}

/// How much one chat has in the outbox.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct QueueSize {
    pub(crate) rows: usize,
    pub(crate) bytes: usize,
}

impl Store {
    /// Returns the bytes that it takes. `claim` is `None` on a replica that does not send.
    pub(crate) fn enqueue(
        &mut self,
        chat: &ChatKey,
        envelope: &impl Serialize,
        caused_by: PersonId,
        claim: Option<Claim>,
    ) -> Result<usize> {
        let envelope = serde_json::to_string(envelope)?;
        let bytes = envelope.len();
        let mark = claim.map_or(UNCLAIMED, |claim| claim.mark);
        self.write_rows(
            "INSERT INTO outbox (chat, envelope, person, claim) {rows}",
            [values![chat, envelope, caused_by, mark]],
        );
        Ok(bytes)
    }

    pub(crate) fn dequeue(&mut self, id: RowId) {
        self.write_rows("DELETE FROM outbox WHERE id IN ({rows})", [values![id.0]]);
    }

    pub(crate) fn note_tries(&mut self, id: RowId, tries: u8) {
        self.write("UPDATE outbox SET tries = $2 WHERE id = $1", values![id.0, i64::from(tries)]);
    }

    pub(crate) fn queued_for<T: DeserializeOwned>(&mut self, chat: &ChatKey) -> Result<Vec<Queued<T>>> {
        let rows = self.rows(format!("{QUEUED} WHERE outbox.chat = $1 ORDER BY id"), values![chat])?;
        read_queued(rows)
    }

    /// Replaces a row for an erasure. The sender hears of it at its next commit.
    pub(crate) fn revise(&mut self, id: RowId, envelope: &impl Serialize) -> Result<()> {
        const SQL: &str = "UPDATE outbox SET envelope = $2, revisions = revisions + 1 WHERE id = $1";
        self.write(SQL, values![id.0, json(envelope)?]);
        self.write("DELETE FROM kept_files WHERE id = $1", values![id.0]);
        Ok(())
    }

    /// How many erasures have touched a row. It is `None` once the row is gone.
    pub(crate) fn revisions(&mut self, id: RowId) -> Result<Option<i64>> {
        let row = self.row("SELECT revisions FROM outbox WHERE id = $1", values![id.0])?;
        row.map(|mut row| row.int()).transpose()
    }

    /// Copies the file that an older format left in this row. Returns its name, unless it was not kept.
    pub(crate) fn copy_kept_file(&mut self, id: RowId, out: &mut impl Write) -> Result<Option<String>> {
        const PART: &str = "SELECT name, part FROM kept_files WHERE id = $1 AND place = $2";
        let mut name = None;
        let mut place: i64 = 0;
        while let Some(mut row) = self.row(PART, values![id.0, place])? {
            name = Some(row.text()?);
            out.write_all(&BASE64_STANDARD.decode(row.text()?)?)?;
            place += 1;
        }
        Ok(name)
    }

    pub(super) fn drop_sent_files(&mut self) {
        self.write("DELETE FROM kept_files WHERE id NOT IN (SELECT id FROM outbox)", values![]);
    }

    pub(crate) fn forget_board(&mut self, chat: &ChatKey) {
        self.write_rows("DELETE FROM boards WHERE chat IN ({rows})", [values![chat]]);
    }

    /// A board may go out just after `/forget`, and must not bring the chat's id back.
    pub(crate) fn note_board(&mut self, chat: &ChatKey, board: &PostedBoard) {
        const SQL: &str = "WITH posted (chat, game, message) AS ({rows})
            INSERT INTO boards (chat, game, message)
            SELECT chat, game, message FROM posted WHERE EXISTS (SELECT 1 FROM chats WHERE id = chat)
            ON CONFLICT (chat) DO UPDATE SET game = excluded.game, message = excluded.message";
        self.write_rows(SQL, [values![chat, &board.game, board.message]]);
    }
}

/// Only a row's id has to be whole, or one damaged row would stop every chat's replies.
pub(super) fn read_queued<T: DeserializeOwned>(rows: Vec<Row>) -> Result<Vec<Queued<T>>> {
    let mut queued = Vec::with_capacity(rows.len());
    for mut row in rows {
        queued.push(Queued {
            id: RowId(row.int()?),
            envelope: row.json().ok(),
            tries: row.int().unwrap_or(0) as u8,
            board: read_board(&mut row),
        });
    }
    Ok(queued)
}

fn read_board(row: &mut Row) -> Option<PostedBoard> {
    let game = GameId(row.any_text().ok()??);
    let message = MessageId(row.int().ok()? as i32);
    Some(PostedBoard { game, message })
}
