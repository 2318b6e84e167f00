//! The modes that play one word at a time on the usual board.

use serde::{Deserialize, Serialize};

use super::mode::{Flow, Mode, Opening, Stake};
use crate::play::protocol::{GameId, PersonId, Phrase, Scene, phrase};
use crate::play::round::{Frame, Move, Round, moves, scenes};
use crate::play::turn::{Done, Look, Turn, Viewer};

/// What a dealer has for the player.
pub(in crate::play) enum Next {
    Word(Box<Round>),
    /// There is no further word, for this reason.
    NoMore(Phrase),
}

impl From<Round> for Next {
    fn from(round: Round) -> Self {
        Self::Word(Box::new(round))
    }
}

/// What such a mode deals, what it adds to the board, and what follows an ending.
pub(in crate::play) trait Dealer {
    const MOST_WAITING: usize = 1;

    fn is_same(&self, _waiting: &Self) -> bool {
        true
    }

    fn stake(&self, running: Option<&Round>) -> Stake {
        if running.is_some() { Stake::Game } else { Stake::Place }
    }

    /// Whether its running word is dropped when it is opened again.
    fn has_lapsed(&self, _turn: &mut Turn, _round: &Round) -> Done<bool> {
        Ok(false)
    }

    /// See [`Mode::open`].
    fn open(&mut self, _turn: &mut Turn, _running: Option<&Round>) -> Done<Opening> {
        Ok(Opening::Ready)
    }

    /// May refuse a move on its running word.
    fn admit(&self, _turn: &mut Turn, _round: &Round) -> Done {
        Ok(())
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next>;

    fn frame(&self, _round: &Round) -> Frame {
        Frame::default()
    }

    /// Answers one of the keys that its frame adds.
    fn tap_own_key(&self, _turn: &mut Turn, _round: &Round) -> Done {
        Err(phrase!("old-key").into())
    }

    /// Where the next word comes without being asked for, this records the result and deals it. `None` leads to `ended`.
    fn run_on(&mut self, _turn: &mut Turn, _ended: &Round) -> Done<Option<Next>> {
        Ok(None)
    }

    /// Records the result, and shows it with `last_board::show`.
    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow>;
}

/// A dealer and its running word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Dealt<D> {
    pub(in crate::play) dealer: D,
    pub(in crate::play) round: Option<Round>,
}

impl<D: Dealer> Dealt<D> {
    fn begin(&mut self, turn: &mut Turn, next: Next) -> Done<Flow> {
        let round = match next {
            Next::Word(round) => self.round.insert(*round),
            Next::NoMore(why) => return Ok(Flow::Closed(why)),
        };
        moves::begin(turn, round)?;
        self.show(turn, None)?;
        Ok(Flow::Continues)
    }
}

impl<D: Dealer> Mode for Dealt<D> {
    fn is_same(&self, waiting: &Self) -> bool {
        self.dealer.is_same(&waiting.dealer)
    }

    fn most_waiting(&self) -> usize {
        D::MOST_WAITING
    }

    fn stake(&self) -> Stake {
        self.dealer.stake(self.round.as_ref())
    }

    fn game(&self) -> Option<&GameId> {
        self.round.as_ref().map(|round| &round.id)
    }

    fn scene(&self, _viewer: Viewer, look: &mut Look) -> anyhow::Result<Option<Scene>> {
        Ok(self.round.as_ref().map(|round| scenes::running(look, round, &self.dealer.frame(round))))
    }

    fn open(&mut self, turn: &mut Turn) -> Done<Opening> {
        if let Some(round) = &self.round
            && self.dealer.has_lapsed(turn, round)?
        {
            self.round = None;
        }
        self.dealer.open(turn, self.round.as_ref())
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Flow> {
        let next = self.dealer.deal(turn)?;
        self.begin(turn, next)
    }

    fn claims(&self, text: &str) -> bool {
        self.round.as_ref().is_some_and(|round| self.dealer.frame(round).is_test || round.claims(text))
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        if let Some(round) = &mut self.round {
            self.dealer.admit(turn, round)?;
            if let Move::Own { .. } = step {
                self.dealer.tap_own_key(turn, round)?;
                return Ok(Flow::Continues);
            }
            let frame = self.dealer.frame(round);
            let made = moves::make(turn, round, &frame, step)?;
            if round.is_running() {
                let scene = scenes::running(&turn.look(), round, &frame);
                moves::show(turn, round, scene, made);
            }
        }
        let Some(round) = self.round.take_if(|round| !round.is_running()) else { return Ok(Flow::Continues) };
        match self.dealer.run_on(turn, &round)? {
            Some(next) => self.begin(turn, next),
            None => self.dealer.ended(turn, &round),
        }
    }

    fn makes_way(&self, turn: &Turn) -> Done<bool> {
        self.round.as_ref().map_or(Ok(true), |round| round.may_be_given_up(turn))
    }

    fn people(&self) -> Vec<PersonId> {
        self.round.iter().flat_map(Round::people).collect()
    }

    fn forget(&mut self, person: PersonId) {
        if let Some(round) = &mut self.round {
            round.forget(person);
        }
    }
}
