//! `/guessme`: the player thinks of a word, and the bot guesses its letters.

mod answers;
mod scene;

use serde::{Deserialize, Serialize};

pub(in crate::play) use answers::compare;

use super::mode::{Flow, Mode, Opening, Stake};
use crate::play::profile::{Answers, GuessedLetter, Question};
use crate::play::protocol::{Drawing, GameId, Phrase, Scene, phrase};
use crate::play::round::{Move, last_board};
use crate::play::turn::{Done, Look, Turn, Viewer};

const LENGTHS: std::ops::RangeInclusive<u8> = 3..=12;
const DONE: &str = "done";
const NOT_IN_IT: &str = "none";
const UNDO: &str = "undo";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct GuessMe(Option<BotsGame>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct BotsGame {
    id: GameId,
    drawing: Drawing,
    answers: Answers,
    guess: Option<char>,
    /// The places tapped so far for the guess.
    marked: Vec<u8>,
    /// This goes up with each new question, so that a double tap answers only one.
    step: u8,
}

impl BotsGame {
    fn choose(&mut self, choice: &str) -> Result<(), Phrase> {
        match (self.guess, choice, choice.parse::<u8>()) {
            (None, _, Ok(length)) if LENGTHS.contains(&length) => {
                self.answers.length = Some(length);
                self.next_question();
            }
            (None, ..) => return Err(phrase!("guessme-length")),
            (Some(_), _, Ok(place)) => self.mark(place)?,
            (Some(_), UNDO, _) => self.undo(),
            (Some(_), DONE, _) if self.marked.is_empty() => return Err(phrase!("guessme-how")),
            (Some(letter), DONE, _) => self.answer(letter, self.marked.clone()),
            (Some(letter), NOT_IN_IT, _) => self.answer(letter, Vec::new()),
            (Some(_), ..) => return Err(phrase!("guessme-how")),
        }
        Ok(())
    }

    /// Reads a typed length, the places such as `2 5`, or `0` for none.
    fn read(&mut self, text: &str) -> Result<(), Phrase> {
        let numbers: Vec<&str> = text.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        match (self.guess, numbers.as_slice()) {
            (None, _) => self.choose(text),
            (Some(_), ["0"]) => self.choose(NOT_IN_IT),
            _ => {
                self.marked.clear();
                for place in numbers {
                    self.mark(place.parse().map_err(|_| phrase!("guessme-how"))?)?;
                }
                self.choose(DONE)
            }
        }
    }

    fn mark(&mut self, place: u8) -> Result<(), Phrase> {
        if !self.answers.places().contains(&place) || self.answers.letter_at(place).is_some() {
            return Err(phrase!("guessme-how"));
        }
        if self.marked.contains(&place) {
            self.marked.retain(|marked| *marked != place);
        } else {
            self.marked.push(place);
        }
        Ok(())
    }

    fn answer(&mut self, letter: char, places: Vec<u8>) {
        self.answers.letters.push(GuessedLetter { letter, places });
        self.next_question();
    }

    /// Takes back the marks, or else the last answer, or else the length.
    fn undo(&mut self) {
        if self.marked.is_empty() && self.answers.letters.pop().is_none() {
            self.answers.length = None;
        }
        self.next_question();
    }

    fn next_question(&mut self) {
        self.guess = self.answers.next_guess();
        self.step = self.step.wrapping_add(1);
        self.marked.clear();
    }

    fn is_over(&self) -> bool {
        self.answers.length.is_some() && self.guess.is_none()
    }

    fn end(&self, turn: &mut Turn) -> Done {
        let found = self.answers.word();
        let scene = scene::last(self, found.as_deref(), last_board::onward_keys(turn)?);
        turn.redraw(scene);
        if found.is_none() {
            turn.ask(Question::MyWord(self.answers.clone()), phrase!("guessme-ask"));
        }
        Ok(())
    }
}

impl Mode for GuessMe {
    fn is_same(&self, _waiting: &Self) -> bool {
        true
    }

    fn stake(&self) -> Stake {
        if self.0.as_ref().is_some_and(|game| game.answers.length.is_some()) {
            Stake::Game
        } else {
            Stake::Nothing
        }
    }

    fn game(&self) -> Option<&GameId> {
        self.0.as_ref().map(|game| &game.id)
    }

    fn scene(&self, _viewer: Viewer, _look: &mut Look) -> anyhow::Result<Option<Scene>> {
        Ok(self.0.as_ref().map(scene::running))
    }

    fn open(&mut self, _turn: &mut Turn) -> Done<Opening> {
        Ok(Opening::Ready)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Flow> {
        let id = turn.new_game_id();
        let settings = &turn.profile.settings;
        let answers = Answers { lang: settings.pack.lang(), length: None, letters: Vec::new() };
        self.0 = Some(BotsGame {
            id,
            drawing: settings.drawing(),
            answers,
            guess: None,
            marked: Vec::new(),
            step: 0,
        });
        self.show(turn, None)?;
        Ok(Flow::Continues)
    }

    /// The headline is the bot's question, so no news takes its place.
    fn show(&self, turn: &mut Turn, _news: Option<Phrase>) -> Done {
        if let Some(game) = &self.0 {
            turn.post(scene::running(game));
        }
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let game = self.0.as_mut().ok_or(phrase!("old-game"))?;
        match step {
            Move::Own { step, .. } if step != game.step => return Err(phrase!("guessme-answered").into()),
            Move::Own { choice, .. } => game.choose(choice)?,
            Move::Guess(text) | Move::Say(text) => game.read(text)?,
            Move::Letter(_) | Move::Hint | Move::Clue => return Err(phrase!("guessme-how").into()),
            Move::GiveUp => return Ok(Flow::Closed(phrase!("cancelled"))),
        }
        if game.is_over() {
            game.end(turn)?;
            return Ok(Flow::Over);
        }
        turn.redraw(scene::running(game));
        Ok(Flow::Continues)
    }
}
