//! `/guessme`: the player thinks of a word, and the bot guesses its letters.

mod answers;
mod screen;

use serde::{Deserialize, Serialize};

pub(in crate::play) use answers::compare;

use super::mode::{Flow, Mode, Stake};
use crate::play::profile::{Answers, Question};
use crate::play::protocol::{Drawing, GameId, Phrase, Place, Reply, phrase};
use crate::play::round::{Move, board, last_board};
use crate::play::turn::{Done, Turn};

const LENGTHS: std::ops::RangeInclusive<u8> = 3..=12;
const DONE: &str = "done";
const NOT_IN_IT: &str = "none";
const UNDO: &str = "undo";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct GuessMe(Option<Game>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Game {
    id: GameId,
    drawing: Drawing,
    /// Its length is 0 until the player has given it.
    answers: Answers,
    guess: Option<char>,
    /// The places tapped so far for the guess.
    marked: Vec<u8>,
    /// Goes up with each new question, so that a double tap answers only one.
    step: u8,
}

impl Game {
    fn choose(&mut self, choice: &str) -> Result<(), Phrase> {
        match (self.guess, choice, choice.parse::<u8>()) {
            (None, _, Ok(length)) if LENGTHS.contains(&length) => {
                self.answers.length = length;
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

    /// A length, the places such as `2 5`, or `0` for none.
    fn read(&mut self, text: &str) -> Result<(), Phrase> {
        let numbers: Vec<&str> = text.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        match (self.guess, numbers.as_slice()) {
            (None, _) => self.choose(text),
            (Some(_), ["0"]) => self.choose(NOT_IN_IT),
            _ => {
                self.marked.clear();
                numbers.iter().try_for_each(|place| self.mark(place.parse().unwrap_or(0)))?;
                self.choose(DONE)
            }
        }
    }

    fn mark(&mut self, place: u8) -> Result<(), Phrase> {
        if !(1..=self.answers.length).contains(&place) || self.answers.letter_at(place).is_some() {
            return Err(phrase!("guessme-how"));
        }
        match self.marked.iter().position(|marked| *marked == place) {
            Some(again) => drop(self.marked.remove(again)),
            None => self.marked.push(place),
        }
        Ok(())
    }

    fn answer(&mut self, letter: char, places: Vec<u8>) {
        self.answers.letters.push((letter, places));
        self.next_question();
    }

    /// The marks, or else the last answer, or else the length.
    fn undo(&mut self) {
        if self.marked.is_empty() && self.answers.letters.pop().is_none() {
            self.answers.length = 0;
        }
        self.next_question();
    }

    fn next_question(&mut self) {
        (self.guess, self.step) = (self.answers.next_guess(), self.step.wrapping_add(1));
        self.marked.clear();
    }

    fn is_over(&self) -> bool {
        self.answers.length > 0 && self.guess.is_none()
    }

    fn end(&self, turn: &mut Turn) -> Done {
        let found = self.answers.word();
        let board = screen::last(self, found.as_deref(), last_board::onward_keys(turn)?);
        board::show(turn, board, None);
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
        if self.0.as_ref().is_some_and(|game| game.answers.length > 0) { Stake::Game } else { Stake::Nothing }
    }

    fn game(&self) -> Option<&GameId> {
        self.0.as_ref().map(|game| &game.id)
    }

    fn open(&mut self, _turn: &mut Turn) -> Done<bool> {
        Ok(true)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Flow> {
        let (id, settings) = (turn.new_game_id(), &turn.profile.settings);
        let answers = Answers { lang: settings.pack.lang(), length: 0, letters: Vec::new() };
        self.0 =
            Some(Game { id, drawing: settings.drawing(), answers, guess: None, marked: Vec::new(), step: 0 });
        self.show(turn, None).map(|()| Flow::Continues)
    }

    fn show(&self, turn: &mut Turn, _above: Option<Phrase>) -> Done {
        if let Some(game) = &self.0 {
            turn.reply(Reply::Board(screen::running(game), Place::Bottom));
        }
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn, step: Move) -> Done<Flow> {
        let game = self.0.as_mut().ok_or(phrase!("old-game"))?;
        match step {
            Move::Own(step, _) if step != game.step => return Err(phrase!("guessme-answered").into()),
            Move::Own(_, choice) => game.choose(choice)?,
            Move::Guess(text) | Move::Say(text) => game.read(text)?,
            Move::Hint | Move::Clue => return Err(phrase!("guessme-how").into()),
            Move::GiveUp => return Ok(Flow::Closed(phrase!("cancelled"))),
        }
        if game.is_over() {
            return game.end(turn).map(|()| Flow::Over);
        }
        board::show(turn, screen::running(game), None);
        Ok(Flow::Continues)
    }
}
