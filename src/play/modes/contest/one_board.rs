//! The two styles with one board: `together`, and `turns`.

use super::{Flow, Guesser, Match, Phase};
use crate::play::protocol::{MatchStyle, Person, Phrase, Toast, phrase};
use crate::play::records::Player;
use crate::play::round::{Made, Move, moves, scenes};
use crate::play::turn::{Done, Turn, Viewer};

const MISSED_TURNS_THAT_DROP: u8 = 2;

impl Match {
    /// Whose turn it is.
    pub(super) fn guesser(&self) -> Option<&Person> {
        self.guesser.as_ref()?.person.as_ref()
    }

    pub(super) fn guess_shared(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let takes_turns = self.rules.style == MatchStyle::Turns;
        // An anonymous sender is never ranked, but may help where anyone guesses.
        let is_a_player = takes_turns || !turn.sender().is_anonymous();
        let player = if is_a_player { Some(self.enrol(turn)?) } else { None };
        if takes_turns && let Some(wait) = self.why_to_wait(turn.sender()) {
            // This is no refusal, which would undo their joining.
            turn.tell(wait);
            return Ok(Flow::Continues);
        }
        let frame = self.frame();
        let misses_before = self.word.round.puzzle.game.misses();
        let made = moves::make(turn, &mut self.word.round, &frame, step)?;
        if let Made::Guess = made {
            self.word.was_guessed_at = true;
            if let Some(player) = player
                && player.missed_turns > 0
            {
                turn.records.put_player(turn.group()?, &Player { missed_turns: 0, ..player })?;
            }
            if !self.word.round.is_running() {
                let answer = self.answer_scene(&turn.look());
                turn.answer_tap(Toast::after_a_move(&answer, scenes::ending(&self.word.round)));
                return self.end_word(turn);
            }
            if takes_turns {
                self.after_a_turn(turn, misses_before)?;
            }
            self.word.shown_at = self.elapsed(turn.now).0;
        }
        let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
        moves::show(turn, &self.word.round, scene, made);
        Ok(Flow::Continues)
    }

    fn why_to_wait(&self, sender: &Person) -> Option<Phrase> {
        match self.guesser() {
            Some(guesser) if guesser.id == sender.id => None,
            Some(guesser) => Some(phrase!("not-your-turn", name = &guesser.name)),
            None => Some(phrase!("next-word-soon")),
        }
    }

    fn after_a_turn(&mut self, turn: &mut Turn, misses_before: usize) -> Done {
        let game = &self.word.round.puzzle.game;
        let misses = game.misses();
        if misses * 2 >= game.allowed().into() {
            self.word.round.clue_shown = true;
        }
        if misses > misses_before {
            self.pass_turn(turn)?;
        }
        self.enter(turn, Phase::Playing);
        Ok(())
    }

    /// Leaves no guesser if nobody is left.
    pub(super) fn pass_turn(&mut self, turn: &mut Turn) -> Done {
        let next_seat = self.guesser.as_ref().map_or(0, |guesser| guesser.seat + 1);
        let next = turn.records.next_player(turn.group()?, next_seat)?;
        self.guesser = next.map(|player| Guesser { person: Some(player.person), seat: player.seat });
        Ok(())
    }

    pub(super) fn time_out_turn(&mut self, turn: &mut Turn) -> Done<Flow> {
        let news = self.count_missed_turn(turn)?;
        self.pass_turn(turn)?;
        if self.guesser.is_none() {
            return self.end_early(turn, phrase!("match-deserted"));
        }
        self.enter(turn, Phase::Playing);
        let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
        match news {
            Some(news) => turn.redraw_at(scene.headed(news), self.word.message),
            None => turn.redraw_at(scene, self.word.message),
        }
        Ok(Flow::Continues)
    }

    /// Returns what the board says of it, unless the guesser is gone.
    fn count_missed_turn(&self, turn: &mut Turn) -> Done<Option<Phrase>> {
        let group = turn.group()?;
        let Some(guesser) = self.guesser() else { return Ok(None) };
        let Some(mut player) = turn.records.player(group, guesser.id)? else { return Ok(None) };
        player.missed_turns += 1;
        player.is_active = player.missed_turns < MISSED_TURNS_THAT_DROP;
        turn.records.put_player(group, &player)?;
        let name = player.person.name;
        Ok(Some(if player.is_active {
            phrase!("turn-missed", name = name)
        } else {
            phrase!("turn-dropped", name = name)
        }))
    }
}
