//! The store's housekeeping: the retention sweep, what lists leave behind, and scrubbing after `/forget`.

mod thread;

use anyhow::Result;

pub(super) use thread::UpkeepThread;

use crate::play::{Span, Time};
use crate::store::{Deletion, Evidence, Store};

const ADVANCE_CLOCK_EVERY: Span = Span::minutes(1);
const SWEEP_EVERY: Span = Span::hours(1);

/// The upkeep goes by how long the bot has run and by Telegram's dates, which no step of our clock changes.
#[derive(Default)]
pub(crate) struct Upkeep {
    /// Telegram has shown that it is at least this late.
    vouched: Option<Time>,
    last_advance: Option<Reading>,
    last_sweep: Option<Reading>,
}

/// The two clocks at one moment.
#[derive(Clone, Copy)]
struct Reading {
    uptime: Span,
    retention_time: Time,
}

impl Reading {
    /// The retention time runs ahead of the uptime when it makes up for a stop.
    fn since(self, earlier: Self) -> Span {
        Span::max(self.uptime - earlier.uptime, self.retention_time - earlier.retention_time)
    }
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
        let reading = self.read_clocks(store, now, uptime)?;
        if self.last_sweep.is_some_and(|last| reading.since(last) < SWEEP_EVERY) {
            return Ok(());
        }
        // A sweep that fails waits for its next turn, as a lasting fault would fail it every second.
        self.last_sweep = Some(reading);
        if store.sweep(reading.retention_time, pause)? == Deletion::MoreRemain {
            self.last_sweep = None;
        }
        Ok(())
    }

    /// Advancing the retention clock is a write, so a recent reading is used again.
    fn read_clocks(&mut self, store: &mut Store, now: Time, uptime: Span) -> Result<Reading> {
        let mut ran_for = uptime;
        if let Some(last) = self.last_advance {
            ran_for = uptime - last.uptime;
            let lags = |vouched: Time| vouched.min(now) - last.retention_time >= ADVANCE_CLOCK_EVERY;
            if ran_for < ADVANCE_CLOCK_EVERY && !self.vouched.is_some_and(lags) {
                return Ok(last);
            }
        }
        let retention_time =
            store.advance_retention_clock(now, Evidence { ran_for, vouched: self.vouched })?;
        let reading = Reading { uptime, retention_time };
        self.last_advance = Some(reading);
        Ok(reading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THEN: Time = Time(1_800_000_000_000);

    /// Returns how many moves are left, of one that was made when the bot last ran.
    fn moves_left(clock: Span, vouched: Span) -> i64 {
        let mut store = Store::in_memory().unwrap();
        Upkeep::default().run(&mut store, THEN, Span::ZERO, &mut || Ok(())).unwrap();
        store.execute(&format!(
            "INSERT INTO moves (game, person, at, tapped, step) VALUES ('g', 1, {}, 0, '')",
            THEN.0
        ));

        let mut restarted = Upkeep::default();
        restarted.run(&mut store, THEN + clock, Span::seconds(1), &mut || Ok(())).unwrap();
        restarted.vouched = Some(THEN + vouched);
        restarted.run(&mut store, THEN + clock, Span::seconds(2), &mut || Ok(())).unwrap();
        store.size("moves")
    }

    #[test]
    fn rows_expire_after_a_stop_only_as_far_as_our_clock_and_telegrams_agree() {
        assert_eq!(moves_left(Span::days(15), Span::days(15)), 0);
        assert_eq!(moves_left(Span::days(4_000), Span::days(13)), 1);
        assert_eq!(moves_left(Span::days(13), Span::days(4_000)), 1);
    }
}
