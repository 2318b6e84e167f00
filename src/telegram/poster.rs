//! Posting JSON to the Bot API, which is nearly all that the bot sends.
//!
//! reqwest parses each URL three times for the sake of redirects, which the API never makes. So unless
//! a proxy or a password is needed, these requests go straight to the client that reqwest itself is built on.

use std::error::Error;
use std::time::Duration;

use anyhow::Result;
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Request, Response};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::proxy::matcher::Matcher;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::{ClientConfig, RootCertStore};
use url::Url;

const JSON: HeaderValue = HeaderValue::from_static("application/json");
/// These are the limits of teloxide's own client.
const CONNECTS_WITHIN: Duration = Duration::from_secs(5);
const ANSWERS_WITHIN: Duration = Duration::from_secs(17);
/// A router may forget a connection that is quiet for long.
const PROBE_EVERY: Duration = Duration::from_secs(15);

/// Why there was no answer. Only its deepest cause is sure not to hold the URL, and so the token.
pub(super) type NoAnswer = Box<dyn Error + Send + Sync>;

/// Each has connections of its own.
pub(super) enum Poster {
    Direct(Box<Client<HttpsConnector<HttpConnector>, Full<Bytes>>>),
    ThroughReqwest(reqwest::Client),
}

impl Poster {
    /// `reqwest_client` is called only if reqwest is needed.
    pub(super) fn new(
        api: &Url,
        has_proxy: bool,
        reqwest_client: impl FnOnce() -> Result<reqwest::Client>,
    ) -> Result<Self> {
        let has_system_proxy = Matcher::from_system().intercept(&api.as_str().parse()?).is_some();
        let has_password = !api.username().is_empty() || api.password().is_some();
        if has_proxy || has_system_proxy || has_password {
            return Ok(Self::ThroughReqwest(reqwest_client()?));
        }
        let client = Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector());
        Ok(Self::Direct(Box::new(client)))
    }

    pub(super) async fn post(&self, url: String, json: Vec<u8>) -> Result<Response<Bytes>, NoAnswer> {
        match self {
            Self::Direct(client) => {
                let request = Request::post(url).header(CONTENT_TYPE, JSON).body(json.into())?;
                let exchange = async { read_whole(client.request(request).await?).await };
                tokio::time::timeout(ANSWERS_WITHIN, exchange).await.map_err(|_| "operation timed out")?
            }
            Self::ThroughReqwest(client) => {
                Box::pin(send(client.post(url).header(CONTENT_TYPE, JSON).body(json))).await
            }
        }
    }
}

/// Sends a request of any kind through reqwest.
pub(super) async fn send(request: reqwest::RequestBuilder) -> Result<Response<Bytes>, NoAnswer> {
    let response = request.send().await.map_err(reqwest::Error::without_url)?;
    read_whole(Response::<reqwest::Body>::from(response)).await
}

async fn read_whole(
    response: Response<impl BodyExt<Error: Into<NoAnswer>>>,
) -> Result<Response<Bytes>, NoAnswer> {
    let (head, body) = response.into_parts();
    let body = body.collect().await.map_err(Into::into)?;
    Ok(Response::from_parts(head, body.to_bytes()))
}

/// It trusts the system's authorities, as reqwest does.
fn connector() -> HttpsConnector<HttpConnector> {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    tcp.set_connect_timeout(Some(CONNECTS_WITHIN));
    tcp.set_keepalive(Some(PROBE_EVERY));
    tcp.set_keepalive_interval(Some(PROBE_EVERY));
    let mut authorities = RootCertStore::empty();
    authorities.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(deprecated, reason = "ring is the provider that teloxide's TLS brings")]
    let tls = ClientConfig::builder().with_root_certificates(authorities).with_no_client_auth();
    HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http().enable_http1().wrap_connector(tcp)
}
