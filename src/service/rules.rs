//! What decides an event, apart from its chat.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::anyhow;
use rand::rngs::ChaCha12Rng;
use tokio::sync::watch;

use super::page_job;
use super::replies::{self, Rendered};
use crate::play::{Chat, Context, Decision, Event, Fact, Halt, Reply, Time, Voices};
use crate::render;
use crate::store::Store;

pub(super) struct Rules {
    /// It is [`Chat::decide`], unless a test needs one that breaks down.
    pub(super) decide: fn(&mut Chat, Context) -> Result<Decision, Halt>,
    pub(super) bot_name: String,
    pub(super) voices: watch::Receiver<Voices>,
}

/// What is to be decided.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'a> {
    pub(super) event: &'a Event,
    pub(super) fact: Option<&'a Fact>,
    pub(super) now: Time,
    /// It passes events that wait, and so must not end a question that one of them answers.
    pub(super) overtakes: bool,
    pub(super) is_from_a_page: bool,
}

impl<'a> Occasion<'a> {
    pub(super) fn new(event: &'a Event, now: Time) -> Self {
        Self { event, fact: None, now, overtakes: false, is_from_a_page: false }
    }
}

pub(super) struct Applied {
    pub(super) decision: Decision,
    pub(super) rendered: Rendered,
    /// These are left out of `rendered`.
    pub(super) for_the_page: Vec<Reply>,
}

impl Rules {
    /// Unless it succeeds, it leaves the store as it was, and the chat as [`Chat::notice`] left it.
    pub(super) fn apply(
        &self,
        store: &mut Store,
        rng: &mut ChaCha12Rng,
        chat: &mut Chat,
        occasion: Occasion,
    ) -> Result<Applied, Halt> {
        let event = occasion.event;
        if !occasion.overtakes {
            chat.notice(&event.input, &self.bot_name);
        }
        let mut changed = chat.clone();
        let applied = attempt(store, |store| {
            let mut decision = (self.decide)(&mut changed, self.context(store, rng, occasion))?;
            let is_for_the_page =
                |reply: &mut Reply| occasion.is_from_a_page && page_job::is_for_the_page(reply, &event.chat);
            let for_the_page = decision.replies.extract_if(.., is_for_the_page).collect();
            let topic = decision.topic.or(event.topic);
            let rendered = replies::render(event, topic, changed.lang(), &decision.replies);
            Ok(Applied { decision, rendered, for_the_page })
        })?;
        *chat = changed;
        Ok(applied)
    }

    /// Makes the same reads and writes as [`Self::apply`], and keeps nothing else.
    pub(super) fn try_out(
        &self,
        store: &mut Store,
        rng: &mut ChaCha12Rng,
        mut chat: Chat,
        occasion: Occasion,
    ) {
        chat.notice(&occasion.event.input, &self.bot_name);
        attempt(store, |store| (self.decide)(&mut chat, self.context(store, rng, occasion))).ok();
    }

    fn context<'a>(
        &'a self,
        store: &'a mut Store,
        rng: &'a mut ChaCha12Rng,
        occasion: Occasion<'a>,
    ) -> Context<'a> {
        let Occasion { event, fact, now, .. } = occasion;
        Context {
            event,
            records: store,
            fact,
            now,
            rng,
            bot_name: &self.bot_name,
            wording: render::text,
            voices: self.voices.borrow().clone(),
        }
    }
}

/// A panic is undone like any other fault.
fn attempt<T>(store: &mut Store, work: impl FnOnce(&mut Store) -> Result<T, Halt>) -> Result<T, Halt> {
    store.attempt(|store| match catch_unwind(AssertUnwindSafe(|| work(store))) {
        Ok(result) => result,
        Err(_) => Err(Halt::Failed(anyhow!("its handler broke down"))),
    })
}
