//! Carrying a request to the coach, off the server's own thread and only for as long as somebody waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use hotter_coach::{Failure, FailureKind};
use hotter_vectors::{Progress, Unit};
use serde_json::value::RawValue;

use super::listen::PATIENCE;
use super::{MAX_BODY_BYTES, Server, refusal};

/// Work that is no longer wanted once its client has gone.
#[derive(Clone, Default)]
struct Interest(Arc<AtomicBool>);

impl Progress for Interest {
    fn begin(&self, _: &str, _: u64, _: Unit) {}
    fn advance(&self, _: u64) {}
    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A closed connection drops the future that was answering it.
impl Drop for Interest {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// `work` turns the request's JSON into the reply's.
pub async fn answer(
    server: Arc<Server>,
    request: Request,
    work: impl FnOnce(&Arc<Server>, &str, &dyn Progress) -> Result<String, Failure> + Send + 'static,
) -> Response {
    let body = match tokio::time::timeout(PATIENCE, Json::<Box<RawValue>>::from_request(request, &())).await {
        Ok(Ok(Json(body))) => body,
        Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return refusal(rejection.status(), &format!("that is over the limit of {} MB", MAX_BODY_BYTES >> 20));
        }
        Ok(Err(rejection)) => return refusal(rejection.status(), &rejection.body_text()),
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive in time"),
    };
    let Ok(place) = server.queue.clone().try_acquire_owned() else {
        return refusal(StatusCode::SERVICE_UNAVAILABLE, "too many requests are waiting; try again shortly");
    };
    let waiting = Interest::default();
    let interest = waiting.clone();
    let outcome = tokio::task::spawn_blocking(move || {
        let _place = place;
        if interest.is_cancelled() {
            return Err(Failure::new(FailureKind::Cancelled, "cancelled"));
        }
        work(&server, body.get(), &interest)
    });
    match outcome.await {
        Ok(Ok(reply)) => ([(CONTENT_TYPE, "application/json")], reply).into_response(),
        Ok(Err(failure)) => (StatusCode::UNPROCESSABLE_ENTITY, Json(failure)).into_response(),
        Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the solver failed on this request"),
    }
}
