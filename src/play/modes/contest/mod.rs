//! A match: several words for a group, run by its own timer from `Start` to the podium.

pub(in crate::play) mod lobby;
mod race;
mod shared;
mod standings;
mod stopwatch;
mod words;

use serde::{Deserialize, Serialize};

use super::mode::{Flow, Mode, Stake};
use crate::play::protocol::{
    Board, BoardKey, GameId, Input, Key, MatchRules, MessageId, Person, PersonId, Phrase, Place, Reply, Span,
    Style, Timer, TopicId, phrase,
};
use crate::play::round::{Frame, Move, Round, board};
use crate::play::turn::{Done, Turn};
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
    /// Whose turn it is or was last, with their seat. They are `None` once forgotten.
    turn: Option<(Option<Person>, u32)>,
    word: Word,
}

/// In a race nobody guesses `round` itself: each player's game is a copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Word {
    number: u8,
    round: Round,
    phase: Phase,
    /// For the word, a turn, or the pause.
    watch: Stopwatch,
    message: Option<MessageId>,
    /// By the stopwatch.
    shown_at: i64,
    has_news: bool,
    was_guessed_at: bool,
    /// The racers who have not finished it.
    running: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    /// Its time starts once its board has been sent.
    Posting,
    Playing,
    Pause,
}

impl Match {
    fn limit(&self) -> Span {
        if self.rules.style == Style::Turns { A_TURN } else { Span::seconds(self.rules.seconds.into()) }
    }

    /// Where it was started, unless `/here` has moved the bot since.
    fn topic(&self, turn: &Turn) -> Option<TopicId> {
        turn.profile.group.here.map_or(self.topic, |here| here.topic)
    }

    fn elapsed(&self, turn: &Turn) -> Span {
        if self.word.phase == Phase::Posting { Span::ZERO } else { self.word.watch.elapsed(turn.now) }
    }

    /// When the clue comes by itself, if time brings it.
    fn clue_time(&self) -> Option<Span> {
        (self.rules.style != Style::Turns && !self.word.round.clue_shown).then(|| Span(self.limit().0 / 2))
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
        (self.word.phase, self.word.watch, self.word.shown_at) = (phase, Stopwatch::start(turn.now), 0);
        self.set_timer(turn);
    }

    fn frame(&self, turn: &Turn) -> Frame {
        let key = |label: Phrase, name: &str| {
            Key::of_game(label, &self.word.round.id, BoardKey::Own(0, name.to_owned()))
        };
        let holder = self.turn.as_ref().and_then(|(holder, seat)| Some(self.named(holder.as_ref()?, *seat)));
        let clock = match self.rules.style {
            Style::Turns => holder.map(|name| phrase!("turn", name = name)),
            _ => Some(phrase!(
                "time-left",
                seconds = (self.limit() - self.elapsed(turn)).in_whole(Span::seconds(1)).max(0)
            )),
        };
        let my_board = (self.rules.style == Style::Race).then(|| key(phrase!("key-my-board"), MY_BOARD));
        Frame {
            labels: [self.counter()].into_iter().chain(clock).collect(),
            no_help: Some(phrase!("match-no-hints")),
            no_giving_up: Some(phrase!("match-no-giving-up")),
            takes_turns: self.rules.style == Style::Turns,
            keys: my_board.into_iter().chain([key(phrase!("key-join"), JOIN)]).collect(),
            one_try: None,
        }
    }

    fn counter(&self) -> Phrase {
        phrase!("word-of", number = self.word.number, count = self.rules.words)
    }

    fn board(&self, turn: &mut Turn) -> Done<Board> {
        let board = board::of(turn, &self.word.round, &self.frame(turn));
        if self.rules.style == Style::Race { self.race_board(turn, board) } else { Ok(board) }
    }

