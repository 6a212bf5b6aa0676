//! Keeps other sites out.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use super::refusal;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(request: Request, next: Next) -> Response {
    let host = request.headers().get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if !is_ours(host) {
        return refusal(StatusCode::FORBIDDEN, "open this page by its IP address or as localhost");
    }
    if request.headers().get(ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
        return refusal(StatusCode::FORBIDDEN, "requests from other sites are refused");
    }
    let mut response = next.run(request).await;
    for (name, value) in
        [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-store")]
    {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Another site can point its own name at this machine, but it cannot own an address or "localhost".
fn is_ours(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        authority.host().eq_ignore_ascii_case("localhost")
            || authority.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    })
}
