//! What is said of one list, and the keys under it.

use crate::play::protocol::{
    Action, ClassAction, Command, FullView, Key, LearnAction, LinkTo, ListAction, ListView, LiveKey, Note,
    Phrase, Subject, TableOccasion, phrase,
};
use crate::play::records::List;
use crate::play::turn::Turn;

pub(super) fn heading(list: &List) -> Phrase {
    phrase!("list-summary", list = &list.name, count = list.size)
}

pub(super) fn link_lines(turn: &Turn, list: &List) -> Vec<Phrase> {
    vec![Phrase::Blank, phrase!("list-link"), turn.link(LinkTo::Private, &list.link)]
}

pub(super) fn note(turn: &Turn, list: &List) -> Note {
    let mut lines = vec![heading(list), phrase!("list-alphabet", alphabet = list.alphabet.label())];
    lines.extend(link_lines(turn, list));
    // A list's own link works like a class.
    let class_key =
        |label: Phrase, action: ClassAction| Key::new(label, Action::Class(list.id.own_class(), action));
    let lesson = Action::Learning(LearnAction::Lesson(Subject::List(list.id.clone())));
    let keys = [
        Key::new(Key::run(Command::Play).label, lesson),
        list.assign_key(),
        list.key(phrase!("key-in-group"), ListAction::InGroup),
        list.key(phrase!("key-words"), ListAction::Words(0)),
        list.key(phrase!("key-add"), ListAction::Add),
        list.key(phrase!("key-replace"), ListAction::Replace),
        list.key(phrase!("key-rename"), ListAction::Rename),
        list.key(phrase!("key-export"), ListAction::Export),
        list.key(phrase!("key-alphabet"), ListAction::Alphabets),
        class_key(phrase!("key-pupils"), ClassAction::Pupils(0)),
        class_key(phrase!("key-revoke"), ClassAction::Revoke),
        class_key(phrase!("key-drawing"), ClassAction::Drawings),
        list.key(phrase!("key-delete-list"), ListAction::AskToDelete),
    ];
    Note::from(lines).with_keys(1, [Key::live(LiveKey::List(list.id.clone()))]).with_keys(2, keys)
}

/// The list as the page shows it, open at the entry in this place.
pub(super) fn table(turn: &Turn, list: &List, place: usize, occasion: TableOccasion) -> FullView {
    FullView::List(Box::new(ListView {
        list: list.id.clone(),
        size: list.size,
        about: note(turn, list).into(),
        place,
        occasion,
    }))
}
