//! Taking an erased person's bytes out of the store's files.

use anyhow::Result;

use super::Store;
use super::statement::values;

/// No reply that may name the person is still queued.
const DRAINED: &str = "NOT EXISTS (SELECT 1 FROM outbox WHERE id <= last_queued)";

impl Store {
    pub(crate) fn note_erasure(&mut self) {
        self.write("INSERT INTO erasures SELECT coalesce(max(id), 0), 0 FROM outbox", values![]);
    }

    /// If the files may hold an erased person's bytes, how many bytes a scrub would rewrite.
    pub(crate) fn bytes_to_scrub(&mut self) -> Result<Option<u64>> {
        let due = self
            .count(format!("SELECT count(*) FROM erasures WHERE scrubbed <> 1 OR {DRAINED}"), values![])?
            > 0;
        due.then(|| self.backend.bytes_to_scrub()).transpose()
    }

    /// Outside a transaction, once the lists are tidy. A person who is erased meanwhile stays due.
    pub(crate) fn scrub(&mut self) -> Result<()> {
        // 1 is scrubbed once; 2 and 3 are being scrubbed, 3 for the last time.
        let mark = format!(
            "UPDATE erasures SET scrubbed = CASE WHEN {DRAINED} THEN 3 ELSE 2 END WHERE NOT EXISTS (SELECT 1 FROM untidy_lists)"
        );
        self.rows(mark, values![])?;
        self.backend.scrub()?;
        self.script(
            "DELETE FROM erasures WHERE scrubbed = 3; UPDATE erasures SET scrubbed = 1 WHERE scrubbed = 2",
        )
    }

    /// Makes a running [`Self::scrub`] give up, from another thread.
    pub(crate) fn interrupter(&self) -> Box<dyn Fn() + Send + Sync> {
        self.backend.interrupter()
    }
}
