//! A room: the race, played in browsers. Its host starts, pauses and ends it, and only its guests guess.
//!
//! A room is a chat that Telegram does not know. Nothing is posted there: each page draws its own scene.

mod guests;
mod hosting;
mod scene;

use serde::{Deserialize, Serialize};

use super::{Flow, Match, Mode, Opening, Phase, Stake};
use crate::play::protocol::{
    Action, BoardKey, GameId, Input, ListId, MatchRules, PersonId, Reply, RoomKey, RoomWords, Scene, Span,
    Time, Timer, phrase,
};
use crate::play::round::Move;
use crate::play::turn::{Done, Look, Turn, Viewer};

/// A room closes this long after its host last did anything. The longest game is shorter.
const OPEN_FOR: Span = Span::hours(3);
const OPEN_AFTER_A_GAME: Span = Span::hours(1);
const USUAL_WORDS: u8 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Room {
    /// This is `None` once they have erased their data, and nobody can then come in.
    host: Option<PersonId>,
    /// This is `None` for a pack's words.
    list: Option<ListFacts>,
    rules: MatchRules,
    /// How many have joined and not been removed.
    present: usize,
    /// The host's last tap, if it was the first of two.
    first_tap: Option<FirstTap>,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FirstTap {
    data: String,
    at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ListFacts {
    name: String,
    size: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    /// `seats` is the first seat that nobody has had.
    Gathering {
        seats: u32,
    },
    Playing(Box<Match>),
    Paused(Box<Match>),
    /// Whoever sits at `seats_played` or later came after the end.
    Over {
        race: Box<Match>,
        seats_played: u32,
    },
}

impl Room {
    pub(in crate::play) fn open(turn: &mut Turn, words: &RoomWords) -> Done<Self> {
        let mut room = Self {
            host: Some(turn.sender().id),
            list: None,
            rules: MatchRules::USUAL,
            present: 0,
            first_tap: None,
            stage: Stage::Gathering { seats: 0 },
        };
        room.take_words(turn, words)?;
        Ok(room)
    }

    pub(in crate::play) fn decide(&mut self, turn: &mut Turn) -> Done {
        match &turn.event.input {
            Input::OpenRoom(words) => self.take_words(turn, words),
            Input::Tap { data, .. } => match Action::parse(data) {
                Some(Action::Room(RoomKey::Join)) => self.join(turn),
                Some(Action::Room(key)) => self.obey(turn, key),
                Some(Action::Play(game, BoardKey::Letter(letter))) => self.guess(turn, &game, letter),
                _ => Err(phrase!("room-gone").into()),
            },
            Input::Timers(timers) if timers.contains(&Timer::RoomCloses) => close(turn),
            Input::Timers(timers) if timers.contains(&Timer::Match) => self.race_on(turn, Match::read_clock),
            _ => Ok(()),
        }
    }

    /// A game that is running keeps its words.
    fn take_words(&mut self, turn: &mut Turn, words: &RoomWords) -> Done {
        self.require_host(turn)?;
        turn.wake_at(turn.now + OPEN_FOR, Timer::RoomCloses);
        if matches!(self.stage, Stage::Playing(_) | Stage::Paused(_)) {
            return Ok(());
        }
        turn.profile.settings.lang = turn.event.lang;
        self.rules = MatchRules { words: USUAL_WORDS, list: None, ..self.rules };
        self.list = None;
        match words {
            RoomWords::List(id) => self.take_list(turn, id)?,
            RoomWords::Pack { pack, filter, drawing } => {
                turn.profile.settings.set_pack(*pack);
                turn.profile.settings.filter = *filter;
                turn.profile.settings.drawing = Some(*drawing);
            }
        }
        self.gather_again(turn)
    }

    fn take_list(&mut self, turn: &mut Turn, id: &ListId) -> Done {
        let list = turn.records.list(id)?.ok_or(phrase!("list-gone"))?;
        self.rules.list = Some(list.id);
        self.rules.words = list.size.min(USUAL_WORDS.into()) as u8;
        self.list = Some(ListFacts { name: list.name, size: list.size });
        Ok(())
    }

    fn require_host(&self, turn: &Turn) -> Done {
        if self.host == Some(turn.sender().id) { Ok(()) } else { Err(phrase!("room-hosts-only").into()) }
    }

    /// Lets the race take a step, unless it is paused or over.
    fn race_on(&mut self, turn: &mut Turn, step: impl FnOnce(&mut Match, &mut Turn) -> Done<Flow>) -> Done {
        let Stage::Playing(race) = &mut self.stage else { return Ok(()) };
        let flow = step(race, turn)?;
        self.follow(turn, &flow)
    }

    /// Does for the race what a group and its messages would.
    fn follow(&mut self, turn: &mut Turn, flow: &Flow) -> Done {
        turn.decision.replies.retain(|reply| matches!(reply, Reply::Toast(_)));
        let (Stage::Playing(race) | Stage::Paused(race)) = &mut self.stage else { return Ok(()) };
        if !matches!(flow, Flow::Continues) {
            self.stage = Stage::Over { seats_played: race.seats, race: race.clone() };
            turn.wake_at(turn.now + OPEN_AFTER_A_GAME, Timer::RoomCloses);
            return self.tell_host(turn);
        }
        if race.word.phase == Phase::Posting {
            race.word.round.earns_points = false;
            race.enter(turn, Phase::Playing);
        }
        Ok(())
    }
}

/// Nothing of the room is left, its guests included.
fn close(turn: &mut Turn) -> Done {
    turn.records.clear_players(turn.group()?);
    turn.decision.closes_chat = true;
    Ok(())
}

/// A room's events are routed to [`Room::decide`], so as a mode it is only stored and erased from.
impl Mode for Room {
    fn is_same(&self, _waiting: &Self) -> bool {
        true
    }

    fn stake(&self) -> Stake {
        Stake::Game
    }

    fn game(&self) -> Option<&GameId> {
        None
    }

    fn scene(&self, _viewer: Viewer, _look: &mut Look) -> anyhow::Result<Option<Scene>> {
        Ok(None)
    }

    fn open(&mut self, _turn: &mut Turn) -> Done<Opening> {
        Ok(Opening::NothingToPlay)
    }

    fn deal(&mut self, _turn: &mut Turn) -> Done<Flow> {
        Ok(Flow::Continues)
    }

    fn play(&mut self, _turn: &mut Turn, _step: Move) -> Done<Flow> {
        Ok(Flow::Continues)
    }

    fn people(&self) -> Vec<PersonId> {
        Vec::from_iter(self.host)
    }

    /// The words are the host's, so the game goes with them.
    fn forget(&mut self, person: PersonId) {
        if self.host == Some(person) {
            self.host = None;
            self.list = None;
            self.rules = MatchRules::USUAL;
            self.stage = Stage::Gathering { seats: 0 };
        }
    }
}
