//! Bot API requests: teloxide's payloads, with our own reading of the answer.
//!
//! teloxide sleeps ten seconds on a 5xx and drops the error code, and parsing the whole message that
//! each send returns would cost more than the rest of an update.

use std::error::Error;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use hyper::Response;
use hyper::body::Bytes;
use hyper::header::DATE;
use reqwest::{Client, Proxy, RequestBuilder};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use teloxide::Bot;
use teloxide::payloads::GetUpdates;
use teloxide::requests::Payload;
use teloxide::types::AllowedUpdate;
use tokio::sync::Notify;
use url::Url;

use super::Config;
use super::page_keys::PageKeys;
use super::poster::{self, NoAnswer, Poster};
use crate::vitals::Vitals;

pub(super) const UPDATE_KINDS: [AllowedUpdate; 4] = [
    AllowedUpdate::Message,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::InlineQuery,
    AllowedUpdate::MyChatMember,
];
/// This is room for a board with its keys, which most calls carry.
const BOARD_BYTES: usize = 2_560;
const PATIENT_TRIES: u32 = 3;
const SERVICE_UNAVAILABLE: u16 = 503;
const TOO_LARGE: u16 = 413;

pub(super) struct Api {
    /// It is set once the bot knows its name, if it serves the page.
    pub(super) page_keys: OnceLock<PageKeys>,
    pub(super) bot: Bot,
    /// A method's address is this, and then its name.
    methods: String,
    caller: Poster,
    /// A connection keeps the largest buffer that it has needed, so batches of updates stay off the others.
    poller: Poster,
    pub(super) vitals: Arc<Vitals>,
    pub(super) token_revoked: Notify,
    pub(super) is_self_hosted: bool,
}

/// An error never holds the token.
#[derive(Debug, thiserror::Error)]
#[error("{description}")]
pub(super) struct ApiError {
    /// This is the HTTP status. An API that cannot be reached counts as unavailable.
    pub(super) code: u16,
    pub(super) description: String,
    pub(super) parameters: Parameters,
}

#[derive(Debug, Default, Deserialize)]
pub(super) struct Parameters {
    pub(super) retry_after: Option<u32>,
    pub(super) migrate_to_chat_id: Option<i64>,
}

/// An answer that has not been read yet.
pub(super) struct Answer {
    code: u16,
    body: Bytes,
}

#[derive(Deserialize)]
struct Body<T> {
    result: Option<T>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    parameters: Parameters,
}

impl Answer {
    /// Unlike [`Api::read`], it counts no failure.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        let code = self.code;
        match serde_json::from_slice::<Body<T>>(&self.body) {
            Ok(Body { result: Some(result), .. }) => Ok(result),
            Ok(Body { description, parameters, .. }) => Err(ApiError { code, description, parameters }),
            Err(_) => {
                let error = ApiError::unavailable(format!("the answer (HTTP {code}) is not the Bot API's"));
                // A proxy's error page says nothing lasting about the call, unless that it is too large.
                Err(if code == TOO_LARGE { ApiError { code, ..error } } else { error })
            }
        }
    }
}

impl ApiError {
    fn unavailable(description: String) -> Self {
        Self { code: SERVICE_UNAVAILABLE, description, parameters: Parameters::default() }
    }

    pub(super) fn is_temporary(&self) -> bool {
        !(400..500).contains(&self.code) || matches!(self.code, 408 | 429)
    }

    /// Returns the wait that Telegram asked for, or else `usual`.
    pub(super) fn wait(&self, usual: Duration) -> Duration {
        match self.parameters.retry_after {
            Some(seconds) => Duration::from_secs(seconds.into()),
            None => usual,
        }
    }
}

impl From<NoAnswer> for ApiError {
    fn from(error: NoAnswer) -> Self {
        let mut cause: &dyn Error = &*error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::unavailable(cause.to_string())
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        // The URL has the token in it.
        NoAnswer::from(error.without_url()).into()
    }
}

pub(super) fn refused_token() -> anyhow::Error {
    anyhow!("Telegram refused the token in TELOXIDE_TOKEN: copy it again from @BotFather")
}

fn client(config: &Config) -> Result<Client> {
    let mut client = teloxide::net::default_reqwest_settings();
    if let Some(proxy) = &config.proxy {
        let proxy =
            Proxy::all(proxy.clone()).map_err(ApiError::from).context("TELOXIDE_PROXY is not usable")?;
        client = client.proxy(proxy);
    }
    Ok(client.build()?)
}

