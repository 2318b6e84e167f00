//! All that is remembered about one chat, and deciding an event for it.

use std::collections::BTreeSet;

use rand::rngs::ChaCha12Rng;

use crate::play::activities::Activities;
use crate::play::profile::Profile;
use crate::play::profile::values::Wording;
use crate::play::protocol::command::{self, Parsed};
use crate::play::protocol::{Event, Fact, Input, PersonId, Time, Voices};
use crate::play::records::Records;
use crate::play::route;
use crate::play::turn::{Decision, Halt, Turn};
use crate::words::Lang;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chat {
    pub(super) profile: Profile,
    pub(super) activities: Activities,
}

/// All that a decision may use, apart from the chat.
pub(crate) struct Context<'a> {
    pub(crate) event: &'a Event,
    pub(crate) records: &'a mut dyn Records,
    /// The answer to what this event needed.
    pub(crate) fact: Option<&'a Fact>,
    pub(crate) now: Time,
    pub(crate) rng: &'a mut ChaCha12Rng,
    pub(crate) bot_name: &'a str,
    pub(crate) wording: Wording,
    pub(crate) voices: Voices,
}

impl Chat {
    pub(crate) fn new(lang: Lang, seed: u64) -> Self {
        Self { profile: Profile::new(lang, seed), activities: Activities::default() }
    }

    /// What an event does even if it is then refused: it shows that the player is there, and it may end a question.
    pub(crate) fn notice(&mut self, input: &Input, bot_name: &str) {
        let is_an_answer = match input {
            Input::Text { text, .. } => matches!(command::parse(text, bot_name), Parsed::Plain(_)),
            Input::Tap { .. } => false,
            Input::Upload(_) => true,
            _ => return,
        };
        if !is_an_answer {
            self.profile.question = None;
        }
        self.profile.reminders.ignored = 0;
    }

    /// Decides an event that is addressed to us. After a [`Halt`], the caller undoes what was changed.
    pub(crate) fn decide(&mut self, context: Context) -> Result<Decision, Halt> {
        let Context { event, records, fact, now, rng, bot_name, wording, voices } = context;
        let voices = &voices;
        let profile = &mut self.profile;
        let decision = Decision::default();
        let mut turn =
            Turn { event, profile, records, fact, now, rng, bot_name, wording, voices, page: None, decision };
        route::event(&mut turn, &mut self.activities)?;
        Ok(turn.decision)
    }

    pub(crate) fn lang(&self) -> Lang {
        self.profile.settings.lang
    }

    /// Everyone whose id or name is held here.
    pub(crate) fn people(&self) -> BTreeSet<PersonId> {
        self.activities
            .people()
            .chain(self.profile.fairness.people())
            .chain(self.profile.group.people())
            .collect()
    }

    pub(crate) fn forget(&mut self, person: PersonId) {
        self.activities.forget(person);
        self.profile.fairness.forget(person);
        self.profile.group.forget(person);
    }
}
