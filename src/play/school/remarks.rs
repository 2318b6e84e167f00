//! What the reader of lists has to say about a file, for the console and the bot.

use crate::play::protocol::{Phrase, phrase};
use crate::play::round::sentences::unplayable;
use crate::words::import::{MAX_CLUE, Notice, Reason, Refusal, Skipped, WordList};

pub(crate) fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::TooBig(limits) => phrase!("file-too-big", limit = limits.mebibytes),
        Refusal::TooManyWords(limits) => phrase!("file-too-many-words", thousands = limits.words / 1000),
        Refusal::NotUtf8 => phrase!("file-not-utf8"),
        Refusal::UnpacksTooBig => phrase!("file-unpacks-too-big"),
        Refusal::NotAWorkbook => phrase!("file-not-a-workbook"),
    }
}

/// A line for everything in a list that was not taken.
pub(crate) fn list_remarks(list: &WordList) -> Vec<Phrase> {
    let notices = list.notices.iter().map(|notice| match notice {
        Notice::MoreColumns => phrase!("unread-columns"),
        Notice::CluesFirst => phrase!("clues-first"),
        Notice::MoreSheets => phrase!("unread-sheets"),
    });
    notices.chain(list.skipped.iter().map(skipped)).collect()
}

fn skipped(skipped: &Skipped) -> Phrase {
    let reason = match skipped.reason {
        Reason::Title => phrase!("reason-title"),
        Reason::Header => phrase!("reason-header"),
        Reason::NoWord => phrase!("reason-no-word"),
        Reason::Unplayable(error) => unplayable(error),
        Reason::ClueTooLong => phrase!("reason-clue-too-long", limit = MAX_CLUE),
        Reason::SameAsLine(line) => phrase!("reason-duplicate", line = line),
    };
    phrase!("skipped", line = skipped.line, text = &skipped.text, reason = reason)
}
