//! What the reader of lists has to say about a file, for the console and the bot.

use crate::engine::WordError;
use crate::play::protocol::{Phrase, phrase};
use crate::play::round::sentences::unplayable;
use crate::words::import::{Guess, MAX_CLUE, Notice, Reason, Refusal, Skipped, WordList};

pub(crate) fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::TooBig(limits) => {
            phrase!("file-too-big", limit = limits.mebibytes, file = limits.file_bytes() >> 20)
        }
        Refusal::TooManyWords(limits) => phrase!("file-too-many-words", thousands = limits.words / 1000),
        Refusal::NotUtf8 => phrase!("file-not-utf8"),
        Refusal::UnpacksTooBig => phrase!("file-unpacks-too-big"),
        Refusal::NotAWorkbook => phrase!("file-not-a-workbook"),
        Refusal::NotAList => phrase!("file-not-a-list"),
        Refusal::OtherFormat(format) => phrase!("file-other-format", format = format),
        Refusal::NoSuchColumn { column, columns } => {
            phrase!("no-such-column", column = column + 1, columns = columns)
        }
    }
}

/// A line for everything in a list that was guessed or not taken.
pub(crate) fn list_remarks(list: &WordList) -> Vec<Phrase> {
    let notices = list.notices.iter().map(|notice| match notice {
        Notice::Unsure => phrase!("unsure-reading"),
        Notice::MoreColumns => phrase!("unread-columns"),
        Notice::CluesFirst => phrase!("clues-first"),
        Notice::NoAlphabet => phrase!("no-alphabet"),
        Notice::MaybeSwapped => phrase!("maybe-swapped"),
    });
    notices.chain(list.guesses.iter().map(guessed)).chain(list.skipped.iter().map(skipped)).collect()
}

fn guessed(Guess { excerpt, played }: &Guess) -> Phrase {
    if excerpt.text == *played || excerpt.text.ends_with(&format!(": {played}")) {
        return phrase!("played-whole", line = excerpt.line, text = &excerpt.text);
    }
    phrase!("guessed", line = excerpt.line, text = &excerpt.text, word = played)
}

fn skipped(Skipped { excerpt, reason: why }: &Skipped) -> Phrase {
    let line = excerpt.line;
    let text = &excerpt.text;
    let advice = match why {
        Reason::SameAsLine(first) => return phrase!("joined", line = line, text = text, first = *first),
        Reason::OutsideTheList => return phrase!("left-out", line = line, text = text),
        Reason::Title | Reason::Header => phrase!("advice-heading"),
        Reason::NoWord => phrase!("advice-fill"),
        Reason::Unplayable(WordError::NoKeyFor(_)) => phrase!("advice-character"),
        Reason::Unplayable(_) | Reason::ClueTooLong => phrase!("advice-mend"),
    };
    phrase!("skipped", line = line, text = text, reason = reason(*why), advice = advice)
}

pub(super) fn reason(reason: Reason) -> Phrase {
    match reason {
        Reason::Title | Reason::Header => phrase!("reason-heading"),
        Reason::NoWord | Reason::SameAsLine(_) | Reason::OutsideTheList => phrase!("reason-no-word"),
        Reason::Unplayable(error) => unplayable(error),
        Reason::ClueTooLong => phrase!("reason-clue-too-long", limit = MAX_CLUE),
    }
}
