//! What follows from a player's answers: the next guess, the word, and whether they were all true.

use crate::engine::{Keys, Status, View, Word};
use crate::play::profile::Answers;
use crate::play::protocol::{Command, Key, Note, Phrase, STANDARD_MISSES, phrase};
use crate::play::round::sentences;
use crate::play::turn::{Done, Turn};
use crate::solver::Lexicon;

impl Answers {
    /// Places count from 1.
    pub(super) fn letter_at(&self, place: u8) -> Option<char> {
        self.letters.iter().find(|(_, places)| places.contains(&place)).map(|(letter, _)| *letter)
    }

    pub(super) fn view(&self) -> View {
        let letters = |hit: bool| {
            self.letters
                .iter()
                .filter(|(_, places)| places.is_empty() != hit)
                .map(|(letter, _)| *letter)
                .collect()
        };
        View {
            alphabet: self.lang.alphabet(),
            slots: (1..=self.length).map(|place| self.letter_at(place)).collect(),
            hits: letters(true),
            missed: letters(false),
            wrong_words: Vec::new(),
            allowed: STANDARD_MISSES,
            status: Status::Playing,
            secret: None,
        }
    }

    /// `None` once the game is decided.
    pub(super) fn next_guess(&self) -> Option<char> {
        let view = Some(self.view()).filter(|view| view.lives() > 0 && view.slots.contains(&None))?;
        Lexicon::embedded(self.lang.into()).guess(&view)
    }

    /// Once every place is filled; in its true spelling if the pack has it.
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
        if keys.len() != usize::from(self.length) {
            return Some(phrase!(
                "guessme-other-length",
                word = word.as_str(),
                letters = keys.len(),
                said = self.length
            ));
        }
        self.letters.iter().find_map(|(letter, said)| {
            let places: Vec<u8> = (1..)
                .zip(&keys)
                .filter(|(_, keys)| keys.meets(Keys::of(*letter)))
                .map(|(place, _)| place)
                .collect();
            let (word, letter) = (word.as_str(), alphabet.capital(*letter));
            match places.len() == said.len() && places.iter().all(|place| said.contains(place)) {
                true => None,
                false if places.is_empty() => {
                    Some(phrase!("guessme-not-there", word = word, letter = letter))
                }
                false => Some(phrase!(
                    "guessme-is-there",
                    word = word,
                    letter = letter,
                    places = Phrase::series(places)
                )),
            }
        })
    }
}

/// When the player tells the word that the bot lost.
pub(in crate::play) fn compare(turn: &mut Turn, answers: &Answers, typed: &str) -> Done {
    let word = Word::typed(typed, answers.lang.alphabet())
        .map_err(|error| phrase!("word-refused", reason = sentences::unplayable(error)))?;
    let verdict = answers.mistake(&word).unwrap_or(phrase!("guessme-fair", word = word.as_str()));
    turn.say(Note::from(verdict).with_keys(2, [Key::run(Command::GuessMe), Key::run(Command::Menu)]));
    Ok(())
}
