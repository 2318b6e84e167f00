//! A test: each of a list's words is typed once, and the answers come at the end.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Next};
use super::mode::{Flow, Opening};
use crate::play::learning::cards;
use crate::play::protocol::{
    Attachment, Counter, Deal, FileContent, Mark, Note, Phrase, Reply, Scene, WorkId, WorkKind, phrase,
};
use crate::play::records::{Answer, Assignment, Attempt, Course, Courses};
use crate::play::round::one_try::Accents;
use crate::play::round::{Frame, Round, last_board};
use crate::play::turn::{Done, Turn};

/// More answers than this go into a file.
const ANSWERS_IN_A_MESSAGE: usize = 100;
/// For a course's standing: a word is done once it has been tried.
const TRIED: i64 = 0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Exam {
    work: WorkId,
    kind: WorkKind,
    /// `None` until the first word is dealt.
    #[serde(rename = "place")]
    counter: Option<Counter>,
}

impl Exam {
    pub(in crate::play) fn new(work: WorkId, kind: WorkKind) -> Self {
        Self { work, kind, counter: None }
    }

    fn course(&self, turn: &Turn) -> Course<'_> {
        Course { work: &self.work, pupil: turn.player() }
    }

    /// Only now do the wrong words go to the review, which would give them away.
    fn finish(&self, turn: &mut Turn, round: &Round, assignment: &Assignment) -> Done {
        let answers = turn.records.answers(self.course(turn))?;
        for answer in answers.iter().filter(|answer| answer.mark == Mark::Wrong) {
            cards::note_lost(turn, &assignment.work.list, Deal::standard(&answer.word, assignment.alphabet))?;
        }
        turn.redraw(Scene { ending: Some(phrase!("test-done")), ..Scene::of(round.id.clone()) });
        show_answers(turn, &self.work, &answers)
    }
}

fn answer_line(Answer { word, mark, typed }: &Answer) -> Phrase {
    match (mark, typed) {
        (Mark::Wrong, Some(typed)) => phrase!("answer-wrong", word = word, typed = typed),
        (Mark::Wrong, None) => phrase!("answer-skipped", word = word),
        (Mark::Right | Mark::Helped, _) => phrase!("answer-right", word = word),
    }
}

pub(in crate::play) fn answers_file(
    records: &mut dyn Courses,
    course: Course,
) -> anyhow::Result<FileContent> {
    let lines = records.answers(course)?.iter().map(answer_line).collect();
    Ok(FileContent::Text { name: "answers.txt", lines })
}

fn show_answers(turn: &mut Turn, work: &WorkId, answers: &[Answer]) -> Done {
    let right = answers.iter().filter(|answer| answer.mark != Mark::Wrong).count();
    let mut lines = vec![phrase!("test-score", right = right, count = answers.len())];
    if answers.len() > ANSWERS_IN_A_MESSAGE {
        turn.reply(Reply::File(Attachment::Answers { work: work.clone(), pupil: turn.player() }));
    } else {
        lines.extend(answers.iter().map(answer_line));
    }
    let keys = last_board::onward_keys(turn)?;
    turn.say(Note::from(lines).with_keys(3, keys));
    Ok(())
}

impl Dealer for Exam {
    const MOST_WAITING: usize = 50;
    const RUNS_ON: bool = true;

    fn is_same(&self, waiting: &Self) -> bool {
        self.work == waiting.work
    }

    fn open(&mut self, turn: &mut Turn, running: Option<&Round>) -> Done<Opening> {
        let course = self.course(turn);
        let (assignment, tried) = turn.records.standing(course, TRIED)?.ok_or(phrase!("work-gone"))?;
        if tried >= assignment.size && running.is_none() {
            let answers = turn.records.answers(course)?;
            return show_answers(turn, &self.work, &answers).map(|()| Opening::NothingToPlay);
        }
        if tried == 0 && running.is_none() {
            turn.say(if self.kind == WorkKind::Test {
                phrase!("test-intro")
            } else {
                phrase!("test-intro-lenient")
            });
        }
        Ok(Opening::Ready)
    }

    fn deal(&mut self, turn: &mut Turn) -> Done<Next> {
        let course = self.course(turn);
        let Some((assignment, tried)) = turn.records.standing(course, TRIED)? else {
            return Ok(Next::NoMore(phrase!("work-gone")));
        };
        let from = turn.rng.random_range(0..assignment.size.max(1));
        let Some(item) = turn.records.next_entry(course, TRIED, from)? else {
            return Ok(Next::NoMore(phrase!("test-done")));
        };
        self.counter = Some(Counter { number: tried + 1, count: assignment.size });
        Ok(Round::new(turn, Deal::of_item(item, assignment.alphabet, assignment.drawing))?
            .with_clue_shown()
            .into())
    }

    fn frame(&self, _round: &Round) -> Frame {
        let accents = if self.kind == WorkKind::Test { Accents::Count } else { Accents::Ignored };
        Frame {
            one_try: Some(accents),
            no_help: Some(phrase!("one-try-no-hints")),
            is_test: true,
            counter: self.counter,
            ..Frame::default()
        }
    }

    fn ended(&mut self, turn: &mut Turn, round: &Round) -> Done<Flow> {
        let (course, word, typed) = (self.course(turn), round.word(), round.wrong_answer.as_deref());
        let (mark, misses) =
            if round.is_won() { (Mark::Right, 0) } else { (Mark::Wrong, usize::from(typed.is_some())) };
        turn.records.add_attempt(course, Attempt { word, mark, misses, typed, is_done: true, at: turn.now });
        match turn.records.standing(course, TRIED)? {
            Some((assignment, tried)) if tried >= assignment.size => {
                self.finish(turn, round, &assignment).map(|()| Flow::Over)
            }
            _ => Ok(Flow::Continues),
        }
    }
}
