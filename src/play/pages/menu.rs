//! The menu, and the two pages below it that are only ways on: learning a language, and teaching.

use strum::VariantArray;

use crate::play::protocol::{Action, Command, Key, Note, phrase};
use crate::play::round::last_board;
use crate::play::school::homework;
use crate::play::turn::{Done, Turn};
use crate::words::Lang;

pub(in crate::play) fn menu(turn: &mut Turn) -> Done {
    use Command::*;
    let keys = if turn.is_private() {
        let review = Key::page(Review);
        let review = Key { label: last_board::review_label(turn)?.unwrap_or(review.label), ..review };
        let [daily, challenge, stats, learn, teach, settings, help] =
            [Daily, Challenge, Stats, Learn, Teach, Settings, Help].map(Key::page);
        let homework = homework::is_pupil(turn)?.then(|| Key::page(Homework));
        let keys = [daily, review, challenge, Key::run(GuessMe), stats, learn, teach, settings, help];
        [Key::run(Play)].into_iter().chain(homework).chain(keys).collect()
    } else {
        vec![
            Key::run(New),
            Key::run(Match),
            Key::run(Daily),
            Key::page(Top),
            Key::page(Settings),
            Key::page(Help),
        ]
    };
    turn.answer(Note::from(phrase!("menu")).with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn learn(turn: &mut Turn) -> Done {
    let others = Lang::VARIANTS.iter().filter(|lang| **lang != turn.lang());
    let keys = others.map(|lang| Key::new((*lang).into(), Action::Learn(*lang)));
    turn.answer_below(Command::Menu, Note::from(phrase!("learn")).with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn start_learning(turn: &mut Turn, lang: Lang, word_runs: bool) {
    let cleared = turn.profile.settings.set_pack(lang.into());
    let lines: Vec<_> = [phrase!("learning", language = lang)]
        .into_iter()
        .chain(cleared)
        .chain(word_runs.then(|| phrase!("from-next-word")))
        .collect();
    turn.answer_below(Command::Menu, lines);
}

pub(in crate::play) fn teach(turn: &mut Turn) -> Done {
    use Command::*;
    let keys = [Key::page(List), Key::page(Lists), Key::page(Class), Key::page(Classes), Key::run(Report)];
    turn.answer_below(Menu, Note::from(phrase!("teach")).with_keys(2, keys));
    Ok(())
}
