//! How a teacher's words arrive: under `/list`, as an answer, as several messages, or as a file.

use super::{change, drafts};
use crate::play::profile::{Paste, Purpose, Question};
use crate::play::protocol::{
    Action, Command, Fact, Input, Key, Note, PackStep, Phrase, Source, Span, Timer, Upload, phrase,
};
use crate::play::turn::{Done, Halt, Turn};
use crate::words::import::Limits;

/// An app cuts a longer paste at a line break in the second half of this many UTF-16 units, or else right here.
const MESSAGE_LIMIT: usize = 4_096;
const SHORTEST_PART: usize = 2_000;
const NEXT_PART_WITHIN: Span = Span::seconds(3);
/// What follows a name's last dot is an extension only if it is this short.
const LONGEST_EXTENSION: usize = 5;

/// `/list NAME`, with any words on the lines below.
pub(in crate::play) fn command(turn: &mut Turn, argument: &str) -> Done {
    if turn.profile.paste.is_some() {
        turn.decision.comes_again = true;
        return finish_paste(turn);
    }
    let (name, words) = argument.split_once('\n').unwrap_or((argument, ""));
    let purpose = Purpose::New { name: name.trim().to_owned() };
    if !words.trim().is_empty() {
        return text(turn, purpose, words);
    }
    change::room_for_a_list(turn)?;
    let from_pack = Key::new(phrase!("key-from-topic"), Action::FromPack(PackStep::Topics));
    let usage = Note::from(phrase!("list-usage")).with_keys(1, [from_pack]);
    turn.ask_below(Command::Teach, Question::Words(purpose), usage);
    Ok(())
}

pub(in crate::play) fn text(turn: &mut Turn, purpose: Purpose, words: &str) -> Done {
    let owner = turn.sender().clone();
    if message_length(turn) < SHORTEST_PART {
        return drafts::receive(turn, &owner, purpose, Source::Text(words.to_owned()));
    }
    turn.profile.paste = Some(Paste { purpose, owner, bytes: 0 });
    next_part(turn, words)
}

fn message_length(turn: &Turn) -> usize {
    match &turn.event.input {
        Input::Text { text, .. } => text.encode_utf16().count(),
        _ => 0,
    }
}

/// Takes a message while a paste is arriving. What is past the limit is not kept, as the whole is refused anyway.
pub(in crate::play) fn next_part(turn: &mut Turn, part: &str) -> Done {
    let length = message_length(turn);
    let part = if length == MESSAGE_LIMIT { part.to_owned() } else { format!("{part}\n") };
    if length < SHORTEST_PART {
        return finish_paste_with(turn, part);
    }
    if let Some(paste) = &mut turn.profile.paste
        && paste.bytes <= Limits::BOT.bytes()
    {
        paste.bytes += part.len();
        turn.records.add_to_paste(paste.owner.id, &part, turn.now);
    }
    turn.wake_at(turn.now + NEXT_PART_WITHIN, Timer::Paste);
    Ok(())
}

pub(in crate::play) fn finish_paste(turn: &mut Turn) -> Done {
    finish_paste_with(turn, String::new())
}

/// A refusal is said here, since undoing this would leave the paste open for good.
fn finish_paste_with(turn: &mut Turn, last_part: String) -> Done {
    let Some(Paste { purpose, owner, .. }) = turn.profile.paste.take() else { return Ok(()) };
    match drafts::receive(turn, &owner, purpose, Source::Paste { last_part }) {
        Err(Halt::Refused(why)) => turn.say(why),
        other => other?,
    }
    turn.records.drop_paste(owner.id);
    Ok(())
}

pub(in crate::play) fn file(turn: &mut Turn, file: &Upload) -> Done {
    if file.size.is_some_and(|size| size > Limits::BOT.file_bytes()) {
        return Err(too_big().into());
    }
    match turn.fact {
        None | Some(Fact::List(_)) => {}
        Some(Fact::UploadTooBig) => return Err(too_big().into()),
        Some(Fact::Dropped) => return Err(phrase!("file-dropped").into()),
        Some(_) => return Err(phrase!("file-not-fetched").into()),
    }
    let purpose = match turn.profile.question.take() {
        Some(Question::Words(Purpose::New { name })) if name.is_empty() => {
            Purpose::New { name: name_of(file) }
        }
        Some(Question::Words(asked)) => asked,
        _ => Purpose::New { name: name_of(file) },
    };
    drafts::receive(turn, turn.sender(), purpose, Source::File(file.file_id.clone()))
}

fn too_big() -> Phrase {
    phrase!("upload-too-big", text = Limits::BOT.mebibytes, document = Limits::BOT.file_bytes() >> 20)
}

/// A list is named by its file's caption, or else by the file's name.
fn name_of(file: &Upload) -> String {
    let caption = file.caption.trim().trim_start_matches("/list").trim();
    if !caption.is_empty() {
        return caption.to_owned();
    }
    match file.name.rsplit_once('.') {
        Some((stem, extension)) if is_an_extension(extension) => stem.to_owned(),
        _ => file.name.clone(),
    }
}

fn is_an_extension(text: &str) -> bool {
    text.len() <= LONGEST_EXTENSION && text.chars().all(|c| c.is_ascii_alphabetic())
}
