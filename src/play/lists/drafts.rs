//! The preview of words that were just sent, and its keys, which read the same cells in another way.

use super::change::{self, Change};
use super::{entries, remarks, shelf};
use crate::engine::Alphabet;
use crate::play::names;
use crate::play::profile::{Purpose, Question};
use crate::play::protocol::{
    Action, Attachment, DraftAction, Key, ListAction, Note, Person, Phrase, Reading, Reply, phrase,
};
use crate::play::records::{Draft, List};
use crate::play::turn::{Done, Turn};
use crate::words::import::{self, Choices, Item, Layout, Limits, WordList};

const PREVIEW: usize = 5;
/// More remarks than this go into a file.
const REMARKS_IN_A_MESSAGE: usize = 20;
/// With two keys each, no more fit under a message.
const COLUMNS_OFFERED: usize = 20;

impl Draft {
    fn key(&self, label: Phrase, action: DraftAction) -> Key {
        Key::new(label, Action::Draft(self.id.clone(), action))
    }

    fn read(&self, list: &List) -> Result<WordList, Phrase> {
        self.table.read(self.choices, list.alphabet, Limits::BOT).map_err(remarks::refusal)
    }
}

pub(super) fn receive(
    turn: &mut Turn,
    owner: &Person,
    purpose: Purpose,
    Reading { table, list: read }: Reading,
) -> Done {
    if read.items.is_empty() {
        let lines = [vec![phrase!("list-empty")], first_remarks(&read)].concat();
        turn.ask(Question::Words(purpose), lines);
        return Ok(());
    }
    let list = match &purpose {
        Purpose::New { name } => change::new_list(turn, owner, name)?,
        Purpose::Add(list) | Purpose::Replace(list) => change::owned(turn, list)?,
    };
    let (from, is_pending) =
        (if let Purpose::Add(_) = purpose { list.size } else { 0 }, matches!(purpose, Purpose::Replace(_)));
    let draft = Draft {
        id: names::new_id(turn),
        list: list.id.clone(),
        from,
        is_pending,
        has_warned: false,
        choices: Choices::default(),
        table,
    };
    let lines = remarks::list_remarks(&read);
    settle(turn, list, draft, read, false)?;
    if lines.len() > REMARKS_IN_A_MESSAGE {
        turn.reply(Reply::File(Attachment::Text { name: "skipped.txt", lines }));
    }
    Ok(())
}

pub(in crate::play) fn adjust(turn: &mut Turn, id: &str, action: DraftAction) -> Done {
    let mut draft =
        turn.records.draft(turn.player())?.filter(|draft| draft.id == id).ok_or(phrase!("draft-gone"))?;
    let list = change::owned(turn, &draft.list)?;
    let before = draft.read(&list)?;
    let (word, clue, kept) = (before.layout.word, before.layout.clue, draft.choices);
    let columns = |word: usize, clue: Option<usize>| Choices {
        word: Some(word),
        clue: clue.or(Some(word)),
        alphabet: None,
        ..kept
    };
    draft.choices = match action {
        DraftAction::Columns => return offer(turn, &draft, choose_columns(&draft, &before.layout)),
        DraftAction::Alphabets => {
            let key = |place: usize| Action::Draft(draft.id.clone(), DraftAction::Alphabet(place));
            return offer(turn, &draft, shelf::choose_alphabet(&before.items, key));
        }
        DraftAction::Show | DraftAction::Confirm => kept,
        DraftAction::Swap => columns(clue.ok_or(phrase!("old-key"))?, Some(word)),
        DraftAction::Word(column) => columns(column, if clue == Some(column) { Some(word) } else { clue }),
        DraftAction::Clue(column) if column == word => columns(clue.unwrap_or(word), Some(word)),
        DraftAction::Clue(column) => Choices {
            alphabet: kept.alphabet,
            ..columns(word, Some(column).filter(|_| clue != Some(column)))
        },
        DraftAction::FirstRow(keeps) => Choices { keeps_first_row: Some(keeps), ..kept },
        DraftAction::Alphabet(place) => Choices { alphabet: Alphabet::ALL.get(place).copied(), ..kept },
    };
    let read = if draft.choices == kept { before } else { draft.read(&list)? };
    if read.items.is_empty() {
        return Err(phrase!("draft-no-words").into());
    }
    settle(turn, list, draft, read, action == DraftAction::Confirm)
}

fn offer(turn: &mut Turn, draft: &Draft, choices: Note) -> Done {
    turn.answer_with_back(Action::Draft(draft.id.clone(), DraftAction::Show), choices);
    Ok(())
}

