//! The vote by which a group ends a match that its starter will not.

use super::{Flow, Match};
use crate::play::protocol::{MatchStyle, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

const FEWEST_VOTES: usize = 2;

pub(super) struct Votes {
    to_stop: usize,
    /// The players who have not voted.
    playing_on: usize,
}

impl Votes {
    pub(super) fn is_carried(&self) -> bool {
        self.to_stop >= FEWEST_VOTES && self.to_stop > self.playing_on
    }
}

impl Match {
    pub(super) fn vote_to_stop(&mut self, turn: &mut Turn) -> Done<Flow> {
        let voter = turn.sender();
        // One person can speak as any number of channels.
        if voter.is_anonymous() {
            return Err(phrase!("not-yours-to-stop").into());
        }
        if !self.stop_votes.contains(&voter.id) {
            self.stop_votes.push(voter.id);
        }
        let votes = self.count_votes(turn)?;
        if votes.is_carried() {
            return self.end_early(turn, phrase!("match-stopped"));
        }
        turn.say(phrase!("stop-vote", name = &voter.name, votes = votes.to_stop));
        Ok(Flow::Continues)
    }

    pub(super) fn count_votes(&self, turn: &mut Turn) -> Done<Votes> {
        let players = turn.records.players(turn.group()?)?;
        // Racers who have gone to bed must not keep the others in.
        let is_there = |player: &&Player| match self.rules.style {
            MatchStyle::Race => self.is_waited_for(player),
            MatchStyle::Turns | MatchStyle::Together | MatchStyle::Explain => player.is_active,
        };
        let playing_on =
            players.iter().filter(is_there).filter(|player| !self.stop_votes.contains(&player.person.id));
        Ok(Votes { to_stop: self.stop_votes.len(), playing_on: playing_on.count() })
    }
}
