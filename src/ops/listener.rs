//! Accepts connections, a limited number at a time, and drops those that fall silent.
//!
//! Browsers have places of their own, so that open pages never crowd out the webhook or `/healthz`.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::CONNECTION;
use axum::http::{Request, StatusCode};
use axum::response::IntoResponse;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// This holds for a request's head, and between requests. Each route has its own limit for a body.
const SILENT_AT_MOST: Duration = Duration::from_secs(10);
/// A client that keeps asking but never reads the answers is not silent, so it needs a limit too.
const CONNECTION_LASTS: Duration = Duration::from_secs(300);
const LAST_REQUEST_WITHIN: Duration = Duration::from_secs(10);
/// Telegram opens 100 at most. Further clients wait in the kernel's queue, and take none of our files.
const CONNECTIONS_AT_ONCE: usize = 160;
/// An open page holds one, and a second while it makes moves. Further ones are refused.
const PAGE_CONNECTIONS_AT_ONCE: usize = 2_000;
const FILES_WITH_THE_PAGE: u64 = 4_096;
/// This bounds a request's head, and so what a connection can make us hold.
const BUFFER_BYTES: usize = 32 << 10;
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);

pub(crate) struct Listener(TcpListener);

/// Where a request's connection comes from. Each request has one among its extensions.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) SocketAddr);

/// The address is bound at once, and the future that is returned serves for ever.
pub(crate) async fn serve(address: Option<&str>, routes: Router) -> Result<impl Future<Output = Infallible>> {
    let listener = match address {
        Some(address) => Some(
            Listener::bind(address)
                .await
                .with_context(|| format!("cannot listen on {address} (HANGMAN_LISTEN)"))?,
        ),
        None => None,
    };
    Ok(async {
        match listener {
            Some(listener) => listener.serve(routes).await,
            None => std::future::pending().await,
        }
    })
}

/// Many systems start a process with 1,024 files, which open pages alone could use up.
pub(crate) fn allow_many_connections() {
    let allowed = rlimit::increase_nofile_limit(FILES_WITH_THE_PAGE).unwrap_or_default();
    if allowed < FILES_WITH_THE_PAGE {
        log::warn!(
            "this process may open only {allowed} files: allow {FILES_WITH_THE_PAGE}, for the open pages"
        );
    }
}

impl Listener {
    pub(crate) async fn bind(address: &str) -> io::Result<Self> {
        TcpListener::bind(address).await.map(Self)
    }

    pub(crate) fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    pub(crate) async fn serve(self, routes: Router) -> Infallible {
        let places = Arc::new(Semaphore::new(CONNECTIONS_AT_ONCE));
        let page_places = Arc::new(Semaphore::new(PAGE_CONNECTIONS_AT_ONCE));
        loop {
            let permit = places.clone().acquire_owned().await.expect("the semaphore is never closed");
            // We may be out of files, or the client may have gone already. Neither lasts.
            let Ok((stream, peer)) = self.0.accept().await else {
                tokio::time::sleep(ACCEPT_AGAIN_AFTER).await;
                continue;
            };
            let place = Place { permit: Mutex::new(permit), page_places: page_places.clone() };
            tokio::spawn(converse(stream, Peer(peer), place, routes.clone()));
        }
    }
}

/// A connection's place among those that are allowed.
struct Place {
    permit: Mutex<OwnedSemaphorePermit>,
    page_places: Arc<Semaphore>,
}

impl Place {
    /// Returns `false` if the pages have no place left.
    fn move_to_the_pages(&self) -> bool {
        let mut permit = self.permit.lock().unwrap_or_else(PoisonError::into_inner);
        if Arc::ptr_eq(permit.semaphore(), &self.page_places) {
            return true;
        }
        let Ok(page_permit) = self.page_places.clone().try_acquire_owned() else { return false };
        *permit = page_permit;
        true
    }
}

pub(crate) fn is_the_pages(path: &str) -> bool {
    path == "/app" || path.starts_with("/app/")
}

async fn converse(stream: TcpStream, peer: Peer, place: Place, routes: Router) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        let has_a_place = !is_the_pages(request.uri().path()) || place.move_to_the_pages();
        request.extensions_mut().insert(peer);
        let answer = if has_a_place { Some(routes.call(request)) } else { None };
        async move {
            match answer {
                Some(answer) => answer.await,
                None => Ok((StatusCode::SERVICE_UNAVAILABLE, [(CONNECTION, "close")]).into_response()),
            }
        }
    });
    stream.set_nodelay(true).ok();
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENT_AT_MOST)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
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
