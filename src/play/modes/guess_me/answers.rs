//! What follows from a player's answers: the next guess, the word, and whether they were all true.

use std::ops::RangeInclusive;

use crate::engine::{Keys, Status, View, Word};
use crate::play::profile::Answers;
use crate::play::protocol::{Command, Key, Note, Phrase, STANDARD_MISSES, phrase};
use crate::play::round::sentences;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

impl Answers {
    /// Places count from 1. There are none until the length is given.
    pub(super) fn places(&self) -> RangeInclusive<u8> {
        1..=self.length.unwrap_or_default()
    }

    pub(super) fn letter_at(&self, place: u8) -> Option<char> {
        self.letters.iter().find(|guessed| guessed.places.contains(&place)).map(|guessed| guessed.letter)
    }

    pub(super) fn view(&self) -> View {
        let mut hits = Vec::new();
        let mut missed = Vec::new();
        for guessed in &self.letters {
            if guessed.places.is_empty() {
                missed.push(guessed.letter);
            } else {
                hits.push(guessed.letter);
            }
        }
        View {
            alphabet: self.lang.alphabet(),
            slots: self.places().map(|place| self.letter_at(place)).collect(),
            hits,
            missed,
            wrong_words: Vec::new(),
            allowed: STANDARD_MISSES,
            status: Status::Playing,
            secret: None,
        }
    }

    /// `None` once the game is decided.
    pub(super) fn next_guess(&self) -> Option<char> {
        let view = self.view();
        if view.lives() == 0 || !view.slots.contains(&None) {
            return None;
        }
        Lexicon::embedded(self.lang.into()).guess(&view)
    }

    /// The word, once every place is filled: in its true spelling if the pack has it.
    pub(super) fn word(&self) -> Option<String> {
        let view = self.view();
        let keys: String = view.slots.iter().copied().collect::<Option<String>>()?;
        let known = Lexicon::embedded(self.lang.into()).spelled_like(&view);
        Some(if let [only] = known[..] { only.as_str().to_owned() } else { keys })
    }

    /// The first answer that is not true of this word.
    fn mistake(&self, word: &Word) -> Option<Phrase> {
        let alphabet = word.alphabet();
        let keys: Vec<Keys> =
            word.as_str().chars().map(|c| alphabet.keys_for(c)).filter(|keys| *keys != Keys::NONE).collect();
        if keys.len() != self.places().count() {
            return Some(phrase!(
                "guessme-other-length",
                word = word.as_str(),
                letters = keys.len(),
                said = self.places().count()
            ));
        }
        for guessed in &self.letters {
            let has_the_letter = |place: &u8| keys[usize::from(*place) - 1].meets(Keys::of(guessed.letter));
            let places: Vec<u8> = self.places().filter(has_the_letter).collect();
            if places.len() == guessed.places.len()
                && places.iter().all(|place| guessed.places.contains(place))
            {
                continue;
            }
            let word = word.as_str();
            let letter = alphabet.capital(guessed.letter);
            return Some(if places.is_empty() {
                phrase!("guessme-not-there", word = word, letter = letter)
            } else {
                phrase!("guessme-is-there", word = word, letter = letter, places = Phrase::series(places))
            });
        }
        None
    }
}

/// Answers the player who tells the word that the bot lost.
pub(in crate::play) fn compare(turn: &mut Turn, answers: &Answers, typed: &str) -> Done {
    let word = Word::typed(typed, answers.lang.alphabet())
        .map_err(|error| phrase!("word-refused", reason = sentences::unplayable(error)))?;
    let verdict = answers.mistake(&word).unwrap_or(phrase!("guessme-fair", word = word.as_str()));
    turn.say(Note::from(verdict).with_keys(2, [Key::run(Command::GuessMe), Key::run(Command::Menu)]));
    Ok(())
}
