//! Free play: words from the chat's pack, by its settings. A chat is here when it is nowhere else.

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Stake};
use crate::play::learning::cards;
use crate::play::round::last_board::Extras;
use crate::play::round::{Round, last_board};
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Free {}

impl Dealer for Free {
    fn stake(&self, running: Option<&Round>) -> Stake {
        if running.is_none_or(Round::is_untouched) { Stake::Nothing } else { Stake::Game }
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let deal = turn.profile.settings.deal();
        Ok(Round::for_points(turn, deal)?.into())
    }

    /// Each word is the whole of it, so that a word which it displaced comes back.
    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        cards::note(turn, round, None)?;
        let keys = Vec::from_iter(cards::keep_key(turn, round));
        last_board::show(turn, round, Extras { keys, ..Extras::default() })?;
        Ok(Flow::Over)
    }
}
