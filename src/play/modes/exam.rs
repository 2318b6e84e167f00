//! A test: each of a list's words is typed once, and the score comes at the end.

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::play::classes::questions::{self, Candidates};
use crate::play::classes::{held_answers, sitting};
use crate::play::protocol::{
    BoardKey, Counter, Key, Mark, Reply, Scene, Utterance, WorkId, WorkKind, phrase,
};
use crate::play::records::{Attempt, Goal, Progress};
use crate::play::round::{Frame, Round};
use crate::play::turn::{Done, Turn};
use crate::words::Lang;
use crate::words::answer::{self, Accents, Expected, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Exam {
    work: WorkId,
    kind: WorkKind,
    /// It is `None` until the first word is dealt.
    #[serde(rename = "place")]
    counter: Option<Counter>,
    #[serde(default)]
    candidates: Candidates,
    /// A dictation's words are spoken in this language.
    #[serde(default)]
    voice: Option<Lang>,
}

impl Exam {
    pub(in crate::play) fn new(work: WorkId, kind: WorkKind) -> Self {
        Self { work, kind, counter: None, candidates: Candidates::default(), voice: None }
    }

    /// It is `None` if the homework is gone.
    fn tried(&self, turn: &mut Turn) -> Done<Option<Progress>> {
        Ok(turn.records.progress(&self.work, turn.player(), Goal::Try)?)
    }

    fn ask_next(&mut self, turn: &mut Turn, tried: Option<Progress>) -> Done<Next> {
        let Some(tried) = tried else {
            return Ok(Next::NoMore(phrase!("work-gone")));
        };
        let Some(asked) = questions::next(turn, &tried.homework, Goal::Try)? else {
            return Ok(Next::NoMore(phrase!("test-done")));
        };
        self.counter = Some(Counter { number: tried.done + 1, count: tried.homework.size });
        self.candidates = asked.candidates;
        self.voice = tried.homework.voice;
        let round = Round::new(turn, asked.deal)?.with_clue_shown();
        self.speak(turn, &round);
        Ok(round.into())
    }

    fn speak(&self, turn: &mut Turn, round: &Round) {
        if let Some(lang) = self.voice {
            turn.reply(Reply::Voice(Utterance {
                language: lang.code().to_owned(),
                text: round.word().to_owned(),
            }));
        }
    }

    /// The teacher may have accepted this answer, or have fixed the entry since it was dealt.
    fn mark_of_a_wrong_answer(&self, turn: &mut Turn, round: &Round, key: &str, typed: &str) -> Done<Mark> {
        let Some(scheme) = turn.records.mark_scheme(&self.work, key)? else { return Ok(Mark::Wrong) };
        let alphabet = round.puzzle.game.word().alphabet();
        if Expected::of(&scheme.item, alphabet).judge(typed, self.kind.accents()) == Verdict::Right {
            return Ok(Mark::Right);
        }
        let is_accepted = scheme.accepted.contains(&answer::comparable(typed, alphabet));
        Ok(if is_accepted { Mark::Accepted } else { Mark::Wrong })
    }

    fn record(&self, turn: &mut Turn, round: &Round) -> Done {
        let filing = self.candidates.filing(round.word());
        let wrong_answer = round.wrong_answer.as_deref();
        let mark = match wrong_answer {
            Some(typed) => self.mark_of_a_wrong_answer(turn, round, filing.key, typed)?,
            None if round.is_won() => Mark::Right,
            None => Mark::Wrong,
        };
        let attempt = Attempt {
            key: filing.key,
            mark,
            misses: if mark == Mark::Wrong && wrong_answer.is_some() { 1 } else { 0 },
            typed: if mark == Mark::Right { filing.synonym } else { wrong_answer },
            is_done: true,
            at: turn.now,
        };
        turn.records.add_attempt(&self.work, turn.player(), attempt);
        Ok(())
    }
}

impl Dealer for Exam {
    const MOST_WAITING: usize = 50;

    fn is_same(&self, waiting: &Self) -> bool {
        self.work == waiting.work
    }

    fn open(&mut self, turn: &mut Turn, running: Option<&Round>) -> Done<Opening> {
        let tried = self.tried(turn)?.ok_or(phrase!("work-gone"))?;
        if tried.is_finished() && running.is_none() {
            held_answers::show_result(turn, &tried.homework)?;
            return Ok(Opening::NothingToPlay);
        }
        sitting::begin(turn, &self.work);
        if tried.done == 0 && running.is_none() {
            turn.say(match self.kind.accents() {
                Accents::Count => phrase!("test-intro"),
                Accents::Ignored => phrase!("test-intro-lenient"),
            });
        }
        Ok(Opening::Ready)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let tried = self.tried(turn)?;
        self.ask_next(turn, tried)
    }

    fn frame(&self, round: &Round) -> Frame {
        let mut keys = Vec::new();
        if self.voice.is_some() {
            let listen = BoardKey::Own { step: 0, choice: "listen".to_owned() };
            keys.push(Key::of_game(phrase!("key-listen"), &round.id, listen));
        }
        Frame {
            keys,
            one_try: Some(self.kind.accents()),
            no_help: Some(phrase!("one-try-no-hints")),
            is_test: true,
            counter: self.counter,
            ..Frame::default()
        }
    }

    fn tap_own_key(&self, turn: &mut Turn, round: &Round) -> Done {
        self.speak(turn, round);
        Ok(())
    }

    fn run_on(&mut self, turn: &mut Turn, ended: &Round) -> Done<Option<Next>> {
        self.record(turn, ended)?;
        match self.tried(turn)? {
            Some(tried) if tried.is_finished() => Ok(None),
            tried => self.ask_next(turn, tried).map(Some),
        }
    }

    /// Only the last word comes here, and it is recorded already.
    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let Some(finished) = self.tried(turn)? else { return Ok(Flow::Closed(phrase!("work-gone"))) };
        turn.redraw(Scene { ending: Some(phrase!("test-done")), ..Scene::of(round.id.clone()) });
        held_answers::hand_in(turn, &finished.homework)?;
        Ok(Flow::Over)
    }
}
