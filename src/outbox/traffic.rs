//! How many lanes may call the API at once. While the API is down, all of them back off as one.

use std::collections::VecDeque;

use super::call::{LaneKey, Queue};
use crate::play::{Span, Time};

const MOST_AT_ONCE: usize = 256;
/// Failures of this many chats, with no answer to any other between them, are the API's own.
const FAILURES_OF_AN_OUTAGE: usize = 5;
const PROBE_EVERY: Span = Span(250);
/// Under 25 a second. Telegram allows about 30 for messages that answer nobody.
const NEWS_EVERY: Span = Span(42);

pub(super) struct Traffic {
    /// Lanes that are ready to send. Those whose last try failed go second, so that they delay no other.
    fresh: VecDeque<LaneKey>,
    retrying: VecDeque<LaneKey>,
    /// They go when no reply is waiting.
    news: VecDeque<LaneKey>,
    news_at: Time,
    in_flight: usize,
    /// After an outage it grows back by one with each answer.
    allowed: usize,
    failing: Vec<LaneKey>,
    probe_at: Time,
}

impl Default for Traffic {
    fn default() -> Self {
        let [fresh, retrying, news] = Default::default();
        Self {
            fresh,
            retrying,
            news,
            news_at: Time(0),
            in_flight: 0,
            allowed: MOST_AT_ONCE,
            failing: Vec::new(),
            probe_at: Time(0),
        }
    }
}

impl Traffic {
    pub(super) fn is_down(&self) -> bool {
        self.failing.len() >= FAILURES_OF_AN_OUTAGE
    }

    pub(super) fn line_up(&mut self, lane: LaneKey, has_failed: bool, paced: bool) {
        match lane.queue {
            Queue::News if paced => self.news.push_back(lane),
            _ if has_failed => self.retrying.push_back(lane),
            _ => self.fresh.push_back(lane),
        }
    }

    pub(super) fn next(&mut self, now: Time) -> Option<LaneKey> {
        if !self.is_down() {
            let has_room = self.in_flight < self.allowed;
            let next = || {
                self.fresh.pop_front().or_else(|| self.retrying.pop_front()).or_else(|| self.next_news(now))
            };
            return has_room.then(next).flatten();
        }
        self.next_probe().filter(|at| *at <= now)?;
        self.probe_at = now + PROBE_EVERY;
        // The newest is the one whose player is still looking.
        self.fresh.pop_back().or_else(|| self.retrying.pop_front()).or_else(|| self.news.pop_front())
    }

    fn next_news(&mut self, now: Time) -> Option<LaneKey> {
        let lane = self.news.pop_front_if(|_| self.news_at <= now)?;
        self.news_at = now + NEWS_EVERY;
        Some(lane)
    }

    /// When a lane that is held back here may go.
    pub(super) fn next_alarm(&self) -> Option<Time> {
        let has_news = !self.is_down() && !self.news.is_empty() && self.in_flight < self.allowed;
        self.next_probe().or(has_news.then_some(self.news_at))
    }

    fn next_probe(&self) -> Option<Time> {
        let is_wanted = !(self.fresh.is_empty() && self.retrying.is_empty() && self.news.is_empty());
        (self.is_down() && is_wanted && self.in_flight < MOST_AT_ONCE).then_some(self.probe_at)
    }

    pub(super) fn sent(&mut self) {
        self.in_flight += 1;
    }

    /// A refusal is an answer too.
    pub(super) fn ended(&mut self, lane: &LaneKey, was_answered: bool) {
        self.in_flight = self.in_flight.saturating_sub(1);
        if was_answered {
            self.failing.clear();
            self.allowed = (self.allowed + 1).min(MOST_AT_ONCE);
        } else if !self.is_down() && !self.failing.contains(lane) {
            self.failing.push(lane.clone());
            self.allowed = if self.is_down() { FAILURES_OF_AN_OUTAGE } else { self.allowed };
        }
    }
}
