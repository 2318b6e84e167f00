//! Taking turns: to guess in `turns`, and to explain in `explain`.

use super::{Flow, Match, OnTurn, Phase};
use crate::play::protocol::{Contender, Person, PersonId, Phrase, phrase};
use crate::play::records::Player;
use crate::play::round::Move;
use crate::play::turn::{Done, Look, Turn};

impl Match {
    pub(super) fn person_on_turn(&self) -> Option<&Person> {
        self.on_turn.as_ref()?.person.as_ref()
    }

    pub(super) fn is_on_turn(&self, person: PersonId) -> bool {
        self.person_on_turn().is_some_and(|on_turn| on_turn.id == person)
    }

    pub(super) fn contender_on_turn(&self) -> Option<Contender> {
        let on_turn = self.on_turn.as_ref()?;
        Some(self.rules.contender(on_turn.person.as_ref()?, on_turn.seat))
    }

    /// Returns `None` for a player who is alone.
    pub(super) fn next_contender(&self, look: &mut Look) -> anyhow::Result<Option<Contender>> {
        let Some(group) = look.chat.id() else { return Ok(None) };
        match look.players.next_player(group, self.next_seat())? {
            Some(next) if !self.is_on_turn(next.person.id) => {
                Ok(Some(self.rules.contender(&next.person, next.seat)))
            }
            _ => Ok(None),
        }
    }

    fn next_seat(&self) -> u32 {
        match &self.on_turn {
            Some(on_turn) => on_turn.seat + 1,
            None => 0,
        }
    }

    /// Gives the turn to the next player, or to nobody if none is left.
    pub(super) fn pass_turn(&mut self, turn: &mut Turn) -> Done {
        let next = turn.records.next_player(turn.group()?, self.next_seat())?;
        self.on_turn = next.map(|player| OnTurn { person: Some(player.person), seat: player.seat });
        Ok(())
    }

    pub(super) fn take_turn(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let player = self.enrol(turn)?;
        if self.is_on_turn(player.person.id) {
            return self.guess_on_the_board(turn, step, Some(player));
        }
        // This is no refusal, which would undo their joining.
        match self.person_on_turn() {
            Some(guesser) => turn.tell(phrase!("not-your-turn", name = &guesser.name)),
            None => turn.tell(phrase!("next-word-soon")),
        }
        Ok(Flow::Continues)
    }

    pub(super) fn after_a_turn(&mut self, turn: &mut Turn, has_missed: bool) -> Done {
        let game = &self.word.round.puzzle.game;
        if game.misses() * 2 >= game.allowed().into() {
            self.word.round.clue_shown = true;
        }
        if has_missed {
            self.pass_turn(turn)?;
        }
        self.enter(turn, Phase::Playing);
        Ok(())
    }

    pub(super) fn time_out_turn(&mut self, turn: &mut Turn) -> Done<Flow> {
        let news = self.person_on_turn().map(|person| phrase!("turn-dropped", name = &person.name));
        self.drop_player_on_turn(turn)?;
        self.hand_on_turn(turn, news)
    }

    /// The player gets no more turns until they tap again.
    pub(super) fn drop_player_on_turn(&self, turn: &mut Turn) -> Done {
        let group = turn.group()?;
        if let Some(person) = self.person_on_turn()
            && let Some(player) = turn.records.player(group, person.id)?
        {
            turn.records.put_player(group, &Player { is_active: false, ..player })?;
        }
        Ok(())
    }

    /// Ends a turn in which no guess was made, and the match with it if no player is left.
    pub(super) fn hand_on_turn(&mut self, turn: &mut Turn, news: Option<Phrase>) -> Done<Flow> {
        self.pass_turn(turn)?;
        if self.on_turn.is_none() {
            return self.end_early(turn, phrase!("match-deserted"));
        }
        self.enter(turn, Phase::Playing);
        self.redraw(turn, news)?;
        Ok(Flow::Continues)
    }
}
