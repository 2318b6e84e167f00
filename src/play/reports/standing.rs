//! Where one pupil stands in one piece of homework. Every report takes its verdicts from here.

use crate::play::protocol::{Phrase, Time, phrase};
use crate::play::records::{Homework, Pupil, Totals};

pub(super) struct Standing<'a> {
    pub(super) homework: &'a Homework,
    pub(super) pupil: &'a Pupil,
    pub(super) totals: Option<Totals>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    /// The pupil was not in the class when it was due, so it is blank for them.
    Excused,
    NotStarted,
    Begun,
    BegunLate,
    Done,
    DoneLate,
}

impl Status {
    pub(super) fn is_late(self) -> bool {
        matches!(self, Self::BegunLate | Self::DoneLate)
    }

    pub(super) fn is_finished(self) -> bool {
        matches!(self, Self::Done | Self::DoneLate)
    }

    pub(super) fn label(self) -> Phrase {
        let name = match self {
            Self::Excused => return Phrase::Blank,
            Self::NotStarted => "new",
            Self::Begun => "begun",
            Self::BegunLate => "begun-late",
            Self::Done => "done",
            Self::DoneLate => "late",
        };
        phrase!("work-status", name = name)
    }
}

impl Standing<'_> {
    pub(super) fn status(&self) -> Status {
        let Some(totals) = self.totals else {
            return if self.was_absent() { Status::Excused } else { Status::NotStarted };
        };
        let is_finished = totals.done >= self.homework.size;
        // Playing finished work again does not make it late.
        let last_counted = if is_finished { totals.done_at } else { totals.played_at };
        let is_late = self.due().is_some_and(|due| last_counted > due) && !self.was_absent();
        match (is_finished, is_late) {
            (true, false) => Status::Done,
            (true, true) => Status::DoneLate,
            (false, false) => Status::Begun,
            (false, true) => Status::BegunLate,
        }
    }

    fn due(&self) -> Option<Time> {
        self.homework.deadline.as_ref().map(|deadline| deadline.at)
    }

    fn was_absent(&self) -> bool {
        match self.due() {
            Some(due) => {
                self.pupil.joined.is_some_and(|joined| joined > due)
                    || self.pupil.left.is_some_and(|left| left < due)
            }
            None => self.pupil.left.is_some(),
        }
    }

    /// A pupil who had left has no line under work that they never did.
    pub(super) fn is_listed(&self) -> bool {
        self.pupil.left.is_none() || self.status() != Status::Excused
    }

    pub(super) fn right(&self) -> usize {
        self.totals.map_or(0, |totals| totals.first_time)
    }

    /// The share of words right. Unfinished work has none while there is still time to finish it.
    pub(super) fn mark(&self, now: Time) -> Option<f64> {
        let status = self.status();
        let is_out_of_time = self.homework.is_overdue(now) || self.pupil.left.is_some();
        let is_settled = status.is_finished() || (is_out_of_time && status != Status::Excused);
        if is_settled { Some(self.right() as f64 / self.homework.size.max(1) as f64) } else { None }
    }

    pub(super) fn finished_at(&self) -> Option<Time> {
        if self.status().is_finished() { Some(self.totals?.done_at) } else { None }
    }
}
