//! Who comes and goes while a match runs.

use super::{Flow, Match, own_board, seating};
use crate::play::protocol::{MatchStyle, PersonId, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

impl Match {
    /// Returns the sender as a player, who joins or comes back if need be.
    pub(super) fn enrol(&mut self, turn: &mut Turn) -> Done<Player> {
        if self.word.round.is_setter(turn.sender().id) {
            return Err(phrase!("host-cannot-play").into());
        }
        let seated = seating::seat(turn, &self.rules, &mut self.seats)?;
        if seated.has_come_in {
            self.word.has_news = true;
            self.show_who_is_next(turn)?;
        }
        Ok(seated.player)
    }

    pub(super) fn welcome(&mut self, turn: &mut Turn) -> Done<Flow> {
        let player = self.enrol(turn)?;
        turn.toast(seating::greeting(&self.rules, &player));
        if self.rules.style == MatchStyle::Race && !self.is_on_a_break() {
            let scene = self.senders_scene(turn)?;
            own_board::show(turn, scene);
        }
        Ok(Flow::Continues)
    }

    pub(super) fn leave(&mut self, turn: &mut Turn) -> Done<Flow> {
        seating::require_seat(turn)?;
        let flow = self.remove_player(turn, turn.sender().id)?;
        turn.toast(phrase!("left-match"));
        Ok(flow)
    }

    /// Takes a player out at once, and moves on if the match was waiting for them.
    pub(super) fn remove_player(&mut self, turn: &mut Turn, person: PersonId) -> Done<Flow> {
        seating::unseat(turn, person)?;
        self.word.has_news = true;
        if self.count_votes(turn)?.is_carried() {
            return self.end_early(turn, phrase!("match-stopped"));
        }
        if self.is_on_a_break() {
            return Ok(Flow::Continues);
        }
        match self.rules.style {
            MatchStyle::Race => {
                if self.recount_racers(turn)?.has_everyone_finished() {
                    return self.end_word(turn);
                }
            }
            MatchStyle::Turns if self.is_on_turn(person) => return self.hand_on_turn(turn, None),
            MatchStyle::Turns => self.show_who_is_next(turn)?,
            MatchStyle::Explain if self.is_on_turn(person) => return self.lose_explainer(turn),
            MatchStyle::Explain | MatchStyle::Together => {}
        }
        Ok(Flow::Continues)
    }

    /// No clock redraws the board of `turns`, so a change of players has to.
    fn show_who_is_next(&self, turn: &mut Turn) -> Done {
        if self.rules.style == MatchStyle::Turns && !self.is_on_a_break() {
            self.redraw(turn, None)?;
        }
        Ok(())
    }
}
