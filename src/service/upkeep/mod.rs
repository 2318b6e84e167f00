//! The store's housekeeping: the retention sweep, what lists leave behind, and scrubbing after `/forget`.

mod thread;

use anyhow::Result;

pub(super) use thread::UpkeepThread;

use crate::play::{Span, Time};
use crate::store::Store;

const ADVANCE_CLOCK_EVERY: Span = Span::minutes(1);
const SWEEP_EVERY: Span = Span::hours(1);

/// It goes by how long the bot has run, which no step of the clock changes.
#[derive(Default)]
pub(crate) struct Upkeep {
    advanced_at: Span,
    swept_at: Option<Span>,
}

impl Upkeep {
    /// Does the deleting that is due. `pause` is called between slices.
    pub(crate) fn run(
        &mut self,
        store: &mut Store,
        now: Time,
        uptime: Span,
        pause: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()> {
        store.tidy_lists(pause)?;
        let is_sweep_due = self.swept_at.is_none_or(|at| uptime - at >= SWEEP_EVERY);
        if !is_sweep_due && uptime - self.advanced_at < ADVANCE_CLOCK_EVERY {
            return Ok(());
        }
        let retention_time = store.advance_retention_clock(now, uptime - self.advanced_at)?;
        self.advanced_at = uptime;
        if is_sweep_due {
            self.swept_at = Some(uptime);
            store.sweep(retention_time, pause)?;
        }
        Ok(())
    }
}
