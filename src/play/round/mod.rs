//! One running word: guessing, hints, points and the board. It knows no mode.

mod feats;
mod free_guess;
pub(super) mod friendly_words;
mod help;
pub(super) mod last_board;
mod log;
pub(super) mod moves;
pub(super) mod one_try;
pub(super) mod own_word;
pub(super) mod points;
mod puzzle;
pub(super) mod scenes;
pub(super) mod sentences;
mod typed_word;

use serde::{Deserialize, Serialize};

use crate::engine::{Outcome, Status};
use crate::play::protocol::{
    ChatKey, Counter, Deal, Drawing, GameId, Key, Person, PersonId, Phrase, Span, Time, is_default,
};
use crate::play::turn::{Done, Turn};
use one_try::Accents;
use puzzle::Puzzle;
use typed_word::Judged;

const ABANDONED_AFTER: Span = Span::minutes(5);

/// What a player does with the word in front of them, by typing or by a key.
#[derive(Clone, Copy)]
pub(super) enum Move<'a> {
    /// A letter's key, which unlike typing is not seen by the rest of the chat.
    Letter(char),
    /// The argument of `/guess`.
    Guess(&'a str),
    /// Plain text, which in a group may be only talk.
    Say(&'a str),
    Hint,
    Clue,
    GiveUp,
    /// One of the mode's own keys.
    Own {
        step: u8,
        choice: &'a str,
    },
}

/// What came of a move.
pub(super) enum Made {
    /// The move was only talk, or has been answered already.
    Nothing,
    /// The move changed nothing, for this reason.
    Free(Phrase),
    Guess,
    Hint(Phrase),
    /// The clue now shows, and this sentence gives it.
    Clue(Phrase),
    GaveUp,
}

/// What a mode adds to its words.
#[derive(Default)]
pub(super) struct Frame {
    /// Says on the board what kind of word this is.
    pub(super) label: Option<Phrase>,
    pub(super) counter: Option<Counter>,
    /// Why hints and clues are refused, if they are.
    pub(super) no_help: Option<Phrase>,
    /// Why the word cannot be given up, if it cannot.
    pub(super) no_giving_up: Option<Phrase>,
    /// The mode says who may guess, so nobody has to wait after a miss.
    pub(super) takes_turns: bool,
    /// The whole word is typed, once.
    pub(super) one_try: Option<Accents>,
    /// All text is an answer, and a slip is a wrong one.
    pub(super) is_test: bool,
    pub(super) keys: Vec<Key>,
}

impl Frame {
    pub(super) fn labelled(label: Phrase) -> Self {
        Self { label: Some(label), ..Self::default() }
    }
}

/// A word in play. It is stored inside its mode's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) id: GameId,
    #[serde(rename = "play")]
    pub(super) puzzle: Puzzle,
    pub(super) starter: Option<PersonId>,
    /// Who chose the word, and so cannot guess it. `None` too once they are forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) setter: Option<Person>,
    /// Who made the last guess, outside private chats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mover: Option<Person>,
    moved_at: Time,
    /// Whether its points are kept beyond the word.
    pub(super) earns_points: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clue_shown: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hinted: bool,
    /// What was typed at a word with one try, if it was wrong. While the word runs, it is a near miss.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) wrong_answer: Option<String>,
    /// Someone missed and then erased their data. Nothing tells them from a newcomer, so no newcomer has a share
    /// of this word's lives.
    #[serde(default, skip_serializing_if = "is_default")]
    has_erased_misses: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    giving_up: Option<FirstTap>,
}

/// A tap on the give-up key, which waits for its second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct FirstTap {
    by: PersonId,
    at: Time,
}

/// What one person has done for a word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Part {
    pub(super) person: Person,
    pub(super) points: i64,
    guesses: u8,
    misses: u8,
    /// They asked for a hint or the clue, and earn nothing for this word.
    #[serde(default, skip_serializing_if = "is_default")]
    had_help: bool,
}

