//! The feats that a player is told about once.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::play::protocol::{Phrase, phrase};
use crate::words::Lang;

/// Stored by its place, so add to the end.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(in crate::play) enum Badge {
    First,
    Flawless,
    Close,
    Long,
    Leap,
    Sharper,
    Evil,
    Five,
    Twenty,
    Hundred,
    Week,
    Month,
    Languages,
    Rival,
    Known,
}

impl Badge {
    pub(in crate::play) fn label(self) -> Phrase {
        phrase!("badge", name = <&str>::from(self))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Badges {
    earned: u32,
    pub(in crate::play) languages_won: BTreeSet<Lang>,
}

impl Badges {
    pub(in crate::play) fn has(&self, badge: Badge) -> bool {
        self.earned >> badge as u32 & 1 == 1
    }

    /// The announcement, if it is new.
    pub(in crate::play) fn earn(&mut self, badge: Badge) -> Option<Phrase> {
        let is_new = !self.has(badge);
        self.earned |= 1 << badge as u32;
        is_new.then(|| phrase!("badge-earned", badge = badge.label()))
    }
}
