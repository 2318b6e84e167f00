//! The preview of words that were just sent, and its keys, which read the same cells in another way.

use super::{change, shelf};
use crate::play::names;
use crate::play::profile::{Purpose, Question};
use crate::play::protocol::{
    Action, Attachment, DraftAction, Key, ListAction, ListFinding, ListJob, Note, Person, Phrase, Preview,
    Reply, Source, Target, phrase,
};
use crate::play::records::{Draft, List};
use crate::play::turn::{Done, Turn};
use crate::words::import::Layout;

/// With two keys each, no more fit under a message.
const COLUMNS_OFFERED: usize = 20;

impl Draft {
    fn action(&self, action: DraftAction) -> Action {
        Action::Draft(self.id.clone(), action)
    }

    fn key(&self, label: Phrase, action: DraftAction) -> Key {
        Key::new(label, self.action(action))
    }
}

pub(super) fn receive(turn: &mut Turn, owner: &Person, purpose: Purpose, source: Source) -> Done {
    let target = target(turn, &purpose)?;
    let preview = match change::finding(turn, ListJob::Read { source, target })? {
        ListFinding::Preview(preview) => preview,
        ListFinding::NoWords { remarks } => {
            let mut lines = vec![phrase!("list-empty")];
            lines.extend_from_slice(remarks);
            turn.ask(Question::Words(purpose), lines);
            return Ok(());
        }
        _ => return Err(change::mismatch()),
    };
    let list = match &purpose {
        Purpose::New { name } => change::new_list(turn, owner, name)?,
        Purpose::Add(list) | Purpose::Replace(list) => change::owned(turn, list)?,
    };
    let draft = Draft {
        id: names::new_id(turn),
        list: list.id.clone(),
        from: if matches!(purpose, Purpose::Add(_)) { list.size } else { 0 },
        is_pending: matches!(purpose, Purpose::Replace(_)),
        has_warned: false,
        choices: preview.choices,
    };
    let remarks = Attachment::Remarks { owner: owner.id, draft: draft.id.clone() };
    settle(turn, list, draft, preview)?;
    if preview.has_more_remarks {
        turn.reply(Reply::File(remarks));
    }
    Ok(())
}

/// It also refuses, before any reading, words that could go nowhere.
fn target(turn: &mut Turn, purpose: &Purpose) -> Done<Target> {
    Ok(match purpose {
        Purpose::New { .. } => {
            change::room_for_a_list(turn)?;
            Target::NewList { usual: turn.profile.settings.pack.lang().alphabet() }
        }
        Purpose::Add(list) => Target::AddTo(change::owned(turn, list)?.id),
        Purpose::Replace(list) => Target::Replace(change::owned(turn, list)?.id),
    })
}

pub(in crate::play) fn adjust(turn: &mut Turn, id: &str, action: DraftAction) -> Done {
    let draft = turn.records.draft(turn.player())?;
    let mut draft = draft.filter(|draft| draft.id == id).ok_or(phrase!("draft-gone"))?;
    let list = change::owned(turn, &draft.list)?;
    let offer = match change::finding(turn, ListJob::Adjust(action.clone()))? {
        ListFinding::Preview(preview) => {
            draft.choices = preview.choices;
            if action == DraftAction::Confirm {
                draft.is_pending = false;
            } else {
                draft.has_warned = false;
            }
            return settle(turn, list, draft, preview);
        }
        ListFinding::Columns(layout) => choose_columns(&draft, layout),
        ListFinding::Alphabets(playing) => {
            shelf::choose_alphabet(playing, |place| draft.action(DraftAction::Alphabet(place)))
        }
        _ => return Err(change::mismatch()),
    };
    turn.answer_with_back(draft.action(DraftAction::Show), offer);
    Ok(())
}

fn choose_columns(draft: &Draft, layout: &Layout) -> Note {
    let ticked =
        |label: Phrase, is_chosen: bool| if is_chosen { phrase!("key-ticked", label = label) } else { label };
    let filled = layout.samples.iter().enumerate().filter(|(_, sample)| !sample.is_empty());
    let mut keys = Vec::new();
    for (column, sample) in filled.take(COLUMNS_OFFERED) {
        let as_word = ticked(phrase!("entry", word = sample), layout.word == column);
        let as_clue = ticked(phrase!("entry-clue", clue = sample), layout.clue == Some(column));
        keys.push(draft.key(as_word, DraftAction::Word(column)));
        keys.push(draft.key(as_clue, DraftAction::Clue(column)));
    }
    Note::from(phrase!("choose-columns")).with_keys(2, keys)
}

/// Changes the list, unless that waits for `Replace`, and shows the preview.
fn settle(turn: &mut Turn, mut list: List, mut draft: Draft, preview: &Preview) -> Done {
    let loses_results = preview.change.results_dropped > 0;
    if loses_results && !draft.has_warned {
        draft.is_pending = true;
    }
    draft.has_warned = loses_results;
    let note = if draft.is_pending {
        ask_to_replace(&list, &draft, preview)
    } else {
        change::apply(turn, &mut list, &preview.change)?;
        let mut lines = vec![shelf::heading(&list)];
        lines.extend_from_slice(&preview.lines);
        lines.extend(shelf::link_lines(turn, &list));
        Note::from(lines)
            .with_keys(2, [list.assign_key(), list.key(phrase!("key-edit-list"), ListAction::Open)])
    };
    turn.answer(note.with_keys(2, adjusting_keys(&draft, &preview.layout)));
    turn.records.put_draft(list.owner.id, &draft, turn.now)?;
    Ok(())
}

fn ask_to_replace(list: &List, draft: &Draft, preview: &Preview) -> Note {
    let change = &preview.change;
    let mut lines =
        vec![phrase!("replace-ask", list = &list.name, count = change.size, dropped = change.words_dropped)];
    if let Some(warning) = change::results_warning(change.results_dropped) {
        lines.push(warning);
    }
    lines.extend_from_slice(&preview.lines);
    let confirm = draft.key(phrase!("key-confirm-replace"), DraftAction::Confirm);
    Note::from(lines).with_keys(2, [confirm, Key::cancel()])
}

fn adjusting_keys(draft: &Draft, layout: &Layout) -> Vec<Key> {
    let mut keys = Vec::new();
    if layout.clue.is_some() {
        keys.push(draft.key(phrase!("key-swap"), DraftAction::Swap));
    }
    if layout.samples.len() > 1 {
        keys.push(draft.key(phrase!("key-columns"), DraftAction::Columns));
    }
    let first_row =
        if layout.keeps_first_row { phrase!("key-drop-first-row") } else { phrase!("key-keep-first-row") };
    keys.push(draft.key(first_row, DraftAction::FirstRow(!layout.keeps_first_row)));
    keys.push(draft.key(phrase!("key-alphabet"), DraftAction::Alphabets));
    if layout.readings > 1 {
        let next = (draft.choices.reading + 1) % layout.readings;
        keys.push(draft.key(phrase!("key-another-reading"), DraftAction::Reading(next)));
    }
    keys
}