impl Round {
    /// A word that earns no points.
    pub(super) fn new(turn: &mut Turn, deal: Deal) -> Done<Self> {
        let drawing = match turn.profile.settings.drawing {
            // Whoever needs a screen reader needs it for a class's words too.
            Some(Drawing::InWords) => Some(Drawing::InWords),
            own => deal.drawing.or(own),
        };
        let deal = Deal { drawing, ..deal };
        Ok(Self {
            id: turn.new_game_id(),
            puzzle: Puzzle::new(deal).map_err(sentences::unplayable)?,
            starter: Some(turn.sender().id),
            setter: None,
            mover: None,
            moved_at: turn.now,
            earns_points: false,
            parts: Vec::new(),
            clue_shown: false,
            hinted: false,
            wrong_answer: None,
            has_erased_misses: false,
            giving_up: None,
        })
    }

    /// A word that the player cannot have known, and so earns points, unless they chose the seed.
    pub(super) fn for_points(turn: &mut Turn, deal: Deal) -> Done<Self> {
        Ok(Self { earns_points: !turn.profile.settings.seeded, ..Self::new(turn, deal)? })
    }

    pub(super) fn with_clue_shown(self) -> Self {
        Self { clue_shown: true, ..self }
    }

    pub(super) fn set_by(self, setter: Person) -> Self {
        Self { setter: Some(setter), ..self }
    }

    pub(super) fn word(&self) -> &str {
        self.puzzle.game.word().as_str()
    }

    pub(super) fn is_running(&self) -> bool {
        self.puzzle.game.status() == Status::Playing
    }

    pub(super) fn is_won(&self) -> bool {
        self.puzzle.game.status() == Status::Won
    }

    /// Whether the word has had no guess, hint or clue.
    pub(super) fn is_untouched(&self) -> bool {
        self.puzzle.game.history().is_empty() && !self.hinted && !self.clue_shown
    }

    fn is_classic(&self) -> bool {
        self.puzzle.is_classic()
    }

    /// Whether this is a guess even if it is also a command's name.
    pub(super) fn claims(&self, text: &str) -> bool {
        self.is_classic() || self.puzzle.game.judge(text) == Outcome::Solved || self.is_answered_by(text)
    }

    fn is_answered_by(&self, text: &str) -> bool {
        matches!(typed_word::judge_on_a_board(&self.puzzle, text), Judged::Right(_))
    }

    /// Whether a reply in a group is no guess at all.
    pub(super) fn is_talk(&self, text: &str) -> bool {
        free_guess::is_no_guess(&self.puzzle.game, text) && !self.is_answered_by(text)
    }

    pub(super) fn is_setter(&self, person: PersonId) -> bool {
        self.setter.as_ref().is_some_and(|setter| setter.id == person)
    }

    /// A group's word may be given up by admins, by its starter while nobody else has guessed, and by anyone once
    /// it is idle.
    pub(super) fn may_be_given_up(&self, turn: &Turn) -> Done<bool> {
        let sender = turn.sender().id;
        let has_another_guessed = self.parts.iter().any(|part| part.guesses > 0 && part.person.id != sender)
            || self.mover.as_ref().is_some_and(|mover| mover.id != sender);
        let is_own_word = self.starter == Some(sender) && !has_another_guessed;
        Ok(is_own_word || self.is_abandoned(&turn.event.chat, turn.now) || turn.sender_is_admin()?)
    }

    fn is_abandoned(&self, chat: &ChatKey, now: Time) -> bool {
        !chat.is_private() && self.moved_at.left_of(ABANDONED_AFTER, now).is_none()
    }

    fn part_of(&mut self, person: &Person) -> &mut Part {
        if let Some(place) = self.parts.iter().position(|part| part.person.id == person.id) {
            return &mut self.parts[place];
        }
        self.parts.push_mut(Part {
            person: person.clone(),
            points: 0,
            guesses: 0,
            misses: 0,
            had_help: false,
        })
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PersonId> {
        let named = self.setter.iter().chain(&self.mover).chain(self.parts.iter().map(|part| &part.person));
        named.map(|person| person.id).chain(self.starter).chain(self.giving_up.map(|tap| tap.by))
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        self.setter.take_if(|setter| setter.id == person);
        self.mover.take_if(|mover| mover.id == person);
        self.starter.take_if(|starter| *starter == person);
        self.giving_up.take_if(|tap| tap.by == person);
        if self.parts.iter().any(|part| part.person.id == person && part.misses > 0) {
            self.has_erased_misses = true;
        }
        self.parts.retain(|part| part.person.id != person);
    }
}
