//! `/healthz` and `/metrics`, and the client behind `hangman health`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use crate::vitals::Vitals;

pub(crate) fn routes(vitals: Arc<Vitals>) -> Router {
    Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(vitals)
}

async fn health(State(vitals): State<Arc<Vitals>>) -> (StatusCode, String) {
    match vitals.problem() {
        None => (StatusCode::OK, "ok\n".to_owned()),
        Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, problem + "\n"),
    }
}

async fn metrics(State(vitals): State<Arc<Vitals>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], vitals.metrics.text())
}

pub(crate) fn ask_health(address: &str) -> Result<()> {
    // An address that means "everywhere" to a server is reached through loopback.
    let url = format!("http://{address}/healthz")
        .replace("//0.0.0.0:", "//127.0.0.1:")
        .replace("//[::]:", "//[::1]:");
    let ask = async {
        let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(3)).build()?;
        let answer = client
            .get(url)
            .send()
            .await
            .map_err(|_| anyhow!("no bot answers at {address} (HANGMAN_LISTEN)"))?;
        ensure!(answer.status().is_success(), "the bot is not healthy: {}", answer.text().await?.trim());
        Ok(())
    };
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(ask)
}
