//! A word with its rules. Sessions, challenges, reviews and the log of moves hold it as JSON.

use serde::{Deserialize, Serialize};

use super::setting::Drawing;
use crate::engine::Alphabet;
use crate::words::import::Item;
use crate::words::{Entry, Lang, PackId, Topic};

pub(crate) const STANDARD_MISSES: u8 = 6;

/// All that is needed to play the same game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(crate) word: String,
    pub(crate) alphabet: Alphabet,
    pub(crate) misses: u8,
    /// Where hints and the meaning come from; `None` for a word that a person chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pack: Option<PackId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clue: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) evil: bool,
    /// Shown on the board. An evil word keeps to it as it dodges.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "Topic::stored")]
    pub(crate) topic: Option<Topic>,
    /// For a word that a person chose: the language of their pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lang: Option<Lang>,
    /// The word's other whole forms, which cost nothing when typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) forms: Vec<String>,
    /// The entry as the teacher wrote it, where that differs from the word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) written: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) synonyms: Vec<Synonym>,
    /// `None` leaves it to whoever plays the word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) drawing: Option<Drawing>,
}

/// Another entry of the word's list that has the same clue, and so answers it too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Synonym {
    pub(crate) item: Item,
    /// The player has given it as an answer already, so it cannot count again.
    pub(crate) was_given: bool,
}

impl Deal {
    pub(crate) fn standard(word: &str, alphabet: Alphabet) -> Self {
        Self {
            word: word.to_owned(),
            alphabet,
            misses: STANDARD_MISSES,
            pack: None,
            clue: None,
            evil: false,
            topic: None,
            lang: None,
            forms: Vec::new(),
            written: None,
            synonyms: Vec::new(),
            drawing: None,
        }
    }

    pub(crate) fn of_item(item: Item, alphabet: Alphabet, drawing: Drawing) -> Self {
        let Item { word, clue, forms, written } = item;
        Self { clue, forms, written, drawing: Some(drawing), ..Self::standard(&word, alphabet) }
    }

    pub(crate) fn of_pack(Entry { word, topic, .. }: &Entry, pack: PackId) -> Self {
        Self { pack: Some(pack), topic: *topic, ..Self::standard(word.as_str(), word.alphabet()) }
    }
}
