//! `Study`: a pupil pages through the cards of their practice homework. Nothing is scored or kept.

use super::sitting;
use crate::play::learning::word_card;
use crate::play::protocol::{Action, Deal, Key, LearnAction, Note, Page, WorkId, phrase};
use crate::play::records::Goal;
use crate::play::turn::{Done, Turn};

fn card(homework: &WorkId, place: usize) -> Action {
    Action::Learning(LearnAction::Study { work: homework.clone(), place })
}

pub(in crate::play) fn key(homework: &WorkId) -> Key {
    Key::new(phrase!("key-study"), card(homework, 0))
}

/// Each card takes the place of the tapped message, and has `Start`.
pub(in crate::play) fn show(turn: &mut Turn, id: &WorkId, place: usize) -> Done {
    let homework = turn.records.progress(id, turn.player(), Goal::Try)?.ok_or(phrase!("work-gone"))?.homework;
    if homework.kind.is_a_test() {
        return Err(phrase!("old-key").into());
    }
    sitting::require_open(turn, id)?;
    let page = Page::new(place, 1, homework.size);
    let item = turn.records.word_of(id, page.number)?.ok_or(phrase!("work-gone"))?;
    let mut lines = word_card::lines(&Deal::of_item(item, homework.alphabet, homework.drawing), turn.lang());
    lines.push(phrase!("word-of", number = page.number + 1, count = page.count));

    let mut keys = Vec::new();
    if page.number > 0 {
        keys.push(Key::new(phrase!("key-previous"), card(id, page.number - 1)));
    }
    if page.number + 1 < page.count {
        keys.push(Key::new(phrase!("key-next-card"), card(id, page.number + 1)));
    }
    let start = Key::new(phrase!("key-start"), Action::StartWork(id.clone()));
    turn.answer(Note::from(lines).with_keys(2, keys).with_keys(1, [start]));
    Ok(())
}
