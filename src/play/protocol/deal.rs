//! A word with its rules. Sessions, challenges, reviews and the log of moves hold it as JSON.

use serde::{Deserialize, Serialize};

use crate::engine::{Alphabet, Word};
use crate::words::{PackId, Topic};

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
    /// What an evil word keeps to as it dodges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) topic: Option<Topic>,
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
        }
    }

    pub(crate) fn of_pack(word: &Word, pack: PackId) -> Self {
        Self { pack: Some(pack), ..Self::standard(word.as_str(), word.alphabet()) }
    }
}
