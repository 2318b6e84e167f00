//! What decides an event, apart from its chat and the time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::anyhow;
use rand::RngExt;
use rand::rngs::ChaCha12Rng;

use super::replies::{self, Rendered};
use crate::play::{Chat, Context, Decision, Event, Fact, Halt, Time};
use crate::render;
use crate::store::Store;
use crate::words::Lang;

pub(super) struct Rules {
    /// [`Chat::decide`], unless a test needs one that breaks down.
    pub(super) decide: fn(&mut Chat, Context) -> Result<Decision, Halt>,
    pub(super) bot_name: String,
    pub(super) rng: ChaCha12Rng,
}

impl Rules {
    pub(super) fn new_chat(&mut self, lang: Lang) -> Chat {
        Chat::new(lang, self.rng.random())
    }

    /// Unless it succeeds, it leaves the store as it was, and the chat as [`Chat::notice`] left it.
    pub(super) fn apply(
        &mut self,
        store: &mut Store,
        chat: &mut Chat,
        event: &Event,
        fact: Option<&Fact>,
        now: Time,
    ) -> Result<(Rendered, Decision), Halt> {
        chat.notice(&event.input, &self.bot_name);
        let mut changed = chat.clone();
        let decided = store.attempt(|records| {
            let context = Context {
                event,
                records,
                fact,
                now,
                rng: &mut self.rng,
                bot_name: &self.bot_name,
                wording: render::text,
            };
            let handle = AssertUnwindSafe(|| {
                let decision = (self.decide)(&mut changed, context)?;
                Ok((
                    replies::render_in(
                        decision.topic.or(event.topic),
                        event,
                        changed.lang(),
                        &decision.replies,
                    ),
                    decision,
                ))
            });
            catch_unwind(handle).unwrap_or_else(|_| Err(Halt::Failed(anyhow!("its handler broke down"))))
        })?;
        *chat = changed;
        Ok(decided)
    }
}
