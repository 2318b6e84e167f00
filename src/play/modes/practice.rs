//! Practice: a list's words with their clues, until all are won.

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::play::classes::questions::{self, Candidates};
use crate::play::classes::sitting;
use crate::play::learning::cards;
use crate::play::protocol::{Mark, WorkId, phrase};
use crate::play::records::{Attempt, Goal};
use crate::play::round::last_board::Extras;
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Practice {
    pub(in crate::play) work: WorkId,
    /// The practice ends when every word has been won this many times.
    pub(in crate::play) goal: i64,
    #[serde(default)]
    candidates: Candidates,
}

impl Practice {
    pub(in crate::play) fn new(work: WorkId, goal: i64) -> Self {
        Self { work, goal, candidates: Candidates::default() }
    }

    /// A pupil who has won every word goes round again.
    pub(in crate::play) fn next_lap(turn: &mut Turn, work: WorkId) -> Done<Self> {
        let laps = turn.records.laps(&work, turn.player())?;
        Ok(Self::new(work, laps + 1))
    }

    fn wins(&self) -> Goal {
        Goal::Win { times: self.goal }
    }
}

fn mark(round: &Round) -> Mark {
    if !round.is_won() {
        Mark::Wrong
    } else if round.puzzle.game.misses() > 0 || round.hinted {
        Mark::Helped
    } else {
        Mark::Right
    }
}

impl Dealer for Practice {
    const MOST_WAITING: usize = 50;

    fn is_same(&self, waiting: &Self) -> bool {
        self.work == waiting.work
    }

    fn open(&mut self, turn: &mut Turn, _running: Option<&Round>) -> Done<Opening> {
        sitting::require_open(turn, &self.work)?;
        Ok(Opening::Ready)
    }

    fn admit(&self, turn: &mut Turn, _round: &Round) -> Done {
        sitting::require_still_open(turn, &self.work)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        sitting::require_still_open(turn, &self.work)?;
        let Some(progress) = turn.records.progress(&self.work, turn.player(), self.wins())? else {
            return Ok(Next::NoMore(phrase!("work-gone")));
        };
        let Some(asked) = questions::next(turn, &progress.homework, self.wins())? else {
            return Ok(Next::NoMore(phrase!("practice-done")));
        };
        self.candidates = asked.candidates;
        Ok(Round::new(turn, asked.deal)?.with_clue_shown().into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame::labelled(phrase!("practice-word"))
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        // They are the teacher's words, which are not kept past their game.
        let candidates = std::mem::take(&mut self.candidates);
        let attempt = Attempt {
            key: candidates.filing(round.word()).key,
            mark: mark(round),
            misses: round.puzzle.game.misses(),
            typed: None,
            is_done: round.is_won(),
            at: turn.now,
        };
        turn.records.add_attempt(&self.work, turn.player(), attempt);
        let Some(progress) = turn.records.progress(&self.work, turn.player(), self.wins())? else {
            last_board::show(turn, round, Extras::saying(vec![phrase!("work-gone")]))?;
            return Ok(Flow::Over);
        };
        cards::note(turn, round, Some(&progress.homework.list))?;
        if progress.is_finished() {
            last_board::show(turn, round, Extras::saying(vec![phrase!("practice-done")]))?;
            return Ok(Flow::Over);
        }
        let so_far = phrase!("practice-progress", solved = progress.done, count = progress.homework.size);
        last_board::show(turn, round, Extras::saying(vec![so_far]))?;
        Ok(Flow::Continues)
    }
}
