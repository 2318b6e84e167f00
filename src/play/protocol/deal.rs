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
    /// `None` leaves it to whoever plays the word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) drawing: Option<Drawing>,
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
            drawing: None,
        }
    }

    pub(crate) fn of_item(
        Item { word, clue, forms, .. }: Item,
        alphabet: Alphabet,
        drawing: Drawing,
    ) -> Self {
        Self { clue, forms, drawing: Some(drawing), ..Self::standard(&word, alphabet) }
    }

    pub(crate) fn of_pack(Entry { word, topic, .. }: &Entry, pack: PackId) -> Self {
        Self { pack: Some(pack), topic: *topic, ..Self::standard(word.as_str(), word.alphabet()) }
    }
}
