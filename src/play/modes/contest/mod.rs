//! A match: several words for a group, run by its own timer from `Start` to the podium.

pub(in crate::play) mod lobby;
mod one_board;
mod race;
mod scene;
mod standings;
mod stopwatch;
mod words;

use serde::{Deserialize, Serialize};

use super::mode::{Flow, Mode, Opening, Stake};
use crate::play::protocol::{
    GameId, MatchRules, MatchStyle, MessageId, Person, PersonId, Phrase, Scene, Span, Time, Timer, TopicId,
    phrase,
};
use crate::play::round::{Move, Round};
use crate::play::turn::{Done, Look, Turn, Viewer};
use stopwatch::Stopwatch;

const A_TURN: Span = Span::seconds(20);
const BETWEEN_WORDS: Span = Span::seconds(5);
/// If a board is still not sent by then, its time starts all the same.
const POSTED_WITHIN: Span = Span::minutes(10);
/// A race's progress is shown at the group's pace, and the time left more rarely.
const PROGRESS_EVERY: Span = Span::seconds(4);
const CLOCK_EVERY: Span = Span::seconds(10);
const JOIN: &str = "join";
const MY_BOARD: &str = "mine";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Match {
    rules: MatchRules,
    starter: Option<PersonId>,
    topic: Option<TopicId>,
    /// The places of a list's words that are still to come.
    places: Vec<usize>,
    /// How many have joined, and so the next player's seat.
    seats: u32,
    /// Words in a row with no guess.
    idle_words: u8,
    /// Whose turn it is or was last.
    #[serde(rename = "turn")]
    guesser: Option<Guesser>,
    word: MatchWord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Guesser {
    /// `None` once they have erased their data.
    person: Option<Person>,
    seat: u32,
}

/// In a race nobody guesses `round` itself: each player's game is a copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct MatchWord {
    number: u8,
    round: Round,
    phase: Phase,
    /// Times the word, a turn, or the pause.
    watch: Stopwatch,
    message: Option<MessageId>,
    /// When the board was last drawn, by the stopwatch.
    shown_at: i64,
    has_news: bool,
    was_guessed_at: bool,
    /// The racers who have not finished it.
    running: u32,
    #[serde(default)]
    is_out_of_time: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    /// The word's time starts once its board has been sent.
    Posting,
    Playing,
    Pause,
}

impl Match {
    fn limit(&self) -> Span {
        if self.rules.style == MatchStyle::Turns { A_TURN } else { Span::seconds(self.rules.seconds.into()) }
    }

    /// Where it was started, unless `/here` has moved the bot since.
    fn topic(&self, turn: &Turn) -> Option<TopicId> {
        turn.profile.group.here.map_or(self.topic, |here| here.topic)
    }

    fn elapsed(&self, now: Time) -> Span {
        if self.word.phase == Phase::Posting { Span::ZERO } else { self.word.watch.elapsed(now) }
    }

    fn time_left(&self, now: Time) -> Span {
        (self.limit() - self.elapsed(now)).max(Span::ZERO)
    }

    /// When the clue comes by itself, if time is still to bring it.
    fn clue_time(&self) -> Option<Span> {
        if self.rules.style == MatchStyle::Turns || self.word.round.clue_shown {
            return None;
        }
        Some(Span(self.limit().0 / 2))
    }

    fn set_timer(&self, turn: &mut Turn) {
        let at = match self.word.phase {
            Phase::Posting => turn.now + POSTED_WITHIN,
            Phase::Playing => self.word.watch.next_reading(self.clue_time().unwrap_or(self.limit())),
            Phase::Pause => self.word.watch.next_reading(BETWEEN_WORDS),
        };
        turn.wake_at(at, Timer::Match);
    }

    fn enter(&mut self, turn: &mut Turn, phase: Phase) {
        self.word.phase = phase;
        self.word.watch = Stopwatch::start(turn.now);
        self.word.shown_at = 0;
        self.set_timer(turn);
    }

    fn tick(&mut self, turn: &mut Turn) -> Done<Flow> {
        let elapsed = self.word.watch.read(turn.now);
        let is_turns = self.rules.style == MatchStyle::Turns;
        if is_turns && (elapsed >= A_TURN || self.guesser().is_none()) {
            return self.time_out_turn(turn);
        }
        if elapsed >= self.limit() {
            self.word.is_out_of_time = true;
            return self.end_word(turn);
        }
        let brings_clue = self.clue_time().is_some_and(|at| elapsed >= at);
        if brings_clue {
            self.word.round.clue_shown = true;
        }
        let redraws_every = if self.word.has_news { PROGRESS_EVERY } else { CLOCK_EVERY };
        let is_stale = !is_turns && elapsed - Span(self.word.shown_at) >= redraws_every;
        if brings_clue || is_stale {
            self.word.shown_at = elapsed.0;
            self.word.has_news = false;
            if self.rules.style == MatchStyle::Race && self.has_everyone_finished(turn)? {
                return self.end_word(turn);
            }
            let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
            turn.redraw_at(scene, self.word.message);
        }
        self.set_timer(turn);
        Ok(Flow::Continues)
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
            Phase::Pause => self.pause_scene(look).map(Some),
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
        } else if self.word.phase == Phase::Pause {
            turn.say(phrase!("next-word-soon"));
        } else {
            let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
            turn.post(scene);
        }
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        match (step, self.rules.style) {
            (Move::Say(text), _) if self.word.phase == Phase::Pause || self.word.round.is_talk(text) => {
                Ok(Flow::Continues)
            }
            (Move::Own { choice: JOIN, .. }, _) => self.welcome(turn),
            _ if self.word.phase == Phase::Pause => Err(phrase!("next-word-soon").into()),
            (Move::Hint | Move::Clue, _) => Err(phrase!("match-no-hints").into()),
            (Move::GiveUp, _) => Err(phrase!("match-no-giving-up").into()),
            (_, MatchStyle::Race) => self.race(turn, step),
            (_, MatchStyle::Turns | MatchStyle::Together) => self.guess_shared(turn, step),
        }
    }

    fn stop(&mut self, turn: &mut Turn) -> Done<Flow> {
        if self.starter != Some(turn.sender().id) && !turn.sender_is_admin()? {
            return Err(phrase!("not-yours-to-stop").into());
        }
        self.end_early(turn, phrase!("match-stopped"))
    }

    fn posted(&mut self, turn: &mut Turn, message: MessageId) {
        self.word.message = Some(message);
        if self.word.phase == Phase::Posting {
            self.enter(turn, Phase::Playing);
        }
    }

    fn wake(&mut self, turn: &mut Turn) -> Done<Flow> {
        turn.decision.topic = self.topic(turn);
        match self.word.phase {
            Phase::Posting => self.enter(turn, Phase::Playing),
            Phase::Playing => return self.tick(turn),
            Phase::Pause if self.word.watch.read(turn.now) >= BETWEEN_WORDS => return self.next_word(turn),
            Phase::Pause => self.set_timer(turn),
        }
        Ok(Flow::Continues)
    }

    fn people(&self) -> Vec<PersonId> {
        self.word.round.people().chain(self.starter).chain(self.guesser().map(|guesser| guesser.id)).collect()
    }

    fn forget(&mut self, person: PersonId) {
        self.word.round.forget(person);
        self.starter.take_if(|starter| *starter == person);
        if let Some(guesser) = &mut self.guesser {
            guesser.person.take_if(|guessing| guessing.id == person);
        }
    }
}
