//! `/lists`, and the page of one list.

use super::{change, entries};
use crate::engine::Alphabet;
use crate::play::classes::class_page;
use crate::play::names;
use crate::play::profile::{Purpose, Question};
use crate::play::protocol::{
    Action, AssignStep, Attachment, ClassAction, Command, Key, LinkTo, ListAction, ListFinding, ListId,
    ListJob, Note, Phrase, Reply, phrase,
};
use crate::play::records::List;
use crate::play::turn::{Done, Turn};

/// Before a list's id, in a link that sets up a match on it.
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
    let keys = lists.iter().map(|list| list.key(Phrase::from(&list.name), ListAction::Open));
    let heading = if lists.is_empty() { phrase!("no-lists") } else { phrase!("your-lists") };
    turn.answer_below(
        Command::Teach,
        Note::from(heading).with_keys(1, keys.chain([Key::page(Command::List)])),
    );
    Ok(())
}

pub(super) fn heading(list: &List) -> Phrase {
    phrase!("list-summary", list = &list.name, count = list.size)
}

pub(super) fn link_lines(turn: &Turn, list: &List) -> Vec<Phrase> {
    vec![Phrase::Blank, phrase!("list-link"), turn.link(LinkTo::Private, &list.link)]
}

pub(super) fn show(turn: &mut Turn, list: &List) {
    let keys = [
        (phrase!("key-words"), ListAction::Words(0)),
        (phrase!("key-add"), ListAction::Add),
        (phrase!("key-replace"), ListAction::Replace),
        (phrase!("key-rename"), ListAction::Rename),
        (phrase!("key-export"), ListAction::Export),
        (phrase!("key-alphabet"), ListAction::Alphabets),
        (phrase!("key-pupils"), ListAction::Class(ClassAction::Pupils(0))),
        (phrase!("key-revoke"), ListAction::Class(ClassAction::Revoke)),
        (phrase!("key-drawing"), ListAction::Class(ClassAction::Drawings)),
        (phrase!("key-delete-list"), ListAction::AskToDelete),
    ];
    let lines = [
        vec![heading(list), phrase!("list-alphabet", alphabet = list.alphabet.label())],
        link_lines(turn, list),
    ];
    let note = Note::from(lines.concat())
        .with_keys(2, [list.assign_key(), list.key(phrase!("key-in-group"), ListAction::InGroup)])
        .with_keys(2, keys.map(|(label, action)| list.key(label, action)));
    turn.answer_below(Command::Lists, note);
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
        ListAction::Add => ask_for_more(turn, list)?,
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
        ListAction::Class(action) => class_page::manage(turn, &id.own_class(), action)?,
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
    list.alphabet =
        *Alphabet::ALL.get(place).filter(|alphabet| playing.contains(alphabet)).ok_or(phrase!("old-key"))?;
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
    let taken: Vec<&str> =
        lists.iter().filter(|other| other.id != *id).map(|other| other.name.as_str()).collect();
    list.name = names::unused(turn, typed, &taken);
    turn.records.put_list(&list, turn.now)?;
    show(turn, &list);
    Ok(())
}

fn ask_for_more(turn: &mut Turn, list: List) -> Done {
    let mut lines = vec![phrase!("list-add", list = list.name)];
    if turn.records.has_been_played(&list.id)? {
        lines.push(phrase!("list-add-played"));
    }
    turn.ask(Question::Words(Purpose::Add(list.id)), lines);
    Ok(())
}
