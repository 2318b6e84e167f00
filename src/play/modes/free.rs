//! Free play: words from the chat's pack, by its settings. A chat is here when it is nowhere else.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::mode::{Flow, Stake};
use crate::play::protocol::{Deal, Phrase};
use crate::play::round::{Round, board};
use crate::play::school::cards;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Free {}

impl Dealer for Free {
    fn stake(&self, running: Option<&Round>) -> Stake {
        if running.is_none_or(Round::is_untouched) { Stake::Nothing } else { Stake::Game }
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Result<Round, Phrase>> {
        let settings = &mut turn.profile.settings;
        let word = Lexicon::embedded(settings.pack).draw(&mut settings.deck, settings.filter);
        let evil = settings.filter.is_evil();
        let topic = settings.filter.topic.filter(|_| evil);
        let deal = Deal { misses: settings.misses, evil, topic, ..Deal::of_pack(word, settings.pack) };
        Round::for_points(turn, deal).map(Ok)
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        cards::note_loss(turn, round)?;
        board::show_result(turn, round, Vec::new());
        Ok(Flow::Continues)
    }
}
