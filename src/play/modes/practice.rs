//! Practice: a list's words with their clues, until all are won.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::Flow;
use crate::play::learning::cards;
use crate::play::protocol::{Deal, Mark, WorkId, phrase};
use crate::play::records::{Attempt, Course};
use crate::play::round::last_board::Extras;
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Practice {
    pub(in crate::play) work: WorkId,
    /// It ends when every word has been won this many times.
    pub(in crate::play) goal: i64,
}

impl Practice {
    /// A pupil who has won every word goes round again.
    pub(in crate::play) fn of(turn: &mut Turn, work: WorkId) -> Done<Self> {
        Ok(Self { goal: turn.records.laps(Course { work: &work, pupil: turn.player() })? + 1, work })
    }

    fn course(&self, turn: &Turn) -> Course<'_> {
        Course { work: &self.work, pupil: turn.player() }
    }
}

impl Dealer for Practice {
    const MOST_WAITING: usize = 50;

    fn is_same(&self, waiting: &Self) -> bool {
        self.work == waiting.work
    }

    /// New words first, then the lost ones again.
    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let course = self.course(turn);
        let Some((assignment, _)) = turn.records.standing(course, self.goal)? else {
            return Ok(Next::NoMore(phrase!("work-gone")));
        };
        let from = turn.rng.random_range(0..assignment.size.max(1));
        let Some(item) = turn.records.next_entry(course, self.goal, from)? else {
            return Ok(Next::NoMore(phrase!("practice-done")));
        };
        Ok(Round::new(turn, Deal::of_item(item, assignment.alphabet, assignment.drawing))?
            .with_clue_shown()
            .into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame::labelled(phrase!("practice-word"))
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let (course, word, misses) = (self.course(turn), round.word(), round.puzzle.game.misses());
        let mark = match round.is_won() {
            true if misses == 0 && !round.hinted => Mark::Right,
            true => Mark::Helped,
            false => Mark::Wrong,
        };
        turn.records.add_attempt(
            course,
            Attempt { word, mark, misses, typed: None, is_done: round.is_won(), at: turn.now },
        );
        let standing = turn.records.standing(course, self.goal)?;
        if let Some((assignment, _)) = &standing {
            cards::note(turn, round, Some(&assignment.work.list))?;
        }
        let (remark, flow) = match standing.map(|(assignment, solved)| (solved, assignment.size)) {
            Some((solved, count)) if solved < count => {
                (phrase!("practice-progress", solved = solved, count = count), Flow::Continues)
            }
            Some(_) => (phrase!("practice-done"), Flow::Over),
            None => (phrase!("work-gone"), Flow::Over),
        };
        last_board::show(turn, round, Extras::saying(vec![remark]))?;
        Ok(flow)
    }
}
