//! What can be spoken, and what is to be. A language is named by its code, as a list's need not be one of the packs'.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The speech server's voice for each language that it can speak. With no server there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Voices(pub(crate) Arc<BTreeMap<String, String>>);

impl Voices {
    pub(crate) fn can_speak(&self, language: &str) -> bool {
        self.0.contains_key(language)
    }

    pub(crate) fn name_for(&self, language: &str) -> Option<&str> {
        self.0.get(language).map(String::as_str)
    }
}

/// A text to be spoken. It waits in the outbox, so this is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Utterance {
    pub(crate) language: String,
    pub(crate) text: String,
}