impl Api {
    pub(super) fn new(config: &Config, vitals: Arc<Vitals>) -> Result<Self> {
        let mut bot = Bot::with_client(&config.token, client(config)?);
        if let Some(url) = &config.api_url {
            bot = bot.set_api_url(url.clone());
        }
        let has_proxy = config.proxy.is_some();
        Ok(Self {
            methods: url_of(&bot, &[], [""]).into(),
            caller: Poster::new(&bot.api_url(), has_proxy, || Ok(bot.client().clone()))?,
            poller: Poster::new(&bot.api_url(), has_proxy, || client(config))?,
            bot,
            vitals,
            token_revoked: Notify::new(),
            page_keys: OnceLock::new(),
            is_self_hosted: config.api_url.is_some(),
        })
    }

    pub(super) async fn call<P: Payload + Serialize, T: DeserializeOwned>(
        &self,
        payload: &P,
    ) -> Result<T, ApiError> {
        self.call_json(P::NAME, payload).await
    }

    pub(super) async fn call_patiently<P: Payload + Serialize, T: DeserializeOwned>(
        &self,
        payload: &P,
    ) -> Result<T, ApiError> {
        self.call_json_patiently(P::NAME, payload).await
    }

    /// A call that the outbox does not retry gets a few tries here.
    pub(super) async fn call_json_patiently<T: DeserializeOwned>(
        &self,
        method: &str,
        payload: &impl Serialize,
    ) -> Result<T, ApiError> {
        for _ in 1..PATIENT_TRIES {
            match self.call_json(method, payload).await {
                Err(error) if error.is_temporary() => {
                    tokio::time::sleep(error.wait(Duration::from_millis(500))).await
                }
                answer => return answer,
            }
        }
        self.call_json(method, payload).await
    }

    pub(super) async fn call_json<T: DeserializeOwned>(
        &self,
        method: &str,
        payload: &impl Serialize,
    ) -> Result<T, ApiError> {
        self.read(&self.answer_to(method, payload).await?)
    }

    pub(super) async fn answer_to(&self, method: &str, payload: &impl Serialize) -> Result<Answer, ApiError> {
        let mut body = Vec::with_capacity(BOARD_BYTES);
        serde_json::to_writer(&mut body, payload).expect("a payload is plain data");
        let poster = if method == GetUpdates::NAME { &self.poller } else { &self.caller };
        self.answer_of(poster.post([&self.methods, method].concat(), body).await)
    }

    /// Begins a request that is not JSON, for [`Self::send`].
    pub(super) fn request(&self, method: &str) -> RequestBuilder {
        self.bot.client().post(url_of(&self.bot, &[], [method]))
    }

    pub(super) fn download(&self, path: &str) -> RequestBuilder {
        self.bot.client().get(url_of(&self.bot, &["file"], path.split('/')))
    }

    pub(super) async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ApiError> {
        self.read(&self.answer_of(poster::send(request).await)?)
    }

    /// An edit is answered with the whole message, which nobody needs to read.
    pub(super) fn confirm(&self, answer: &Answer) -> Result<IgnoredAny, ApiError> {
        let is_success = answer
            .body
            .strip_prefix(br#"{"ok":"#)
            .is_some_and(|rest| rest.trim_ascii_start().starts_with(b"true"));
        if is_success { Ok(IgnoredAny) } else { self.read(answer) }
    }

    pub(super) fn read<T: DeserializeOwned>(&self, answer: &Answer) -> Result<T, ApiError> {
        answer.read().map_err(|error| self.counted(error))
    }

    fn answer_of(&self, response: Result<Response<Bytes>, NoAnswer>) -> Result<Answer, ApiError> {
        let response = response.map_err(|error| self.counted(error.into()))?;
        // A server of the operator's own may share our clock, and so cannot vouch for it.
        if !self.is_self_hosted
            && let Some(date) = date_of(&response)
        {
            self.vitals.telegram_time.note(date);
        }
        let code = response.status().as_u16();
        Ok(Answer { code, body: response.into_body() })
    }

    fn counted(&self, error: ApiError) -> ApiError {
        self.vitals.metrics.api_errors.inc();
        match error.code {
            429 => self.vitals.metrics.api_floods.inc(),
            401 => self.token_revoked.notify_one(),
            _ => {}
        }
        error
    }
}

/// Returns `<API>/<before>/bot<token>/<after>`.
fn url_of<'a>(bot: &Bot, before: &[&str], after: impl IntoIterator<Item = &'a str>) -> Url {
    let mut url = bot.api_url();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(before).push(&format!("bot{}", bot.token())).extend(after);
    }
    url
}

/// Returns the answer's date in seconds since 1970.
fn date_of(response: &Response<Bytes>) -> Option<i64> {
    let date = response.headers().get(DATE)?.to_str().ok()?;
    Some(chrono::DateTime::parse_from_rfc2822(date).ok()?.timestamp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answers_date_is_read() {
        let dated = Response::builder().header(DATE, "Fri, 01 Jan 2027 00:00:01 GMT");
        assert_eq!(date_of(&dated.body(Bytes::new()).unwrap()), Some(1_798_761_601));
    }
}
