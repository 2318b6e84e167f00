//! How a teacher's words arrive: under `/list`, as an answer, as several messages, or as a file.

use super::{change, drafts, remarks};
use crate::engine::Alphabet;
use crate::play::profile::{Paste, Purpose, Question};
use crate::play::protocol::{
    Action, Command, Fact, Input, Key, Need, Note, PackStep, Person, Reading, Span, Timer, Upload, phrase,
};
use crate::play::turn::{Done, Halt, Turn};
use crate::words::import::{Choices, Limits, Refusal, Table};

const EXTENSIONS: [&str; 4] = ["txt", "csv", "tsv", "xlsx"];
/// In UTF-16 units. An app cuts a longer paste at a line break in the second half of this, or else right here.
const MESSAGE_LIMIT: usize = 4_096;
const SHORTEST_PART: usize = 2_000;
const NEXT_PART_WITHIN: Span = Span::seconds(3);

/// `/list NAME`, with any words on the lines below.
pub(in crate::play) fn command(turn: &mut Turn, argument: &str) -> Done {
    finish_paste(turn)?;
    let (name, words) = argument.split_once('\n').unwrap_or((argument, ""));
    let purpose = Purpose::New { name: name.trim().to_owned() };
    if !words.trim().is_empty() {
        return text(turn, purpose, words);
    }
    change::room_for_a_list(turn)?;
    let from_pack = Key::new(phrase!("key-from-topic"), Action::FromPack(PackStep::Topics));
    turn.ask_below(
        Command::Teach,
        Question::Words(purpose),
        Note::from(phrase!("list-usage")).with_keys(1, [from_pack]),
    );
    Ok(())
}

pub(in crate::play) fn text(turn: &mut Turn, purpose: Purpose, words: &str) -> Done {
    let owner = turn.sender().clone();
    if message_length(turn) < SHORTEST_PART {
        return read_text(turn, &owner, purpose, words);
    }
    turn.profile.paste = Some(Paste { purpose, owner, bytes: 0 });
    next_part(turn, words)
}

fn message_length(turn: &Turn) -> usize {
    if let Input::Text { text, .. } = &turn.event.input { text.encode_utf16().count() } else { 0 }
}

/// While a paste is arriving. What is past the limit is not kept: the whole is refused anyway.
pub(in crate::play) fn next_part(turn: &mut Turn, part: &str) -> Done {
    let length = message_length(turn);
    if let Some(paste) = turn.profile.paste.as_mut().filter(|paste| paste.bytes <= Limits::BOT.bytes()) {
        let part = if length == MESSAGE_LIMIT { part.to_owned() } else { format!("{part}\n") };
        paste.bytes += part.len();
        turn.records.add_to_paste(paste.owner.id, &part, turn.now);
    }
    if length < SHORTEST_PART {
        return finish_paste(turn);
    }
    turn.wake_at(turn.now + NEXT_PART_WITHIN, Timer::Paste);
    Ok(())
}

/// A refusal is said here, since undoing this would leave the paste open for good.
pub(in crate::play) fn finish_paste(turn: &mut Turn) -> Done {
    let Some(Paste { purpose, owner, .. }) = turn.profile.paste.take() else { return Ok(()) };
    let words = turn.records.take_paste(owner.id)?;
    match read_text(turn, &owner, purpose, &words) {
        Err(Halt::Refused(why)) => turn.say(why),
        other => other?,
    }
    Ok(())
}

fn read_text(turn: &mut Turn, owner: &Person, purpose: Purpose, words: &str) -> Done {
    let usual = usual_alphabet(turn, &purpose)?;
    let table = Table::of_text(words, Limits::BOT).map_err(remarks::refusal)?;
    let list = table.read(Choices::default(), usual, Limits::BOT).map_err(remarks::refusal)?;
    drafts::receive(turn, owner, purpose, Reading { table, list })
}

pub(in crate::play) fn file(turn: &mut Turn, file: &Upload) -> Done {
    let (stem, extension) = file.name.rsplit_once('.').unwrap_or_default();
    if !EXTENSIONS.contains(&extension.to_lowercase().as_str()) {
        return Err(phrase!("file-wrong-type").into());
    }
    if file.size.is_some_and(|size| size > Limits::BOT.bytes()) {
        return Err(remarks::refusal(Refusal::TooBig(Limits::BOT)).into());
    }
    let caption = file.caption.trim().trim_start_matches("/list").trim();
    let purpose = match turn.profile.question.take() {
        Some(Question::Words(asked)) if asked != (Purpose::New { name: String::new() }) => asked,
        _ => Purpose::New { name: if caption.is_empty() { stem } else { caption }.to_owned() },
    };
    match turn.fact {
        Some(Fact::List(read)) => {
            drafts::receive(turn, turn.sender(), purpose, *read.clone().map_err(remarks::refusal)?)
        }
        Some(Fact::Dropped) => Err(phrase!("file-dropped").into()),
        Some(_) => Err(phrase!("file-not-fetched").into()),
        None => Err(Halt::Needs(Need::List {
            file_id: file.file_id.clone(),
            usual: usual_alphabet(turn, &purpose)?,
        })),
    }
}

/// It also refuses, before any reading, words that could go nowhere.
fn usual_alphabet(turn: &mut Turn, purpose: &Purpose) -> Done<Alphabet> {
    match purpose {
        Purpose::New { .. } => {
            change::room_for_a_list(turn).map(|_| turn.profile.settings.pack.lang().alphabet())
        }
        Purpose::Add(list) | Purpose::Replace(list) => change::owned(turn, list).map(|list| list.alphabet),
    }
}
