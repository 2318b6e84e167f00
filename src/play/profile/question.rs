//! What the bot has asked a player to type.

use serde::{Deserialize, Serialize};

use crate::play::protocol::ListId;
use crate::words::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) enum Question {
    /// A word to set, perhaps for whoever set this challenge.
    Challenge {
        back: Option<String>,
    },
    /// The word that the bot failed to guess.
    MyWord(Answers),
    NewList,
    ReplaceWords(ListId),
}

/// All that a player has said about the word they are thinking of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Answers {
    pub(in crate::play) lang: Lang,
    pub(in crate::play) length: u8,
    /// Each letter that was guessed, with its places from 1.
    pub(in crate::play) letters: Vec<(char, Vec<u8>)>,
}
