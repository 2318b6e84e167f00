//! The boards that only one racer sees. Every tap has its toast besides, so they are neither stored nor retried, and
//! they make way for the group's own messages.
//!
//! Telegram may refuse them, count them against the group's limit, or be too old to know them. All that is learnt
//! by trying, and the bot then does without for a while.

mod call;
mod group;
mod screen;

use std::collections::{BTreeSet, HashMap};

pub(crate) use call::{OwnBoard, OwnBoardCall, OwnBoardOutcome, OwnBoardStep};
use group::Group;

use crate::play::{BoardKind, ChatId, GameId, Span, Time};
use crate::store::Member;

/// The other calls are left for replies.
const MOST_AT_ONCE: usize = 64;
/// A server that is old, or counts them against a group's limit, is not tried again for this long.
const UNFIT_FOR: Span = Span::minutes(6 * 60);
const SWEEP_EVERY: Span = Span::minutes(1);

#[derive(Clone, Copy, Default, PartialEq)]
enum Server {
    /// One board is sent at a time, as an old server posts its placeholder to the whole group.
    #[default]
    Untried,
    Fit,
    Unfit {
        until: Time,
    },
}

#[derive(Default)]
pub(super) struct OwnBoards {
    server: Server,
    groups: HashMap<ChatId, Group>,
    /// The groups that may have a call to make.
    waiting: BTreeSet<ChatId>,
    under_way: usize,
    swept_at: Time,
}

impl OwnBoards {
    pub(super) fn push(&mut self, board: OwnBoard, now: Time) {
        match self.server {
            Server::Unfit { until } if now < until => return,
            Server::Unfit { .. } => self.server = Server::Untried,
            Server::Untried | Server::Fit => {}
        }
        let chat = board.viewer.group;
        self.groups.entry(chat).or_default().push(board, now);
        self.waiting.insert(chat);
    }

    /// Follows the group's own board, whose answer and next word must not be hidden.
    pub(super) fn follow(&mut self, chat: ChatId, game: &GameId, kind: BoardKind) {
        if let Some(group) = self.groups.get_mut(&chat) {
            group.follow(game, kind);
            self.waiting.insert(chat);
        }
    }

    /// Our pacing keeps a group's own messages within its limit. So if one is held back just after several boards
    /// were sent there, those boards have been counted.
    pub(super) fn note_flood_wait(&mut self, chat: ChatId, now: Time) {
        if self.groups.get(&chat).is_some_and(|group| group.has_been_busy(now)) {
            self.do_without("counts them against a group's limit", now);
        }
    }

    fn do_without(&mut self, why: &str, now: Time) {
        if !matches!(self.server, Server::Unfit { .. }) {
            log::warn!("racers get no boards of their own for some hours: the Bot API server {why}");
        }
        self.server = Server::Unfit { until: now + UNFIT_FOR };
        self.groups.clear();
        self.waiting.clear();
    }

    /// Returns the calls to make now. `is_sending` tells whether a group's own message is on its way.
    pub(super) fn calls(&mut self, now: Time, is_sending: impl Fn(ChatId) -> bool) -> Vec<OwnBoardCall> {
        self.sweep(now);
        let most = if self.server == Server::Fit { MOST_AT_ONCE } else { 1 };
        let mut calls = Vec::new();
        // Each round gives each group one call, so that a big race holds up no other.
        let mut round: Vec<ChatId> = self.waiting.iter().copied().filter(|chat| !is_sending(*chat)).collect();
        while !round.is_empty() {
            for chat in std::mem::take(&mut round) {
                if self.under_way >= most {
                    return calls;
                }
                if let Some(call) = self.groups.get_mut(&chat).and_then(|group| group.next_call(now)) {
                    calls.push(call);
                    self.under_way += 1;
                    round.push(chat);
                } else {
                    self.waiting.remove(&chat);
                }
            }
        }
        calls
    }

    pub(super) fn finished(&mut self, viewer: Member, outcome: OwnBoardOutcome, now: Time) {
        self.under_way -= 1;
        match outcome {
            OwnBoardOutcome::PostedToEveryone => return self.do_without("is too old to know them", now),
            OwnBoardOutcome::Sent(_) if self.server == Server::Untried => self.server = Server::Fit,
            _ => {}
        }
        if let Some(group) = self.groups.get_mut(&viewer.group) {
            group.finished(viewer.person, outcome, now);
            self.waiting.insert(viewer.group);
        }
    }

    fn sweep(&mut self, now: Time) {
        if now - self.swept_at >= SWEEP_EVERY {
            self.swept_at = now;
            self.groups.retain(|_, group| !group.is_forgotten(now));
        }
    }
}

#[cfg(test)]
mod tests;
