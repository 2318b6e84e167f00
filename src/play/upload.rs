//! `/list` and files: a teacher's words become a list with a class link.

use super::turn::Done;
use super::{
    Attachment, ClassList, Fact, Halt, Need, Note, Phrase, Reply, Turn, Upload, lists, phrase, sentences,
};
use crate::engine::Alphabet;
use crate::words::import::{self, Item, Limits, Refusal, WordList};

const MAX_LISTS: usize = 50;
const MAX_NAME: usize = 60;
const PREVIEW: usize = 5;
/// More remarks than this go into a file.
const REMARKS_IN_A_MESSAGE: usize = 20;
const EXTENSIONS: [&str; 4] = ["txt", "csv", "tsv", "xlsx"];

/// `/list NAME`, with the words on the lines below.
pub(super) fn command(turn: &mut Turn, argument: &str) -> Done {
    let (name, words) = argument.split_once('\n').ok_or(phrase!("list-usage"))?;
    // Another name means another list, even after `Replace`.
    let replaced = replacing(turn).map(|id| turn.records.list(&id)).transpose()?.flatten();
    if replaced.is_some_and(|list| !name.trim().is_empty() && !list.is_named(name.trim())) {
        turn.chat.replacing = None;
    }
    paste(turn, name, words)
}

/// After `Replace`, several lines, or one with a clue, are the new list rather than a guess.
pub(super) fn is_awaited(turn: &Turn, text: &str) -> bool {
    replacing(turn).is_some() && (text.contains('\n') || !import::word_and_clue(text).1.is_empty())
}

pub(super) fn paste(turn: &mut Turn, name: &str, words: &str) -> Done {
    let read =
        import::read(words.as_bytes(), usual_alphabet(turn), Limits::BOT).map_err(sentences::refusal)?;
    save(turn, name, read)
}

pub(super) fn file(turn: &mut Turn, file: &Upload) -> Done {
    let (stem, extension) = file.name.rsplit_once('.').unwrap_or_default();
    if !EXTENSIONS.contains(&extension.to_lowercase().as_str()) {
        return Err(phrase!("file-wrong-type").into());
    }
    if file.size.is_some_and(|size| size > Limits::BOT.bytes()) {
        return Err(sentences::refusal(Refusal::TooBig(Limits::BOT)).into());
    }
    let read = match turn.fact {
        Some(Fact::List(read)) => read.clone().map_err(sentences::refusal)?,
        Some(_) => return Err(phrase!("file-not-fetched").into()),
        None => {
            check_room(turn)?;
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
    turn.chat.settings.pack.lang().alphabet()
}

fn replacing(turn: &Turn) -> Option<String> {
    turn.chat.replacing.clone().filter(|(_, until)| turn.now < *until).map(|(id, _)| id)
}

/// Returns the sender's lists.
fn check_room(turn: &mut Turn) -> Done<Vec<ClassList>> {
    let lists = turn.records.lists_of(turn.sender().id)?;
    let replaced = replacing(turn);
    if lists.iter().filter(|list| Some(&list.id) != replaced.as_ref()).count() >= MAX_LISTS {
        return Err(phrase!("too-many-lists", limit = MAX_LISTS).into());
    }
    Ok(lists)
}

fn save(turn: &mut Turn, name: &str, read: WordList) -> Done {
    let remarks = sentences::list_remarks(&read);
    if read.items.is_empty() {
        reply(turn, vec![phrase!("list-empty")].into(), remarks);
        return Ok(());
    }
    let owned = check_room(turn)?;
    let replaced = replacing(turn).and_then(|id| owned.iter().find(|list| list.id == id));
    let (id, name, link) = match replaced {
        Some(old) => (old.id.clone(), old.name.clone(), old.link.clone()),
        None => (turn.new_id(lists::ID_LENGTH), unused_name(name, &owned), lists::new_link(turn)),
    };
    let list = ClassList {
        id,
        owner: turn.sender().clone(),
        name,
        alphabet: read.alphabet,
        link,
        size: read.items.len(),
    };
    turn.records.put_list(&list, &read.items)?;
    turn.chat.replacing = None;
    let summary = lists::summary(turn, &list, preview(&read.items));
    reply(turn, summary.with_keys(2, lists::alphabet_keys(&list, &read.items)), remarks);
    Ok(())
}

fn reply(turn: &mut Turn, mut note: Note, remarks: Vec<Phrase>) {
    if remarks.len() > REMARKS_IN_A_MESSAGE {
        note.lines.extend([Phrase::BLANK, phrase!("skipped-in-file", count = remarks.len())]);
        turn.say(note);
        turn.reply(Reply::File(Attachment::Text { name: "skipped.txt", lines: remarks }));
    } else {
        note.lines.extend(remarks.first().map(|_| Phrase::BLANK).into_iter().chain(remarks));
        turn.say(note);
    }
}

fn preview(items: &[Item]) -> Vec<Phrase> {
    let line = |item: &Item| match &item.clue {
        Some(clue) => Phrase::Literal(format!("• {} - {clue}", item.word)),
        None => Phrase::Literal(format!("• {}", item.word)),
    };
    items
        .iter()
        .take(PREVIEW)
        .map(line)
        .chain((items.len() > PREVIEW).then(|| Phrase::literal('…')))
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
