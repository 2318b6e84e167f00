//! Choosing the language and the level to learn.

use strum::VariantArray;

use crate::play::protocol::{Action, Command, Key, LearnAction, Note, Subject, phrase};
use crate::play::turn::Turn;
use crate::solver::{Filter, Level};
use crate::words::{Lang, Stage};

pub(in crate::play) fn ask_language(turn: &mut Turn) {
    let others = Lang::VARIANTS.iter().filter(|lang| **lang != turn.lang());
    let keys = others.map(|lang| Key::new((*lang).into(), Action::Learn(*lang)));
    turn.answer_below(Command::Menu, Note::from(phrase!("learn")).with_keys(2, keys));
}

pub(in crate::play) fn ask_level(turn: &mut Turn, lang: Lang) {
    let key = |stage: Stage| {
        let lesson = LearnAction::Lesson(Subject::Language { lang, stage });
        Key::new(stage.name().into(), Action::Learning(lesson))
    };
    let keys = [Stage::A1, Stage::A2, Stage::B1].map(key);
    let note = Note::from(phrase!("learn-level", language = lang)).with_keys(3, keys);
    turn.answer_with_back(Action::Learning(LearnAction::ChooseLanguage), note);
}

/// Free play follows the choice too. The interface stays as it is.
pub(in crate::play) fn choose(turn: &mut Turn, lang: Lang, stage: Stage) {
    let level = match stage {
        Stage::A1 => Level::A1,
        Stage::A2 => Level::A2,
        Stage::B1 | Stage::B2 => Level::B1,
    };
    turn.profile.learner.course = Some(Subject::Language { lang, stage });
    turn.profile.settings.pack = lang.into();
    turn.profile.settings.filter = Filter { level: Some(level), ..Filter::default() };
}
