//! `/review`: lost words come back at growing intervals until they are learned.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::Flow;
use crate::play::protocol::{Phrase, Span, phrase};
use crate::play::round::{Frame, Round, board};
use crate::play::school::cards;
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Review {
    /// The reviews of the running word that were passed before.
    pub(in crate::play) passed: i64,
}

impl Dealer for Review {
    fn open(&mut self, turn: &mut Turn, has_word: bool) -> Done<bool> {
        let due = turn.records.cards_due(turn.sender().id, turn.now)?;
        let mut lines = vec![phrase!("review-due", count = due)];
        if due == 0 {
            lines.push(outlook(turn)?);
        }
        turn.say(lines);
        Ok(due > 0 || has_word)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Result<Round, Phrase>> {
        let card = turn.records.first_card(turn.sender().id)?.filter(|card| card.due <= turn.now);
        let Some(card) = card else { return Ok(Err(phrase!("review-done"))) };
        self.passed = card.passed;
        Ok(Ok(Round::new(turn, card.deal)?.with_clue_shown()))
    }

    fn frame(&self, _round: &Round) -> Frame {
        Frame { label: Some(phrase!("review-word")), no_help: None }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let verdict = cards::reschedule(turn, round, self.passed)?;
        let (outlook, flow) = match turn.records.cards_due(turn.sender().id, turn.now)? {
            0 => (phrase!("review-done"), Flow::Over),
            due => (phrase!("review-due", count = due), Flow::Continues),
        };
        board::show_result(turn, round, vec![verdict, outlook]);
        Ok(flow)
    }
}

fn outlook(turn: &mut Turn) -> Done<Phrase> {
    Ok(match turn.records.first_card(turn.sender().id)? {
        Some(card) => phrase!("review-next", hours = (card.due - turn.now).in_whole(Span::hours(1))),
        None => phrase!("review-empty"),
    })
}
