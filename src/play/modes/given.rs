//! One word that a session names with `!deal`, played as a pack's word is.

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::Flow;
use crate::play::learning::cards;
use crate::play::protocol::Deal;
use crate::play::round::last_board::Extras;
use crate::play::round::{Round, last_board};
use crate::play::turn::{Done, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Given(pub(in crate::play) Deal);

impl Dealer for Given {
    const MOST_WAITING: usize = 10;

    fn is_same(&self, _waiting: &Self) -> bool {
        false
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        Ok(Round::for_points(turn, self.0.clone())?.into())
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        cards::note(turn, round, None)?;
        let keys = Vec::from_iter(cards::keep_key(turn, round));
        last_board::show(turn, round, Extras { keys, ..Extras::default() })?;
        Ok(Flow::Over)
    }
}
