//! What time does to a match: it brings the clue, redraws the board, and ends a turn, a word or a break.

use super::stopwatch::Stopwatch;
use super::{Flow, Match, Phase};
use crate::play::protocol::{MatchStyle, Span, Time, Timer};
use crate::play::turn::{Done, Turn};

const A_TURN: Span = Span::seconds(20);
const A_BREAK: Span = Span::seconds(5);
/// If a board is still not sent by then, its time starts all the same.
const POSTED_WITHIN: Span = Span::minutes(10);
/// A race's progress is shown at the group's pace, and the time left more rarely.
const PROGRESS_EVERY: Span = Span::seconds(4);
const CLOCK_EVERY: Span = Span::seconds(10);

impl Match {
    fn limit(&self) -> Span {
        match self.rules.style {
            MatchStyle::Turns => A_TURN,
            MatchStyle::Race | MatchStyle::Together | MatchStyle::Explain => {
                Span::seconds(self.rules.seconds.into())
            }
        }
    }

    pub(super) fn elapsed(&self, now: Time) -> Span {
        if self.word.phase == Phase::Posting { Span::ZERO } else { self.word.watch.elapsed(now) }
    }

    pub(super) fn time_left(&self, now: Time) -> Span {
        (self.limit() - self.elapsed(now)).max(Span::ZERO)
    }

    /// When the clue comes by itself, if time is still to bring it.
    fn clue_time(&self) -> Option<Span> {
        let comes_with_time = matches!(self.rules.style, MatchStyle::Race | MatchStyle::Together);
        if comes_with_time && !self.word.round.clue_shown { Some(Span(self.limit().0 / 2)) } else { None }
    }

    pub(super) fn set_timer(&self, turn: &mut Turn) {
        let at = match self.word.phase {
            Phase::Posting => turn.now + POSTED_WITHIN,
            Phase::Playing => self.word.watch.next_reading(self.clue_time().unwrap_or(self.limit())),
            Phase::Break => self.word.watch.next_reading(A_BREAK),
        };
        turn.wake_at(at, Timer::Match);
    }

    /// Starts the stopwatch afresh for this phase.
    pub(super) fn enter(&mut self, turn: &mut Turn, phase: Phase) {
        self.word.phase = phase;
        self.word.watch = Stopwatch::start(turn.now);
        self.word.shown_at = 0;
        self.set_timer(turn);
    }

    pub(super) fn read_clock(&mut self, turn: &mut Turn) -> Done<Flow> {
        let elapsed = self.word.watch.read(turn.now);
        match self.word.phase {
            Phase::Posting => self.enter(turn, Phase::Playing),
            Phase::Playing => return self.tick(turn, elapsed),
            Phase::Break if elapsed >= A_BREAK => return self.next_word(turn),
            Phase::Break => self.set_timer(turn),
        }
        Ok(Flow::Continues)
    }

    fn tick(&mut self, turn: &mut Turn, elapsed: Span) -> Done<Flow> {
        let is_time_up = elapsed >= self.limit();
        // They may have erased their data.
        let is_nobody_on_turn = self.person_on_turn().is_none();
        match self.rules.style {
            MatchStyle::Turns if is_time_up || is_nobody_on_turn => self.time_out_turn(turn),
            MatchStyle::Turns => {
                self.set_timer(turn);
                Ok(Flow::Continues)
            }
            MatchStyle::Explain if is_nobody_on_turn => self.lose_explainer(turn),
            _ if is_time_up => {
                self.word.is_out_of_time = true;
                self.end_word(turn)
            }
            _ => self.keep_board_fresh(turn, elapsed),
        }
    }

    fn keep_board_fresh(&mut self, turn: &mut Turn, elapsed: Span) -> Done<Flow> {
        let brings_clue = self.clue_time().is_some_and(|at| elapsed >= at);
        if brings_clue {
            self.word.round.clue_shown = true;
        }
        let redraws_every = if self.word.has_news { PROGRESS_EVERY } else { CLOCK_EVERY };
        let is_stale = elapsed - Span(self.word.shown_at) >= redraws_every;
        if brings_clue || is_stale {
            // The last racer may have erased their data.
            if self.rules.style == MatchStyle::Race && self.recount_racers(turn)?.has_everyone_finished() {
                return self.end_word(turn);
            }
            self.word.shown_at = elapsed.0;
            self.word.has_news = false;
            self.redraw(turn, None)?;
        }
        if brings_clue && self.rules.style == MatchStyle::Race {
            self.show_clue_to_racers(turn)?;
        }
        self.set_timer(turn);
        Ok(Flow::Continues)
    }
}
