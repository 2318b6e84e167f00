//! `/list` and files: a teacher's words become a list with a class link.

use super::{lists, remarks};
use crate::engine::Alphabet;
use crate::play::profile::Question;
use crate::play::protocol::{Attachment, Fact, ListId, Need, Note, Phrase, Reply, Upload, phrase};
use crate::play::records::ClassList;
use crate::play::turn::{Done, Halt, Turn};
use crate::words::import::{self, Item, Limits, Refusal, WordList};

const MAX_LISTS: usize = 50;
/// For all of one person's lists together.
const MAX_MEBIBYTES: usize = 10;
const MAX_NAME: usize = 60;
const PREVIEW: usize = 5;
/// More remarks than this go into a file.
const REMARKS_IN_A_MESSAGE: usize = 20;
const EXTENSIONS: [&str; 4] = ["txt", "csv", "tsv", "xlsx"];

/// `/list NAME`, with the words on the lines below.
pub(in crate::play) fn command(turn: &mut Turn, argument: &str) -> Done {
    let Some((name, words)) = argument.split_once('\n') else {
        turn.ask(Question::NewList, phrase!("list-usage"));
        return Ok(());
    };
    paste(turn, name, None, words)
}

pub(in crate::play) fn paste(turn: &mut Turn, name: &str, replaced: Option<ListId>, words: &str) -> Done {
    turn.profile.question = replaced.map(Question::ReplaceWords);
    let read = import::read(words.as_bytes(), usual_alphabet(turn), Limits::BOT).map_err(remarks::refusal)?;
    save(turn, name, &read)
}

pub(in crate::play) fn file(turn: &mut Turn, file: &Upload) -> Done {
    let (stem, extension) = file.name.rsplit_once('.').unwrap_or_default();
    if !EXTENSIONS.contains(&extension.to_lowercase().as_str()) {
        return Err(phrase!("file-wrong-type").into());
    }
    if file.size.is_some_and(|size| size > Limits::BOT.bytes()) {
        return Err(remarks::refusal(Refusal::TooBig(Limits::BOT)).into());
    }
    let read = match turn.fact {
        Some(Fact::List(read)) => read.as_ref().map_err(|why| remarks::refusal(*why))?,
        Some(Fact::Dropped) => return Err(phrase!("file-dropped").into()),
        Some(_) => return Err(phrase!("file-not-fetched").into()),
        None => {
            check_room(turn, 0)?;
            return Err(Halt::Needs(Need::List {
                file_id: file.file_id.clone(),
                usual: usual_alphabet(turn),
            }));
        }
    };
    let caption = file.caption.trim().trim_start_matches("/list").trim();
    save(turn, if caption.is_empty() { stem } else { caption }, read)
}

fn usual_alphabet(turn: &Turn) -> Alphabet {
    turn.profile.settings.pack.lang().alphabet()
}

fn replacing(turn: &Turn) -> Option<ListId> {
    let Some(Question::ReplaceWords(id)) = &turn.profile.question else { return None };
    Some(id.clone())
}

/// Returns the sender's lists. One that is being replaced gives up its room.
fn check_room(turn: &mut Turn, bytes: usize) -> Done<Vec<ClassList>> {
    let (lists, replaced) = (turn.records.lists_of(turn.sender().id)?, replacing(turn));
    let staying = || lists.iter().filter(|list| Some(&list.id) != replaced.as_ref());
    if staying().count() >= MAX_LISTS {
        return Err(phrase!("too-many-lists", limit = MAX_LISTS).into());
    }
    if staying().map(|list| list.bytes).sum::<usize>() + bytes > MAX_MEBIBYTES << 20 {
        return Err(phrase!("lists-too-big", limit = MAX_MEBIBYTES).into());
    }
    Ok(lists)
}

fn save(turn: &mut Turn, name: &str, read: &WordList) -> Done {
    let remarks = remarks::list_remarks(read);
    if read.items.is_empty() {
        reply(turn, phrase!("list-empty").into(), remarks);
        return Ok(());
    }
    let list = list_for(turn, name, read)?;
    turn.records.put_list(&list)?;
    turn.records.put_entries(&list.id, &read.items)?;
    turn.profile.question = None;
    let words: Vec<String> = read.items.iter().map(|item| item.word.clone()).collect();
    let summary = lists::summary(turn, &list, preview(&read.items));
    reply(turn, summary.with_keys(2, lists::alphabet_keys(&list, &words)), remarks);
    Ok(())
}

/// The list that is being replaced, or else a new one.
fn list_for(turn: &mut Turn, name: &str, read: &WordList) -> Done<ClassList> {
    let bytes = read.items.iter().map(Item::bytes).sum();
    let owned = check_room(turn, bytes)?;
    let replaced = replacing(turn).and_then(|id| owned.iter().find(|list| list.id == id));
    let (id, name, link) = match replaced {
        Some(old) => (old.id.clone(), old.name.clone(), old.link.clone()),
        None => (ListId(turn.new_id(lists::ID_LENGTH)), unused_name(name, &owned), lists::new_link(turn)),
    };
    let (owner, size) = (turn.sender().clone(), read.items.len());
    Ok(ClassList { id, owner, name, alphabet: read.alphabet, link, size, bytes })
}

fn reply(turn: &mut Turn, mut note: Note, remarks: Vec<Phrase>) {
    if remarks.len() > REMARKS_IN_A_MESSAGE {
        note.lines.extend([Phrase::Blank, phrase!("skipped-in-file", count = remarks.len())]);
        turn.say(note);
        turn.reply(Reply::File(Attachment::Text { name: "skipped.txt", lines: remarks }));
    } else {
        note.lines.extend(remarks.first().map(|_| Phrase::Blank).into_iter().chain(remarks));
        turn.say(note);
    }
}

fn preview(items: &[Item]) -> Vec<Phrase> {
    let line = |item: &Item| match &item.clue {
        Some(clue) => phrase!("entry-with-clue", word = &item.word, clue = clue),
        None => phrase!("entry", word = &item.word),
    };
    items
        .iter()
        .take(PREVIEW)
        .map(line)
        .chain((items.len() > PREVIEW).then(|| phrase!("more-entries")))
        .collect()
}

/// A name that is taken gets a number: replacing a list is never a side effect.
fn unused_name(wanted: &str, owned: &[ClassList]) -> String {
    let parts: Vec<&str> =
        wanted.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty()).collect();
    let wanted: String = parts.join(" ").chars().take(MAX_NAME).collect();
    let numbered = |number: usize| match (wanted.as_str(), number) {
        ("", _) => format!("#{number}"),
        (_, 1) => wanted.clone(),
        _ => format!("{wanted} ({number})"),
    };
    (1..).map(numbered).find(|name| !owned.iter().any(|list| list.is_named(name))).unwrap_or_default()
}
