//! A test's answers reach those who have finished it once everyone has, at its deadline, or when the teacher says.

use anyhow::Result;

use super::{labels, sitting};
use crate::play::learning::cards;
use crate::play::profile::DueWords;
use crate::play::protocol::{
    Attachment, ClassId, Deal, FileContent, Mark, Note, PersonId, Phrase, Reply, Span, Timer, WorkId, phrase,
};
use crate::play::records::{Answer, Homework, Results, Sitting};
use crate::play::round::last_board;
use crate::play::turn::{Done, Turn};

/// More answers than this go into a file.
const ANSWERS_IN_A_MESSAGE: usize = 100;
/// One test's answers wait this long again while the pupil is writing another on the same words.
const DURING_ANOTHER_TEST: Span = Span::hours(1);

/// Ends a pupil's test with their score, and with the answers if they may have them yet.
pub(in crate::play) fn hand_in(turn: &mut Turn, test: &Homework) -> Done {
    turn.records.put_sitting(&test.id, turn.player(), Sitting::AwaitingAnswers, turn.now);
    let answers = turn.records.answers(&test.id, turn.player())?;
    let mut note = Note::from(score(&answers));
    if are_due(turn, test)? && sitting::closing_test(turn, &test.id)?.is_none() {
        hand_over(turn, &mut note, test, &answers)?;
    } else {
        note.lines.push(phrase!("answers-later"));
        // The last two may finish at once on two replicas, so this is asked again after the commit.
        turn.wake_at(turn.now, Timer::Answers(test.id.clone()));
    }
    let keys = last_board::onward_keys(turn)?;
    turn.say(note.with_keys(3, keys));
    Ok(())
}

/// Shows a finished test again.
pub(in crate::play) fn show_result(turn: &mut Turn, test: &Homework) -> Done {
    if turn.records.sitting(&test.id, turn.player())?.is_some() {
        return hand_in(turn, test);
    }
    sitting::require_open(turn, &test.id)?;
    let answers = turn.records.answers(&test.id, turn.player())?;
    let mut note = Note::from(score(&answers));
    list_answers(turn, &mut note, test, &answers);
    turn.say(note);
    Ok(())
}

/// Sends a waiting pupil the answers if it is time, and otherwise waits for the deadline.
pub(in crate::play) fn send_when_due(turn: &mut Turn, id: &WorkId) -> Done {
    if turn.records.sitting(id, turn.player())? != Some(Sitting::AwaitingAnswers) {
        return Ok(());
    }
    let Some(test) = turn.records.homework(id)? else { return Ok(()) };
    if !are_due(turn, &test)? {
        if let Some(deadline) = &test.deadline {
            turn.wake_at(deadline.at, Timer::Answers(id.clone()));
        }
    } else if sitting::closing_test(turn, id)?.is_some() {
        turn.wake_at(turn.now + DURING_ANOTHER_TEST, Timer::Answers(id.clone()));
    } else {
        let answers = turn.records.answers(id, turn.player())?;
        let mut note = Note::from(vec![phrase!("answers-of", title = labels::title(&test)), score(&answers)]);
        hand_over(turn, &mut note, &test, &answers)?;
        turn.reply(Reply::News(note));
    }
    Ok(())
}

/// Whoever finds that everyone has finished lets the answers out for the others too.
fn are_due(turn: &mut Turn, test: &Homework) -> Done<bool> {
    if test.are_answers_out || test.is_overdue(turn.now) {
        return Ok(true);
    }
    let_out_if_all_have_finished(turn, &test.id)
}

fn let_out_if_all_have_finished(turn: &mut Turn, test: &WorkId) -> Done<bool> {
    let have_finished = turn.records.has_everyone_finished(test)?;
    if have_finished {
        let_out(turn, test)?;
    }
    Ok(have_finished)
}

pub(super) fn let_out(turn: &mut Turn, test: &WorkId) -> Done {
    turn.records.let_answers_out(test)?;
    for pupil in turn.records.awaiting_answers(test)? {
        turn.wake_other(pupil, turn.now, Timer::Answers(test.clone()));
    }
    Ok(())
}

/// A pupil who has just gone may be the only one who had not finished.
pub(in crate::play) fn stop_waiting_for_the_absent(turn: &mut Turn, class: &ClassId) -> Done {
    for test in turn.records.tests_with_held_answers(class)? {
        let_out_if_all_have_finished(turn, &test)?;
    }
    Ok(())
}

/// Only now do the wrong words go to the review, which would have given them away.
fn hand_over(turn: &mut Turn, note: &mut Note, test: &Homework, answers: &[Answer]) -> Done {
    turn.records.end_sitting(&test.id, turn.player());
    for answer in answers.iter().filter(|answer| answer.mark == Mark::Wrong) {
        cards::note_lost(turn, &test.list, Deal::standard(&answer.word, test.alphabet))?;
    }
    turn.profile.due = DueWords::UNKNOWN;
    list_answers(turn, note, test, answers);
    Ok(())
}

fn score(answers: &[Answer]) -> Phrase {
    let right = answers.iter().filter(|answer| answer.mark != Mark::Wrong).count();
    phrase!("test-score", right = right, count = answers.len())
}

fn list_answers(turn: &mut Turn, note: &mut Note, test: &Homework, answers: &[Answer]) {
    if answers.len() > ANSWERS_IN_A_MESSAGE {
        turn.reply(Reply::File(Attachment::Answers { work: test.id.clone(), pupil: turn.player() }));
    } else {
        note.lines.extend(answers.iter().map(line));
    }
}

fn line(Answer { word, mark, typed }: &Answer) -> Phrase {
    match (mark, typed) {
        (Mark::Wrong, Some(typed)) => phrase!("answer-wrong", word = word, typed = typed),
        (Mark::Wrong, None) => phrase!("answer-skipped", word = word),
        (_, Some(typed)) => phrase!("answer-right", word = phrase!("with-note", label = word, note = typed)),
        (_, None) => phrase!("answer-right", word = word),
    }
}

pub(in crate::play) fn file(
    records: &mut dyn Results,
    test: &WorkId,
    pupil: PersonId,
) -> Result<FileContent> {
    let lines = records.answers(test, pupil)?.iter().map(line).collect();
    Ok(FileContent::Text { name: "answers.txt", lines })
}
