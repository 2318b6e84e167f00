//! What a page shows of a room, or of a group's race.

use super::ids::{GameId, TopicId};
use super::key::Key;
use super::phrase::Phrase;
use super::room::RoomCode;
use super::scene::Scene;
use super::standings::{Contender, Standings};

/// What the host or one player sees of a room.
#[derive(Clone, Debug)]
pub(crate) struct RoomScene {
    pub(crate) code: RoomCode,
    /// The list's name, or the topic.
    pub(crate) title: Phrase,
    /// It is `None` for the host.
    pub(crate) player: Option<Contender>,
    pub(crate) stage: RoomStage,
    pub(crate) is_paused: bool,
    /// The host's keys, the likeliest first.
    pub(crate) offers: Vec<Key>,
}

#[derive(Clone, Debug)]
pub(crate) enum RoomStage {
    /// A player is told of no other, and has no choices.
    Gathering {
        players: Vec<Contender>,
        choices: Vec<Choice>,
    },
    Word(Box<Scene>),
    Over(Box<RoomEnding>),
}

/// One of the rules, with a key for each of its values.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) name: Phrase,
    pub(crate) keys: Vec<Key>,
    /// The place of the key whose value holds.
    pub(crate) chosen: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct RoomEnding {
    /// The last word has no break of its own, so its answer is told here.
    pub(crate) last_answer: Option<Phrase>,
    pub(crate) standings: Standings,
    /// Only the host has these.
    pub(crate) results: Option<RoomResults>,
}

/// The pupils by the words.
#[derive(Clone, Debug)]
pub(crate) struct RoomResults {
    pub(crate) words: Vec<String>,
    pub(crate) pupils: Vec<PupilResults>,
    pub(crate) most_missed: Vec<Phrase>,
}

#[derive(Clone, Debug)]
pub(crate) struct PupilResults {
    pub(crate) name: String,
    pub(crate) points: i64,
    pub(crate) words: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attempt {
    Found { misses: usize },
    NotFound,
    NotTried,
}

/// A group's race, as one of its members sees it.
#[derive(Clone, Debug)]
pub(crate) struct RaceScene {
    /// The match's id.
    pub(crate) id: GameId,
    /// The forum topic that it is played in.
    pub(crate) topic: Option<TopicId>,
    /// It is `None` until their first guess.
    pub(crate) seat: Option<u32>,
    pub(crate) scene: Scene,
}
