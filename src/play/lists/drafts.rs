//! The preview of words that were just sent, and its keys, which read the same cells in another way.

use super::{about, change, entries, shelf};
use crate::play::names;
use crate::play::profile::{Purpose, Question};
use crate::play::protocol::{
    Action, Attachment, ColumnChoice, DraftAction, Key, ListAction, ListFinding, ListJob, Note, Person,
    PersonId, Phrase, Preview, ReadingView, Replacement, Reply, Source, TableOccasion, Target, phrase,
};
use crate::play::records::{Draft, List};
use crate::play::turn::{Done, Turn};
use crate::words::import::Layout;

const ENTRIES_SHOWN: usize = 5;
/// With two keys each, no more fit under a message.
const COLUMNS_OFFERED: usize = 20;

impl Draft {
    fn action(&self, action: DraftAction) -> Action {
        Action::Draft(self.id.clone(), action)
    }

    fn key(&self, label: Phrase, action: DraftAction) -> Key {
        Key::new(label, self.action(action))
    }

    fn remarks_file(&self, owner: PersonId) -> Attachment {
        Attachment::Remarks { owner, draft: self.id.clone() }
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
    let remarks = draft.remarks_file(owner.id);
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

fn columns(draft: &Draft, layout: &Layout) -> Vec<ColumnChoice> {
    let filled = layout.samples.iter().enumerate().filter(|(_, sample)| !sample.is_empty());
    let choice = |(column, sample): (usize, &String)| ColumnChoice {
        sample: sample.clone(),
        is_word: layout.word == column,
        is_clue: layout.clue == Some(column),
        as_word: draft.action(DraftAction::Word(column)),
        as_clue: draft.action(DraftAction::Clue(column)),
    };
    filled.take(COLUMNS_OFFERED).map(choice).collect()
}

fn choose_columns(draft: &Draft, layout: &Layout) -> Note {
    let ticked =
        |label: Phrase, is_chosen: bool| if is_chosen { phrase!("key-ticked", label = label) } else { label };
    let mut keys = Vec::new();
    for column in columns(draft, layout) {
        keys.push(Key::new(ticked(phrase!("entry", word = &column.sample), column.is_word), column.as_word));
        keys.push(Key::new(
            ticked(phrase!("entry-clue", clue = column.sample), column.is_clue),
            column.as_clue,
        ));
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
        let mut question = ask_to_replace(&list, &draft, preview);
        question.lines.extend(preview_lines(preview));
        question
    } else {
        change::apply(turn, &mut list, &preview.change)?;
        let mut lines = vec![about::heading(&list)];
        lines.extend(preview_lines(preview));
        lines.extend(about::link_lines(turn, &list));
        Note::from(lines)
            .with_keys(2, [list.assign_key(), list.key(phrase!("key-edit-list"), ListAction::Open)])
    };
    let reading = TableOccasion::Reading(reading_view(&list, &draft, preview));
    let table = about::table(turn, &list, draft.from, reading);
    turn.answer(note.with_keys(2, adjusting_keys(&draft, &preview.layout)).with_full_view(table));
    turn.records.put_draft(list.owner.id, &draft, turn.now)?;
    Ok(())
}

/// The first entries, the alphabet and the first remarks.
fn preview_lines(preview: &Preview) -> Vec<Phrase> {
    let mut lines = vec![Phrase::Blank, phrase!("entry-legend")];
    lines.extend(preview.first_items.iter().take(ENTRIES_SHOWN).map(entries::line));
    if preview.count > ENTRIES_SHOWN {
        lines.push(phrase!("more-entries"));
    }
    lines.push(Phrase::Blank);
    lines.push(phrase!("list-alphabet", alphabet = preview.change.alphabet.label()));
    lines.extend_from_slice(&preview.first_remarks);
    lines
}

fn reading_view(list: &List, draft: &Draft, preview: &Preview) -> ReadingView {
    let mut reading = ReadingView {
        alphabet: preview.change.alphabet,
        remarks: preview.first_remarks.clone(),
        remarks_file: None,
        columns: columns(draft, &preview.layout),
        keys: adjusting_keys(draft, &preview.layout),
        replacement: None,
    };
    if preview.has_more_remarks {
        reading.remarks_file = Some(draft.remarks_file(list.owner.id));
    }
    if draft.is_pending {
        reading.replacement = Some(Replacement {
            question: ask_to_replace(list, draft, preview).into(),
            first_items: preview.first_items.clone(),
            count: preview.count,
        });
    }
    reading
}

fn ask_to_replace(list: &List, draft: &Draft, preview: &Preview) -> Note {
    let change = &preview.change;
    let mut lines =
        vec![phrase!("replace-ask", list = &list.name, count = change.size, dropped = change.words_dropped)];
    if let Some(warning) = change::results_warning(change.results_dropped) {
        lines.push(warning);
    }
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
