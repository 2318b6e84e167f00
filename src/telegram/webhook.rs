//! The webhook. A 2xx is what confirms an update, so it is given only once that is stored.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use teloxide::payloads::GetWebhookInfo;
use url::Url;

use super::api::{Api, UPDATE_KINDS};
use super::dispatch::UpdateSink;
use super::transport;
use crate::ops;
use crate::outbox::Call;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const BODY_LIMIT: usize = 1 << 20;
/// Past this, Telegram is told to try again. If the update is stored meanwhile, the repeat counts for nothing.
const STORED_WITHIN: Duration = Duration::from_secs(8);
const CHECK_EVERY: Duration = Duration::from_secs(30);
const CHECK_A_FAULT_EVERY: Duration = Duration::from_secs(3);
/// Telegram gives this to one of two replicas that register at once.
const CONFLICT: u16 = 409;

#[derive(Clone)]
pub(crate) struct Webhook {
    url: Url,
    secret: String,
}

struct Endpoint {
    webhook: Webhook,
    sink: UpdateSink,
}

#[derive(Deserialize)]
struct Registration {
    url: String,
    pending_update_count: u64,
    last_error_message: Option<String>,
}

impl Webhook {
    /// With no secret given, one is derived from the token, so that all replicas and restarts agree on it.
    pub(crate) fn new(url: Url, secret: Option<String>, token: &str) -> Result<Self> {
        ensure!(
            !["/healthz", "/metrics"].contains(&url.path()) && !ops::is_the_pages(url.path()),
            "HANGMAN_WEBHOOK_URL needs a path of its own, such as /telegram"
        );
        let secret = secret.unwrap_or_else(|| {
            Sha256::digest(format!("webhook {token}")).iter().map(|byte| format!("{byte:02x}")).collect()
        });
        let is_valid = secret.len() <= 256
            && secret.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        ensure!(is_valid, "HANGMAN_WEBHOOK_SECRET takes up to 256 letters, digits, _ and -");
        Ok(Self { url, secret })
    }

    /// This is a fallback rather than a route, since a URL's path may hold what the router takes for a pattern.
    pub(super) fn routes(&self, sink: UpdateSink) -> Router {
        Router::new().fallback(receive).with_state(Arc::new(Endpoint { webhook: self.clone(), sink }))
    }

    fn admit(&self, request: &Request) -> Result<(), StatusCode> {
        if request.uri().path() != self.url.path() {
            return Err(StatusCode::NOT_FOUND);
        }
        if request.method() != Method::POST {
            return Err(StatusCode::METHOD_NOT_ALLOWED);
        }
        let offered = request.headers().get(SECRET_HEADER).map(|value| value.as_bytes()).unwrap_or_default();
        if offered.ct_eq(self.secret.as_bytes()).into() { Ok(()) } else { Err(StatusCode::UNAUTHORIZED) }
    }

    /// Registers the webhook and watches it. It is never removed: another replica may still serve it.
    pub(super) async fn keep_registered(&self, api: &Api) -> anyhow::Error {
        let registration =
            json!({"url": self.url, "secret_token": self.secret, "allowed_updates": UPDATE_KINDS});
        while let Err(error) = api.call_json::<IgnoredAny>("SetWebhook", &registration).await {
            if !error.is_temporary() && error.code != CONFLICT {
                return anyhow!("Telegram refused HANGMAN_WEBHOOK_URL: {error}");
            }
            api.vitals.stream.fails(&error.to_string());
            tokio::time::sleep(error.wait(Duration::from_secs(1))).await;
        }
        api.vitals.stream.works();
        loop {
            let wait = if api.vitals.stream.is_good() { CHECK_EVERY } else { CHECK_A_FAULT_EVERY };
            tokio::time::sleep(wait).await;
            check(api).await;
        }
    }
}

/// Failed deliveries are logged but do not fail `/healthz`: a balancer would then make them fail for good.
async fn check(api: &Api) {
    match api.call_patiently::<_, Registration>(&GetWebhookInfo::new()).await {
        Ok(found) if found.url.is_empty() => {
            api.vitals.stream.fails("the webhook has been removed; restart to register it")
        }
        Ok(found) => {
            api.vitals.stream.works();
            let waiting = found.pending_update_count;
            if let Some(why) = found.last_error_message
                && waiting > 0
            {
                log::warn!("{waiting} updates wait at Telegram, whose last error was: {why}");
            }
        }
        Err(error) => api.vitals.stream.fails(&error.to_string()),
    }
}

async fn receive(State(endpoint): State<Arc<Endpoint>>, request: Request) -> Result<Response, StatusCode> {
    endpoint.webhook.admit(&request)?;
    let toast = match tokio::time::timeout(STORED_WITHIN, store(&endpoint.sink, request)).await {
        Ok(stored) => stored?,
        Err(_) => return Err(StatusCode::SERVICE_UNAVAILABLE),
    };
    // The answer may carry one call, which saves a tap its request.
    Ok(match toast {
        Some(Call::Toast { query, text, stays }) => {
            let mut call = json!(transport::toast(query, text, stays));
            call["method"] = json!("answerCallbackQuery");
            ([(CONTENT_TYPE, "application/json")], call.to_string()).into_response()
        }
        _ => StatusCode::OK.into_response(),
    })
}

/// Returns the toast of a tap.
async fn store(sink: &UpdateSink, request: Request) -> Result<Option<Call>, StatusCode> {
    let body = axum::body::to_bytes(request.into_body(), BODY_LIMIT).await;
    let body = body.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    // While the store is down, updates are to pile up at Telegram, not here.
    if !sink.vitals.store.is_good() {
        return Err(StatusCode::SERVICE_UNAVAILABLE);
    }
    sink.store_one(&String::from_utf8_lossy(&body)).await.map_err(|_| StatusCode::SERVICE_UNAVAILABLE)
}
