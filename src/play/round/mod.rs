//! One running word: guessing, hints, points and the board. It knows no mode.

pub(super) mod board;
mod feats;
mod free_guess;
mod help;
pub(super) mod last_board;
mod log;
pub(super) mod moves;
pub(super) mod one_try;
pub(super) mod own_word;
mod play;
pub(super) mod points;
pub(super) mod sentences;

use serde::{Deserialize, Serialize};

use crate::engine::{Alphabet, Outcome, Status};
use crate::play::profile::trace;
use crate::play::protocol::{Deal, GameId, Key, Person, PersonId, Phrase, Span, Time, is_default};
use crate::play::turn::{Done, Turn};
use one_try::Accents;
use play::Play;

const ABANDONED_AFTER: Span = Span::minutes(5);

/// What a player does with the word in front of them, by typing or by a key.
#[derive(Clone, Copy)]
pub(super) enum Move<'a> {
    Guess(&'a str),
    /// Plain text, which in a group may be only talk.
    Say(&'a str),
    Hint,
    Clue,
    GiveUp,
    /// One of the mode's own keys, with its step.
    Own(u8, &'a str),
}

/// What a mode adds to its words.
#[derive(Default)]
pub(super) struct Frame {
    /// They say on the board what kind of word this is.
    pub(super) labels: Vec<Phrase>,
    /// Why hints and clues are refused, if they are.
    pub(super) no_help: Option<Phrase>,
    /// Why it cannot be given up, if it cannot.
    pub(super) no_giving_up: Option<Phrase>,
    /// The mode says who may guess, so nobody has to wait after a miss.
    pub(super) takes_turns: bool,
    /// The whole word is typed, once.
    pub(super) one_try: Option<Accents>,
    pub(super) keys: Vec<Key>,
}

impl Frame {
    pub(super) fn labelled(label: Phrase) -> Self {
        Self { labels: vec![label], ..Self::default() }
    }
}

/// It is stored inside its mode's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) id: GameId,
    pub(super) play: Play,
    pub(super) starter: Option<PersonId>,
    /// Who chose the word, and so cannot guess it. `None` too once they are forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) setter: Option<Person>,
    /// Who made the last guess, outside private chats.
    #[serde(default, skip_serializing_if = "is_default")]
    mover: Option<Person>,
    moved_at: Time,
    /// Whether its points are kept beyond the word.
    pub(super) earns_points: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clue_shown: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hinted: bool,
    /// What was typed at a word with one try, if it was wrong.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) wrong_answer: Option<String>,
    /// The `trace` of each who missed and then erased their data. They have had their share of its lives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    erased: Vec<u32>,
    /// Who tapped the give-up key once, and when.
    #[serde(default, skip_serializing_if = "is_default")]
    giving_up: Option<(PersonId, Time)>,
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
    /// It earns no points.
    pub(super) fn new(turn: &mut Turn, deal: Deal) -> Done<Self> {
        let deal = Deal { drawing: deal.drawing.or(turn.profile.settings.drawing), ..deal };
        Ok(Self {
            id: turn.new_game_id(),
            play: Play::new(deal).map_err(sentences::unplayable)?,
            starter: Some(turn.sender().id),
            setter: None,
            mover: None,
            moved_at: turn.now,
            earns_points: false,
            parts: Vec::new(),
            clue_shown: false,
            hinted: false,
            wrong_answer: None,
            erased: Vec::new(),
            giving_up: None,
        })
    }

    /// For a word that the player cannot have known, unless they chose the seed.
    pub(super) fn for_points(turn: &mut Turn, deal: Deal) -> Done<Self> {
        Ok(Self { earns_points: !turn.profile.settings.seeded, ..Self::new(turn, deal)? })
    }

    pub(super) fn with_clue_shown(self) -> Self {
        Self { clue_shown: true, ..self }
    }

    pub(super) fn set_by(self, setter: Person) -> Self {
        Self { setter: Some(setter), ..self }
    }

    pub(super) fn is_running(&self) -> bool {
        self.play.game.status() == Status::Playing
    }

    pub(super) fn is_won(&self) -> bool {
        self.play.game.status() == Status::Won
    }

    /// No guess, hint or clue so far.
    pub(super) fn is_untouched(&self) -> bool {
        self.play.game.history().is_empty() && !self.hinted && !self.clue_shown
    }

    /// Its guesses and hints are the console's.
    fn is_classic(&self) -> bool {
        self.play.game.word().alphabet() == Alphabet::Classic
    }

    /// Whether this is a guess even if it is also a command's name.
    pub(super) fn claims(&self, text: &str) -> bool {
        self.is_classic() || self.play.game.judge(text) == Outcome::Solved
    }

    /// Whether a reply in a group is no guess at all.
    pub(super) fn is_talk(&self, text: &str) -> bool {
        free_guess::is_no_guess(&self.play.game, text)
    }

    pub(super) fn is_setter(&self, person: PersonId) -> bool {
        self.setter.as_ref().is_some_and(|setter| setter.id == person)
    }

    /// In a group: admins, its starter while nobody else has guessed, and anyone once it is idle.
    pub(super) fn may_be_given_up(&self, turn: &Turn) -> Done<bool> {
        let sender = turn.sender().id;
        let mut guessers = self.parts.iter().filter(|part| part.guesses > 0).map(|part| &part.person);
        let is_alone =
            guessers.all(|person| person.id == sender) && self.mover.iter().all(|last| last.id == sender);
        Ok(self.starter == Some(sender) && is_alone || self.is_abandoned(turn) || turn.sender_is_admin()?)
    }

    fn is_abandoned(&self, turn: &Turn) -> bool {
        !turn.is_private() && self.moved_at.left_of(ABANDONED_AFTER, turn.now).is_none()
    }

    fn part_of(&mut self, person: &Person) -> &mut Part {
        let place = self.parts.iter().position(|part| part.person.id == person.id).unwrap_or_else(|| {
            self.parts.push(Part {
                person: person.clone(),
                points: 0,
                guesses: 0,
                misses: 0,
                had_help: false,
            });
            self.parts.len() - 1
        });
        &mut self.parts[place]
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PersonId> {
        let named = self.setter.iter().chain(&self.mover).chain(self.parts.iter().map(|part| &part.person));
        named.map(|person| person.id).chain(self.starter).chain(self.giving_up.map(|(person, _)| person))
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        self.setter.take_if(|setter| setter.id == person);
        self.mover.take_if(|mover| mover.id == person);
        self.starter.take_if(|starter| *starter == person);
        self.giving_up.take_if(|(who, _)| *who == person);
        let own = self.parts.extract_if(.., |part| part.person.id == person);
        self.erased.extend(own.filter(|part| part.misses > 0).map(|_| trace(person)));
    }
}
