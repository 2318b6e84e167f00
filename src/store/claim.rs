//! Handing the outbox's rows to the process that sends them.

use anyhow::Result;
use serde::de::DeserializeOwned;

use super::Store;
use super::queue::{QUEUED, Queued, RowId, read_queued};
use super::statement::{Statement, values};
use super::timers::{self, Alarm};
use crate::play::Time;

/// The backlog that a sender inherits is handed over only while it holds fewer rows than this.
pub(crate) const ROWS_HELD: i64 = 3_000;
const MARKS_A_TERM: i64 = 1 << 40;

/// Marks the rows that one commit hands to the sender. Ids cannot do that, as replicas commit them out of order.
///
/// A commit that is tried again has the same claim, so it finds its rows even if only its answer was lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Claim {
    /// The term of the lease under which it is made.
    pub(crate) term: i64,
    /// Rows with a lower mark have not been handed to this sender.
    first_mark: i64,
    pub(super) mark: i64,
    /// The last row that was waiting when this sender took over, until all of those have been handed to it.
    backlog_until: Option<RowId>,
}

impl Claim {
    pub(crate) fn is_first(self) -> bool {
        self.mark == self.first_mark
    }
}

/// What a commit leaves for the sender.
pub(crate) struct Handover<T> {
    pub(crate) queued: Vec<Queued<T>>,
    /// The rows that an erasure has touched, as they stand now. Each comes again until it is gone.
    pub(crate) revised: Vec<Queued<T>>,
    /// The earliest timers.
    pub(crate) alarms: Vec<Alarm>,
    pub(crate) next_claim: Claim,
}

impl Store {
    pub(crate) fn first_claim(&mut self, term: i64) -> Result<Claim> {
        const HIGHEST: &str =
            "SELECT (SELECT coalesce(max(claim), 0) FROM outbox), (SELECT coalesce(max(id), 0) FROM outbox)";
        let mut row = self.only_row(HIGHEST, values![])?;
        let first_mark = (row.int()? + 1).max(term * MARKS_A_TERM);
        Ok(Claim { term, first_mark, mark: first_mark, backlog_until: Some(RowId(row.int()?)) })
    }

    /// Commits, and in the same round trip takes what is new to send, whichever replica queued it.
    pub(crate) fn commit_and_claim<T: DeserializeOwned>(
        &mut self,
        claim: Claim,
        alarms_until: Time,
        with_homework: bool,
    ) -> Result<Handover<T>> {
        match claim.backlog_until {
            Some(last) => self.claim_some_backlog(claim, last),
            None if self.backend.is_shared() => self.write(
                "UPDATE outbox SET claim = $1 WHERE claim < $2",
                values![claim.mark, claim.first_mark],
            ),
            None => {}
        }
        // With no backlog the statement has no rows, and is not sent.
        let backlog_mark = claim.backlog_until.map(|_| values![claim.first_mark]);
        let [claimed, revised, backlog, alarms] = self.commit_reading([
            Statement::new(format!("{QUEUED} WHERE claim = $1 ORDER BY id"), values![claim.mark]),
            Statement::new(format!("{QUEUED} WHERE revisions > 0"), values![]),
            Statement::for_rows(
                "WITH sender (mark) AS ({rows}) SELECT id FROM sender JOIN outbox ON claim < mark LIMIT 1",
                backlog_mark,
            ),
            timers::next_until(alarms_until, with_homework),
        ])?;
        let backlog_until = if backlog.is_empty() { None } else { claim.backlog_until };
        Ok(Handover {
            queued: read_queued(claimed)?,
            revised: read_queued(revised)?,
            alarms: timers::alarms(alarms),
            next_claim: Claim { mark: claim.mark + 1, backlog_until, ..claim },
        })
    }

    /// A new reply does not wait for the backlog. It brings its own chat's part along, which keeps that in order.
    fn claim_some_backlog(&mut self, claim: Claim, last: RowId) {
        const OTHER_REPLICAS_REPLIES: &str = "UPDATE outbox SET claim = $1 WHERE id > $2 AND +claim = 0";
        const SAME_CHATS: &str = "UPDATE outbox SET claim = $1 WHERE id IN (SELECT older.id
            FROM outbox AS newer JOIN outbox AS older ON older.chat = newer.chat
            WHERE newer.claim = $1 AND +older.claim < $2)";
        const OLDEST: &str = "UPDATE outbox SET claim = $1 WHERE id IN (SELECT id FROM outbox WHERE +claim < $2
            ORDER BY id LIMIT (SELECT CASE WHEN count(*) < $3 THEN $3 - count(*) ELSE 0 END FROM outbox WHERE claim >= $2))";
        if self.backend.is_shared() {
            self.write(OTHER_REPLICAS_REPLIES, values![claim.mark, last.0]);
        }
        self.write(SAME_CHATS, values![claim.mark, claim.first_mark]);
        self.write(OLDEST, values![claim.mark, claim.first_mark, ROWS_HELD]);
    }

    /// Tells the replica that sends that there is something new.
    pub(crate) fn announce(&mut self) {
        self.write("NOTIFY hangman", values![]);
    }
}
