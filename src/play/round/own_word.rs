//! A word that a person types for others to guess, in a challenge or an inline game.

use std::sync::LazyLock;

use regex::Regex;
use strum::VariantArray;

use super::sentences;
use crate::engine::Word;
use crate::play::protocol::{Deal, phrase};
use crate::play::records::SetWord;
use crate::play::turn::{Done, Turn};
use crate::words::import::{self, MAX_CLUE};
use crate::words::{self, Lang};

const ID_LENGTH: usize = 14;

/// Reads `word - clue` in the alphabet of the sender's pack.
pub(in crate::play) fn read(turn: &Turn, text: &str) -> Done<Deal> {
    let (word, clue) = import::word_and_clue(text);
    let lang = turn.profile.settings.pack.lang();
    let alphabet = lang.alphabet();
    let word = Word::typed(&word, alphabet)
        .map_err(|error| phrase!("word-refused", reason = sentences::unplayable(error)))?;
    if clue.chars().count() > MAX_CLUE {
        return Err(phrase!("clue-too-long", limit = MAX_CLUE).into());
    }
    if holds_a_link(&clue) {
        return Err(phrase!("clue-has-link").into());
    }
    Ok(Deal {
        clue: if clue.is_empty() { None } else { Some(clue) },
        lang: Some(language(&word, lang, turn.lang())),
        ..Deal::standard(word.as_str(), alphabet)
    })
}

/// A learner may well set a word of their own language.
fn language(word: &Word, pack: Lang, own: Lang) -> Lang {
    let word = word.as_str();
    if pack != own && is_in(word, own) && !is_in(word, pack) { own } else { pack }
}

fn is_in(word: &str, lang: Lang) -> bool {
    words::meaning(word, lang, lang).is_some()
}

/// The word's own language is asked first, as each other one has its table read.
pub(in crate::play) fn is_in_a_pack(deal: &Deal) -> bool {
    deal.lang.iter().chain(Lang::VARIANTS).any(|lang| is_in(&deal.word, *lang))
}

/// A scheme, a bare domain, an address or a mention.
fn holds_a_link(clue: &str) -> bool {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"://|@\w|\w\.\p{L}{2,}|(\d+\.){3}\d").expect("a valid pattern"));
    LINK.is_match(clue)
}

/// A new id to store a word by.
pub(in crate::play) fn new_id(turn: &mut Turn, prefix: &str) -> String {
    format!("{prefix}{}", turn.new_id(ID_LENGTH))
}

pub(in crate::play) fn set_by_sender(turn: &Turn, deal: Deal) -> SetWord {
    SetWord { setter: turn.sender().clone(), lang: turn.lang(), deal }
}
