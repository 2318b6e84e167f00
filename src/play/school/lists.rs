//! `/lists`: an owner replaces a list, revokes its link, removes a pupil, or deletes it.

use crate::engine::{Alphabet, Word};
use crate::play::profile::Question;
use crate::play::protocol::{Action, Key, LinkTo, ListAction, ListId, Note, Phrase, phrase};
use crate::play::records::{ClassList, Pupil};
use crate::play::turn::{Done, Turn};
use crate::words::import::ALPHABETS;

pub(in crate::play) const LINK_PREFIX: &str = "l-";
pub(super) const ID_LENGTH: usize = 14;
const PUPILS_A_PAGE: usize = 30;

impl ClassList {
    fn key(&self, label: Phrase, action: ListAction) -> Key {
        Key::new(label, Action::List(self.id.clone(), action))
    }

    fn back(&self) -> Key {
        self.key(phrase!("key-back"), ListAction::Open)
    }
}

pub(super) fn new_link(turn: &mut Turn) -> String {
    format!("{LINK_PREFIX}{}", turn.new_id(ID_LENGTH))
}

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let lists = turn.records.lists_of(turn.sender().id)?;
    if lists.is_empty() {
        return Err(phrase!("no-lists").into());
    }
    let keys = lists.iter().map(|list| list.key(Phrase::from(&list.name), ListAction::Open));
    turn.say(Note::from(phrase!("your-lists")).with_keys(1, keys));
    Ok(())
}

pub(super) fn summary(turn: &Turn, list: &ClassList, preview: Vec<Phrase>) -> Note {
    let heading = phrase!("list-summary", list = &list.name, count = list.size);
    let alphabet = phrase!("list-alphabet", alphabet = alphabet_label(list.alphabet));
    let link = vec![alphabet, Phrase::Blank, phrase!("list-link"), turn.link(LinkTo::Private, &list.link)];
    [vec![heading], preview, link].concat().into()
}

/// The other alphabets that can play every word.
pub(super) fn alphabet_keys(list: &ClassList, words: &[String]) -> Vec<Key> {
    let others = ALPHABETS
        .into_iter()
        .enumerate()
        .filter(|(_, alphabet)| *alphabet != list.alphabet && plays(*alphabet, words));
    others.map(|(place, alphabet)| list.key(alphabet_label(alphabet), ListAction::Alphabet(place))).collect()
}

fn plays(alphabet: Alphabet, words: &[String]) -> bool {
    words.iter().all(|word| Word::new(word, alphabet).is_ok())
}

fn alphabet_label(alphabet: Alphabet) -> Phrase {
    let name = match alphabet {
        Alphabet::Classic | Alphabet::Latin => "latin",
        Alphabet::Spanish => "spanish",
        Alphabet::German => "german",
        Alphabet::Russian => "russian",
        Alphabet::Ukrainian => "ukrainian",
    };
    phrase!("alphabet", name = name)
}

pub(in crate::play) fn manage(turn: &mut Turn, id: &ListId, action: ListAction) -> Done {
    let list = turn
        .records
        .list(id)?
        .filter(|list| list.owner.id == turn.sender().id)
        .ok_or(phrase!("list-gone"))?;
    let note = match action {
        ListAction::Open => menu(turn, &list)?,
        ListAction::Alphabet(place) => change_alphabet(turn, list, place)?,
        ListAction::Replace => await_new_words(turn, &list),
        ListAction::Revoke => revoke(turn, list)?,
        ListAction::Pupils(page) => pupils(turn, &list, page)?,
        ListAction::AskToRemove(seat) => ask_to_remove(turn, &list, seat)?,
        ListAction::Remove(seat) => {
            turn.records.remove_pupil(id, &seat)?;
            turn.toast(phrase!("removed"));
            pupils(turn, &list, 0)?
        }
        ListAction::AskToDelete => {
            let delete = list.key(phrase!("key-delete"), ListAction::Delete);
            Note::from(phrase!("list-delete-ask", list = &list.name)).with_keys(2, [delete, list.back()])
        }
        ListAction::Delete => {
            turn.records.delete_list(id)?;
            phrase!("list-deleted", list = &list.name).into()
        }
    };
    turn.answer(note);
    Ok(())
}

fn change_alphabet(turn: &mut Turn, mut list: ClassList, place: usize) -> Done<Note> {
    let words = turn.records.list_words(&list.id)?;
    list.alphabet =
        *ALPHABETS.get(place).filter(|alphabet| plays(**alphabet, &words)).ok_or(phrase!("old-key"))?;
    turn.records.put_list(&list)?;
    menu(turn, &list)
}

fn await_new_words(turn: &mut Turn, list: &ClassList) -> Note {
    turn.profile.question = Some(Question::ReplaceWords(list.id.clone()));
    Note::from(phrase!("list-replace", list = &list.name)).with_keys(1, [list.back()])
}

fn revoke(turn: &mut Turn, mut list: ClassList) -> Done<Note> {
    list.link = new_link(turn);
    turn.records.put_list(&list)?;
    let mut note = menu(turn, &list)?;
    note.lines.push(phrase!("list-revoked"));
    Ok(note)
}

fn ask_to_remove(turn: &mut Turn, list: &ClassList, seat: String) -> Done<Note> {
    let pupil = turn
        .records
        .pupils(&list.id)?
        .into_iter()
        .find(|pupil| pupil.seat == seat)
        .ok_or(phrase!("old-key"))?;
    let remove = list.key(phrase!("key-remove"), ListAction::Remove(seat));
    Ok(Note::from(phrase!("pupil-remove-ask", name = pupil.name)).with_keys(2, [remove, list.back()]))
}

fn menu(turn: &mut Turn, list: &ClassList) -> Done<Note> {
    let keys = [
        list.key(phrase!("key-replace"), ListAction::Replace),
        list.key(phrase!("key-revoke"), ListAction::Revoke),
        list.key(phrase!("key-pupils"), ListAction::Pupils(0)),
        list.key(phrase!("key-delete-list"), ListAction::AskToDelete),
    ];
    let alphabets = alphabet_keys(list, &turn.records.list_words(&list.id)?);
    Ok(summary(turn, list, Vec::new()).with_keys(2, keys).with_keys(2, alphabets))
}

fn pupils(turn: &mut Turn, list: &ClassList, page: usize) -> Done<Note> {
    let pupils = turn.records.pupils(&list.id)?;
    let mut pages = pupils.chunks(PUPILS_A_PAGE).skip(page);
    let Some(shown) = pages.next() else {
        return Ok(Note::from(phrase!("no-pupils")).with_keys(1, [list.back()]));
    };
    // Telegram refuses a key with no visible label, and a name can be just that.
    let key = |pupil: &Pupil| {
        list.key(phrase!("key-cross", name = &pupil.name), ListAction::AskToRemove(pupil.seat.clone()))
    };
    let more = pages.next().map(|_| list.key(phrase!("key-more"), ListAction::Pupils(page + 1)));
    let note = Note::from(phrase!("pupils-choose", list = &list.name)).with_keys(2, shown.iter().map(key));
    Ok(note.with_keys(2, [list.back()].into_iter().chain(more)))
}
