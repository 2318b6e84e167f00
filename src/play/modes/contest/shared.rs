//! The two styles with one board: `together`, and `turns`.

use super::{Flow, Match, Phase};
use crate::play::protocol::{Person, Style, phrase};
use crate::play::records::Player;
use crate::play::round::moves::{self, Made};
use crate::play::round::{Move, board, last_board};
use crate::play::turn::{Done, Turn};

const MISSED_TURNS_THAT_DROP: u8 = 2;

impl Match {
    pub(super) fn holder(&self) -> Option<&Person> {
        self.turn.as_ref()?.0.as_ref()
    }

    pub(super) fn guess_shared(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let takes_turns = self.rules.style == Style::Turns;
        // An anonymous sender is never ranked, but may help where anyone guesses.
        let player = (takes_turns || !turn.sender().is_anonymous()).then(|| self.enrol(turn)).transpose()?;
        if takes_turns && self.holder().is_none_or(|holder| holder.id != turn.sender().id) {
            // No refusal, which would undo their joining.
            let wait = self
                .holder()
                .map_or(phrase!("next-word-soon"), |holder| phrase!("not-your-turn", name = &holder.name));
            if turn.is_tap() {
                turn.toast(wait)
            } else {
                turn.say(wait)
            }
            return Ok(Flow::Continues);
        }
        let (frame, misses) = (self.frame(turn), self.word.round.play.game.misses());
        let made = moves::make(turn, &mut self.word.round, &frame, step)?;
        if let Made::Guess = made {
            self.word.was_guessed_at = true;
            if let Some(player) = player.filter(|player| player.missed_turns > 0) {
                turn.records.put_player(turn.group(), &Player { missed_turns: 0, ..player })?;
            }
            if !self.word.round.is_running() {
                return self.end_by_a_guess(turn);
            }
            if takes_turns {
                self.after_a_turn(turn, self.word.round.play.game.misses() > misses)?;
            }
            self.word.shown_at = self.elapsed(turn).0;
        }
        board::after(turn, &self.word.round, &self.frame(turn), made);
        Ok(Flow::Continues)
    }

    fn end_by_a_guess(&mut self, turn: &mut Turn) -> Done<Flow> {
        let ending = last_board::ending(&self.word.round);
        turn.toast(ending.clone());
        self.end_word(turn, last_board::credited(turn, &self.word.round, ending))
    }

    fn after_a_turn(&mut self, turn: &mut Turn, missed: bool) -> Done {
        let game = &self.word.round.play.game;
        self.word.round.clue_shown |= game.misses() * 2 >= game.allowed().into();
        if missed {
            self.pass_turn(turn)?;
        }
        self.enter(turn, Phase::Playing);
        Ok(())
    }

    /// `false` if nobody is left.
    pub(super) fn pass_turn(&mut self, turn: &mut Turn) -> Done<bool> {
        let next =
            turn.records.next_player(turn.group(), self.turn.as_ref().map_or(0, |(_, seat)| seat + 1))?;
        self.turn = next.map(|player| (Some(player.person), player.seat));
        Ok(self.turn.is_some())
    }

    pub(super) fn time_out_turn(&mut self, turn: &mut Turn) -> Done<Flow> {
        let idle =
            self.holder().map(|holder| turn.records.player(turn.group(), holder.id)).transpose()?.flatten();
        let mut said = None;
        if let Some(player) = idle {
            let missed_turns = player.missed_turns + 1;
            let is_active = missed_turns < MISSED_TURNS_THAT_DROP;
            let name = &player.person.name;
            said = Some(if is_active {
                phrase!("turn-missed", name = name)
            } else {
                phrase!("turn-dropped", name = name)
            });
            turn.records.put_player(turn.group(), &Player { missed_turns, is_active, ..player })?;
        }
        if !self.pass_turn(turn)? {
            self.close_word(
                turn,
                phrase!("word-was", word = self.word.round.play.game.word().as_str()),
                true,
            )?;
            return self.finish(turn, Some(phrase!("match-deserted")));
        }
        self.enter(turn, Phase::Playing);
        let mut board = self.board(turn)?;
        board.above = said.unwrap_or(board.above);
        self.put(turn, board);
        Ok(Flow::Continues)
    }
}
