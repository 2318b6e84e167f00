//! Which erasures still have to be taken out of the store's files.

use anyhow::Result;

use super::Store;
use super::retention::Pause;
use super::statement::{Value, values};

/// This holds for an erasure once the replies that were queued before it, and may name the person, are gone.
const DRAINED: &str = "NOT EXISTS (SELECT 1 FROM outbox WHERE id <= last_queued)";

/// How far an erasure has come. The numbers are stored in `erasures.scrubbed`.
#[derive(Clone, Copy)]
enum Stage {
    New = 0,
    AwaitsReplies = 1,
    InEarlyScrub = 2,
    InLastScrub = 3,
}

impl From<Stage> for Value {
    fn from(stage: Stage) -> Self {
        Self::Int(stage as i64)
    }
}

impl Store {
    pub(crate) fn note_erasure(&mut self) {
        const SQL: &str = "INSERT INTO erasures (last_queued, scrubbed)
            SELECT coalesce(max(id), 0), CAST($1 AS BIGINT) FROM outbox";
        self.write(SQL, values![Stage::New]);
    }

    pub(crate) fn is_scrub_due(&mut self) -> Result<bool> {
        let sql = format!("SELECT count(*) FROM erasures WHERE scrubbed <> $1 OR {DRAINED}");
        Ok(self.count(sql, values![Stage::AwaitsReplies])? > 0)
    }

    /// This must run outside a transaction. A person who is erased meanwhile stays due.
    pub(crate) fn scrub(&mut self, pause: Pause) -> Result<()> {
        const SET_STAGE: &str = "UPDATE erasures SET scrubbed = $1";
        self.rows(SET_STAGE, values![Stage::InEarlyScrub])?;
        self.rows(
            format!("{SET_STAGE} WHERE scrubbed = $2 AND {DRAINED}"),
            values![Stage::InLastScrub, Stage::InEarlyScrub],
        )?;

        self.tidy_lists(pause)?;
        self.backend.scrub()?;

        self.rows("DELETE FROM erasures WHERE scrubbed = $1", values![Stage::InLastScrub])?;
        self.rows(
            format!("{SET_STAGE} WHERE scrubbed = $2"),
            values![Stage::AwaitsReplies, Stage::InEarlyScrub],
        )?;
        Ok(())
    }
}
