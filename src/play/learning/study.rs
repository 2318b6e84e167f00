//! `Study`: a pupil pages through the cards of their practice homework. Nothing is scored or kept.

use super::word_card;
use crate::play::protocol::{Action, Deal, Key, LearnAction, Note, Page, WorkId, WorkKind, phrase};
use crate::play::records::Course;
use crate::play::turn::{Done, Turn};

/// Each card takes the place of the tapped message, and has `Start`.
pub(in crate::play) fn show(turn: &mut Turn, work: &WorkId, place: usize) -> Done {
    let standing = turn.records.standing(Course { work, pupil: turn.player() }, 1)?;
    let (assignment, _) = standing.ok_or(phrase!("work-gone"))?;
    if assignment.work.kind != WorkKind::Practice {
        return Err(phrase!("old-key").into());
    }
    let page = Page::new(place, 1, assignment.size);
    let item =
        turn.records.entries(&assignment.work.list, page.places())?.pop().ok_or(phrase!("work-gone"))?;
    let mut lines =
        word_card::lines(&Deal::of_item(item, assignment.alphabet, assignment.drawing), turn.lang());
    lines.push(phrase!("word-of", number = page.number + 1, count = page.count));

    let turn_to = |place: usize| Action::Learning(LearnAction::Study { work: work.clone(), place });
    let mut keys = Vec::new();
    if page.number > 0 {
        keys.push(Key::new(phrase!("key-previous"), turn_to(page.number - 1)));
    }
    if page.number + 1 < page.count {
        keys.push(Key::new(phrase!("key-next-card"), turn_to(page.number + 1)));
    }
    let start = Key::new(phrase!("key-start"), Action::StartWork(work.clone()));
    turn.answer(Note::from(lines).with_keys(2, keys).with_keys(1, [start]));
    Ok(())
}
