//! The link to the daily word, and what friends tap and hear.

use serde::{Deserialize, Serialize};

use super::ids::LinkId;
use super::key_data::key_data;
use crate::words::Lang;

const PREFIX: &str = "daily";

/// A link's payload that opens the daily word: `daily`, `daily-es`, or `daily-es-` and the id of who shared it.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct DailyLink {
    /// This takes the place of the player's pack.
    pub(crate) lang: Option<Lang>,
    pub(crate) sharer: Option<LinkId>,
}

impl DailyLink {
    pub(crate) fn parse(payload: &str) -> Option<Self> {
        /// Telegram allows no longer payload, but `/start` can be typed with any.
        const LONGEST: usize = 64;
        let mut parts = payload.split('-');
        if parts.next() != Some(PREFIX) || payload.len() > LONGEST {
            return None;
        }
        let lang = parts.next().and_then(|code| code.parse().ok());
        let sharer = parts.next().map(|id| LinkId(id.to_owned()));
        Some(Self { lang, sharer })
    }

    pub(crate) fn payload(&self) -> String {
        match (self.lang, &self.sharer) {
            (Some(lang), Some(sharer)) => format!("{PREFIX}-{lang}-{sharer}"),
            (Some(lang), None) => format!("{PREFIX}-{lang}"),
            (None, _) => PREFIX.to_owned(),
        }
    }
}

key_data! {
    enum FriendAction {
        Ask(link: LinkId) = "ask",
        Accept(link: LinkId) = "accept",
        Decline = "decline",
        ChooseToStop = "stop",
        Stop(link: LinkId) = "stop",
    }
}

/// What another player has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum FriendNews {
    Asks,
    Accepted,
    Played,
}

#[test]
fn links_of_every_release_are_read() {
    for payload in ["daily", "daily-es", "daily-es-0123456789ab"] {
        assert_eq!(DailyLink::parse(payload).map(|link| link.payload()).as_deref(), Some(payload));
    }
    assert_eq!(DailyLink::parse("daily-xx"), Some(DailyLink::default()));
    assert_eq!(DailyLink::parse("c-daily"), None);
}
