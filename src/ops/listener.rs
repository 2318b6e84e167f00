//! Accepts connections on `HANGMAN_LISTEN`, a limited number at a time, and drops those that fall silent.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

/// This holds for a request's head, and between requests. The webhook has its own limit for a body.
const SILENT_AT_MOST: Duration = Duration::from_secs(10);
/// A client that keeps asking but never reads the answers is not silent, so it needs a limit too.
const CONNECTION_LASTS: Duration = Duration::from_secs(300);
const LAST_REQUEST_WITHIN: Duration = Duration::from_secs(10);
/// Telegram opens 100 at most. Further clients wait in the kernel's queue, and take none of our files.
const CONNECTIONS_AT_ONCE: usize = 160;
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);

/// The address is bound at once, and the future that is returned serves for ever.
pub(crate) async fn serve(address: Option<&str>, routes: Router) -> Result<impl Future<Output = Infallible>> {
    let listener = match address {
        Some(address) => Some(
            TcpListener::bind(address)
                .await
                .with_context(|| format!("cannot listen on {address} (HANGMAN_LISTEN)"))?,
        ),
        None => None,
    };
    Ok(async {
        match listener {
            Some(listener) => accept(listener, routes).await,
            None => std::future::pending().await,
        }
    })
}

async fn accept(listener: TcpListener, routes: Router) -> Infallible {
    let places = Arc::new(Semaphore::new(CONNECTIONS_AT_ONCE));
    loop {
        let place = places.clone().acquire_owned().await;
        // We may be out of files, or the client may have gone already. Neither lasts.
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_AGAIN_AFTER).await;
            continue;
        };
        let routes = routes.clone();
        tokio::spawn(async move {
            converse(stream, routes).await;
            drop(place);
        });
    }
}

async fn converse(stream: TcpStream, routes: Router) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENT_AT_MOST)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    let mut connection = std::pin::pin!(connection);
    if tokio::time::timeout(CONNECTION_LASTS, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        tokio::time::timeout(LAST_REQUEST_WITHIN, connection).await.ok();
    }
}

#[cfg(test)]
mod tests {
    /// Otherwise Caddy could send an update down a connection just as we close it.
    #[test]
    fn caddy_drops_an_idle_connection_before_we_do() {
        let mut lines = include_str!("../../deploy/Caddyfile").lines();
        let setting = lines.find_map(|line| line.trim().strip_prefix("keepalive ")).unwrap();
        let seconds: u64 = setting.strip_suffix('s').unwrap().parse().unwrap();
        assert!(seconds < super::SILENT_AT_MOST.as_secs());
    }
}
