//! `Check answers`: the teacher has the last word on each distinct wrong answer of a test.

use super::labels;
use crate::play::protocol::{Command, Key, Mark, Note, Page, Phrase, WorkAction, phrase};
use crate::play::records::Homework;
use crate::play::turn::{Done, Turn};
use crate::words::{self, answer};

const A_PAGE: usize = 15;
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

    fn label(&self) -> Phrase {
        let typed: String = self.as_typed[0].chars().take(LONGEST_LABEL).collect();
        let label = phrase!("wrong-answer-key", typed = typed, word = &self.word, count = self.pupils);
        if self.is_accepted { phrase!("answer-right", word = label) } else { label }
    }
}

fn distinct_answers(turn: &mut Turn, test: &Homework) -> Done<Vec<Distinct>> {
    let mut all = Vec::new();
    for wrong in turn.records.wrong_answers(&test.id)? {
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
    let answers = distinct_answers(turn, test)?;
    let page = Page::new(page, A_PAGE, answers.len());
    let advice = if answers.is_empty() { phrase!("no-wrong-answers") } else { phrase!("check-answers") };
    let keys = answers[page.places()].iter().map(|each| {
        let toggle = WorkAction::Accept {
            page: page.number,
            answer: each.fingerprint(),
            is_accepted: !each.is_accepted,
        };
        test.key(each.label(), toggle)
    });
    let pages = page.keys(|number| test.action(WorkAction::WrongAnswers(number)));
    let report = test.key(Key::run(Command::Report).label, WorkAction::Report);
    turn.answer(
        Note::from(vec![labels::title(test), advice])
            .with_keys(1, keys)
            .with_keys(2, pages)
            .with_keys(1, [report]),
    );
    Ok(())
}

/// Accepts an answer for everyone who has typed it or will, or takes that back.
pub(super) fn settle(turn: &mut Turn, test: &Homework, fingerprint: u32, is_accepted: bool) -> Done {
    let answers = distinct_answers(turn, test)?;
    let answer = answers.iter().find(|each| each.fingerprint() == fingerprint).ok_or(phrase!("old-key"))?;
    turn.records.set_accepted(&test.id, &answer.key, &answer.compared, is_accepted)?;
    let mark = if is_accepted { Mark::Accepted } else { Mark::Wrong };
    for typed in &answer.as_typed {
        turn.records.mark_again(&test.id, &answer.key, typed, mark);
    }
    Ok(())
}
