//! Accepting connections, none of which may stall for ever.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// How long a request's head may take to arrive, and then its body.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// Further connections wait their turn. This is half the files that a process may usually have open.
const MAX_CONNECTIONS: usize = 512;

/// `axum::serve` sets no timer, and so would wait for a head without end.
pub async fn serve(mut listener: TcpListener, router: Router) -> Result<()> {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let place = places.clone().acquire_owned().await?;
        let (stream, _) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(async move {
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
            builder.serve_connection(TokioIo::new(stream), service).await.ok();
            drop(place);
        });
    }
}
