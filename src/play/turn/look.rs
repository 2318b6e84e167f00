//! What a scene is drawn from, apart from its mode. Nothing here can be changed.

use crate::play::profile::Profile;
use crate::play::profile::values::Wording;
use crate::play::protocol::{ChatKey, Person, PersonId, Phrase, Time, phrase};
use crate::play::records::Players;
use crate::words::Lang;

/// Whom a scene is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewer {
    /// The whole chat, which sees one board.
    Everyone,
    /// One member, who may have a game of their own.
    Member(PersonId),
}

pub(in crate::play) struct Look<'a> {
    pub(in crate::play) chat: &'a ChatKey,
    pub(in crate::play) profile: &'a Profile,
    pub(in crate::play) players: &'a mut dyn Players,
    pub(in crate::play) now: Time,
    pub(in crate::play) wording: Wording,
}

impl Look<'_> {
    pub(in crate::play) fn is_private(&self) -> bool {
        self.chat.is_private()
    }

    pub(in crate::play) fn lang(&self) -> Lang {
        self.profile.settings.lang
    }

    /// Outside a private chat, a sentence has beside it the name of whom it is about.
    pub(in crate::play) fn credit(&self, person: Option<&Person>, sentence: Phrase) -> Phrase {
        match person {
            Some(person) if !self.is_private() => phrase!("named", name = &person.name, sentence = sentence),
            _ => sentence,
        }
    }
}
