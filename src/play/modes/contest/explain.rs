//! `explain`: one player is shown the word, and talks the others to it.

use super::{Flow, MY_WORD, Match};
use crate::play::protocol::{Phrase, phrase};
use crate::play::round::{Move, scenes};
use crate::play::turn::{Done, Turn};

impl Match {
    pub(super) fn explain(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let Some(explainer) = self.person_on_turn() else { return Err(phrase!("next-word-soon").into()) };
        let is_explainer = explainer.id == turn.sender().id;
        match step {
            Move::Own { choice: MY_WORD, .. } if is_explainer => {
                self.word.has_explainer_looked = true;
                let meaning = scenes::meaning(&turn.look(), &self.word.round);
                turn.toast(phrase!(
                    "my-word",
                    word = self.word.round.word(),
                    meaning = Phrase::Series(meaning)
                ));
                Ok(Flow::Continues)
            }
            Move::Own { choice: MY_WORD, .. } => Err(phrase!("not-your-word", name = &explainer.name).into()),
            // The explainer's reply to the board is their explanation.
            Move::Say(_) if is_explainer => Ok(Flow::Continues),
            _ if is_explainer => Err(phrase!("explainer-cannot-guess").into()),
            _ => self.guess_together(turn, step),
        }
    }

    /// The next player takes the word over, unless the explainer has seen it and could come back to guess it.
    pub(super) fn lose_explainer(&mut self, turn: &mut Turn) -> Done<Flow> {
        if self.word.has_explainer_looked { self.end_word(turn) } else { self.hand_on_turn(turn, None) }
    }

    /// The explainer scores the lives left of a word that was found. One who let the time run out without looking at
    /// the word is away, and explains no more until they tap again.
    pub(super) fn score_explainer(&self, turn: &mut Turn) -> Done {
        if self.word.is_out_of_time && !self.word.has_explainer_looked {
            return self.drop_player_on_turn(turn);
        }
        let group = turn.group()?;
        if self.word.round.is_won()
            && let Some(explainer) = self.person_on_turn()
            && let Some(mut player) = turn.records.player(group, explainer.id)?
        {
            let lives = self.word.round.puzzle.game.view().lives();
            player.result_mut(self.word.number).is_found = true;
            player.score(self.word.number, lives as i64);
            turn.records.put_player(group, &player)?;
        }
        Ok(())
    }
}
