//! A message that is no board: its lines and its keys.

use super::full_view::{FullView, Section};
use super::key::Key;
use super::phrase::Phrase;

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub(crate) lines: Vec<Phrase>,
    pub(crate) keys: Vec<Vec<Key>>,
    /// The page shows this in its place.
    pub(crate) full_view: Option<FullView>,
}

impl Note {
    pub(crate) fn with_full_view(self, view: FullView) -> Self {
        Self { full_view: Some(view), ..self }
    }

    pub(crate) fn with_keys(mut self, per_row: usize, keys: impl IntoIterator<Item = Key>) -> Self {
        let keys: Vec<Key> = keys.into_iter().collect();
        self.keys.extend(keys.chunks(per_row).map(<[Key]>::to_vec));
        self
    }
}

impl From<Vec<Phrase>> for Note {
    fn from(lines: Vec<Phrase>) -> Self {
        Self { lines, keys: Vec::new(), full_view: None }
    }
}

impl From<Phrase> for Note {
    fn from(line: Phrase) -> Self {
        vec![line].into()
    }
}

impl From<Note> for Section {
    fn from(note: Note) -> Self {
        Self { lines: note.lines, keys: note.keys.concat() }
    }
}
