//! The notes that open and close a day's lesson, and the lines about it on other pages.

use super::{cards, syllabus};
use crate::play::protocol::{Action, Command, Key, LearnAction, Note, Phrase, Setting, Subject, phrase};
use crate::play::round::last_board;
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn announce(turn: &mut Turn, subject: &Subject, name: Phrase) {
    let note = Note::from(phrase!("lesson-today", name = name));
    match subject {
        Subject::Language { .. } => turn.answer_below(Command::Menu, note.with_keys(1, [change_key()])),
        Subject::List(_) => turn.answer_below(Command::Lists, note),
    }
}

fn change_key() -> Key {
    Key::new(phrase!("key-change-course"), Action::Learning(LearnAction::ChooseLanguage))
}

/// This ends a lesson.
pub(in crate::play) fn say_done(turn: &mut Turn, subject: &Subject) -> Done {
    let note = done_for_today(turn, subject)?;
    turn.say(note.with_keys(1, [Key::run(Command::Menu)]));
    Ok(())
}

/// This answers whoever opens a lesson that has ended.
pub(in crate::play) fn show_done(turn: &mut Turn, subject: &Subject) -> Done {
    let mut note = done_for_today(turn, subject)?;
    if let Subject::Language { .. } = subject {
        note.keys.push(vec![change_key()]);
    }
    turn.answer_below(Command::Menu, note);
    Ok(())
}

fn done_for_today(turn: &mut Turn, subject: &Subject) -> Done<Note> {
    let mut lines = vec![phrase!("lesson-done")];
    lines.extend(syllabus::progress(turn, subject)?);
    lines.extend(streak(turn));
    let known = cards::counts(turn, Some(&subject.into()))?.known;
    if known > 0 {
        lines.push(phrase!("lesson-known", count = known));
    }

    let more = Key::new(phrase!("key-five-more"), Action::Learning(LearnAction::FiveMore(subject.clone())));
    let mut keys = vec![more, Key::run(Command::MyWords)];
    if let Some(label) = last_board::review_label(turn)? {
        keys.push(Key { label, ..Key::run(Command::Review) });
    }
    let mut note = Note::from(lines).with_keys(2, keys);
    let is_first_day = turn.profile.learner.streak(turn.today()) == 1;
    if matches!(subject, Subject::Language { .. }) && is_first_day && turn.profile.settings.remind.is_none() {
        let remind = Key::new(phrase!("key-remind-me"), Action::Run(Command::Set(Setting::Remind)));
        note.keys.push(vec![remind]);
    }
    Ok(note)
}

/// Returns `None` while there is no streak.
pub(in crate::play) fn streak(turn: &Turn) -> Option<Phrase> {
    let days = turn.profile.learner.streak(turn.today());
    if days == 0 { None } else { Some(phrase!("study-streak", days = days)) }
}

/// The lines that a reminder leads with while today's lesson waits.
pub(in crate::play) fn reminder(turn: &Turn) -> Vec<Phrase> {
    let mut lines = vec![phrase!("lesson-waits")];
    lines.extend(streak(turn));
    lines
}
