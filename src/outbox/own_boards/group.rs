//! The own boards of one group's racers, which take turns.

use std::collections::{BTreeMap, VecDeque};

use super::call::{OwnBoard, OwnBoardCall, OwnBoardOutcome};
use super::screen::Screen;
use crate::play::{BoardKind, GameId, PersonId, Span, Time};
use crate::store::Member;

/// This bounds the calls that meet one refusal.
const MOST_AT_ONCE: usize = 8;
const REST_AFTER_A_REFUSAL: Span = Span::minutes(5);
const REST_AFTER_A_MISS: Span = Span::seconds(5);
/// No word lasts this long.
const FORGOTTEN_AFTER: Span = Span::minutes(10);
/// Telegram counts a group's messages over this span.
const FLOOD_WINDOW: Span = Span::minutes(1);
/// With this many calls in a row, each within the window of the last, the boards may have used up the limit.
const CALLS_THAT_MATTER: u32 = 3;

#[derive(Default)]
pub(super) struct Group {
    screens: BTreeMap<PersonId, Screen>,
    /// Those who may need a call, in the order in which they came to.
    line: VecDeque<Member>,
    under_way: usize,
    rests_until: Time,
    called_at: Time,
    calls_in_a_row: u32,
    pushed_at: Time,
}

impl Group {
    pub(super) fn push(&mut self, board: OwnBoard, now: Time) {
        if now < self.rests_until {
            return;
        }
        self.pushed_at = now;
        let viewer = board.viewer;
        let screen = self.screens.entry(viewer.person).or_insert_with(|| Screen::new(viewer));
        screen.want(board, now);
        self.line_up(viewer);
    }

    fn line_up(&mut self, viewer: Member) {
        if !self.line.contains(&viewer) {
            self.line.push_back(viewer);
        }
    }

    pub(super) fn follow(&mut self, game: &GameId, kind: BoardKind) {
        let mut closed = Vec::new();
        for screen in self.screens.values_mut() {
            if screen.is_outdated_by(game, kind) {
                screen.close();
                closed.push(screen.viewer);
            }
        }
        for viewer in closed {
            self.line_up(viewer);
        }
    }

    pub(super) fn next_call(&mut self, now: Time) -> Option<OwnBoardCall> {
        while self.under_way < MOST_AT_ONCE
            && now >= self.rests_until
            && let Some(viewer) = self.line.pop_front()
        {
            let Some(screen) = self.screens.get_mut(&viewer.person) else { continue };
            if let Some(step) = screen.next_step(now) {
                self.count_call(now);
                return Some(OwnBoardCall { viewer, step });
            }
            if screen.is_blank() {
                self.screens.remove(&viewer.person);
            }
        }
        None
    }

    fn count_call(&mut self, now: Time) {
        if now - self.called_at > FLOOD_WINDOW {
            self.calls_in_a_row = 0;
        }
        self.calls_in_a_row += 1;
        self.called_at = now;
        self.under_way += 1;
    }

    pub(super) fn finished(&mut self, person: PersonId, outcome: OwnBoardOutcome, now: Time) {
        self.under_way = self.under_way.saturating_sub(1);
        match outcome {
            OwnBoardOutcome::Refused => self.rest_until(now + REST_AFTER_A_REFUSAL),
            OwnBoardOutcome::Missed => self.rest_until(now + REST_AFTER_A_MISS),
            _ => {}
        }
        if let Some(screen) = self.screens.get_mut(&person) {
            screen.finished(outcome);
            let viewer = screen.viewer;
            self.line_up(viewer);
        }
    }

    fn rest_until(&mut self, time: Time) {
        self.rests_until = self.rests_until.max(time);
        for screen in self.screens.values_mut() {
            screen.drop_wanted();
        }
    }

    pub(super) fn has_been_busy(&self, now: Time) -> bool {
        self.calls_in_a_row >= CALLS_THAT_MATTER && now - self.called_at <= FLOOD_WINDOW
    }

    pub(super) fn is_forgotten(&self, now: Time) -> bool {
        now - self.pushed_at > FORGOTTEN_AFTER && now >= self.rests_until
    }
}
