//! A guess on the one board that `together`, `turns` and `explain` share.

use super::{Flow, Match};
use crate::play::protocol::{MatchStyle, Toast};
use crate::play::records::Player;
use crate::play::round::{Made, Move, moves, scenes};
use crate::play::turn::{Done, Turn, Viewer};

impl Match {
    pub(super) fn guess_together(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        // An anonymous sender is never ranked, but may help where anyone guesses.
        let player = if turn.sender().is_anonymous() { None } else { Some(self.enrol(turn)?) };
        self.guess_on_the_board(turn, step, player)
    }

    pub(super) fn guess_on_the_board(
        &mut self,
        turn: &mut Turn,
        step: Move,
        player: Option<Player>,
    ) -> Done<Flow> {
        let frame = self.frame();
        let misses_before = self.word.round.puzzle.game.misses();
        let made = moves::make(turn, &mut self.word.round, &frame, step)?;
        if let Made::Guess = made {
            let has_missed = self.word.round.puzzle.game.misses() > misses_before;
            self.word.was_guessed_at = true;
            if let Some(mut player) = player {
                let result = player.result_mut(self.word.number);
                if has_missed {
                    result.misses += 1;
                }
                turn.records.put_player(turn.group()?, &player)?;
            }
            if !self.word.round.is_running() {
                let answer = self.answer_scene(&turn.look());
                turn.answer_tap(Toast::after_a_move(&answer, scenes::ending(&self.word.round)));
                return self.end_word(turn);
            }
            if self.rules.style == MatchStyle::Turns {
                self.after_a_turn(turn, has_missed)?;
            }
            self.word.shown_at = self.elapsed(turn.now).0;
        }
        let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
        moves::show(turn, &self.word.round, scene, made);
        Ok(Flow::Continues)
    }

    /// Gives each player who has guessed at the finished word what they earned on it.
    pub(super) fn score_shared_word(&self, turn: &mut Turn) -> Done {
        let group = turn.group()?;
        for part in &self.word.round.parts {
            let Some(mut player) = turn.records.player(group, part.person.id)? else { continue };
            player.result_mut(self.word.number).is_found = self.word.round.is_won();
            player.score(self.word.number, part.points);
            turn.records.put_player(group, &player)?;
        }
        Ok(())
    }
}
