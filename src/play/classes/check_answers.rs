//! `Check answers`: the teacher has the last word on each distinct wrong answer of a test.

use anyhow::Result;

use super::{labels, reporting};
use crate::play::protocol::{
    AnswerToCheck, Checking, Command, FullView, Key, Mark, Note, Page, Phrase, ResultsView, WorkAction,
    phrase,
};
use crate::play::records::{Homework, Marking};
use crate::play::turn::{Done, Turn};
use crate::words::{self, answer};

const A_PAGE: usize = 15;
/// A page beside the grid is several of the chat's, so that both are turned by the same keys.
const PAGES_AS_ONE: usize = 8;
/// A key shows this many characters of an answer.
const LONGEST_LABEL: usize = 30;

/// One answer to one word, however it was capitalised and punctuated.
struct Distinct {
    place: usize,
    key: String,
    word: String,
    compared: String,
    as_typed: Vec<String>,
    pupils: usize,
    is_accepted: bool,
}

impl Distinct {
    fn fingerprint(&self) -> u32 {
        words::fingerprint(&format!("{}\n{}", self.key, self.compared)) as u32
    }

    /// `page` is the chat's page that has this answer.
    fn toggle(&self, page: usize) -> WorkAction {
        WorkAction::Accept { page, answer: self.fingerprint(), is_accepted: !self.is_accepted }
    }

    fn label(&self) -> Phrase {
        let typed: String = self.as_typed[0].chars().take(LONGEST_LABEL).collect();
        let label = phrase!("wrong-answer-key", typed = typed, word = &self.word, count = self.pupils);
        if self.is_accepted { phrase!("answer-right", word = label) } else { label }
    }
}

fn distinct_answers(records: &mut dyn Marking, test: &Homework) -> Result<Vec<Distinct>> {
    let mut all = Vec::new();
    for wrong in records.wrong_answers(&test.id)? {
        all.push(Distinct {
            place: wrong.place,
            key: wrong.key,
            word: wrong.word,
            compared: answer::comparable(&wrong.typed, test.alphabet),
            as_typed: vec![wrong.typed],
            pupils: wrong.pupils,
            is_accepted: wrong.mark == Mark::Accepted,
        });
    }
    all.retain(|each| !each.compared.is_empty());
    all.sort_by(|one, other| {
        (one.place, &one.compared, &one.as_typed).cmp(&(other.place, &other.compared, &other.as_typed))
    });
    let mut distinct: Vec<Distinct> = Vec::new();
    for next in all {
        match distinct.last_mut() {
            Some(last) if last.place == next.place && last.compared == next.compared => {
                last.as_typed.extend(next.as_typed);
                last.pupils += next.pupils;
                last.is_accepted &= next.is_accepted;
            }
            _ => distinct.push(next),
        }
    }
    Ok(distinct)
}

/// The page is a new message, so that the report above it stays.
pub(super) fn open(turn: &mut Turn, test: &Homework) -> Done {
    turn.page = None;
    show(turn, test, 0)
}

pub(super) fn show(turn: &mut Turn, test: &Homework, page: usize) -> Done {
    let answers = distinct_answers(turn.records, test)?;
    let page = Page::new(page, A_PAGE, answers.len());
    let advice = if answers.is_empty() { phrase!("no-wrong-answers") } else { phrase!("check-answers") };
    let keys = answers[page.places()].iter().map(|each| test.key(each.label(), each.toggle(page.number)));
    let pages = page.keys(|number| test.action(WorkAction::WrongAnswers(number)));
    let report = test.key(Key::run(Command::Report).label, WorkAction::Report);
    let grid = ResultsView { answers_page: page.number, ..reporting::grid_of(turn, &test.id) };
    turn.answer(
        Note::from(vec![labels::title(test), advice])
            .with_keys(1, keys)
            .with_keys(2, pages)
            .with_keys(1, [report])
            .with_full_view(FullView::Results(Box::new(grid))),
    );
    Ok(())
}

/// Gives the answers around this page of the chat's.
pub(in crate::play) fn beside_a_grid(
    records: &mut dyn Marking,
    test: &Homework,
    page: usize,
) -> Result<Checking> {
    let all = distinct_answers(records, test)?;
    let page = Page::new(page / PAGES_AS_ONE, PAGES_AS_ONE * A_PAGE, all.len());
    let mut answers = Vec::new();
    for place in page.places() {
        let each = &all[place];
        answers.push(AnswerToCheck {
            word: each.word.clone(),
            typed: each.as_typed[0].clone(),
            pupils: each.pupils,
            is_accepted: each.is_accepted,
            toggle: test.action(each.toggle(place / A_PAGE)),
        });
    }
    let turning = page.keys(|number| test.action(WorkAction::WrongAnswers(number * PAGES_AS_ONE)));
    Ok(Checking::Answers { answers, turning })
}

/// Accepts an answer for everyone who has typed it or will, or takes that back.
pub(super) fn settle(turn: &mut Turn, test: &Homework, fingerprint: u32, is_accepted: bool) -> Done {
    let answers = distinct_answers(turn.records, test)?;
    let answer = answers.iter().find(|each| each.fingerprint() == fingerprint).ok_or(phrase!("old-key"))?;
    turn.records.set_accepted(&test.id, &answer.key, &answer.compared, is_accepted)?;
    let mark = if is_accepted { Mark::Accepted } else { Mark::Wrong };
    for typed in &answer.as_typed {
        turn.records.mark_again(&test.id, &answer.key, typed, mark);
    }
    Ok(())
}
