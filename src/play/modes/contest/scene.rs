//! What is seen of a match's word, while it runs and once it is over.

use super::{JOIN, LEAVE, MY_BOARD, MY_WORD, Match};
use crate::engine::Status;
use crate::play::protocol::{BoardKey, Counter, Face, Key, MatchStyle, Phrase, Scene, phrase};
use crate::play::round::{Frame, scenes};
use crate::play::turn::{Done, Look, Turn, Viewer};

impl Match {
    pub(super) fn frame(&self) -> Frame {
        let key = |label: Phrase, choice: &str| {
            Key::of_game(label, &self.word.round.id, BoardKey::Own { step: 0, choice: choice.to_owned() })
        };
        let mut keys = Vec::new();
        match self.rules.style {
            MatchStyle::Race => keys.push(key(phrase!("key-my-board"), MY_BOARD)),
            MatchStyle::Explain => keys.push(key(phrase!("key-my-word"), MY_WORD)),
            MatchStyle::Turns | MatchStyle::Together => {}
        }
        keys.push(key(phrase!("key-join"), JOIN));
        keys.push(key(phrase!("key-leave-match"), LEAVE));
        Frame {
            counter: Some(self.counter()),
            no_help: Some(self.why_no_help()),
            no_giving_up: Some(phrase!("match-no-giving-up")),
            takes_turns: self.rules.style == MatchStyle::Turns,
            keys,
            ..Frame::default()
        }
    }

    pub(super) fn why_no_help(&self) -> Phrase {
        if self.rules.style == MatchStyle::Explain {
            phrase!("explain-no-hints")
        } else {
            phrase!("match-no-hints")
        }
    }

    /// Redraws the group's board, with any `news` in place of its last sentence.
    pub(super) fn redraw(&self, turn: &mut Turn, news: Option<Phrase>) -> Done {
        let scene = self.word_scene(Viewer::Everyone, &mut turn.look())?;
        match news {
            Some(news) => turn.redraw_at(scene.headed(news), self.word.message),
            None => turn.redraw_at(scene, self.word.message),
        }
        Ok(())
    }

    fn counter(&self) -> Counter {
        Counter { number: self.word.number.into(), count: self.rules.words.into() }
    }

    /// The word as the match holds it, with nothing of its players.
    pub(super) fn untouched_scene(&self, look: &Look) -> Scene {
        let time_left =
            if self.rules.style == MatchStyle::Turns { None } else { Some(self.time_left(look.now)) };
        Scene { time_left, ..scenes::running(look, &self.word.round, &self.frame()) }
    }

    pub(super) fn word_scene(&self, viewer: Viewer, look: &mut Look) -> anyhow::Result<Scene> {
        let word = self.untouched_scene(look);
        match self.rules.style {
            MatchStyle::Race => self.race_scene(word, viewer, look),
            MatchStyle::Together => Ok(word),
            MatchStyle::Explain => Ok(Scene { explainer: self.contender_on_turn(), ..word }),
            MatchStyle::Turns => Ok(Scene {
                guesser: self.contender_on_turn(),
                next_guesser: self.next_contender(look)?,
                ..word
            }),
        }
    }

    /// Shows the answer, and the standings that the next word starts from.
    pub(super) fn break_scene(&self, look: &mut Look) -> anyhow::Result<Scene> {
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
