//! The keys of lessons, cards and `My words`. A key names a word by its fingerprint, as the word may not fit.

use serde::{Deserialize, Serialize};

use super::ids::{ListId, WorkId};
use super::key_data::{key_data, one_part};
use crate::words::{Lang, Stage};

one_part!(Stage, u64);

key_data! {
    /// What lessons are about.
    #[derive(Serialize, Deserialize)]
    enum Subject {
        /// The lessons begin at `stage`, and go on to the levels above it.
        Language { lang: Lang, stage: Stage } = "lang",
        /// One of the learner's own lists.
        List(list: ListId) = "list",
    }

    enum LearnAction {
        ChooseLanguage = "choose",
        /// Opens today's lesson.
        Lesson(subject: Subject) = "open",
        /// Adds five words to today's lesson.
        FiveMore(subject: Subject) = "more",
        /// Shows a pupil the card of one word of their homework. Places count from 0.
        Study { work: WorkId, place: usize } = "work",
        Keep { lang: Lang, word: u64 } = "keep",
        Listen { lang: Lang, word: u64 } = "listen",
        Flag { lang: Lang, word: u64 } = "flag",
        /// Opens a card from a page of `My words`.
        Card { source: String, word: u64, page: usize } = "card",
        Remove { source: String, word: u64, page: usize } = "drop",
        Export = "export",
    }
}
