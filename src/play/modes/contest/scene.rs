//! What is seen of a match's word, while it runs and once it is over.

use super::{JOIN, MY_BOARD, Match};
use crate::engine::Status;
use crate::play::protocol::{BoardKey, Counter, Face, Key, MatchStyle, Phrase, Scene, phrase};
use crate::play::round::{Frame, scenes};
use crate::play::turn::{Look, Viewer};

impl Match {
    pub(super) fn frame(&self) -> Frame {
        let key = |label: Phrase, choice: &str| {
            Key::of_game(label, &self.word.round.id, BoardKey::Own { step: 0, choice: choice.to_owned() })
        };
        let mut keys = Vec::new();
        if self.rules.style == MatchStyle::Race {
            keys.push(key(phrase!("key-my-board"), MY_BOARD));
        }
        keys.push(key(phrase!("key-join"), JOIN));
        Frame {
            counter: Some(self.counter()),
            no_help: Some(phrase!("match-no-hints")),
            no_giving_up: Some(phrase!("match-no-giving-up")),
            takes_turns: self.rules.style == MatchStyle::Turns,
            keys,
            ..Frame::default()
        }
    }

    fn counter(&self) -> Counter {
        Counter { number: self.word.number.into(), count: self.rules.words.into() }
    }

    pub(super) fn word_scene(&self, viewer: Viewer, look: &mut Look) -> anyhow::Result<Scene> {
        let word = scenes::running(look, &self.word.round, &self.frame());
        let time_left = Some(self.time_left(look.now));
        match self.rules.style {
            MatchStyle::Race => self.race_scene(Scene { time_left, ..word }, viewer, look),
            MatchStyle::Together => Ok(Scene { time_left, ..word }),
            MatchStyle::Turns => {
                let guesser = self
                    .guesser
                    .as_ref()
                    .and_then(|guesser| Some(self.rules.contender(guesser.person.as_ref()?, guesser.seat)));
                Ok(Scene { guesser, ..word })
            }
        }
    }

    /// The answer, and the standings that the next word starts from.
    pub(super) fn pause_scene(&self, look: &mut Look) -> anyhow::Result<Scene> {
        let Some(group) = look.chat.id() else { return Ok(self.answer_scene(look)) };
        let standings = self.standings(&look.players.players(group)?);
        Ok(Scene { standings: Some(standings), ..self.answer_scene(look) })
    }

    pub(super) fn answer_scene(&self, look: &Look) -> Scene {
        let round = &self.word.round;
        let ending = match round.puzzle.game.status() {
            Status::Won | Status::Hanged => scenes::credited_ending(look, round, round.mover.as_ref()),
            _ if self.word.is_out_of_time => phrase!("time-up", word = round.word()),
            _ => phrase!("word-was", word = round.word()),
        };
        let finished = Scene { counter: Some(self.counter()), ..scenes::finished(look, round, ending) };
        if self.rules.style != MatchStyle::Race {
            return finished;
        }
        // Nobody has guessed at the group's own copy of the word, so only the word is worth showing.
        let face =
            Face { slots: round.word().chars().map(Some).collect(), ..round.puzzle.game.view().into() };
        Scene { headline: None, face: Some(face), drawing: None, ..finished }
    }
}
