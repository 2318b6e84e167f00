//! What the reader knows of words, scripts and languages.

mod keywords;
mod packs;
mod script;

pub(super) use keywords::{Keyword, alphabet_named, heading, is_abbreviation, is_all_heading, is_grammar};
pub(super) use packs::{are_translations, known_shares, telling_words};
pub(super) use script::{Script, count_words, has_digits, is_capitalised, is_sentence, runs_of_letters};
