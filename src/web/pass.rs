//! A guest's proof, which is good in one room and nowhere else.

use serde::{Deserialize, Serialize};

use super::seal::Seal;
use crate::play::{ChatId, PersonId};

const PURPOSE: &str = "guest";

/// The guest's name is the room's to keep, so the pass says nothing about them.
#[derive(Serialize, Deserialize)]
pub(super) struct Pass {
    pub(super) room: ChatId,
    pub(super) guest: PersonId,
}

impl Pass {
    pub(super) fn sealed(&self, seal: &Seal) -> String {
        seal.close(PURPOSE, self)
    }

    pub(super) fn open(seal: &Seal, sealed: &str) -> Option<Self> {
        seal.open(PURPOSE, sealed)
    }
}
