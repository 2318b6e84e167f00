//! The feats that a player is told about once.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::play::protocol::{Phrase, phrase};
use crate::words::Lang;

/// A badge is stored by its place, so add new ones at the end.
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
    fn bit(self) -> u32 {
        1 << self as u32
    }

    fn title(self) -> Phrase {
        phrase!("badge", name = <&str>::from(self))
    }

    /// The title, and what earns it.
    pub(in crate::play) fn label(self) -> Phrase {
        phrase!("named", name = self.title(), sentence = phrase!("badge-goal", name = <&str>::from(self)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Badges {
    earned: u32,
    pub(in crate::play) languages_won: BTreeSet<Lang>,
}

impl Badges {
    pub(in crate::play) fn has(&self, badge: Badge) -> bool {
        self.earned & badge.bit() != 0
    }

    /// Returns the announcement, if the badge is new.
    pub(in crate::play) fn earn(&mut self, badge: Badge) -> Option<Phrase> {
        self.earn_all(&[badge])
    }

    /// Returns one line that announces those which are new. It explains a badge only if that comes alone.
    pub(in crate::play) fn earn_all(&mut self, badges: &[Badge]) -> Option<Phrase> {
        let new: Vec<Badge> = badges.iter().copied().filter(|badge| !self.has(*badge)).collect();
        for badge in &new {
            self.earned |= badge.bit();
        }
        match new[..] {
            [] => None,
            [only] => Some(phrase!("badge-earned", badge = only.label())),
            _ => Some(phrase!("badges-earned", badges = Phrase::series(new.into_iter().map(Badge::title)))),
        }
    }
}
