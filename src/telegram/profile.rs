//! The bot's own settings at Telegram: turning on what games need, and warning of what would break them.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use teloxide::payloads::GetMe;
use teloxide::types::Me;

use super::api::{self, Api};

/// The answer to `getMe`, with the fields that are newer than teloxide.
#[derive(Clone, Deserialize)]
pub(super) struct Profile {
    #[serde(flatten)]
    pub(super) me: Me,
    #[serde(default)]
    has_topics_enabled: bool,
    callback_query_mode: Option<String>,
}

impl Profile {
    /// This is the bot's first call, so its errors name the settings to check.
    pub(super) async fn fetch(api: &Api) -> Result<Self> {
        api.call_patiently(&GetMe::new()).await.map_err(|error| match error.code {
            401 => api::refused_token(),
            404 => anyhow!(
                "the Bot API knows no such bot: check TELOXIDE_TOKEN, and TELOXIDE_API_URL if it is set"
            ),
            _ => {
                let host = api.bot.api_url().origin().ascii_serialization();
                anyhow!("cannot reach the Bot API at {host} (TELOXIDE_API_URL, TELOXIDE_PROXY): {error}")
            }
        })
    }

    /// The bot plays whatever its settings are, so this runs beside it and a failure is only logged.
    pub(super) async fn review(self, api: Arc<Api>) {
        if !self.me.can_join_groups {
            log::warn!("the bot cannot be added to groups: turn that on with BotFather's /setjoingroups");
        }
        if self.has_topics_enabled {
            log::warn!("topics in private chats would scatter a game's boards: turn them off in BotFather");
        }
        if self.callback_query_mode.is_some_and(|mode| mode != "default") {
            log::warn!("buttons will not work: set callback_query_mode back to default with setMySettings");
        }
        if !self.me.supports_inline_queries {
            turn_inline_mode_on(&api).await;
        }
    }
}

async fn turn_inline_mode_on(api: &Api) {
    const BY_HAND: &str = "inline games are off: turn them on with BotFather's /setinline";
    let settings = json!({"supports_inline_queries": true});
    match api.call_json_patiently::<IgnoredAny>("SetMySettings", &settings).await {
        Ok(_) => log::info!("turned inline mode on"),
        // A server older than Bot API 10.5 has no such method.
        Err(error) if error.code == 404 => log::warn!("{BY_HAND}"),
        Err(error) => log::warn!("{BY_HAND} (Telegram said: {error})"),
    }
}
