//! What `/learn` and the keys of lessons, cards and `My words` do.

use crate::play::activities::Activities;
use crate::play::classes::study;
use crate::play::learning::{anki, cards, choice, my_words, word_card};
use crate::play::modes::lesson::Lesson;
use crate::play::protocol::{LearnAction, Subject};
use crate::play::turn::{Done, Turn};

pub(super) fn learn(turn: &mut Turn, activities: &mut Activities) -> Done {
    match turn.profile.learner.course.clone() {
        Some(course) => activities.open(turn, Lesson::on(course).into()),
        None => {
            choice::ask_language(turn);
            Ok(())
        }
    }
}

pub(super) fn tap(turn: &mut Turn, activities: &mut Activities, action: LearnAction) -> Done {
    match action {
        LearnAction::ChooseLanguage => {
            choice::ask_language(turn);
            Ok(())
        }
        LearnAction::Lesson(subject) => {
            if let Subject::Language { lang, stage } = subject {
                choice::choose(turn, lang, stage);
            }
            activities.open(turn, Lesson::on(subject).into())
        }
        LearnAction::FiveMore(subject) => {
            let lesson = Lesson::extended(turn, subject);
            activities.open(turn, lesson.into())
        }
        LearnAction::Study { work, place } => study::show(turn, &work, place),
        LearnAction::Keep { lang, word } => cards::keep(turn, lang, word),
        LearnAction::Listen { lang, word } => word_card::listen(turn, lang, word),
        LearnAction::Flag { lang, word } => word_card::flag(turn, lang, word),
        LearnAction::Card { source, word, page } => my_words::open_card(turn, source.into(), word, page),
        LearnAction::Remove { source, word, page } => my_words::remove(turn, source.into(), word, page),
        LearnAction::Export => {
            anki::export(turn);
            Ok(())
        }
    }
}
