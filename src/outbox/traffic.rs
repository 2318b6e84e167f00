//! How many lanes may call the API at once. While the API is down, all of them back off as one.

use std::collections::VecDeque;

use super::call::{LaneKey, Queue};
use crate::play::{Span, Time};

const MOST_AT_ONCE: usize = 256;
/// Each takes a thread and a connection to the store while it is made.
pub(super) const FILES_AT_ONCE: usize = 3;
/// A slow speech server can hold no more of the calls than this.
const VOICES_AT_ONCE: usize = 32;
/// Failures of this many chats, with no answer to any other between them, are the API's own.
const FAILURES_OF_AN_OUTAGE: usize = 5;
const PROBE_EVERY: Span = Span(250);
/// This is under 25 a second. Telegram allows about 30 for messages that answer nobody.
const NEWS_EVERY: Span = Span(42);

/// What a lane is ready to send.
pub(super) enum Readiness {
    Fresh,
    Retry,
    File,
}

pub(super) struct Traffic {
    /// The lanes that are ready to send.
    fresh: VecDeque<LaneKey>,
    /// The lanes whose last try failed go second, so that they delay no other.
    retrying: VecDeque<LaneKey>,
    files: VecDeque<LaneKey>,
    voices: VecDeque<LaneKey>,
    /// These go when no reply is waiting.
    news: VecDeque<LaneKey>,
    news_at: Time,
    /// Voice messages are counted apart, as most of their time is not spent at the API.
    in_flight: usize,
    voices_in_flight: usize,
    sending_a_file: Vec<LaneKey>,
    /// How many calls may be in flight. After an outage it grows back by one with each answer.
    allowed: usize,
    failing: Vec<LaneKey>,
    probe_at: Time,
}

impl Default for Traffic {
    fn default() -> Self {
        Self {
            fresh: VecDeque::new(),
            retrying: VecDeque::new(),
            files: VecDeque::new(),
            voices: VecDeque::new(),
            news: VecDeque::new(),
            news_at: Time::default(),
            in_flight: 0,
            voices_in_flight: 0,
            sending_a_file: Vec::new(),
            allowed: MOST_AT_ONCE,
            failing: Vec::new(),
            probe_at: Time::default(),
        }
    }
}

impl Traffic {
    pub(super) fn is_down(&self) -> bool {
        self.failing.len() >= FAILURES_OF_AN_OUTAGE
    }

    pub(super) fn line_up(&mut self, lane: LaneKey, readiness: Readiness, paced: bool) {
        match readiness {
            _ if lane.queue == Queue::News && paced => self.news.push_back(lane),
            _ if lane.queue == Queue::Voices => self.voices.push_back(lane),
            Readiness::Fresh => self.fresh.push_back(lane),
            Readiness::Retry => self.retrying.push_back(lane),
            Readiness::File => self.files.push_back(lane),
        }
    }

    pub(super) fn next(&mut self, now: Time) -> Option<LaneKey> {
        if self.is_down() {
            return self.next_probe(now);
        }
        if self.in_flight >= self.allowed {
            return None;
        }
        self.next_file()
            .or_else(|| self.fresh.pop_front())
            .or_else(|| self.retrying.pop_front())
            .or_else(|| self.next_voice())
            .or_else(|| self.next_news(now))
    }

    fn next_probe(&mut self, now: Time) -> Option<LaneKey> {
        if !self.wants_a_probe() || now < self.probe_at {
            return None;
        }
        self.probe_at = now + PROBE_EVERY;
        // The newest is the one whose player is still looking.
        self.fresh
            .pop_back()
            .or_else(|| self.retrying.pop_front())
            .or_else(|| self.news.pop_front())
            .or_else(|| self.next_file())
            .or_else(|| self.next_voice())
    }

    fn has_a_file_to_start(&self) -> bool {
        !self.files.is_empty() && self.sending_a_file.len() < FILES_AT_ONCE
    }

    fn next_file(&mut self) -> Option<LaneKey> {
        if self.has_a_file_to_start() { self.files.pop_front() } else { None }
    }

    fn has_a_voice_to_start(&self) -> bool {
        !self.voices.is_empty() && self.voices_in_flight < VOICES_AT_ONCE
    }

    fn next_voice(&mut self) -> Option<LaneKey> {
        if self.has_a_voice_to_start() { self.voices.pop_front() } else { None }
    }

    fn next_news(&mut self, now: Time) -> Option<LaneKey> {
        if now < self.news_at {
            return None;
        }
        let lane = self.news.pop_front()?;
        self.news_at = now + NEWS_EVERY;
        Some(lane)
    }

    /// When a lane that is held back here may go.
    pub(super) fn next_alarm(&self) -> Option<Time> {
        if self.is_down() {
            if self.wants_a_probe() { Some(self.probe_at) } else { None }
        } else if !self.news.is_empty() && self.in_flight < self.allowed {
            Some(self.news_at)
        } else {
            None
        }
    }

    fn wants_a_probe(&self) -> bool {
        let has_a_message = !(self.fresh.is_empty() && self.retrying.is_empty() && self.news.is_empty());
        (has_a_message || self.has_a_file_to_start() || self.has_a_voice_to_start())
            && self.in_flight < MOST_AT_ONCE
    }

    pub(super) fn started_a_message(&mut self, lane: &LaneKey) {
        *self.count_for(lane) += 1;
    }

    fn count_for(&mut self, lane: &LaneKey) -> &mut usize {
        if lane.queue == Queue::Voices { &mut self.voices_in_flight } else { &mut self.in_flight }
    }

    pub(super) fn started_a_file(&mut self, lane: LaneKey) {
        self.in_flight += 1;
        self.sending_a_file.push(lane);
    }

    /// The lane's turn is over, whether or not it reached the API.
    pub(super) fn ended(&mut self, lane: &LaneKey) {
        let in_flight = self.count_for(lane);
        *in_flight = in_flight.saturating_sub(1);
        self.sending_a_file.retain(|sending| sending != lane);
    }

    /// A refusal is an answer too.
    pub(super) fn note_answer(&mut self) {
        self.failing.clear();
        self.allowed = (self.allowed + 1).min(MOST_AT_ONCE);
    }

    pub(super) fn note_no_answer(&mut self, lane: &LaneKey) {
        if self.is_down() || self.failing.contains(lane) {
            return;
        }
        self.failing.push(lane.clone());
        if self.is_down() {
            self.allowed = FAILURES_OF_AN_OUTAGE;
        }
    }
}
