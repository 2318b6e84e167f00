//! Making a list, having a change to it worked out, and storing that within the owner's quota.

use crate::play::names;
use crate::play::protocol::{
    Drawing, Fact, ListChange, ListFinding, ListId, ListJob, ListTask, Need, Person, Phrase, Task, phrase,
};
use crate::play::records::List;
use crate::play::turn::{Done, Halt, Turn};

const MAX_LISTS: usize = 50;
/// This is for all of one person's lists together.
const MAX_MEBIBYTES: usize = 10;

/// What the job finds. The first time round, the event stops here and waits for that.
pub(super) fn finding<'a>(turn: &Turn<'a>, job: ListJob) -> Done<&'a ListFinding> {
    match turn.fact {
        None => Err(Halt::Needs(Need::Task(Task::List(ListTask { owner: turn.player(), job })))),
        Some(Fact::List(Ok(finding))) => Ok(finding),
        Some(Fact::List(Err(why))) => Err(why.clone().into()),
        Some(_) => Err(phrase!("failed").into()),
    }
}

/// A finding that does not answer its job is a bug.
pub(super) fn mismatch() -> Halt {
    Halt::Failed(anyhow::anyhow!("a list's task has found something else than was asked"))
}

pub(super) fn results_warning(dropped: usize) -> Option<Phrase> {
    if dropped > 0 { Some(phrase!("results-dropped", count = dropped)) } else { None }
}

pub(super) fn apply(turn: &mut Turn, list: &mut List, change: &ListChange) -> Done {
    list.size = change.size;
    list.bytes = change.bytes;
    list.alphabet = change.alphabet;
    list.edition = change.edition;
    let lists = turn.records.lists_of(list.owner.id)?;
    let others: usize = lists.iter().filter(|other| other.id != list.id).map(|other| other.bytes).sum();
    if others + list.bytes > MAX_MEBIBYTES << 20 {
        return Err(phrase!("lists-too-big", limit = MAX_MEBIBYTES).into());
    }
    turn.records.put_list(list, turn.now)?;
    turn.records.change_entries(&list.id, change)?;
    Ok(())
}

/// Gives the sender's lists, if there is room for one more.
pub(super) fn room_for_a_list(turn: &mut Turn) -> Done<Vec<List>> {
    let lists = turn.records.lists_of(turn.player())?;
    if lists.len() >= MAX_LISTS {
        return Err(phrase!("too-many-lists", limit = MAX_LISTS).into());
    }
    Ok(lists)
}

/// It is stored by the first change that is applied to it.
pub(super) fn new_list(turn: &mut Turn, owner: &Person, name: &str) -> Done<List> {
    let lists = room_for_a_list(turn)?;
    let taken: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
    Ok(List {
        id: ListId(names::new_id(turn)),
        owner: owner.clone(),
        name: names::unused(turn, name, &taken),
        alphabet: turn.profile.settings.pack.lang().alphabet(),
        link: names::new_link(turn),
        drawing: turn.profile.settings.picture().unwrap_or(Drawing::Flower),
        size: 0,
        bytes: 0,
        edition: 0,
    })
}

pub(in crate::play) fn owned(turn: &mut Turn, id: &ListId) -> Done<List> {
    match turn.records.list(id)? {
        Some(list) if list.owner.id == turn.player() => Ok(list),
        _ => Err(phrase!("list-gone").into()),
    }
}