    /// Over the word's board, unless someone has typed below it.
    fn put(&self, turn: &mut Turn, board: Board) {
        let place = match (&turn.event.input, self.word.message) {
            (Input::Tap { message, .. }, _) => Place::Over(*message),
            (Input::Text { .. }, _) | (_, None) => Place::Bottom,
            (_, known) => Place::Over(known),
        };
        turn.reply(Reply::Board(board, place));
    }

    fn tick(&mut self, turn: &mut Turn) -> Done<Flow> {
        let elapsed = self.word.watch.read(turn.now);
        let is_turns = self.rules.style == Style::Turns;
        if is_turns && (elapsed >= A_TURN || self.holder().is_none()) {
            return self.time_out_turn(turn);
        }
        if elapsed >= self.limit() {
            return self.end_word(turn, phrase!("time-up", word = self.word.round.play.game.word().as_str()));
        }
        let brings_clue = self.clue_time().is_some_and(|at| elapsed >= at);
        self.word.round.clue_shown |= brings_clue;
        let still_for = elapsed - Span(self.word.shown_at);
        if brings_clue
            || !is_turns && still_for >= if self.word.has_news { PROGRESS_EVERY } else { CLOCK_EVERY }
        {
            (self.word.shown_at, self.word.has_news) = (elapsed.0, false);
            if self.rules.style == Style::Race && self.recount(turn)? {
                return self.end_race(turn);
            }
            let board = self.board(turn)?;
            self.put(turn, board);
        }
        self.set_timer(turn);
        Ok(Flow::Continues)
    }
}

impl Mode for Match {
    fn is_same(&self, _waiting: &Self) -> bool {
        true
    }

    /// Nothing displaces it, and `/stop` ends it.
    fn stake(&self) -> Stake {
        Stake::Nothing
    }

    /// Also between words, so that nothing else opens then.
    fn game(&self) -> Option<&GameId> {
        Some(&self.word.round.id)
    }

    fn open(&mut self, _turn: &mut Turn) -> Done<bool> {
        Ok(true)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Flow> {
        self.next_word(turn)
    }

    fn show(&self, turn: &mut Turn, _above: Option<Phrase>) -> Done {
        // A group that has been upgraded has lost its timers.
        self.set_timer(turn);
        if turn.event.topic != self.topic(turn) {
            turn.say(phrase!("other-topic"));
        } else if self.word.phase == Phase::Pause {
            turn.say(phrase!("next-word-soon"));
        } else {
            let board = self.board(turn)?;
            turn.reply(Reply::Board(board, Place::Bottom));
        }
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        match (step, self.rules.style) {
            (Move::Say(text), _) if self.word.phase == Phase::Pause || self.word.round.is_talk(text) => {
                Ok(Flow::Continues)
            }
            (Move::Own(_, JOIN), _) => self.welcome(turn).map(|()| Flow::Continues),
            _ if self.word.phase == Phase::Pause => Err(phrase!("next-word-soon").into()),
            (Move::Hint | Move::Clue, _) => Err(phrase!("match-no-hints").into()),
            (Move::GiveUp, _) => Err(phrase!("match-no-giving-up").into()),
            (_, Style::Race) => self.race(turn, step),
            (_, Style::Turns | Style::Together) => self.guess_shared(turn, step),
        }
    }

    fn stop(&mut self, turn: &mut Turn) -> Done<Flow> {
        if self.starter != Some(turn.sender().id) && !turn.sender_is_admin()? {
            return Err(phrase!("not-yours-to-stop").into());
        }
        if self.word.phase != Phase::Pause {
            self.close_word(
                turn,
                phrase!("word-was", word = self.word.round.play.game.word().as_str()),
                true,
            )?;
        }
        self.finish(turn, Some(phrase!("match-stopped")))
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
        self.word.round.people().chain(self.starter).chain(self.holder().map(|holder| holder.id)).collect()
    }

    fn forget(&mut self, person: PersonId) {
        self.word.round.forget(person);
        self.starter.take_if(|starter| *starter == person);
        if let Some((holder, _)) = &mut self.turn {
            holder.take_if(|holder| holder.id == person);
        }
    }
}
