//! A match: several words for a group, run by its own timer from `Start` to the podium.

mod clock;
mod evening;
mod explain;
pub(in crate::play) mod lobby;
mod on_the_page;
mod one_board;
mod own_board;
mod players;
mod podium;
mod race;
mod results;
pub(in crate::play) mod room;
mod scene;
mod seating;
mod standings;
mod stopwatch;
mod teams;
mod turns;
mod votes;
mod words;

use serde::{Deserialize, Serialize};

use super::mode::{Flow, Mode, Opening, Stake};
use crate::play::protocol::{
    GameId, MatchRules, MatchStyle, MessageId, Person, PersonId, Phrase, Scene, TeamTally, TopicId, phrase,
};
use crate::play::round::{Move, Round};
use crate::play::turn::{Done, Look, Turn, Viewer};
use stopwatch::Stopwatch;

/// The choices of the match's own keys. Keys under old messages hold them.
const JOIN: &str = "join";
const LEAVE: &str = "leave";
const MY_BOARD: &str = "mine";
const MY_WORD: &str = "word";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Match {
    /// A link to the page holds it. A match that format 2 began has none.
    #[serde(default)]
    id: Option<GameId>,
    rules: MatchRules,
    starter: Option<PersonId>,
    topic: Option<TopicId>,
    /// The places of a list's words that are still to come.
    places: Vec<usize>,
    /// The first seat that nobody has had.
    seats: u32,
    /// The words in a row that have had no guess.
    idle_words: u8,
    /// Whose turn it is or was last: to guess in `turns`, and to explain in `explain`.
    #[serde(rename = "turn")]
    on_turn: Option<OnTurn>,
    word: MatchWord,
    #[serde(default)]
    past_words: Vec<PastWord>,
    /// A match from format 2 has not counted these, so its teams go by their players' totals.
    #[serde(default)]
    words_won: Option<TeamTally>,
    #[serde(default)]
    stop_votes: Vec<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OnTurn {
    /// This is `None` once they have erased their data.
    person: Option<Person>,
    seat: u32,
}

/// In a race nobody guesses `round` itself: each player's game is a copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct MatchWord {
    number: u8,
    round: Round,
    phase: Phase,
    /// The stopwatch times the word, a turn, or the break after the word.
    watch: Stopwatch,
    message: Option<MessageId>,
    /// When the board was last drawn, by the stopwatch.
    shown_at: i64,
    has_news: bool,
    was_guessed_at: bool,
    /// The race waits for at least this many. They are counted afresh when it reaches zero.
    running: u32,
    #[serde(default)]
    is_out_of_time: bool,
    #[serde(default)]
    has_explainer_looked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PastWord {
    number: u8,
    word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    /// The word's time starts once its board has been sent.
    Posting,
    Playing,
    /// The answer shows, and the next word is to come.
    #[serde(rename = "Pause")]
    Break,
}

impl Match {
    /// The match stays where it was started, unless `/here` has moved the bot since.
    fn topic(&self, turn: &Turn) -> Option<TopicId> {
        match turn.profile.group.here {
            Some(here) => here.topic,
            None => self.topic,
        }
    }

    /// Whoever knows the words, and so cannot play.
    fn host(&self) -> Option<&Person> {
        self.word.round.setter.as_ref()
    }

    fn is_on_a_break(&self) -> bool {
        self.word.phase == Phase::Break
    }
}

impl Mode for Match {
    fn is_same(&self, _waiting: &Self) -> bool {
        true
    }

    /// Nothing displaces a match, and `/stop` ends it.
    fn stake(&self) -> Stake {
        Stake::Nothing
    }

    /// A match has a game between its words too, so that nothing else opens then.
    fn game(&self) -> Option<&GameId> {
        Some(&self.word.round.id)
    }

    fn scene(&self, viewer: Viewer, look: &mut Look) -> anyhow::Result<Option<Scene>> {
        match self.word.phase {
            Phase::Posting | Phase::Playing => self.word_scene(viewer, look).map(Some),
            Phase::Break => self.break_scene(look).map(Some),
        }
    }

    fn open(&mut self, _turn: &mut Turn) -> Done<Opening> {
        Ok(Opening::Ready)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Flow> {
        self.next_word(turn)
    }

    fn show(&self, turn: &mut Turn, _news: Option<Phrase>) -> Done {
        // A group that has been upgraded has lost its timers.
        self.set_timer(turn);
        if turn.event.topic != self.topic(turn) {
            turn.say(phrase!("other-topic"));
        } else if self.is_on_a_break() {
            turn.say(phrase!("next-word-soon"));
        } else {
            let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
            turn.post(scene);
        }
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        match (step, self.rules.style) {
            (Move::Say(text), _) if self.is_on_a_break() || self.word.round.is_talk(text) => {
                Ok(Flow::Continues)
            }
            (Move::Own { choice: JOIN, .. }, _) => self.welcome(turn),
            (Move::Own { choice: LEAVE, .. }, _) => self.leave(turn),
            _ if self.is_on_a_break() => Err(phrase!("next-word-soon").into()),
            (Move::Hint | Move::Clue, _) => Err(self.why_no_help().into()),
            (Move::GiveUp, _) => Err(phrase!("match-no-giving-up").into()),
            (_, MatchStyle::Race) => self.race(turn, step),
            (_, MatchStyle::Turns) => self.take_turn(turn, step),
            (_, MatchStyle::Together) => self.guess_together(turn, step),
            (_, MatchStyle::Explain) => self.explain(turn, step),
        }
    }

    fn stop(&mut self, turn: &mut Turn) -> Done<Flow> {
        if self.starter == Some(turn.sender().id) || turn.sender_is_admin()? {
            self.end_early(turn, phrase!("match-stopped"))
        } else {
            self.vote_to_stop(turn)
        }
    }

    fn posted(&mut self, turn: &mut Turn, message: MessageId) {
        self.word.message = Some(message);
        if self.word.phase == Phase::Posting {
            self.enter(turn, Phase::Playing);
        }
    }

    fn wake(&mut self, turn: &mut Turn) -> Done<Flow> {
        turn.decision.topic = self.topic(turn);
        self.read_clock(turn)
    }

    fn put_out(&mut self, turn: &mut Turn, person: PersonId) -> Done<Flow> {
        turn.decision.topic = self.topic(turn);
        self.stop_votes.retain(|voter| *voter != person);
        self.starter.take_if(|starter| *starter == person);
        self.remove_player(turn, person)
    }

    fn people(&self) -> Vec<PersonId> {
        let mut people: Vec<PersonId> = self.word.round.people().collect();
        people.extend(self.starter);
        people.extend(self.person_on_turn().map(|person| person.id));
        people.extend(&self.stop_votes);
        people
    }

    fn forget(&mut self, person: PersonId) {
        if self.word.round.is_setter(person) {
            self.past_words.clear();
        }
        self.word.round.forget(person);
        self.starter.take_if(|starter| *starter == person);
        self.stop_votes.retain(|voter| *voter != person);
        if let Some(on_turn) = &mut self.on_turn {
            on_turn.person.take_if(|known| known.id == person);
        }
    }
}
