//! What every answer under `/app` carries, and compression.

use std::io::Write;

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, REFERRER_POLICY, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::access::header;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; \
    media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors https://web.telegram.org";
/// A smaller answer fits one packet anyway, and a larger one would hold up the network's thread.
const COMPRESSED_SIZES: std::ops::Range<u64> = 1_200..1 << 20;

pub(super) async fn finish(request: HeaderMap, mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));

    let is_worth_it =
        response.body().size_hint().exact().is_some_and(|size| COMPRESSED_SIZES.contains(&size));
    if !is_worth_it || !header(&request, ACCEPT_ENCODING.as_str()).contains("gzip") {
        return response;
    }
    compressed(response).await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

async fn compressed(response: Response) -> anyhow::Result<Response> {
    let (mut head, body) = response.into_parts();
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(&to_bytes(body, usize::MAX).await?)?;
    head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Ok(Response::from_parts(head, Body::from(encoder.finish()?)))
}
