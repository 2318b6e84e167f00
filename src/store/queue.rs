//! What waits to be sent, and where each chat's board stands.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::statement::{Row, Statement, json, values};
use super::{Store, timers};
use crate::play::{ChatKey, GameId, MessageId, Time};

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
    /// `None` if it cannot be read.
    pub(crate) envelope: Option<T>,
    /// Its chat's board at the time of reading.
    pub(crate) board: Option<PostedBoard>,
    /// How often work on it has begun and not ended.
    pub(crate) tries: u8,
}

/// Marks the rows that one commit hands to the sender. Ids cannot do that, as replicas commit them out of order.
///
/// A commit that is tried again has the same claim, so it finds its rows even if only its answer was lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Claim {
    pub(crate) term: i64,
    commits: i64,
}

impl Claim {
    const COMMITS_A_TERM: i64 = 1 << 40;

    pub(crate) fn first(term: i64) -> Self {
        Self { term, commits: 0 }
    }

    pub(crate) fn is_first(self) -> bool {
        self.commits == 0
    }

    pub(crate) fn next(self) -> Self {
        Self { commits: self.commits + 1, ..self }
    }

    fn mark(self) -> i64 {
        self.term * Self::COMMITS_A_TERM + self.commits
    }

    /// Rows with a lower mark have not been handed to this sender: at first, that is all but a later sender's.
    fn takes_below(self) -> i64 {
        Self::first(self.term + i64::from(self.is_first())).mark()
    }
}

/// What a commit leaves for the sender.
pub(crate) struct Handover<T> {
    pub(crate) queued: Vec<Queued<T>>,
    /// The earliest timers.
    pub(crate) alarms: Vec<(Time, ChatKey)>,
}

const QUEUED: &str = "SELECT id, envelope, tries, coalesce(game, ''), coalesce(message, 0)
    FROM outbox LEFT JOIN boards ON boards.chat = outbox.chat";

impl Store {
    /// `claim` is `None` on a replica that does not send.
    pub(crate) fn enqueue(
        &mut self,
        chat: &ChatKey,
        envelope: &impl Serialize,
        claim: Option<Claim>,
    ) -> Result<()> {
        let row = values![chat, json(envelope)?, claim.map_or(0, Claim::mark)];
        self.write_rows("INSERT INTO outbox (chat, envelope, claim) {rows}", [row]);
        Ok(())
    }

    pub(crate) fn dequeue(&mut self, id: RowId) {
        self.write_rows("DELETE FROM outbox WHERE id IN ({rows})", [values![id.0]]);
    }

    pub(crate) fn note_tries(&mut self, id: RowId, tries: u8) {
        self.write("UPDATE outbox SET tries = $2 WHERE id = $1", values![id.0, i64::from(tries)]);
    }

    pub(crate) fn queued_for<T: DeserializeOwned>(&mut self, chat: &ChatKey) -> Result<Vec<Queued<T>>> {
        let rows = self.rows(format!("{QUEUED} WHERE outbox.chat = $1 ORDER BY id"), values![chat])?;
        rows.into_iter().map(queued).collect()
    }

    /// Commits, and in the same round trip takes what is new to send, whichever replica queued it.
    pub(crate) fn commit_and_claim<T: DeserializeOwned>(
        &mut self,
        claim: Claim,
        until: Time,
    ) -> Result<Handover<T>> {
        if claim.is_first() || self.backend.is_shared() {
            self.write(
                "UPDATE outbox SET claim = $1 WHERE claim < $2",
                values![claim.mark(), claim.takes_below()],
            );
        }
        let claimed = Statement::new(format!("{QUEUED} WHERE claim = $1 ORDER BY id"), values![claim.mark()]);
        let [rows, alarms] = self.commit_reading([claimed, timers::next_until(until)])?;
        Ok(Handover {
            queued: rows.into_iter().map(queued).collect::<Result<_>>()?,
            alarms: timers::alarms(alarms),
        })
    }

    /// Tells the replica that sends that there is something new.
    pub(crate) fn announce(&mut self) {
        self.write("NOTIFY hangman", values![]);
    }

    pub(crate) fn forget_board(&mut self, chat: &ChatKey) {
        self.write_rows("DELETE FROM boards WHERE chat IN ({rows})", [values![chat]]);
    }

    pub(crate) fn note_board(&mut self, chat: &ChatKey, board: &PostedBoard) {
        const SQL: &str = "INSERT INTO boards {rows} ON CONFLICT (chat) DO UPDATE SET game = excluded.game, message = excluded.message";
        self.write_rows(SQL, [values![chat, &board.game, board.message]]);
    }
}

/// Only the id has to be whole, or one damaged row would stop every chat's replies.
fn queued<T: DeserializeOwned>(mut row: Row) -> Result<Queued<T>> {
    let (id, envelope, tries) = (RowId(row.int()?), row.json().ok(), row.int().unwrap_or(0) as u8);
    let board = row.text().ok().zip(row.int().ok().filter(|message| *message != 0));
    let board =
        board.map(|(game, message)| PostedBoard { game: GameId(game), message: MessageId(message as i32) });
    Ok(Queued { id, envelope, board, tries })
}