fn choose_columns(draft: &Draft, layout: &Layout) -> Note {
    let ticked =
        |label: Phrase, is_chosen: bool| if is_chosen { phrase!("key-ticked", label = label) } else { label };
    let keys = |(column, sample): (usize, &String)| {
        [
            draft.key(
                ticked(phrase!("entry", word = sample), layout.word == column),
                DraftAction::Word(column),
            ),
            draft.key(
                ticked(phrase!("entry-clue", clue = sample), layout.clue == Some(column)),
                DraftAction::Clue(column),
            ),
        ]
    };
    let columns =
        layout.samples.iter().enumerate().filter(|(_, sample)| !sample.is_empty()).take(COLUMNS_OFFERED);
    Note::from(phrase!("choose-columns")).with_keys(2, columns.flat_map(keys))
}

/// Changes the list, unless that waits for `Replace`, and shows the preview.
fn settle(turn: &mut Turn, mut list: List, mut draft: Draft, read: WordList, is_confirmed: bool) -> Done {
    let old = change::all_entries(turn, &list)?;
    let (change, read) = change_for(&list, &old, &mut draft, read)?;
    let results = change.results_dropped(turn, &list)?;
    let is_news = results.is_some() && !draft.has_warned;
    draft.is_pending = if is_confirmed { is_news } else { draft.is_pending || results.is_some() };
    draft.has_warned = results.is_some();
    let note = if draft.is_pending {
        let asking = phrase!(
            "replace-ask",
            list = &list.name,
            count = change.items.len(),
            dropped = change.dropped.len()
        );
        let lines = [vec![asking], results.into_iter().collect(), preview(&read, change.alphabet)].concat();
        Note::from(lines)
            .with_keys(2, [draft.key(phrase!("key-confirm-replace"), DraftAction::Confirm), Key::cancel()])
    } else {
        change.apply(turn, &mut list)?;
        let lines =
            [vec![shelf::heading(&list)], preview(&read, list.alphabet), shelf::link_lines(turn, &list)]
                .concat();
        Note::from(lines)
            .with_keys(2, [list.assign_key(), list.key(phrase!("key-edit-list"), ListAction::Open)])
    };
    turn.answer(note.with_keys(2, adjusting_keys(&draft, &read.layout)));
    Ok(turn.records.put_draft(list.owner.id, &draft, turn.now)?)
}

/// If no alphabet plays both the old words and the new, the new are read in the list's.
fn change_for(list: &List, old: &[Item], draft: &mut Draft, read: WordList) -> Done<(Change, WordList)> {
    if draft.from == 0 {
        return Ok((Change::between(old, read.items.clone(), read.alphabet), read));
    }
    let mut items = old[..draft.from.min(old.len())].to_vec();
    import::merge(&mut items, read.items.clone());
    let playing = import::alphabets_for(&items);
    let wanted = draft
        .choices
        .alphabet
        .into_iter()
        .chain([list.alphabet, read.alphabet])
        .find(|wanted| playing.contains(wanted));
    match wanted.or(playing.first().copied()) {
        None if draft.choices.alphabet.replace(list.alphabet) != Some(list.alphabet) => {
            let read = draft.read(list)?;
            change_for(list, old, draft, read)
        }
        alphabet => Ok((Change::between(old, items, alphabet.unwrap_or(list.alphabet)), read)),
    }
}

fn preview(read: &WordList, alphabet: Alphabet) -> Vec<Phrase> {
    let mut lines = vec![Phrase::Blank, phrase!("entry-legend")];
    lines.extend(read.items.iter().take(PREVIEW).map(entries::line));
    lines.extend((read.items.len() > PREVIEW).then(|| phrase!("more-entries")));
    lines.extend([Phrase::Blank, phrase!("list-alphabet", alphabet = alphabet.label())]);
    [lines, first_remarks(read)].concat()
}

fn first_remarks(read: &WordList) -> Vec<Phrase> {
    let mut lines = remarks::list_remarks(read);
    if lines.len() > REMARKS_IN_A_MESSAGE {
        lines.splice(PREVIEW.., [phrase!("skipped-many", count = read.skipped.len())]);
    }
    lines
}

fn adjusting_keys(draft: &Draft, layout: &Layout) -> Vec<Key> {
    let first_row =
        if layout.keeps_first_row { phrase!("key-drop-first-row") } else { phrase!("key-keep-first-row") };
    let keys = [
        layout.clue.map(|_| (phrase!("key-swap"), DraftAction::Swap)),
        (layout.samples.len() > 1).then(|| (phrase!("key-columns"), DraftAction::Columns)),
        Some((first_row, DraftAction::FirstRow(!layout.keeps_first_row))),
        Some((phrase!("key-alphabet"), DraftAction::Alphabets)),
    ];
    keys.into_iter().flatten().map(|(label, action)| draft.key(label, action)).collect()
}
