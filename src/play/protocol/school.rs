//! The keys of a teacher's pages, and the kinds of homework.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::ids::ClassId;
use super::key_data::{key_data, one_part};
use crate::words::answer::Accents;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum WorkKind {
    Practice,
    Test,
    /// A test in which accents do not count.
    Lenient,
    /// A test whose words are spoken.
    Dictation,
}

impl WorkKind {
    pub(crate) fn is_a_test(self) -> bool {
        self != Self::Practice
    }

    pub(crate) fn accents(self) -> Accents {
        match self {
            Self::Test | Self::Dictation => Accents::Count,
            Self::Practice | Self::Lenient => Accents::Ignored,
        }
    }
}

/// The deadlines that have a key.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantArray)]
pub(crate) enum DueIn {
    #[strum(serialize = "15m")]
    QuarterHour,
    #[strum(serialize = "1")]
    Day,
    #[strum(serialize = "7")]
    Week,
    #[strum(serialize = "0")]
    Never,
}

/// How a pupil's first try at a word went. It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub(crate) enum Mark {
    Right,
    /// Won, with a miss or a hint.
    Helped,
    Wrong,
    /// The judge found it wrong, and the teacher has accepted it.
    Accepted,
}

one_part!(WorkKind, DueIn, u32);

key_data! {
    enum ListAction {
        Open = "open",
        Words(page: usize) = "words",
        /// An entry is named by its place and its word's fingerprint, so an old key never meets another word.
        Entry(place: usize, word: u16) = "entry",
        AskToDrop(place: usize, word: u16) = "drop?",
        Drop(place: usize, word: u16) = "drop",
        Add = "add",
        Replace = "replace",
        Rename = "rename",
        Export = "export",
        Alphabets = "alphabet",
        /// By its place in `Alphabet::ALL`.
        Alphabet(place: usize) = "alphabet",
        InGroup = "group",
        AskToDelete = "delete?",
        Delete = "delete",
    }

    /// Under a preview. Columns count from 0.
    #[derive(Serialize, Deserialize)]
    enum DraftAction {
        Show = "show",
        Swap = "swap",
        Columns = "columns",
        Word(column: usize) = "word",
        Clue(column: usize) = "clue",
        FirstRow(keeps: bool) = "first",
        Alphabets = "alphabet",
        Alphabet(place: usize) = "alphabet",
        /// The best reading is 0.
        Reading(rank: usize) = "reading",
        Confirm = "confirm",
    }

    enum PackStep {
        Topics = "topics",
        Levels(topic: String) = "levels",
        Make(topic: String, level: String) = "make",
    }

    enum ClassAction {
        Open = "open",
        Revoke = "revoke",
        Pupils(page: usize) = "pupils",
        /// By their seat in this class, so that no key holds a pupil's id.
        Pupil(seat: String) = "remove?",
        Remove(seat: String) = "remove",
        RenamePupil(seat: String) = "name",
        Rename = "name",
        Homework(page: usize) = "work",
        ChooseList = "assign",
        Report = "report",
        Drawings = "drawing",
        Drawing(name: String) = "drawing",
        Teachers = "teachers",
        DropTeachers = "alone",
        Quit = "quit",
        AskToDelete = "delete?",
        Delete = "delete",
    }

    enum AssignStep {
        Classes = "class",
        NewClass = "new",
        Kinds(class: ClassId) = "kind",
        Deadlines(class: ClassId, kind: WorkKind) = "when",
        Due { class: ClassId, kind: WorkKind, due: DueIn } = "due",
    }

    enum WorkAction {
        Open = "open",
        Report = "report",
        Deadlines = "when",
        Due(due: DueIn) = "due",
        /// This posts the first page of wrong answers under a report.
        CheckAnswers = "check",
        WrongAnswers(page: usize) = "check",
        /// An answer is named by a fingerprint of its word and its text.
        Accept { page: usize, answer: u32, is_accepted: bool } = "accept",
        ShowAnswers = "answers",
        AskToDelete = "delete?",
        Delete = "delete",
    }
}
