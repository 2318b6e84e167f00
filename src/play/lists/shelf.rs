//! `/lists`, and the page of one list.

use super::{about, change, entries};
use crate::engine::Alphabet;
use crate::play::names;
use crate::play::profile::{Purpose, Question};
use crate::play::protocol::{
    Action, AssignStep, Attachment, Command, Key, LinkTo, ListAction, ListFinding, ListId, ListJob, Note,
    Phrase, Reply, TableOccasion, phrase,
};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};

/// This stands before a list's id, in a link that sets up a match on it.
pub(in crate::play) const MATCH_PREFIX: &str = "m-";

impl List {
    pub(super) fn key(&self, label: Phrase, action: ListAction) -> Key {
        Key::new(label, Action::List(self.id.clone(), action))
    }

    pub(super) fn assign_key(&self) -> Key {
        Key::new(phrase!("key-assign"), Action::Assign(self.id.clone(), AssignStep::Classes))
    }

    pub(in crate::play) fn page(&self) -> Action {
        Action::List(self.id.clone(), ListAction::Open)
    }
}

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let lists = turn.records.lists_of(turn.player())?;
    let mut keys: Vec<Key> =
        lists.iter().map(|list| list.key(Phrase::from(&list.name), ListAction::Open)).collect();
    keys.push(Key::page(Command::List));
    let heading = if lists.is_empty() { phrase!("no-lists") } else { phrase!("your-lists") };
    turn.answer_below(Command::Teach, Note::from(heading).with_keys(1, keys));
    Ok(())
}

pub(super) fn show(turn: &mut Turn, list: &List) {
    let table = about::table(turn, list, 0, TableOccasion::Browsing);
    turn.answer_below(Command::Lists, about::note(turn, list).with_full_view(table));
}

/// A key names its alphabet by the place in `Alphabet::ALL`.
pub(super) fn choose_alphabet(playing: &[Alphabet], choose: impl Fn(usize) -> Action) -> Note {
    let offered = Alphabet::ALL.into_iter().enumerate().filter(|(_, alphabet)| playing.contains(alphabet));
    let keys = offered.map(|(place, alphabet)| Key::new(alphabet.label().into(), choose(place)));
    Note::from(phrase!("choose-alphabet")).with_keys(3, keys)
}

pub(in crate::play) fn manage(turn: &mut Turn, id: &ListId, action: ListAction) -> Done {
    let list = change::owned(turn, id)?;
    let id = id.clone();
    match action {
        ListAction::Open => show(turn, &list),
        ListAction::Words(page) => entries::page(turn, &list, page)?,
        ListAction::Entry(place, word) => entries::ask_to_fix(turn, &list, place, word)?,
        ListAction::AskToDrop(place, word) => entries::ask_to_remove(turn, &list, place, word)?,
        ListAction::Drop(place, word) => entries::remove(turn, list, place, word)?,
        ListAction::Add => turn.ask(Question::Words(Purpose::Add(id)), phrase!("list-add", list = list.name)),
        ListAction::Replace => {
            turn.ask(Question::Words(Purpose::Replace(id)), phrase!("list-replace", list = list.name))
        }
        ListAction::Rename => turn.ask(Question::ListName(id), phrase!("name-ask", name = list.name)),
        ListAction::Export => turn.reply(Reply::File(Attachment::List(id))),
        ListAction::Alphabets => {
            let choose = |place: usize| Action::List(id.clone(), ListAction::Alphabet(place));
            let choices = choose_alphabet(playing_alphabets(turn, &list)?, choose);
            turn.answer_with_back(list.page(), choices);
        }
        ListAction::Alphabet(place) => change_alphabet(turn, list, place)?,
        ListAction::InGroup => {
            let link = turn.link(LinkTo::Group, &format!("{MATCH_PREFIX}{id}"));
            turn.answer_with_back(list.page(), vec![phrase!("list-in-group", list = &list.name), link]);
        }
        ListAction::AskToDelete => ask_to_delete(turn, &list)?,
        ListAction::Delete => {
            turn.records.delete_list(&id)?;
            turn.records.drop_draft(list.owner.id, &id);
            turn.answer_below(Command::Lists, phrase!("deleted", name = list.name));
        }
    }
    Ok(())
}

/// Gives the alphabets that can play every word.
fn playing_alphabets<'a>(turn: &Turn<'a>, list: &List) -> Done<&'a [Alphabet]> {
    match change::finding(turn, ListJob::Alphabets(list.id.clone()))? {
        ListFinding::Alphabets(playing) => Ok(playing),
        _ => Err(change::mismatch()),
    }
}

fn change_alphabet(turn: &mut Turn, mut list: List, place: usize) -> Done {
    let playing = playing_alphabets(turn, &list)?;
    match Alphabet::ALL.get(place) {
        Some(alphabet) if playing.contains(alphabet) => list.alphabet = *alphabet,
        _ => return Err(phrase!("old-key").into()),
    }
    turn.records.put_list(&list, turn.now)?;
    show(turn, &list);
    Ok(())
}

fn ask_to_delete(turn: &mut Turn, list: &List) -> Done {
    let ListFinding::Results { count } = change::finding(turn, ListJob::CountResults(list.id.clone()))?
    else {
        return Err(change::mismatch());
    };
    let mut lines = vec![phrase!("list-delete-ask", list = &list.name, count = list.size)];
    if let Some(warning) = change::results_warning(*count) {
        lines.push(warning);
    }
    turn.answer(
        Note::from(lines)
            .with_keys(2, [list.key(phrase!("key-delete"), ListAction::Delete), Key::back(list.page())]),
    );
    Ok(())
}

pub(in crate::play) fn rename(turn: &mut Turn, id: &ListId, typed: &str) -> Done {
    let mut list = change::owned(turn, id)?;
    let lists = turn.records.lists_of(turn.player())?;
    list.name = names::renamed(turn, &list.name, typed, lists.iter().map(|each| each.name.as_str()));
    turn.records.put_list(&list, turn.now)?;
    show(turn, &list);
    Ok(())
}
