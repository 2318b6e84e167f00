//! `/review`: the words that are due, one after another.

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::play::learning::cards;
use crate::play::protocol::{Command, Key, Note, Phrase, phrase};
use crate::play::records::Source;
use crate::play::round::last_board::Extras;
use crate::play::round::one_try::Accents;
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Review {
    /// Where the running word is from. Format 1 did not keep it.
    source: Option<Source>,
    /// The running word is well known, so it is asked as in a test.
    is_typed: bool,
}

impl Dealer for Review {
    /// A word lapses once the player or a teacher has removed it.
    fn has_lapsed(&self, turn: &mut Turn, round: &Round) -> Done<bool> {
        Ok(turn.records.cards_for(turn.player(), round.word())?.is_empty())
    }

    fn open(&mut self, turn: &mut Turn, running: Option<&Round>) -> Done<Opening> {
        let counts = turn.records.card_counts(turn.player(), turn.now)?;
        let mut note = Note::from(phrase!("review-due", count = counts.due));
        if counts.due == 0 {
            note.lines.push(outlook(turn)?);
        }
        if counts.all() > 0 {
            note.keys.push(vec![Key::page(Command::MyWords)]);
        }
        turn.answer_below(Command::Menu, note);
        Ok(if counts.due > 0 || running.is_some() { Opening::Ready } else { Opening::NothingToPlay })
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let card = turn.records.cards(turn.player(), 0..1)?.pop().filter(|card| card.due <= turn.now);
        let Some(card) = card else { return Ok(Next::NoMore(phrase!("review-done"))) };
        let round = Round::new(turn, card.deal)?.with_clue_shown();
        let is_typed = card.memory.is_known() && round.puzzle.clue(turn.lang()).is_some();
        *self = Self { source: Some(card.source), is_typed };
        Ok(round.into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        let frame = Frame::labelled(phrase!("review-word"));
        if !self.is_typed {
            return frame;
        }
        Frame { one_try: Some(Accents::Ignored), no_help: Some(phrase!("one-try-no-hints")), ..frame }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let mut remarks = cards::reschedule(turn, round, self.source.as_ref())?;
        let due = turn.records.card_counts(turn.player(), turn.now)?.due;
        remarks.push(if due == 0 { phrase!("review-done") } else { phrase!("review-due", count = due) });
        last_board::show(turn, round, Extras::saying(remarks))?;
        Ok(if due == 0 { Flow::Over } else { Flow::Continues })
    }
}

fn outlook(turn: &mut Turn) -> Done<Phrase> {
    let first = turn.records.first_due(turn.player(), 1)?.pop();
    Ok(first.map_or(phrase!("review-empty"), |(_, due)| {
        phrase!("review-next", when = cards::when(due - turn.now))
    }))
}
