//! `Export`: a player's review words as a text file that Anki imports.

use anyhow::Result;

use super::word_card::Sides;
use crate::play::protocol::{Attachment, FileContent, PersonId, Phrase, Reply, phrase};
use crate::play::records::Reviews;
use crate::play::turn::Turn;
use crate::words::Lang;

const HEADER: [&str; 3] = ["#separator:tab", "#html:false", "#columns:Front\tBack\tExample"];
const READ_AT_ONCE: usize = 5_000;

pub(in crate::play) fn export(turn: &mut Turn) {
    turn.reply(Reply::File(Attachment::MyWords { person: turn.player(), reader: turn.lang() }));
    turn.say(phrase!("export-how"));
}

pub(in crate::play) fn file(
    records: &mut impl Reviews,
    person: PersonId,
    reader: Lang,
) -> Result<FileContent> {
    let mut lines: Vec<Phrase> = HEADER.map(Phrase::from).into();
    for first in (0..).step_by(READ_AT_ONCE) {
        let cards = records.cards(person, first..first + READ_AT_ONCE)?;
        for card in &cards {
            let Sides { word, meaning, sentence } = Sides::of(&card.deal, reader);
            let fields = [&word, meaning.as_deref().unwrap_or_default(), sentence.unwrap_or_default()];
            lines.push(fields.map(field).join("\t").into());
        }
        if cards.len() < READ_AT_ONCE {
            break;
        }
    }
    Ok(FileContent::Text { name: "my-words.txt", lines })
}

/// Anki reads a field as in CSV.
fn field(text: &str) -> String {
    if text.contains(['"', '\t', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}
