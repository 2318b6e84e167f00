//! Plain text: part of a paste, an answer, a command's name, or a guess.

use super::commands::{run, set, typed};
use crate::play::activities::Activities;
use crate::play::classes::{assign, class_page, roster, set_work};
use crate::play::lists::{entries, shelf, upload};
use crate::play::modes::challenge::setting_up;
use crate::play::modes::guess_me;
use crate::play::pages::settings;
use crate::play::profile::Question;
use crate::play::protocol::{Key, Setting};
use crate::play::round::Move;
use crate::play::turn::{Done, Halt, Turn};

pub(super) fn talk(turn: &mut Turn, activities: &mut Activities, text: &str) -> Done {
    if turn.profile.paste.is_some() {
        return upload::next_part(turn, text);
    }
    if let Some(question) = turn.profile.question.take()
        && settings::is_an_answer(turn, &question, text)
    {
        return answer(turn, activities, question, text).map_err(with_cancel);
    }
    if !turn.is_private() {
        // An old board stays for a minute, and a late reply to it must not cost the next word a life.
        let is_current = turn.event.input.answered_game().as_ref() == activities.running();
        return if is_current { activities.play(turn, typed(text, Move::Say)) } else { Ok(()) };
    }
    match text.trim_end_matches(['!', '.', '?']).parse() {
        Ok(command) if !activities.current.claims(text) => run(turn, activities, command, ""),
        _ => activities.play(turn, typed(text, Move::Say)),
    }
}

fn answer(turn: &mut Turn, activities: &mut Activities, question: Question, text: &str) -> Done {
    match question {
        Question::Challenge { back } => setting_up::create(turn, text, back.as_deref()),
        Question::TimeZone => set(turn, activities, Setting::TimeZone, text),
        Question::Reminder => set(turn, activities, Setting::Remind, text),
        Question::MyWord(answers) => {
            guess_me::compare(turn, &answers, text)?;
            activities.show_returned(turn)
        }
        Question::Words(purpose) => upload::text(turn, purpose, text),
        Question::ListName(list) => shelf::rename(turn, &list, text),
        Question::Entry { list, word } => entries::fix(turn, &list, &word, text),
        Question::NewClass(None) => class_page::command(turn, text),
        Question::NewClass(Some(list)) => assign::to_new_class(turn, &list, text),
        Question::ClassName(class) => class_page::rename(turn, &class, text),
        Question::PupilName { class, seat } => roster::rename(turn, &class, &seat, text),
        Question::Deadline { list, class, kind } => assign::by_date(turn, &list, &class, kind, text),
        Question::NewDeadline(work) => set_work::move_to_date(turn, &work, text),
    }
}

/// A refused answer leaves its question open.
fn with_cancel(halt: Halt) -> Halt {
    match halt {
        Halt::Refused(why) => Halt::Refused(why.with_keys(1, [Key::cancel()])),
        other => other,
    }
}
