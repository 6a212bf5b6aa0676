//! One request to the hub, through its redirects.

use std::sync::Arc;
use std::time::Duration;

use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Error};

const MAX_REDIRECTS: usize = 10;

pub struct Answer {
    pub response: Response<Body>,
    /// The file's length, which the hub gives when it redirects to its storage.
    pub linked_size: Option<u64>,
}

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, but its successor adds minutes to a build")]
pub fn agent(timeout: Duration) -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("hotter/", env!("CARGO_PKG_VERSION")))
        .accept_encoding("identity")
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_connect(Some(timeout))
        .timeout_per_read(Some(timeout));
    config.build().into()
}

/// Follows redirects itself, because ureq would hide their headers and pass the token to any port of the same host.
pub fn get(agent: &Agent, url: &str, token: Option<&str>, range: Option<&str>) -> Result<Answer, Error> {
    let home: Uri = url.parse().or(Err(Error::BadUri(url.into())))?;
    let (mut uri, mut linked_size) = (home.clone(), None);
    for _ in 0..MAX_REDIRECTS {
        let is_home = (uri.scheme(), uri.authority()) == (home.scheme(), home.authority());
        let bearer = token.filter(|_| is_home).map(|token| format!("Bearer {token}"));
        let mut request = agent.get(&uri);
        for (name, value) in [("Authorization", bearer.as_deref()), ("Range", range)] {
            request = value.into_iter().fold(request, |request, value| request.header(name, value));
        }
        let response = request.call()?;
        linked_size = linked_size.or(header(&response, "x-linked-size").and_then(|size| size.parse().ok()));
        match header(&response, "location").filter(|_| response.status().is_redirection()) {
            Some(location) => uri = redirected(&uri, location).ok_or(Error::RedirectFailed)?,
            None => return Ok(Answer { response, linked_size }),
        }
    }
    Err(Error::TooManyRedirects)
}

/// The hub redirects to a whole address, or to a path from its own root.
fn redirected(from: &Uri, location: &str) -> Option<Uri> {
    let mut parts = location.parse::<Uri>().ok()?.into_parts();
    if parts.authority.is_none() {
        (parts.scheme, parts.authority) = (from.scheme().cloned(), from.authority().cloned());
    }
    Uri::from_parts(parts).ok()
}

pub fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

/// The first byte and the whole length, from `bytes FIRST-LAST/LENGTH`.
pub fn content_range(response: &Response<Body>) -> Option<(u64, Option<u64>)> {
    let (range, length) = header(response, "content-range")?.strip_prefix("bytes ")?.split_once('/')?;
    Some((range.split_once('-')?.0.parse().ok()?, length.parse().ok()))
}

/// From the hub's `RateLimit: "NAME";r=REMAINING;t=SECONDS` once none remain, or else from `Retry-After`.
pub fn asked_wait(response: &Response<Body>) -> Option<Duration> {
    let limit = |key: &str| {
        let mut fields = header(response, "ratelimit")?.split(';');
        fields.find_map(|field| field.trim().strip_prefix(key)?.parse::<u32>().ok())
    };
    let until_reset = limit("t=").filter(|_| limit("r=") == Some(0)).map(|seconds| u64::from(seconds) + 1);
    until_reset.or_else(|| header(response, "retry-after")?.parse().ok()).map(Duration::from_secs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_rate_limit_comes_before_retry_after() {
        for (limit, seconds) in [("\"resolvers\";r=0;t=250", 251), ("\"resolvers\"; r=9; t=250", 7)] {
            let response = Response::builder().header("RateLimit", limit).header("Retry-After", "7");
            assert_eq!(
                asked_wait(&response.body(Body::builder().data("")).unwrap()),
                Some(Duration::from_secs(seconds))
            );
        }
    }
}
