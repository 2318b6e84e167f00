//! What the bot has asked a player to type.

use serde::{Deserialize, Deserializer, Serialize};

use crate::play::protocol::{ClassId, ListId, Person, WorkId, WorkKind};
use crate::words::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) enum Question {
    /// A word to set, perhaps for whoever set this challenge.
    Challenge {
        back: Option<String>,
    },
    /// The time zone's page is open. Text that names no time or place is a guess all the same.
    TimeZone,
    /// The reminder's page is open, in the same way.
    Reminder,
    /// The word that the bot failed to guess.
    MyWord(Answers),
    Words(Purpose),
    ListName(ListId),
    /// The entry that has this word, as it should be.
    Entry {
        list: ListId,
        word: String,
    },
    /// A new class's name, and the list that is then to be set for it.
    NewClass(Option<ListId>),
    ClassName(ClassId),
    PupilName {
        class: ClassId,
        seat: String,
    },
    Deadline {
        list: ListId,
        class: ClassId,
        kind: WorkKind,
    },
    NewDeadline(WorkId),
}

/// What some words are for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) enum Purpose {
    New { name: String },
    Add(ListId),
    Replace(ListId),
}

/// A list that is arriving as several messages. Its text is kept in the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Paste {
    pub(in crate::play) purpose: Purpose,
    pub(in crate::play) owner: Person,
    pub(in crate::play) bytes: usize,
}

/// All that a player has said about the word they are thinking of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Answers {
    pub(in crate::play) lang: Lang,
    /// `None` until the player has given it.
    #[serde(deserialize_with = "zero_as_none")]
    pub(in crate::play) length: Option<u8>,
    pub(in crate::play) letters: Vec<GuessedLetter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct GuessedLetter {
    pub(in crate::play) letter: char,
    /// Where the player says that it stands, counted from 1.
    pub(in crate::play) places: Vec<u8>,
}

/// Format 2 stored a length that was not yet given as 0.
fn zero_as_none<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<u8>, D::Error> {
    let length = Option::<u8>::deserialize(stored)?;
    Ok(length.filter(|length| *length > 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_2_gave_a_questions_fields_by_their_order() {
        let stored: Question = serde_json::from_str(r#"{"Deadline":["l","c","Test"]}"#).unwrap();
        let list = ListId("l".to_owned());
        let class = ClassId("c".to_owned());
        assert_eq!(stored, Question::Deadline { list, class, kind: WorkKind::Test });
    }
}
