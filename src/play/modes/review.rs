//! `/review`: the words that are due, one after another.

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::play::learning::asking::Asking;
use crate::play::learning::{cards, held, word_card};
use crate::play::protocol::{Action, Command, Key, Note, Phrase, phrase};
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::play) struct Review {
    asking: Asking,
}

impl Dealer for Review {
    fn has_lapsed(&self, turn: &mut Turn, round: &Round) -> Done<bool> {
        self.asking.has_lapsed(turn, round)
    }

    fn admit(&self, turn: &mut Turn, round: &Round) -> Done {
        held::refuse(turn, round, Action::Run(Command::Review))
    }

    fn open(&mut self, turn: &mut Turn, running: Option<&Round>) -> Done<Opening> {
        let counts = cards::counts(turn, None)?;
        let line = if counts.due > 0 { phrase!("review-due", count = counts.due) } else { outlook(turn)? };
        let onward = if counts.all() > 0 { Command::MyWords } else { Command::Learn };
        turn.answer_below(Command::Menu, Note::from(line).with_keys(1, [Key::page(onward)]));
        Ok(if counts.due > 0 || running.is_some() { Opening::Ready } else { Opening::NothingToPlay })
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let card = turn.records.next_card(turn.player(), None, cards::end_of_today(turn))?;
        let Some(card) = card else { return Ok(Next::NoMore(phrase!("review-done"))) };
        let (asking, round) = Asking::begin(turn, card)?;
        self.asking = asking;
        Ok(round.into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        self.asking.frame(phrase!("review-word"))
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let mut remarks = self.asking.end(turn, round)?;
        let due = cards::counts(turn, None)?.due;
        // While words are due, the key `Review` counts them. A badge takes the last line that there is room for.
        if due == 0 && remarks.len() < 2 {
            remarks.push(phrase!("review-done"));
        }
        let ending = word_card::ending(round, turn.lang(), remarks);
        last_board::show(turn, round, ending)?;
        Ok(if due == 0 { Flow::Over } else { Flow::Continues })
    }
}

/// What to say while nothing is due.
fn outlook(turn: &mut Turn) -> Done<Phrase> {
    Ok(match turn.records.first_due(turn.player(), 1)?.pop() {
        Some((_, due)) => phrase!("review-next", when = cards::when(turn, due)),
        None => phrase!("review-empty"),
    })
}
