//! Bot API requests: teloxide's client and payloads, with our own reading of the answer.
//!
//! teloxide sleeps ten seconds on a 5xx and drops the error code, and parsing the whole message that
//! each send returns would cost more than the rest of an update.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, Proxy, RequestBuilder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use teloxide::Bot;
use teloxide::payloads::{GetMe, GetUpdates};
use teloxide::requests::Payload;
use teloxide::types::{AllowedUpdate, Me};
use tokio::sync::Notify;
use url::Url;

use super::Config;
use crate::vitals::Vitals;

pub(super) const UPDATE_KINDS: [AllowedUpdate; 4] = [
    AllowedUpdate::Message,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::InlineQuery,
    AllowedUpdate::MyChatMember,
];
/// Room for a board with its keys, which is most calls.
const BOARD_BYTES: usize = 2_560;
const TRIES_AT_START: u32 = 3;

pub(super) struct Api {
    pub(super) bot: Bot,
    /// A connection keeps the largest buffer that it has needed, so batches of updates stay off the others.
    poller: Client,
    pub(super) vitals: Arc<Vitals>,
    pub(super) token_revoked: Notify,
    pub(super) is_self_hosted: bool,
}

/// It never holds the token.
#[derive(Debug, Default, thiserror::Error)]
#[error("{description}")]
pub(super) struct ApiError {
    /// 0 when no answer came.
    pub(super) code: u16,
    pub(super) description: String,
    pub(super) parameters: Parameters,
}

#[derive(Debug, Default, Deserialize)]
pub(super) struct Parameters {
    pub(super) retry_after: Option<u32>,
    pub(super) migrate_to_chat_id: Option<i64>,
}

#[derive(Deserialize)]
struct Answer<T> {
    result: Option<T>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    parameters: Parameters,
}

impl ApiError {
    pub(super) fn is_temporary(&self) -> bool {
        !(400..500).contains(&self.code) || matches!(self.code, 408 | 429)
    }

    /// What Telegram asked for, or else `usual`.
    pub(super) fn wait(&self, usual: Duration) -> Duration {
        self.parameters.retry_after.map_or(usual, |seconds| Duration::from_secs(seconds.into()))
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        // The URL has the token in it.
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |error| (*error).source());
        Self { description: causes.last().map(ToString::to_string).unwrap_or_default(), ..Self::default() }
    }
}

pub(super) fn refused_token() -> anyhow::Error {
    anyhow!("Telegram refused the token in TELOXIDE_TOKEN: copy it again from @BotFather")
}

fn client(config: &Config) -> Result<Client> {
    let mut client = teloxide::net::default_reqwest_settings();
    if let Some(proxy) = &config.proxy {
        client = client.proxy(
            Proxy::all(proxy.clone()).map_err(ApiError::from).context("TELOXIDE_PROXY is not usable")?,
        );
    }
    Ok(client.build()?)
}

impl Api {
    pub(super) fn new(config: &Config, vitals: Arc<Vitals>) -> Result<Self> {
        let mut bot = Bot::with_client(&config.token, client(config)?);
        if let Some(url) = &config.api_url {
            bot = bot.set_api_url(url.clone());
        }
        Ok(Self {
            bot,
            poller: client(config)?,
            vitals,
            token_revoked: Notify::new(),
            is_self_hosted: config.api_url.is_some(),
        })
    }

    pub(super) async fn greet(&self) -> Result<Me> {
        self.call_patiently(&GetMe::new()).await.map_err(|error| match error.code {
            401 => refused_token(),
            404 => anyhow!(
                "the Bot API knows no such bot: check TELOXIDE_TOKEN, and TELOXIDE_API_URL if it is set"
            ),
            _ => {
                let host = self.bot.api_url().origin().ascii_serialization();
                anyhow!("cannot reach the Bot API at {host} (TELOXIDE_API_URL, TELOXIDE_PROXY): {error}")
            }
        })
    }

    /// For calls made at start, which get a few tries.
    pub(super) async fn call_patiently<P: Payload + Serialize, T: DeserializeOwned>(
        &self,
        payload: &P,
    ) -> Result<T, ApiError> {
        for _ in 1..TRIES_AT_START {
            match self.call(payload).await {
                Err(error) if error.is_temporary() => {
                    tokio::time::sleep(error.wait(Duration::from_millis(500))).await
                }
                answer => return answer,
            }
        }
        self.call(payload).await
    }

    pub(super) async fn call<P: Payload + Serialize, T: DeserializeOwned>(
        &self,
        payload: &P,
    ) -> Result<T, ApiError> {
        self.call_json(P::NAME.trim_end_matches("Inline"), payload).await
    }

    pub(super) async fn call_json<T: DeserializeOwned>(
        &self,
        method: &str,
        payload: &impl Serialize,
    ) -> Result<T, ApiError> {
        let mut body = Vec::with_capacity(BOARD_BYTES);
        serde_json::to_writer(&mut body, payload).expect("a payload is plain data");
        self.send(self.request(method).header(CONTENT_TYPE, "application/json").body(body)).await
    }

    pub(super) fn request(&self, method: &str) -> RequestBuilder {
        let client = if method == GetUpdates::NAME { &self.poller } else { self.bot.client() };
        client.post(self.url(&[], [method]))
    }

    /// `<API>/<before>/bot<token>/<after>`
    pub(super) fn url<'a>(&self, before: &[&str], after: impl IntoIterator<Item = &'a str>) -> Url {
        let mut url = self.bot.api_url();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(before).push(&format!("bot{}", self.bot.token())).extend(after);
        }
        url
    }

    pub(super) async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ApiError> {
        exchange(request).await.inspect_err(|error| {
            self.vitals.metrics.api_errors.inc();
            match error.code {
                429 => self.vitals.metrics.api_floods.inc(),
                401 => self.token_revoked.notify_one(),
                _ => {}
            }
        })
    }
}

async fn exchange<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, ApiError> {
    let response = request.send().await?;
    let code = response.status().as_u16();
    match serde_json::from_slice::<Answer<T>>(&response.bytes().await?) {
        Ok(Answer { result: Some(result), .. }) => Ok(result),
        Ok(Answer { description, parameters, .. }) => Err(ApiError { code, description, parameters }),
        // A proxy's error page says nothing lasting about the call, unless that it is too large.
        Err(_) => Err(ApiError {
            code: if code == 413 { code } else { 0 },
            description: format!("the answer (HTTP {code}) is not the Bot API's"),
            ..ApiError::default()
        }),
    }
}
